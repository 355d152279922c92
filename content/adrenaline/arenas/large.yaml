kind: arena
id: large
title: Large arena
grid: |
  rbBg
  Rpyy
  wwyY
doors:
  - {at: [0, 0], side: east}
  - {at: [0, 1], side: south}
  - {at: [1, 0], side: south}
  - {at: [1, 1], side: south}
  - {at: [1, 2], side: east}
  - {at: [2, 0], side: south}
  - {at: [2, 0], side: east}
  - {at: [3, 0], side: south}
source: Fan data; four independent implementations of the game agree on it
