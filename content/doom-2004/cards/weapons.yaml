# Dice and special abilities are on the reference sheet, which is not in the rulebook. Where the
# rulebook does not name a weapon's ammo, it is inferred from the kind of weapon.
kind: weapon
id: fist
name: Fist
starting: true
tokens: 0
melee: true
source: Russian rulebook
unverified: [abilities]
---
kind: weapon
id: pistol
name: Pistol
starting: true
tokens: 0
ammo: bullets
dice: [yellow, green]
source: Russian rulebook
unverified: [abilities, ammo]
---
kind: weapon
id: grenade
name: Grenade
starting: true
tokens: 0
ammo: rockets
source: Russian rulebook
unverified: [abilities]
---
kind: weapon
id: chainsaw
name: Chainsaw
tokens: 3
melee: true
symbol: saw
source: "Russian rulebook. Tokens: fan data, MartinThomasGlass/DoomGen, catalogo.json"
unverified: [abilities, ammo]
---
kind: weapon
id: shotgun
name: Shotgun
tokens: 3
ammo: bullets
symbol: sg
dice: [red, blue]
source: >-
  Russian rulebook. Tokens: fan data, MartinThomasGlass/DoomGen, catalogo.json. Dice: one fan source
unverified: [abilities, ammo, dice]
---
kind: weapon
id: machine-gun
name: Machine Gun
tokens: 3
ammo: bullets
source: "Russian rulebook. Tokens: fan data, MartinThomasGlass/DoomGen, catalogo.json"
unverified: [abilities, ammo]
---
kind: weapon
id: chaingun
name: Chaingun
tokens: 3
ammo: bullets
symbol: cg
source: "Russian rulebook. Tokens: fan data, MartinThomasGlass/DoomGen, catalogo.json"
unverified: [abilities, ammo]
---
kind: weapon
id: rocket-launcher
name: Rocket Launcher
tokens: 3
ammo: rockets
source: "Russian rulebook. Tokens: fan data, MartinThomasGlass/DoomGen, catalogo.json"
unverified: [abilities]
---
kind: weapon
id: plasma-gun
name: Plasma Gun
tokens: 3
ammo: cells
source: "Russian rulebook. Tokens: fan data, MartinThomasGlass/DoomGen, catalogo.json"
unverified: [abilities]
---
kind: weapon
id: bfg
name: BFG
tokens: 3
ammo: cells
source: "Russian rulebook. Tokens: fan data, MartinThomasGlass/DoomGen, catalogo.json"
unverified: [abilities, ammo]
