# A letter is a room: b blue, r red, y yellow, g green, w white, p purple; - is no square.
# A capital is a spawn point. A square is [x, y]: x grows east, y grows south.
kind: arena
id: first-arena
title: First arena
grid: |
  Rrgg
  wwbB
  Yyy-
doors:
  - {at: [1, 0], side: east}
  - {at: [0, 0], side: south}
  - {at: [3, 0], side: south}
  - {at: [1, 1], side: south}
  - {at: [2, 1], side: south}
