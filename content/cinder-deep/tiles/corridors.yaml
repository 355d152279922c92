kind: tile
id: tee
copies: 3
faces:
  A:
    grid: |
      -..-
      ....
      ....
    exits:
      - {at: [1, 0], side: north}
      - {at: [0, 1], side: west}
      - {at: [3, 1], side: east}
  B:
    grid: |
      -..-
      ....
      .~~.
    exits:
      - {at: [1, 0], side: north}
      - {at: [0, 1], side: west}
      - {at: [3, 1], side: east}
---
kind: tile
id: belt
copies: 2
faces:
  A:
    grid: |
      ....
      .~~.
    exits:
      - {at: [0, 0], side: west}
      - {at: [3, 0], side: east}
  B:
    grid: |
      ....
      ....
    exits:
      - {at: [0, 0], side: west}
      - {at: [2, 1], side: south}
---
kind: tile
id: link
copies: 5
faces:
  A:
    grid: |
      ..
      ..
    exits:
      - {at: [0, 0], side: west}
      - {at: [1, 0], side: east}
  B:
    grid: |
      ..
      ..
    exits:
      - {at: [0, 0], side: west}
      - {at: [0, 1], side: south}
---
kind: tile
id: cap
copies: 2
faces:
  A:
    grid: |
      ..
    exits:
      - {at: [0, 0], side: south}
