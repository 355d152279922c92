# . floor   ~ difficult (ash, scrap)   # blocking (machinery)   x impassable (melt, open shafts)
kind: tile
id: furnace
faces:
  A:  # the crucible: everyone sees across it, and only fliers cross it
    grid: |
      --....--
      -#....~-
      ...xx.~.
      ..xxxx..
      ..xxxx..
      .~.xx...
      -~....#-
      --....--
    exits:
      - {at: [3, 0], side: north}
      - {at: [7, 3], side: east}
      - {at: [3, 7], side: south}
      - {at: [0, 3], side: west}
  B:  # two catwalks over the main shaft
    grid: |
      --....--
      -xx..xx-
      .xx..xx.
      ...~....
      ....~...
      .xx..xx.
      -xx..xx-
      --....--
    exits:
      - {at: [3, 0], side: north}
      - {at: [7, 3], side: east}
      - {at: [3, 7], side: south}
      - {at: [0, 3], side: west}
---
kind: tile
id: pumps
faces:
  A:
    grid: |
      -.....
      ......
      .##...
      ....~~
      .....~
      -....-
    exits:
      - {at: [5, 1], side: east}
      - {at: [2, 5], side: south}
  B:  # a control booth behind a window
    grid: |
      -.....
      ......
      ......
      ......
      .~....
      -~...-
    exits:
      - {at: [2, 0], side: north}
      - {at: [0, 2], side: west}
      - {at: [2, 5], side: south}
    walls:
      - {at: [4, 2], side: south, length: 2}
    impassable:
      - {at: [3, 1], side: east, length: 2}
---
kind: tile
id: tanks
faces:
  A:
    grid: |
      .....-
      ......
      .#....
      ......
      ~...#.
      -~...-
    exits:
      - {at: [0, 1], side: west}
      - {at: [2, 5], side: south}
  B:  # the tanks have burst
    grid: |
      ....x-
      ....xx
      ......
      ......
      x~..~.
      -x...-
    exits:
      - {at: [0, 2], side: west}
      - {at: [5, 2], side: east}
      - {at: [2, 5], side: south}
---
kind: tile
id: slag-pit
faces:
  A:
    grid: |
      ---....-
      -~~.....
      ...x....
      ...xx...
      .......~
      -.....~~
    exits:
      - {at: [5, 0], side: north}
      - {at: [0, 3], side: west}
  B:  # the casting floor, with a row of moulds
    grid: |
      -....---
      .......-
      ........
      ..~..~..
      ........
      #......-
    exits:
      - {at: [2, 0], side: north}
      - {at: [7, 2], side: east}
      - {at: [0, 2], side: west}
    blocking:
      - {at: [2, 3], side: south}
      - {at: [5, 3], side: south}
---
kind: tile
id: control
faces:
  A:  # two consoles to crouch behind
    grid: |
      -....-
      ......
      ......
      -....-
    exits:
      - {at: [0, 1], side: west}
      - {at: [5, 1], side: east}
      - {at: [2, 3], side: south}
    blocking:
      - {at: [1, 1], side: west}
      - {at: [4, 2], side: east}
  B:
    grid: |
      -.~~.-
      ...#..
      ......
      -....-
    exits:
      - {at: [0, 1], side: west}
      - {at: [5, 1], side: east}
---
kind: tile
id: lift
faces:
  A:
    grid: |
      ....
      ....
      ....
      ....
      ....
      ...-
    exits:
      - {at: [1, 0], side: north}
      - {at: [3, 3], side: east}
    walls:
      - {at: [0, 2], side: south, length: 2}
    impassable:
      - {at: [2, 0], side: east, length: 2}
---
kind: tile
id: store
copies: 2
faces:
  A:
    grid: |
      ...#
      ....
      ....
      ~...
    exits:
      - {at: [1, 3], side: south}
  B:
    grid: |
      #~..
      ....
      ....
      ....
    exits:
      - {at: [3, 1], side: east}
      - {at: [1, 3], side: south}
