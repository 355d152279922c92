# The hulk has room to land, but not to leave.
kind: mission
id: summoned-behind-a-neck
title: summoned-behind-a-neck
victory: Get out alive.
threat: horde
invasion: [wave]
tiles:
  - {tile: bay, at: [0, 0]}
  - {tile: neck, at: [4, 1]}
  - {tile: bay, at: [8, 0], rotate: 180}
teleporters:
  - {at: [0, 0], active: true}
portals:
  - {at: [10, 2], tier: red}  # expect: warning large-demon-stuck
