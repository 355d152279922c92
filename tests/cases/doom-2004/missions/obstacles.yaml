# Things on an obstacle, and a knight that it shuts in.
kind: mission
id: obstacles
title: obstacles
victory: Get out alive.
tiles:
  - {tile: bay, at: [0, 0]}
  - {tile: hall, at: [4, 1]}
  - {tile: bay, at: [8, 0], rotate: 180}
starts: [[0, 0], [0, 1], [1, 0]]
tokens:
  - {token: health, at: [5, 1]}  # expect: error bad-space
  - {token: obstacle-2, at: [5, 1]}
figures:
  - {figure: hell-knight, at: [9, 0]}  # expect: warning large-demon-stuck
  - {figure: demon, at: [9, 3]}
