# A misplaced start suspends the reachability checks.
kind: mission
id: misplaced-start
title: misplaced-start
victory: Get out alive.
tiles:
  - {tile: bay, at: [0, 0]}
  - {tile: hall, at: [4, 1]}
  - {tile: bay, at: [8, 0], rotate: 180}
  - {tile: vault, at: [20, 0]}
teleporters:
  - {at: [0, 0], active: true}
starts:
  - [0, 1]
  - [25, 0]  # expect: error bad-space
tokens:
  - {token: objective, at: [20, 0]}
