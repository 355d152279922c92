kind: weapon
id: parka
name: Parka
role: standard
tokens: 0
cards:
  - id: padding
    name: Padding
    action: reaction
    defense: 1
    text: When you defend, reveal another card. Then draw 1 card.
    effects: [{timing: defend, do: [{redraw: true}, {draw: 1}]}]
  - id: answer
    name: Answer
    action: reaction
    defense: 0
    text: After you defend, attack the attacker with range 3 and a steady die.
    effects: [{timing: after-defense, do: [{attack: back, using: {range: 3, dice: [steady]}}]}]
  - id: warm-up
    name: Warm Up
    action: bonus
    speed: 2
    defense: 1
    text: Recover 1 damage. Your next attack has 2 more range.
    effects: [{timing: play, do: [{heal: 1}, {add_range: 2}]}]
  - {id: dash, name: Dash, action: bonus, speed: 4, defense: dodge, effects: []}
---
kind: weapon
id: ice-pick
name: Ice Pick
tokens: 2
cards:
  - id: chip
    name: Chip
    action: main
    speed: 4
    attack: {range: 3, dice: [steady]}
    defense: 0
    text: "**Close:** Against an adjacent defender, add 3 [damage]."
    effects: [{timing: attack, if: {range: 1}, do: [{add_damage: 3}]}]
  - id: crack
    name: Crack
    action: main
    speed: 4
    attack: {range: 3, dice: [steady, steady]}
    defense: 1
    text: Ignore 2 [shield].
    effects: [{timing: attack, do: [{pierce: 2}]}]
  - id: hack
    name: Hack
    action: main
    speed: 4
    attack: {range: 3, dice: [steady]}
    defense: 0
    text: Your next card may be another Ice Pick action.
    effects: [{do: [{follow: true}]}]
---
kind: weapon
id: flare-gun
name: Flare Gun
tokens: 2
cards:
  - id: flare
    name: Flare
    action: main
    speed: 4
    attack: {range: 6, dice: [coin, coin]}
    defense: 0
    text: Reroll 1 die. The defender has no cover.
    effects:
      - {timing: attack, do: [{reroll: 1}]}
      - {timing: before-attack, do: [{cover: false}]}
  - id: dazzle
    name: Dazzle
    action: main
    speed: 4
    attack: {range: 6, dice: [coin, coin]}
    defense: 1
    text: Reroll any dice. The defender is stunned.
    effects: [{timing: attack, do: [{reroll: all}, {stun: defender}]}]
  - id: sparks
    name: Sparks
    action: main
    speed: 4
    attack: {range: 6, dice: [steady]}
    defense: 0
    text: Each figure adjacent to the defender suffers 1 damage. Then attack another demon.
    effects:
      - timing: after-attack
        do: [{damage: 1, to: {each: figure, range: 1, of: defender}}, {attack: other}]
---
kind: weapon
id: snow-blower
name: Snow Blower
role: pickup
tokens: 1
set_size: 1
cards:
  - id: blast
    name: Blast
    action: main
    speed: 4
    attack: {range: 4, dice: [steady, coin]}
    defense: 0
    text: You may attack the same defender again.
    effects: [{timing: after-attack, optional: true, do: [{attack: same}]}]
---
kind: class
id: guide
name: Guide
copies: 3
text: Exhaust this card when a marine within 2 spaces defends. The attacker suffers 1 damage.
effects:
  - timing: defend
    of: friend
    if: {away: {max: 2}}
    cost: {exhaust: true}
    do: [{damage: 1, to: attacker}]
---
kind: glory-kill
id: second-wind
name: Second Wind
copies: 3
text: When you make another Glory Kill, you may discard this card to gain 2 movement points.
effects: [{timing: glory-kill, of: self, cost: {discard: true}, do: [{move: 2, to: self}]}]
---
kind: squad
id: hermit
name: Hermit
marines: 1
text: You have 4 more health, and 1 more initiative card.
effects: [{timing: always, do: [{health: 4}, {initiative: 1}]}]
---
kind: squad
id: torch
name: Torch
marines: 2
text: >-
  When you get this card, draw 1 card. Unless you sprint, you have 1 more [main]. As the round ends,
  give this card to another marine.
effects:
  - {timing: gain, do: [{draw: 1}]}
  - {timing: activate, do: [{main: 1, sprint: false}]}
  - {timing: round-end, do: [{hand_on: true}]}
