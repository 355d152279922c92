# A lock needs a key in this game too.
kind: mission
id: house-lock
title: house-lock
victory: Get out alive.
tiles:
  - {tile: bay, at: [0, 0]}
  - {tile: hall, at: [4, 1]}
  - {tile: bay, at: [8, 0], rotate: 180}
teleporters:
  - {at: [0, 0], active: true}
doors:
  - {at: [3, 1], side: east, lock: red}  # expect: error missing-key
tokens:
  - {token: objective, at: [11, 3]}
