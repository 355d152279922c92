# There is one red cyberdemon, but each area may use it.
kind: mission
id: figures-by-area
title: figures-by-area
victory: Get out alive.
tiles:
  - {tile: bay, at: [0, 0]}
  - {tile: hall, at: [4, 1]}
  - {tile: bay, at: [8, 0], rotate: 180}
starts: [[0, 0], [0, 1], [1, 0]]
doors:
  - {at: [3, 1], side: east}
areas:
  - {at: [0, 0]}
  - {at: [9, 0]}
  - {at: [5, 1]}  # expect: warning area-repeated
  - {at: [5, 9]}  # expect: error bad-space
figures:
  - {figure: cyberdemon, at: [2, 2], color: red}
  - {figure: cyberdemon, at: [8, 0], color: red}
  - {figure: cyberdemon, at: [10, 0], color: blue}
  - {figure: cyberdemon, at: [10, 2], color: red}  # expect: error supply
