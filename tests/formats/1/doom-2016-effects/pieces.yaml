kind: tile
id: hall
copies: 2
faces:
  A:
    grid: |
      ......
      ......
      ....~.
      ......
    exits: [{at: [5, 1], side: east}]
---
kind: tile
id: attic
faces:
  A:
    grid: |
      ...
      ...
---
kind: token
id: crank
name: Crank
---
kind: token
id: core
name: Coolant core
color: cyan
---
kind: token
id: soup
name: Hot soup
text: A marine who takes it recovers 3 damage.
heals: 3
---
kind: die
id: steady
name: Steady die
faces: [2, 2]
---
kind: die
id: coin
name: Coin
faces: [0, 2]
