# The way out can be reached, but its key cannot.
kind: mission
id: key-beyond-reach
title: key-beyond-reach
tiles:
  - {tile: bay, at: [0, 0]}
  - {tile: vault, at: [9, 0]}
starts: [[0, 0], [0, 1], [1, 0]]
doors:
  - {at: [3, 1], side: east, lock: red}  # expect: error unreachable
tokens:
  - {token: red-key, at: [9, 0]}  # expect: error unreachable
