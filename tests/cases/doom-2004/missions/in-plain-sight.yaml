# A bare first room leaves nowhere to spawn.
kind: mission
id: in-plain-sight
title: in-plain-sight
victory: Get out alive.
tiles:
  - {tile: bay, at: [0, 0]}
  - {tile: hall, at: [4, 1]}
  - {tile: bay, at: [8, 0], rotate: 180}
starts: [[0, 0], [0, 1], [1, 0]]  # expect: note no-hidden-spawn
doors:
  - {at: [3, 1], side: east}
