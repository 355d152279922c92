# A stat that is left out is unknown. To fill it in, copy the demon into your pack with
# `replaces: true`. Every size and figure count is a working assumption.
kind: demon
id: imp
name: Imp
plural: Imps
figures: 9
speed: 4
health: 3
stagger: 1
attack: {range: 4}
special_defense: dodge
abilities:
  - id: hit-and-run
    name: Hit & Run
    text: Each attack it finishes earns it 2 movement points.
    effects: [{timing: after-attack, do: [{move: 2}]}]
  - id: charged-fireball
    name: Charged Fireball
    text: Its next attack reaches 2 spaces farther and rolls 1 more red die.
    argent: 1
    effects: [{do: [{add_range: 2}, {add_dice: [red]}]}]
source: Polish rulebook. Which number on the card is which stat is inferred.
unverified: [size, figures, speed, health, stagger, attack]
---
kind: demon
id: possessed-soldier
name: Possessed Soldier
plural: Possessed Soldiers
figures: 9
speed: 4
health: 5
stagger: 3
attack: {range: 5}
special_defense: 2
abilities:
  - id: muscle-memory
    name: Muscle Memory
    text: It may reroll 1 die of each attack.
    effects: [{timing: attack, do: [{reroll: 1}]}]
  - id: overwatch
    name: Overwatch
    text: It answers an attack by a marine that it sees within 5 spaces with an attack of its own.
    argent: 1
    effects: [{timing: after-attack, of: enemy, if: {away: {max: 5}}, do: [{attack: back}]}]
source: Polish rulebook. Which number on the card is which stat is inferred.
unverified: [size, figures, speed, health, stagger, attack]
---
kind: demon
id: mancubus
name: Mancubus
plural: Mancubi
size: [2, 2]
figures: 3
speed: 4
health: 12
stagger: 8
attack: {range: 5}
special_defense: 1
tough: true
abilities:
  - id: artillery
    name: Artillery
    text: Against a defender that is not adjacent, it may reroll as many dice as it likes.
    effects: [{timing: attack, if: {range: {min: 2}}, do: [{reroll: all}]}]
  - id: flamethrower
    name: Flamethrower
    text: >-
      It ends its activation by rolling 1 black die. The [damage] rolled hits every enemy figure
      within 2 spaces.
    argent: 1
    effects: [{timing: activation-end, do: [{roll: [black], to: {each: marine, range: {max: 2}}}]}]
source: Polish rulebook. Which number on the card is which stat is inferred.
unverified: [size, figures, speed, health, stagger, attack]
---
kind: demon
id: cacodemon
name: Cacodemon
plural: Cacodemons
figures: 3
special_defense: 1
flying: true
source: "Name: rulebook. The rest: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [size, figures]
---
kind: demon
id: pinky
name: Pinky
plural: Pinkies
size: [1, 2]
figures: 3
special_defense: 3
source: "Name: rulebook. The rest: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [size, figures]
---
kind: demon
id: revenant
name: Revenant
plural: Revenants
figures: 3
attack: {dice: [red, red, black]}
special_defense: dodge
flying: true
source: "Name: rulebook. The rest: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [size, figures]
---
kind: demon
id: baron-of-hell
name: Baron of Hell
plural: Barons of Hell
size: [2, 2]
figures: 2
special_defense: 2
source: "Name: rulebook. The rest: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [size, figures]
---
kind: demon
id: cyberdemon
name: Cyberdemon
plural: Cyberdemons
size: [2, 3]
figures: 1
health: 18
stagger: 15
special_defense: 3
source: "Name: rulebook. The rest: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [size, figures]
