kind: mission
id: the-last-pour
title: The Last Pour
briefing: >-
  At the bottom of the shaft stands the thing that feeds the fire, in armor of living melt. Open
  both quench valves, let it harden, and break it.
objective: quench-the-tyrant
threat: assault
difficulty: hard
frag_limit: {one: 2, two: 5, three: 5, four: 5}
balance: {marines_win: [30, 70]}
invasion: [night-shift, firestorm]
tiles:
  - {tile: lift, at: [1, 13]}
  - {tile: control, face: B, at: [5, 15]}
  - {tile: belt, face: B, at: [11, 14], rotate: 90}
  - {tile: furnace, face: B, at: [8, 6]}
  - {tile: link, at: [6, 9]}
  - {tile: pumps, face: B, at: [0, 7], rotate: 180}
  - {tile: link, at: [2, 5], rotate: 90}
  - {tile: store, face: B, at: [1, 1]}
  - {tile: link, at: [5, 2]}
  - {tile: slag-pit, face: B, at: [7, 0], rotate: 180}
  - {tile: link, at: [15, 2]}
  - {tile: tee, at: [17, 1], rotate: 270}
  - {tile: cap, at: [18, 0]}
  - {tile: link, at: [18, 5], rotate: 90}
  - {tile: tanks, face: B, at: [16, 7], rotate: 90}
  - {tile: store, at: [17, 13], rotate: 180}
doors:
  - {at: [2, 12], side: south}
  - {at: [11, 13], side: south}
  - {at: [11, 5], side: south}
  - {at: [6, 2], side: east}
  - {at: [14, 2], side: east}
  - {at: [18, 12], side: south}
portals:
  - {at: [18, 3], tier: blue, tag: rift}
  - {at: [19, 10], tier: yellow, tag: rift}
  - {at: [11, 4], tier: red, tag: rift}
teleporters:
  - {at: [1, 18], active: true}
  - {at: [20, 16]}
  - {at: [4, 1]}
starts: [[1, 16], [2, 16], [1, 17], [2, 17]]
tokens:
  - {token: objective, at: [1, 2]}
  - {token: objective, at: [18, 15]}
  - {token: thermal-lance, at: [0, 11]}
  - {token: rock-saw, at: [8, 8]}
  - {token: health-pack, at: [4, 13]}
  - {token: health-pack, at: [15, 11]}
  - {token: health-pack, at: [19, 0]}
  - {token: health-pack, at: [2, 5]}
  - {token: health-pack, at: [17, 14]}
figures:
  - {figure: forge-tyrant, at: [10, 0], later: true}
  - {figure: ash-wraith, at: [9, 8]}
  - {figure: ash-wraith, at: [14, 12], marines: [3, 4]}
  - {figure: stoker, at: [11, 15]}
sightlines:
  - {from: [11, 7], to: [11, 12], expect: cover}    # along the catwalk
  - {from: [11, 15], to: [1, 18], expect: blocked}  # the sentry cannot see the teleporter
triggers:
  - id: flood
    if: {objective: 1}
    do: [{remove: rift}]
    when: Only 1 objective token is left.
    text: Water pours into the rifts. Remove every portal from the map.
  - id: awakening
    if: {objective: 1}
    do: [{add: {argent: 2}}]
    when: Only 1 objective token is left.
    text: The Forge Tyrant stirs under the melt. The invader gains 2 [argent].
  - id: quenched
    if: {forge-tyrant: 1}
    do: [{damage: 3, to: forge-tyrant}]
    when: The Forge Tyrant is placed.
    text: The melt hardens and cracks. The Forge Tyrant suffers 3 damage.
