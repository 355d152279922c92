# A stat that is left out is unknown; `doomkit box` fills it in from your own copy. Every size and
# figure count is a working assumption. Fans call the Imp, the Possessed Soldier, the Cacodemon and
# the Pinky the lesser demons, and say that most of the others are tough.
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
    text: Its next attack in this activation reaches 2 spaces farther and rolls 1 more red die.
    argent: 1
    effects: [{do: [{add_range: 2}, {add_dice: [red]}]}]
source: >-
  Polish rulebook. Which number on the card is which stat is inferred.
  Its size and its figure count are our assumptions.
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
source: >-
  Polish rulebook. Which number on the card is which stat is inferred.
  Its size and its figure count are our assumptions.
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
source: >-
  Polish rulebook. Which number on the card is which stat is inferred.
  Its size and its figure count are our assumptions.
unverified: [size, figures, speed, health, stagger, attack]
---
kind: demon
id: cacodemon
name: Cacodemon
plural: Cacodemons
figures: 3
speed: 5
special_defense: 1
flying: true
abilities:
  - id: chomp
    name: Chomp
    text: Against an adjacent defender, it trades 2 red dice for 2 black dice.
    effects:
      - {timing: before-attack, if: {range: 1}, do: [{drop_dice: 2}, {add_dice: [black, black]}]}
  - id: stunning-attack
    name: Stunning Attack
    text: Its attack leaves the defender stunned.
    argent: 1
    effects: [{timing: before-attack, do: [{stun: defender}]}]
source: >-
  Name: rulebook. Numbers and abilities: fan data, kozka/valkyrie-universalis, reglas-doom.md.
  Its size and its figure count are our assumptions.
  The name Stunning Attack is ours; the printed one is unknown.
unverified: [size, figures, speed, special_defense, flying, abilities]
---
kind: demon
id: pinky
name: Pinky
plural: Pinkies
size: [1, 2]
figures: 3
speed: 5
special_defense: 3
abilities:
  - id: bull-rush
    name: Bull Rush
    text: If it has moved and is adjacent to the defender, it rolls 1 more red die.
    effects:
      - {timing: before-attack, if: {moved: {min: 1}, range: 1}, do: [{add_dice: [red]}]}
  - id: armored-hide
    name: Armored Hide
    text: It defends with 2 more [shield].
    argent: 1
    effects: [{timing: defend, do: [{add_shields: 2}]}]
source: >-
  Name: rulebook. Numbers and abilities: fan data, kozka/valkyrie-universalis, reglas-doom.md.
  Its size and its figure count are our assumptions.
unverified: [size, figures, speed, special_defense, abilities]
---
kind: demon
id: revenant
name: Revenant
plural: Revenants
figures: 3
speed: 5
attack: {dice: [red, red, black]}
special_defense: dodge
flying: true
abilities:
  - id: assault
    name: Assault
    text: It may follow its attack with a second one.
    effects: [{timing: after-attack, do: [{attack: any}]}]
  - id: homing-missiles
    name: Homing Missiles
    text: The defender reveals 3 cards, and must use the weakest.
    argent: 1
source: >-
  Name: rulebook. Numbers and abilities: fan data, kozka/valkyrie-universalis, reglas-doom.md.
  Its size and its figure count are our assumptions. Whether it is tough is unknown.
unverified: [size, figures, speed, attack, special_defense, tough, flying, abilities]
---
kind: demon
id: baron-of-hell
name: Baron of Hell
plural: Barons of Hell
size: [2, 2]
figures: 2
speed: 5
special_defense: 2
abilities:
  - id: vengeful
    name: Vengeful
    text: Each attack on it earns it 2 movement points.
    effects: [{timing: after-defense, do: [{move: 2}]}]
  - id: beatdown
    name: Beatdown
    text: It may trade 5 movement points for 1 more attack.
    effects: [{cost: {move: 5}, do: [{attack: any}]}]
  - id: grand-fireball
    name: Grand Fireball
    text: It makes an attack with 4 red dice at range 6.
    argent: 1
    effects: [{do: [{attack: any, using: {range: 6, dice: [red, red, red, red]}}]}]
source: >-
  Name: rulebook. Numbers and abilities: fan data, kozka/valkyrie-universalis, reglas-doom.md.
  Its size and its figure count are our assumptions. Whether it is tough is unknown.
  We take Grand Fireball to come on top of its usual attack.
unverified: [size, figures, speed, special_defense, tough, abilities]
---
kind: demon
id: cyberdemon
name: Cyberdemon
plural: Cyberdemons
size: [2, 3]
figures: 1
speed: 5
health: 18
stagger: 15
special_defense: 3
abilities:
  - id: fury
    name: Fury
    text: With 10 or more damage, it may reroll up to 3 dice.
    effects: [{timing: attack, if: {suffered: {min: 10}}, do: [{reroll: 3}]}]
  - id: missile-barrage
    name: Missile Barrage
    text: It makes 3 attacks, each with 2 red dice at range 4.
    argent: 1
    effects:
      - do:
          - {attack: any, using: {range: 4, dice: [red, red]}}
          - {attack: any, using: {range: 4, dice: [red, red]}}
          - {attack: any, using: {range: 4, dice: [red, red]}}
  - id: rail-cannon
    name: Rail Cannon
    text: As the round ends, it attacks with 4 red and 2 black dice at range 8.
    argent: 2
    effects:
      - timing: round-end
        do: [{attack: any, using: {range: 8, dice: [red, red, red, red, black, black]}}]
source: >-
  Name: rulebook. Numbers and abilities: fan data, kozka/valkyrie-universalis, reglas-doom.md.
  Its size and its figure count are our assumptions. Whether it is tough is unknown.
  We take Missile Barrage to come on top of its usual attack.
unverified: [size, figures, speed, health, stagger, special_defense, tough, abilities]
