kind: operation
id: descent
title: Descent
picture: art/plain.svg
missions: [breach]
after:
  breach: {marines: end, invader: breach}
carry_over: |
  - **Marines** keep their *scars*.
epilogue: {marines: The core goes dark., invader: Nobody comes back.}
---
kind: tile
id: pit
faces:
  A:
    grid: |
      ...
      ...
    floor: hell
    picture: art/plain.svg
---
kind: mission
id: breach
title: Breach
length: 30
difficulty: easy
victory: Get out alive.
frag_limit: 3
tiles: [{tile: pit, at: [0, 0]}]
teleporters: [{at: [0, 0], active: true}]
