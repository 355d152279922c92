kind: demon
id: slagling
name: Slagling
plural: Slaglings
symbol: Slg
figures: 9
speed: 5
health: 3
stagger: 2
attack: {range: 2, dice: [red, red]}
special_defense: dodge
abilities:
  - id: ash-runner
    name: Ash Runner
    text: It ignores difficult terrain when it moves.
    effects: [{timing: always, do: [{ignore: difficult}]}]
  - id: burst
    name: Burst
    text: When it is fragged, each adjacent marine suffers 1 damage.
    argent: 1
    effects: [{timing: frag, do: [{damage: 1, to: {each: marine, range: 1}}]}]
---
kind: demon
id: stoker
name: Stoker
plural: Stokers
symbol: Stk
figures: 8
speed: 3
health: 5
stagger: 3
attack: {range: 5, dice: [red, black]}
special_defense: 2
flavor: The night shift never clocked out.
abilities:
  - id: hot-coals
    name: Hot Coals
    text: The defender gets nothing from cover in this attack.
    argent: 1
    effects: [{timing: before-attack, do: [{cover: false}]}]
---
kind: demon
id: ash-wraith
name: Ash Wraith
plural: Ash Wraiths
symbol: Ash
figures: 3
speed: 5
health: 6
stagger: 4
attack: {range: 4, dice: [red, red, red]}
special_defense: dodge
flying: true
abilities:
  - id: choking-cloud
    name: Choking Cloud
    text: If its attack deals damage, the defender is stunned.
    argent: 1
    effects: [{timing: after-attack, if: {dealt: {min: 1}}, do: [{stun: defender}]}]
---
kind: demon
id: cinder-hound
name: Cinder Hound
plural: Cinder Hounds
symbol: Hnd
size: [1, 2]
figures: 3
speed: 6
health: 8
stagger: 5
attack: {range: 1, dice: [black, black]}
special_defense: 2
abilities:
  - id: pounce
    name: Pounce
    text: It gains 3 movement points.
    argent: 1
    effects: [{do: [{move: 3}]}]
---
kind: demon
id: kiln-brute
name: Kiln Brute
plural: Kiln Brutes
symbol: Kln
size: [2, 2]
figures: 2
speed: 3
health: 11
stagger: 8
attack: {range: 3, dice: [red, black, black]}
special_defense: 1
tough: true
abilities:
  - id: searing-heat
    name: Searing Heat
    text: Add 2 [damage] to its attack on an adjacent marine.
    argent: 1
    effects: [{timing: attack, if: {range: 1}, do: [{add_damage: 2}]}]
---
kind: demon
id: forge-tyrant
name: Forge Tyrant
plural: Forge Tyrants
symbol: Tyr
size: [2, 3]
figures: 1
speed: 3
health: 17
stagger: 14
attack: {range: 6, dice: [red, red, black, black]}
special_defense: 3
tough: true
flavor: They built the furnace around it.
abilities:
  - id: unshaken
    name: Unshaken
    text: It cannot be stunned.
    effects: [{timing: always, do: [{ignore: stun}]}]
  - id: hammerfall
    name: Hammerfall
    text: After its attack, it attacks a different marine.
    argent: 2
    effects: [{timing: after-attack, do: [{attack: other}]}]
