# Nothing follows from the absence of a misplaced door.
kind: mission
id: misplaced-door
title: misplaced-door
victory: Get out alive.
threat: infestation
invasion: [wave]
tiles:
  - {tile: bay, at: [0, 0]}
  - {tile: hall, at: [4, 1]}
  - {tile: bay, at: [8, 0], rotate: 180}
teleporters:
  - {at: [0, 0], active: true}
doors:
  - {at: [3, 0], side: east}  # expect: error door-misplaced
portals:
  - {at: [10, 1], tier: blue}
sightlines:
  - {from: [3, 1], to: [4, 1], expect: blocked}
