kind: weapon
id: sling
name: Sling
cards:
  - {name: Toss, number: 1}
  - {name: Hurl, number: 1}  # expect: warning card-set
  - {name: Fling}
---
kind: weapon
id: stick
name: Stick
cards: [{name: Poke}]  # expect: warning card-set
---
kind: event-set
id: five
name: Five
cards: [{name: Hiss, copies: 5}]  # expect: warning card-set
---
kind: event-set
id: six
name: Six
cards: [{name: Hiss, copies: 5, text: "[[not an icon]"}, {name: Roar, defense: special}]
---
kind: class
id: painter
name: Painter
picture: ..\outside.png  # expect: error missing-picture
---
kind: tile
id: ragged
faces:
  A:
    grid: |  # expect: error tile-shape
      ...
      ..
  B:
    grid: ..
    walls: [{at: [1, 0], side: east}]  # expect: error tile-shape
