kind: mission
id: slag-tide
title: Slag Tide
briefing: >-
  The pumps are running, but the quench needs cryo cells, and the crew left them all over the
  casting floor. Bring them back before the slag rises.
objective: salvage-run
threat: horde
difficulty: normal
frag_limit: {one: 3, two: 4, three: 6, four: 8}
balance: {marines_win: [30, 70]}
invasion: [night-shift, firestorm]
tiles:
  - {tile: slag-pit, face: B, at: [8, 5]}
  - {tile: tee, at: [9, 2], rotate: 180}
  - {tile: belt, at: [5, 2]}
  - {tile: store, face: B, at: [1, 1]}
  - {tile: pumps, face: B, at: [0, 5], rotate: 180}
  - {tile: cap, at: [2, 11], rotate: 180}
  - {tile: link, at: [6, 7]}
  - {tile: control, at: [13, 1], rotate: 180}
  - {tile: cap, at: [15, 0]}
  - {tile: link, face: B, at: [19, 2]}
  - {tile: link, at: [19, 4], rotate: 90}
  - {tile: tee, face: B, at: [18, 6], rotate: 270}
  - {tile: link, at: [16, 7]}
  - {tile: tanks, at: [16, 10], rotate: 90}
  - {tile: store, at: [12, 11], rotate: 270}
doors:
  - {at: [10, 4], side: south}
  - {at: [5, 7], side: east}
  - {at: [17, 7], side: east}
  - {at: [2, 4], side: south}
  - {at: [15, 12], side: east}
portals:  # two in one space summon in the order of this list
  - {at: [3, 3], tier: blue}
  - {at: [3, 3], tier: yellow}
  - {at: [3, 7], tier: blue}
  - {at: [15, 3], tier: blue}
  - {at: [19, 13], tier: blue}
  - {at: [19, 13], tier: yellow}
teleporters:
  - {at: [11, 10], active: true, tag: depot, label: Depot}
  - {at: [4, 1]}
  - {at: [21, 14]}
starts: [[11, 9], [12, 9], [10, 10], [12, 10]]
tokens:
  - {token: objective, at: [1, 2], carry: true}
  - {token: objective, at: [2, 11], carry: true}
  - {token: objective, at: [16, 0], carry: true}
  - {token: objective, at: [12, 13], carry: true}
  - {token: thermal-lance, at: [0, 9]}
  - {token: rock-saw, at: [20, 2]}
  - {token: health-pack, at: [14, 6]}
  - {token: health-pack, at: [6, 2]}
  - {token: health-pack, at: [4, 10]}
  - {token: health-pack, at: [13, 14]}
figures:
  - {figure: stoker, at: [10, 2]}
  - {figure: cinder-hound, at: [13, 12]}
sightlines:
  - {from: [10, 7], to: [10, 9], expect: cover}     # behind a mould
  - {from: [3, 9], to: [1, 9], expect: clear}       # through the window of the booth
triggers:
  - id: first-cell
    if: {saved: 1}  # the objective card's counter
    do: [{heal: 2, to: marines}]
    when: The first objective token is saved.
    text: Cold air rolls across the floor. Each marine recovers 2 damage.
  - id: high-tide
    event: round-start
    if: {round: {min: 7}}  # the six portals are used up by now
    repeat: true
    do: [{add: {frags: 1}}]
    text: The slag overflows. The invader gains 1 frag token.
