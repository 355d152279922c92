# Cards with no effects, so that a game with them follows from the rules alone.
kind: weapon
id: kit
name: Kit
role: standard
tokens: 0
cards:
  - {id: dash, name: Dash, action: bonus, speed: 3, defense: dodge}
  - {id: jab, name: Jab, action: bonus, speed: 1, attack: {range: 1, dice: [red]}, defense: 1}
  - {id: walk, name: Walk, action: main, speed: 4, defense: 0}
  - {id: vest, name: Vest, action: reaction, defense: 2}
---
kind: weapon
id: rifle
name: Rifle
tokens: 3
cards:
  - {id: burst, name: Burst, action: main, speed: 3, attack: {range: 5, dice: [red, black]}, defense: 1}
  - {id: snipe, name: Snipe, action: main, speed: 0, attack: {range: 9, dice: [black]}, defense: 0}
  - {id: spray, name: Spray, action: main, speed: 2, attack: {range: 3, dice: [red, red]}, defense: 0}
---
kind: weapon
id: scatter
name: Scatter Gun
tokens: 3
cards:
  - {id: blast, name: Blast, action: main, speed: 4, attack: {range: 2, dice: [black, red, black]}, defense: 1}
  - {id: butt, name: Butt, action: bonus, speed: 2, attack: {range: 1, dice: [black]}, defense: 2}
  - {id: rush, name: Rush, action: main, speed: 6, attack: {range: 1, dice: [red]}, defense: 0}
---
kind: weapon
id: pistol
name: Pistol
tokens: 2
cards:
  - {id: snap, name: Snap, action: bonus, speed: 0, attack: {range: 4, dice: [red]}, defense: 0}
  - {id: aim, name: Aim, action: main, speed: 2, attack: {range: 6, dice: [red, red]}, defense: 1}
  - {id: roll, name: Roll, action: bonus, speed: 2, defense: 3}
---
kind: weapon
id: cannon
name: Cannon
role: pickup
tokens: 2
cards:
  - {id: boom, name: Boom, action: main, speed: 1, attack: {range: 6, dice: [black, black]}, defense: 0}
  - {id: bang, name: Bang, action: main, speed: 2, attack: {range: 4, dice: [black, black]}, defense: 1}
  - {id: thud, name: Thud, action: main, speed: 3, attack: {range: 2, dice: [black, black]}, defense: 2}
---
kind: event-set
id: calm
name: Calm
cards:
  - {id: none, name: None, copies: 4, defense: 0}
  - {id: one, name: One, copies: 2, defense: 1}
---
kind: event-set
id: wary
name: Wary
cards:
  - {id: none, name: None, copies: 3, defense: 0}
  - {id: two, name: Two, copies: 2, defense: 2}
  - {id: dodge, name: Dodge, defense: dodge}
---
kind: event-set
id: odd
name: Odd
cards:
  - {id: one, name: One, copies: 4, defense: 1}
  - {id: special, name: Special, copies: 2, defense: special}
---
kind: glory-kill
id: pride
name: Pride
copies: 3
---
kind: class
id: recruit
name: Recruit
copies: 4
---
kind: demon
id: grunt
name: Grunt
figures: 5
speed: 4
health: 4
stagger: 2
attack: {range: 4, dice: [red, black]}
special_defense: 2
---
kind: demon
id: bat
name: Bat
figures: 3
speed: 5
health: 3
stagger: 1
attack: {range: 2, dice: [black, black]}
special_defense: dodge
flying: true
---
kind: demon
id: hound
name: Hound
size: [1, 2]
figures: 2
speed: 5
health: 6
stagger: 3
attack: {range: 1, dice: [black, black]}
special_defense: 1
---
kind: demon
id: ogre
name: Ogre
size: [2, 2]
figures: 2
speed: 3
health: 9
stagger: 5
attack: {range: 3, dice: [red, black, black]}
special_defense: 1
tough: true
---
kind: demon
id: whale
name: Whale
size: [2, 3]
figures: 1
speed: 3
health: 12
stagger: 8
attack: {range: 5, dice: [red, red, black, black]}
special_defense: 3
---
kind: invasion
id: raid
name: Raid
groups:
  - {tier: blue, demons: {grunt: 2}}
  - {tier: blue, demons: {bat: 1}, argent: 1}
  - {tier: yellow, demons: {grunt: 2, bat: 2}, argent: 2}
  - {tier: yellow, demons: {hound: 2}}
  - {tier: red, demons: {grunt: 3, ogre: 1}}
  - {tier: red, demons: {hound: 1, whale: 1}, argent: 1}
