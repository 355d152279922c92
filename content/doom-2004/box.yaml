# The faces of the dice are unknown. To fill them in, copy a die into your pack with `replaces: true`.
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
source: Rulebook, which does not list the faces (one is a miss)
---
kind: die
id: red
name: Red die
count: 1
source: Rulebook, which does not list the faces (one is a miss)
---
kind: die
id: green
name: Green die
count: 2
source: Rulebook, which does not list the faces
---
kind: die
id: blue
name: Blue die
count: 2
source: Rulebook, which does not list the faces
