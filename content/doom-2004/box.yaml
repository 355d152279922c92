kind: box
id: box
doors: 11
security_doors: 1
teleporters: 2
encounters: 6
kits:
  - {marines: 1, ammo: {bullets: 4}, wounds: 10, armor: 2, cards: 3}
  - {marines: 2, ammo: {bullets: 3}, wounds: 9, armor: 2, cards: 3}
  - {marines: 3, ammo: {bullets: 2}, wounds: 8, armor: 2, cards: 2}
source: "Rulebook. Teleporters by color: fan data, MartinThomasGlass/DoomGen, catalogo.json"
---
kind: die
id: yellow
name: Yellow die
count: 1
faces:
  - {range: 4, damage: 0, ammo: true}
  - {range: 3, damage: 1}
  - {range: 3, damage: 1, ammo: true}
  - {range: 2, damage: 2}
  - {range: 1, damage: 3}
  - {miss: true}
source: "Rulebook. Faces: fan data, the pictures in metaukko/doomdice; three spot checks agree"
---
kind: die
id: red
name: Red die
count: 1
faces:
  - {range: 3, damage: 1}
  - {range: 2, damage: 2}
  - {range: 1, damage: 3}
  - {range: 1, damage: 3, ammo: true}
  - {range: 0, damage: 4, ammo: true}
  - {miss: true}
source: "Rulebook. Faces: fan data, the pictures in metaukko/doomdice; three spot checks agree"
---
kind: die
id: green
name: Green die
count: 2
faces:
  - {range: 1, damage: 1}
  - {range: 2, damage: 1}
  - {range: 2, damage: 0}
  - {range: 2, damage: 0}
  - {range: 3, damage: 0}
  - {range: 3, damage: 0}
source: "Rulebook. Faces: fan data, the pictures in metaukko/doomdice; three spot checks agree"
---
kind: die
id: blue
name: Blue die
count: 2
faces:
  - {range: 1, damage: 1}
  - {range: 1, damage: 2}
  - {range: 0, damage: 2}
  - {range: 0, damage: 2}
  - {range: 0, damage: 3}
  - {range: 0, damage: 3}
source: "Rulebook. Faces: fan data, the pictures in metaukko/doomdice; three spot checks agree"
