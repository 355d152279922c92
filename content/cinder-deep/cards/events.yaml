kind: event-set
id: rising-heat
name: Rising Heat
cards:
  - id: flare-up
    name: Flare-Up
    copies: 2
    defense: 0
    text: Play before a demon attacks. Add 1 red die.
    effects: [{timing: before-attack, do: [{add_dice: [red]}]}]
  - id: fan-the-flames
    name: Fan the Flames
    copies: 2
    defense: 1
    text: Play while a demon attacks. Reroll up to 2 dice.
    effects: [{timing: attack, do: [{reroll: 2}]}]
  - id: steam-jet
    name: Steam Jet
    copies: 2
    defense: special
    text: Play when a marine opens a door. That marine suffers 1 damage.
    effects: [{timing: open, of: enemy, do: [{damage: 1, to: this}]}]
---
kind: event-set
id: smoke-and-ash
name: Smoke and Ash
cards:
  - id: smoke-screen
    name: Smoke Screen
    copies: 2
    defense: 1
    text: Play when a small demon is attacked. It has cover.
    effects: [{timing: before-defense, if: {large: false}, do: [{cover: true}]}]
  - id: out-of-the-haze
    name: Out of the Haze
    copies: 2
    defense: 0
    text: Play when a demon activates. It gains 2 movement points.
    effects: [{timing: activate, do: [{move: 2}]}]
  - id: blinding-ash
    name: Blinding Ash
    defense: dodge
    text: Play after a demon attacks. The defender discards 1 action card, then draws 1.
    effects: [{timing: after-attack, do: [{discard: 1, to: defender}, {draw: 1, to: defender}]}]
  - id: embers
    name: Embers
    defense: special
    text: Play when a demon is fragged. Gain 1 [argent].
    effects: [{timing: frag, do: [{argent: 1}]}]
---
kind: event-set
id: iron-hide
name: Iron Hide
cards:
  - id: slag-crust
    name: Slag Crust
    copies: 2
    defense: 1
    text: Play while a demon defends. Add 1 [shield].
    effects: [{timing: defend, do: [{add_shields: 1}]}]
  - id: reforged
    name: Reforged
    copies: 2
    defense: special
    text: Play in the Status Phase. 1 demon recovers 2 damage.
    effects: [{timing: status, do: [{heal: 2, to: {one: demon}}]}]
  - id: backlash
    name: Backlash
    defense: 2
    text: Play after a Glory Kill. That marine suffers 2 damage.
    effects: [{timing: glory-kill, of: enemy, do: [{damage: 2, to: this}]}]
  - id: tremor
    name: Tremor
    defense: 0
    text: Play when a large demon activates. 1 marine adjacent to it is stunned.
    effects: [{timing: activate, if: {large: true}, do: [{stun: {one: marine, range: 1}}]}]
