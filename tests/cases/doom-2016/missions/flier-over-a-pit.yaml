kind: tile
id: pit
faces:
  A:
    grid: |
      .xx#
      ....
---
# Only a flying demon may be placed on impassable terrain, and no small one on blocking terrain.
kind: mission
id: flier-over-a-pit
title: Flier over a pit
victory: Frag every demon.
tiles:
  - {tile: pit, at: [0, 0]}
teleporters:
  - {at: [0, 0], active: true}
figures:
  - {figure: cacodemon, at: [1, 0]}
  - {figure: grunt, at: [2, 0]}  # expect: error bad-space
  - {figure: cacodemon, at: [3, 0]}  # expect: error bad-space
