# No starts.
kind: mission
id: nowhere-to-start  # expect: warning no-start
title: nowhere-to-start
victory: Get out alive.
tiles:
  - {tile: bay, at: [0, 0]}
  - {tile: hall, at: [4, 1]}
  - {tile: bay, at: [8, 0], rotate: 180}
