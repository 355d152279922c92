kind: mission
id: cold-start
title: Cold Start
briefing: >-
  The lift stops at the furnace level, and the air already scorches. Three coolant pumps stand
  idle. Start them all, or nobody goes any deeper.
objective: prime-the-pumps
threat: infestation
difficulty: normal
frag_limit: {one: 3, two: 6, three: 6, four: 5}
balance: {marines_win: [30, 70]}
invasion: [night-shift, firestorm]
tiles:
  - {tile: lift, at: [1, 10]}
  - {tile: tee, at: [2, 6], rotate: 90}
  - {tile: pumps, at: [0, 0]}
  - {tile: link, at: [6, 1]}
  - {tile: control, at: [8, 0]}
  - {tile: link, at: [14, 1]}
  - {tile: tanks, at: [16, 0]}
  - {tile: link, at: [5, 7]}
  - {tile: furnace, at: [7, 4]}
  - {tile: link, at: [15, 7]}
  - {tile: tee, face: B, at: [17, 6], rotate: 270}
  - {tile: belt, at: [5, 13]}
  - {tile: tee, at: [9, 12]}
  - {tile: slag-pit, at: [13, 10]}
doors:
  - {at: [2, 5], side: south}
  - {at: [6, 7], side: east}
  - {at: [8, 13], side: east}
  - {at: [10, 3], side: south}
  - {at: [15, 1], side: east}
  - {at: [18, 5], side: south}
  - {at: [14, 7], side: east}
  - {at: [12, 13], side: east}
portals:
  - {at: [3, 1], tier: blue}
  - {at: [11, 1], tier: blue}
  - {at: [12, 5], tier: yellow}
  - {at: [10, 13], tier: blue}
  - {at: [19, 12], tier: yellow}
  - {at: [19, 2], tier: red}
teleporters:
  - {at: [1, 15], active: true}
  - {at: [9, 0]}
  - {at: [19, 7]}
starts: [[1, 13], [2, 13], [1, 14], [2, 14]]
tokens:
  - {token: objective, at: [0, 3]}
  - {token: objective, at: [21, 1]}
  - {token: objective, at: [18, 15]}
  - {token: thermal-lance, at: [12, 9]}
  - {token: rock-saw, at: [12, 0]}
  - {token: health-pack, at: [4, 10]}
  - {token: health-pack, at: [7, 6]}
  - {token: health-pack, at: [16, 10]}
  - {token: health-pack, at: [21, 4]}
figures:
  - {figure: slagling, at: [3, 7]}
  - {figure: slagling, at: [7, 13]}
  - {figure: stoker, at: [5, 8]}
sightlines:
  - {from: [7, 7], to: [14, 7], expect: clear}      # across the crucible
  - {from: [3, 7], to: [1, 15], expect: blocked}    # the lift's bulkhead shields the teleporter
  - {from: [4, 14], to: [8, 14], expect: cover}     # scrap on the belt
triggers:
  - id: pressure
    if: {objective: 2}
    do: [{damage: 1, to: demons}]
    when: Only 2 objective tokens are left.
    text: Steam fills the halls. Each demon suffers 1 damage.
  - id: last-pump
    if: {objective: 1}
    do: [{draw: 2, to: invader}]
    when: Only 1 objective token is left.
    text: Something below has noticed. The invader draws 2 event cards.
