kind: tile
id: end
copies: 2
faces:
  A:
    grid: |
      ......
      ......
      ......
      ......
      ......
      ......
    exits: [{at: [5, 2], side: east}]
---
kind: tile
id: hall
faces:
  A:
    grid: |
      ........
      ........
      ........
      ........
      .....~~.
      .....~~.
    exits:
      - {at: [0, 2], side: west}
      - {at: [7, 2], side: east}
      - {at: [1, 5], side: south}
      - {at: [5, 0], side: north}
---
kind: tile
id: closet
faces:
  A:
    grid: |
      ....
      ....
      ....
    exits: [{at: [1, 0], side: north}]
---
kind: tile
id: crypt
faces:
  A:
    grid: |
      ....
      ....
    exits: [{at: [1, 1], side: south}]
---
kind: token
id: switch
name: Switch
symbol: sw
---
kind: token
id: cell
name: Power cell
color: yellow
---
kind: token
id: scientist
name: Scientist
color: cyan
---
kind: token
id: idol
name: Idol
---
kind: threat
id: rising-heat
name: Rising Heat
counters: {heat: 0}
triggers:
  - {event: round-end, repeat: true, do: [{add: {heat: 1}}]}
  - {if: {heat: 4}, repeat: true, do: [{add: {argent: 2}}, {set: {heat: 0}}]}
