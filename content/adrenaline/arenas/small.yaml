kind: arena
id: small
title: Small arena
grid: |
  bbB-
  Rrry
  -wwY
doors:
  - {at: [0, 0], side: south}
  - {at: [1, 1], side: south}
  - {at: [2, 0], side: south}
  - {at: [2, 1], side: east}
  - {at: [2, 2], side: east}
source: Fan data; four independent implementations of the game agree on it
