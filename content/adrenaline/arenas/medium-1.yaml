kind: arena
id: medium-1
title: Medium arena 1
grid: |
  bbBg
  Rryy
  -wyY
doors:
  - {at: [0, 0], side: south}
  - {at: [1, 1], side: south}
  - {at: [1, 2], side: east}
  - {at: [2, 0], side: south}
  - {at: [2, 0], side: east}
  - {at: [3, 0], side: south}
source: Fan data; four independent implementations of the game agree on it
