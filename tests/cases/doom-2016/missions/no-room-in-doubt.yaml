kind: tile
id: slot
faces:
  A: {grid: "....."}
---
kind: tile
id: untraced-slot
faces:
  A:
    grid: |
      .....
      #####
    unverified: [terrain]
---
kind: invasion
id: heavies
name: Heavies
groups:
  - {tier: blue, demons: {hulk: 1}}
  - {tier: blue, demons: {grunt: 4}}
  - {tier: yellow, demons: {mancubus: 1}}
  - {tier: yellow, demons: {grunt: 4}}
  - {tier: red, demons: {grunt: 4}}
  - {tier: red, demons: {grunt: 5}}
---
# The size of the hulk is known, and that of the mancubus is not.
kind: mission
id: no-room-by-size
title: No room, by size
victory: Frag every demon.
threat: horde
invasion: [heavies]
tiles:
  - {tile: slot, at: [0, 0]}
teleporters:
  - {at: [0, 0], active: true}
portals:
  - {at: [2, 0], tier: blue}  # expect: error spawn-no-room
  - {at: [3, 0], tier: yellow}  # expect: warning spawn-no-room
---
# The blocking terrain that crowds this portal may not be on the real tile.
kind: mission
id: no-room-by-terrain
title: No room, by terrain
victory: Frag every demon.
threat: horde
invasion: [heavies]
tiles:
  - {tile: untraced-slot, at: [0, 0]}
teleporters:
  - {at: [0, 0], active: true}
portals:
  - {at: [2, 0], tier: red}  # expect: warning spawn-no-room
