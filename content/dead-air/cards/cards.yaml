# Everything here is our own invention, the dice included: read them off ordinary six-sided dice.
kind: die
id: white
name: White die
count: 1
faces:
  - {miss: true}
  - {range: 1, damage: 2, ammo: true}
  - {range: 2, damage: 2}
  - {range: 2, damage: 1}
  - {range: 3, damage: 1}
  - {range: 4, damage: 1, ammo: true}
---
kind: die
id: grey
name: Grey die
count: 2
faces:
  - {damage: 2}
  - {damage: 2}
  - {range: 1, damage: 1}
  - {range: 1, damage: 1}
  - {range: 2, damage: 1}
  - {range: 2}
---
kind: invader
id: wailer
name: Wailer
plural: Wailers
figures: 3
movement: 4
armor: 2
wounds: 2
dice: [white, grey]
abilities: [accuracy, knockback, scuttle]
text: A marine who takes a [wound] from it loses any order.
flavor: It was the radio operator. It is still trying to get through.
---
kind: weapon
id: rivet-gun
name: Rivet Gun
tokens: 1
ammo: bullets
dice: [white, grey, grey]
abilities: [deadly]
text: It cannot hit beyond 4 spaces, whatever the [range] rolled.
---
kind: spawn
id: feedback
name: Feedback
copies: 2
groups:
  - {invaders: {wailer: 1}}
  - {invaders: {trite: 2}}
---
kind: spawn
id: night-shift
name: Night Shift
copies: 2
groups:
  - {invaders: {zombie: 2, imp: 1}}
  - {invaders: {demon: 1}}
---
kind: event
id: white-noise
name: White Noise
copies: 2
when: A marine has just rolled an attack.
text: That attack has 2 less [range].
---
kind: marine
id: signaller
name: Signaller
text: When you take the Ready action, you may give the order to any marine that you see.
