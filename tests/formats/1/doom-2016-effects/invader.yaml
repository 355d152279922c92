kind: demon
id: rimeling
name: Rimeling
plural: Rimelings
figures: 6
speed: 3
health: 3
stagger: 2
attack: {range: 3, dice: [coin]}
special_defense: dodge
abilities:
  - id: skate
    name: Skate
    text: It pays nothing extra for difficult terrain.
    effects: [{timing: always, do: [{ignore: difficult}]}]
  - id: run-up
    name: Run-up
    text: If it has taken 2 or more steps, its attack deals 1 more [damage].
    effects: [{timing: attack, if: {moved: {min: 2}}, do: [{add_damage: 1}]}]
  - id: shatter
    name: Shatter
    text: When it is fragged, the invader gains 1 [argent].
    effects: [{timing: frag, do: [{argent: 1}]}]
---
kind: demon
id: glacier
name: Glacier
size: [2, 2]
figures: 2
speed: 3
health: 8
stagger: 6
attack: {range: 2, dice: [coin, coin]}
special_defense: 1
abilities:
  - id: numb
    name: Numb
    text: It cannot be stunned.
    effects: [{timing: always, do: [{ignore: stun}]}]
  - id: hard-core
    name: Hard Core
    text: With 3 or more damage, it defends with 1 more [shield].
    effects: [{timing: defend, if: {suffered: {min: 3}}, do: [{add_shields: 1}]}]
  - id: icicle
    name: Icicle
    text: It may spend 2 movement points and 1 [argent] on an attack with range 4 and a coin.
    effects: [{cost: {move: 2, argent: 1}, do: [{attack: any, using: {range: 4, dice: [coin]}}]}]
  - id: avalanche
    name: Avalanche
    argent: 1
    text: As its activation ends, roll a coin. Each adjacent marine suffers the damage.
    effects: [{timing: activation-end, do: [{roll: [coin], to: {each: marine, range: 1}}]}]
---
kind: invasion
id: cold-front
name: Cold Front
groups:
  - {tier: blue, demons: {rimeling: 1}, argent: 2}
  - {tier: blue, demons: {rimeling: 2}}
  - {tier: yellow, demons: {rimeling: 3}}
  - {tier: yellow, demons: {glacier: 1}}
  - {tier: red, demons: {rimeling: 4}}
  - {tier: red, demons: {glacier: 1, rimeling: 1}}
---
kind: event-set
id: whiteout
name: Whiteout
cards:
  - id: drift
    name: Drift
    copies: 3
    defense: 0
    text: Play when a small demon is attacked. It has cover.
    effects: [{timing: before-defense, if: {large: false}, do: [{cover: true}]}]
  - id: glare
    name: Glare
    copies: 3
    defense: 1
    text: Play when a marine attacks. He gives up 1 die.
    effects: [{timing: before-attack, of: enemy, do: [{drop_dice: 1}]}]
---
kind: event-set
id: black-ice
name: Black Ice
cards:
  - id: slip
    name: Slip
    copies: 3
    defense: 0
    text: Play when a marine opens a door. He suffers 1 damage.
    effects: [{timing: open, of: enemy, do: [{damage: 1, to: this}]}]
  - id: frostbite
    name: Frostbite
    copies: 3
    defense: special
    text: Play after an attack that has dealt 2 or more damage. The defender discards 1 card.
    effects: [{timing: after-attack, if: {dealt: {min: 2}}, do: [{discard: 1, to: defender}]}]
---
kind: event-set
id: long-night
name: Long Night
cards:
  - id: refreeze
    name: Refreeze
    copies: 3
    defense: 0
    text: Play in the Status Phase. One demon recovers 2 damage.
    effects: [{timing: status, do: [{heal: 2, to: {one: demon}}]}]
  - id: fresh-prey
    name: Fresh Prey
    copies: 3
    defense: 0
    text: An attack on the marine with the least damage also rolls a coin.
    effects: [{timing: before-attack, if: {least_damaged: true}, do: [{add_dice: [coin]}]}]
