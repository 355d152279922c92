kind: pack
format: 1
id: kept
title: Kept
game: doom-2004
---
kind: mission
id: sluice
title: Sluice
frag_limit: 4
tiles:
  - {tile: dead-end, at: [0, 0], rotate: 180}
  - {tile: long-corridor, at: [1, 0]}
  - {tile: corridor, at: [7, 0]}
starts: [[0, 0], [0, 1], [1, 0]]
doors:
  - {at: [6, 0], side: east}
  - {at: [9, 0], side: east, lock: red}   # on an exit that joins nothing: the way out
areas:
  - {id: hall, at: [0, 0], text: The lights are out.}
  - {id: lock, at: [7, 0], text: Something shuffles.}
encounters:
  - {at: [8, 1], text: A dead guard holds a card., gives: [red-key]}
tokens: [{token: obstacle-2, at: [3, 1]}]
figures: [{figure: zombie, at: [8, 0], color: red}]
