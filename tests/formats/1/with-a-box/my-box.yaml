# Made-up answers, as My box saves them. They are not the printed game's.
kind: pack
format: 1
id: my-box
title: My box
game: doom-2016
---
kind: answer
id: tile/06
facts:
  faces:
    A:
      grid: |
        .#..
        .~..
        ....
        ....
      exits:
        - {at: [3, 1], side: east}
        - {at: [1, 3], side: south}
      unverified: []
---
kind: answer
id: tile/07
facts:
  faces:
    A:
      grid: |
        ....
        ....
        ....
        ....
      exits:
        - {at: [3, 1], side: east}
        - {at: [1, 3], side: south}
      unverified: []
---
kind: answer
id: tile/11
facts:
  faces:
    A:
      grid: |
        ..
        ..
      exits:
        - {at: [1, 0], side: east}
        - {at: [0, 0], side: west}
      unverified: []
---
kind: answer
id: tile/13
facts:
  faces:
    A:
      grid: |
        ..
        ..
      exits:
        - {at: [0, 1], side: south}
      unverified: []
---
kind: answer
id: tile/15
facts:
  faces:
    A:
      grid: |
        ..
      exits:
        - {at: [0, 0], side: south}
      unverified: []
---
kind: answer
id: demon/imp
facts:
  speed: 5
  attack: {range: 4, dice: [red, red]}
  health: 3
confirms: [speed, health, attack]
