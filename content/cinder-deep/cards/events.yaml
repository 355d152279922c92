kind: event-set
id: rising-heat
name: Rising Heat
cards:
  - id: flare-up
    name: Flare-Up
    copies: 2
    defense: 0
    text: Play before a demon attacks. Add 1 red die.
  - id: fan-the-flames
    name: Fan the Flames
    copies: 2
    defense: 1
    text: Play while a demon attacks. Reroll up to 2 dice.
  - id: steam-jet
    name: Steam Jet
    copies: 2
    defense: special
    text: Play when a marine opens a door. That marine suffers 1 damage.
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
  - id: out-of-the-haze
    name: Out of the Haze
    copies: 2
    defense: 0
    text: Play when a demon activates. It gains 2 movement points.
  - id: blinding-ash
    name: Blinding Ash
    defense: dodge
    text: Play after a demon attacks. The defender discards 1 action card, then draws 1.
  - id: embers
    name: Embers
    defense: special
    text: Play when a demon is fragged. Gain 1 [argent].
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
  - id: reforged
    name: Reforged
    copies: 2
    defense: special
    text: Play in the Status Phase. 1 demon recovers 2 damage.
  - id: backlash
    name: Backlash
    defense: 2
    text: Play after a Glory Kill. That marine suffers 2 damage.
  - id: tremor
    name: Tremor
    defense: 0
    text: Play when a large demon activates. 1 marine adjacent to it is stunned.
