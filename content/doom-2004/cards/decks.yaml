# The few cards that the rulebook mentions. It does not say how many of each there are.
kind: spawn
id: three-zombies
name: Three Zombies
groups:
  - {invaders: {zombie: 3}}
source: Russian rulebook, which does not give the card's name
unverified: [name, copies]
---
kind: spawn
id: demon-or-pair
name: Demon, or Imp and Zombie
groups:
  - {invaders: {demon: 1}}
  - {invaders: {imp: 1, zombie: 1}}
source: Russian rulebook, which does not give the card's name
unverified: [name, copies]
---
kind: event
id: its-a-trap
name: It's a Trap!
when: A marine has just picked up equipment.
text: Up to 2 invaders activate at once; then the marine's turn goes on.
source: Russian rulebook, from an example
unverified: [when, copies]
---
kind: event
id: dark-energies
name: Dark Energies
when: A marine is about to attack.
text: An invader of your choice heals 1 wound.
source: Russian rulebook
unverified: [copies]
---
kind: event
id: smash
name: Smash
text: It destroys a door, even a security door.
source: Russian rulebook, which gives only its purpose
unverified: [when, text, copies]
---
kind: marine
id: medic
name: Medic
text: You may take the Heal order, and spend it to give yourself or an adjacent marine 1 wound back.
source: Russian rulebook, which gives only its purpose
unverified: [text, copies]
