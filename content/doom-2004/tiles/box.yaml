# The 59 map pieces of the box.
kind: tile
id: great-room
name: Great room
source: "Fan data: MartinThomasGlass/DoomGen, catalogo.json"
faces:
  A:
    grid: |
      .........
      .........
      .........
      .........
      .........
      .........
      .........
      .........
      .........
      .........
    exits:
      - {at: [4, 0], side: north}
      - {at: [8, 2], side: east}
      - {at: [8, 5], side: east}
      - {at: [3, 9], side: south}
      - {at: [0, 1], side: west}
      - {at: [0, 8], side: west}
---
kind: tile
id: long-room-3
name: Long room, three exits
source: "Fan data: MartinThomasGlass/DoomGen, catalogo.json"
faces:
  A:
    grid: |
      ..........
      ..........
      ..........
      ..........
      ..........
    exits:
      - {at: [4, 0], side: north}
      - {at: [9, 2], side: east}
      - {at: [0, 2], side: west}
---
kind: tile
id: long-room-2
name: Long room, two exits
source: "Fan data: MartinThomasGlass/DoomGen, catalogo.json"
faces:
  A:
    grid: |
      ..........
      ..........
      ..........
      ..........
      ..........
    exits:
      - {at: [9, 2], side: east}
      - {at: [0, 2], side: west}
---
kind: tile
id: shaped-room
name: Shaped room
source: "Fan data: MartinThomasGlass/DoomGen, catalogo.json"
faces:
  A:
    grid: |
      -.......-
      .........
      .........
      -.......-
      ----..---
    exits:
      - {at: [8, 1], side: east}
      - {at: [4, 4], side: south}
      - {at: [0, 1], side: west}
---
kind: tile
id: room
name: Room
copies: 3
source: "Fan data: MartinThomasGlass/DoomGen, catalogo.json"
faces:
  A:
    grid: |
      .....
      .....
      .....
      .....
      .....
    exits:
      - {at: [0, 0], side: north}
      - {at: [4, 0], side: east}
      - {at: [3, 4], side: south}
      - {at: [0, 3], side: west}
---
kind: tile
id: small-room
name: Small room
copies: 5
source: "Fan data: MartinThomasGlass/DoomGen, catalogo.json"
faces:
  A:
    grid: |
      ....
      ....
      ....
      ....
    exits:
      - {at: [1, 0], side: north}
      - {at: [3, 1], side: east}
      - {at: [1, 3], side: south}
      - {at: [0, 1], side: west}
---
kind: tile
id: cross
name: Cross
copies: 2
source: "Fan data: MartinThomasGlass/DoomGen, catalogo.json"
faces:
  A:
    grid: |
      -..-
      ....
      ....
      -..-
    exits:
      - {at: [1, 0], side: north}
      - {at: [3, 1], side: east}
      - {at: [1, 3], side: south}
      - {at: [0, 1], side: west}
---
kind: tile
id: tee
name: Tee
copies: 4
source: "Fan data: MartinThomasGlass/DoomGen, catalogo.json"
faces:
  A:
    grid: |
      ....
      ....
      -..-
    exits:
      - {at: [3, 0], side: east}
      - {at: [1, 2], side: south}
      - {at: [0, 0], side: west}
---
kind: tile
id: large-turn
name: Large turn
copies: 2
source: "Fan data: MartinThomasGlass/DoomGen, catalogo.json"
faces:
  A:
    grid: |
      ....
      ....
      ..--
      ..--
    exits:
      - {at: [3, 0], side: east}
      - {at: [0, 3], side: south}
---
kind: tile
id: small-turn
name: Small turn
copies: 3
source: "Fan data: MartinThomasGlass/DoomGen, catalogo.json"
faces:
  A:
    grid: |
      -..
      ...
      ...
    exits:
      - {at: [1, 0], side: north}
      - {at: [0, 1], side: west}
---
kind: tile
id: corridor
name: Corridor
copies: 10
source: "Fan data: MartinThomasGlass/DoomGen, catalogo.json"
faces:
  A:
    grid: |
      ...
      ...
    exits:
      - {at: [2, 0], side: east}
      - {at: [0, 0], side: west}
---
kind: tile
id: long-corridor
name: Long corridor
copies: 4
source: "Fan data: MartinThomasGlass/DoomGen, catalogo.json"
faces:
  A:
    grid: |
      ......
      ......
    exits:
      - {at: [5, 0], side: east}
      - {at: [0, 0], side: west}
---
kind: tile
id: dead-end
name: Dead end
copies: 22
source: "Fan data: MartinThomasGlass/DoomGen, catalogo.json"
faces:
  A:
    grid: |
      .
      .
    exits:
      - {at: [0, 0], side: west}
