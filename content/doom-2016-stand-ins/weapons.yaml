# A card that the base pack has is matched by its id, and lists only what is unknown there.
# A starting weapon rolls 3 to 4 damage, one that is found about 5. A deck averages 1 shield a card.
kind: weapon
id: uac-marine
name: UAC Marine
replaces: true
cards:
  - {id: armor, name: Armor, defense: 2}
  - {id: reposition, name: Reposition, defense: dodge}
  - {id: stand-in-3, name: Stand-in, action: bonus, speed: 1, attack: {range: 4, dice: [red]}, defense: 1}
  - {id: stand-in-4, name: Stand-in, action: bonus, speed: 1, attack: {range: 4, dice: [red]}, defense: 1}
unverified: [cards]
---
kind: weapon
id: combat-shotgun
name: Combat Shotgun
replaces: true
cards:
  - {id: shotgun-maneuver, name: Shotgun Maneuver, attack: {dice: [red, red]}, defense: 1}
  - {id: stand-in-2, name: Stand-in, action: main, speed: 4, attack: {range: 4, dice: [red, red, red]}, defense: 1}
  - {id: stand-in-3, name: Stand-in, action: main, speed: 3, attack: {range: 3, dice: [black, black]}, defense: 0}
unverified: [cards]
---
kind: weapon
id: super-shotgun
name: Super Shotgun
replaces: true
cards:
  - {id: up-close-1, name: Up Close and Personal, attack: {dice: [red, black]}, defense: 1}
  - {id: up-close-2, name: Up Close and Personal, attack: {dice: [red, black]}, defense: 1}
  - {id: double-barrel-blast, name: Double Barrel Blast, action: main, attack: {range: 3, dice: [red, black, black]}, defense: 0}
unverified: [cards]
---
kind: weapon
id: heavy-assault-rifle
name: Heavy Assault Rifle
replaces: true
cards:
  - {id: unload, name: Unload, action: main, speed: 2, attack: {range: 5, dice: [red, red]}, defense: 1}
  - {id: aimed-burst, name: Aimed Burst, action: main, speed: 3, attack: {range: 6, dice: [red, black]}, defense: 0}
  - {id: stand-in-3, name: Stand-in, action: main, speed: 3, attack: {range: 6, dice: [red, red, red]}, defense: 1}
unverified: [cards]
---
kind: weapon
id: plasma-rifle
name: Plasma Rifle
replaces: true
cards:
  - {id: stun-bomb, name: Stun Bomb, action: main, speed: 3, attack: {range: 5, dice: [red, black]}, defense: 1}
  - {id: stand-in-2, name: Stand-in, action: main, speed: 4, attack: {range: 5, dice: [red, red, red]}, defense: 1}
  - {id: stand-in-3, name: Stand-in, action: main, speed: 4, attack: {range: 5, dice: [red, red, red]}, defense: 0}
unverified: [cards]
---
kind: weapon
id: burst-rifle
name: Burst Rifle
replaces: true
cards:
  - {id: three-round-burst, name: Three-Round Burst, action: main, speed: 4, defense: 1}
  - {id: magnum-shot, name: Magnum Shot, defense: 1}
  - {id: stand-in-3, name: Stand-in, action: main, speed: 4, attack: {range: 6, dice: [red, red, red]}, defense: 0}
unverified: [cards]
---
# Fans say that Charge and Discharge give 8 movement points in all.
kind: weapon
id: static-rifle
name: Static Rifle
replaces: true
cards:
  - {id: charge, name: Charge, action: bonus, speed: 4, defense: 1}
  - {id: discharge, name: Discharge, action: main, speed: 4, attack: {range: 5, dice: [black, black]}, defense: 1}
  - {id: stand-in-3, name: Stand-in, action: main, speed: 4, attack: {range: 5, dice: [red, black]}, defense: 0}
unverified: [cards]
---
kind: weapon
id: chainsaw
name: Chainsaw
replaces: true
cards:
  - {id: stand-in-1, name: Stand-in, action: main, speed: 5, attack: {range: 1, dice: [red, red, black, black]}, defense: 1}
  - {id: stand-in-2, name: Stand-in, action: main, speed: 5, attack: {range: 1, dice: [red, red, black, black]}, defense: 1}
  - {id: stand-in-3, name: Stand-in, action: main, speed: 6, attack: {range: 1, dice: [red, black, black]}, defense: 2}
unverified: [cards]
---
kind: weapon
id: chaingun
name: Chaingun
replaces: true
cards:
  - {id: stand-in-1, name: Stand-in, action: main, speed: 3, attack: {range: 6, dice: [red, red, red, red]}, defense: 1}
  - {id: stand-in-2, name: Stand-in, action: main, speed: 3, attack: {range: 6, dice: [red, red, red, red]}, defense: 1}
  - {id: stand-in-3, name: Stand-in, action: main, speed: 1, attack: {range: 6, dice: [red, red, red, red, black]}, defense: 1}
unverified: [cards]
---
kind: weapon
id: rocket-launcher
name: Rocket Launcher
replaces: true
cards:
  - {id: rocket-salvo-1, name: Rocket Salvo, attack: {dice: [red, red, black]}, defense: 1}
  - {id: rocket-salvo-2, name: Rocket Salvo, attack: {dice: [red, red, black]}, defense: 1}
  - {id: lock-on-shot, name: Lock-On Shot, speed: 1, attack: {dice: [red, black]}, defense: 1}
unverified: [cards]
---
kind: weapon
id: gauss-cannon
name: Gauss Cannon
replaces: true
cards:
  - {id: precision-bolt, name: Precision Bolt, action: main, speed: 2, attack: {range: 8, dice: [red, red, black, black]}, defense: 1}
  - {id: stand-in-2, name: Stand-in, action: main, speed: 3, attack: {range: 7, dice: [red, black, black]}, defense: 1}
  - {id: stand-in-3, name: Stand-in, action: main, speed: 3, attack: {range: 7, dice: [red, black, black]}, defense: 1}
unverified: [cards]
---
kind: weapon
id: bfg-9000
name: BFG 9000
replaces: true
cards:
  - {id: stand-in-1, name: Stand-in, action: main, speed: 2, attack: {range: 6, dice: [red, red, red, black, black]}, defense: 1}
  - {id: stand-in-2, name: Stand-in, action: main, speed: 2, attack: {range: 6, dice: [red, red, red, black, black]}, defense: 1}
  - {id: stand-in-3, name: Stand-in, action: main, speed: 0, attack: {range: 6, dice: [red, red, red, red, black, black]}, defense: 1}
unverified: [cards]
---
kind: weapon
id: frag-grenade
name: Frag Grenade
replaces: true
cards:
  - {id: stand-in-1, name: Stand-in, action: bonus, speed: 1, attack: {range: 4, dice: [red, black]}, defense: 1}
unverified: [cards]
---
kind: weapon
id: siphon-grenade
name: Siphon Grenade
replaces: true
cards:
  - {id: stand-in-1, name: Stand-in, action: bonus, speed: 1, attack: {range: 4, dice: [red, red]}, defense: 2}
unverified: [cards]
---
kind: weapon
id: decoy-grenade
name: Decoy Grenade
replaces: true
cards:
  - {id: stand-in-1, name: Stand-in, action: bonus, speed: 2, defense: dodge}
unverified: [cards]
