# Effects that the kind of card cannot have, each next to one that it can.
kind: event-set
id: odd-events
name: Odd Events
cards:
  - name: Odd
    copies: 6
    text: It does 1 thing.
    effects:
      - {cost: {exhaust: true}, do: [{move: 1}]}  # expect: error effect-never-applies
      - {cost: {argent: 1}, do: [{move: 1}]}
      - {timing: always, do: [{ignore: stun}]}  # expect: error effect-never-applies
      - {timing: glory-kill, do: [{argent: 1}]}  # expect: error effect-never-applies
      - {timing: glory-kill, of: enemy, do: [{argent: 1}]}
      - {timing: status, do: [{heal: 1}]}  # expect: error effect-never-applies
      - {timing: status, do: [{heal: 1, to: {one: demon}}]}
      - {timing: status, of: enemy, do: [{draw: 1}]}  # expect: error effect-never-applies
      - {timing: open, of: enemy, if: {large: true}, do: [{draw: 1}]}  # expect: error effect-never-applies
---
kind: demon
id: odd-demon
name: Odd Demon
figures: 1
abilities:
  - name: Odd
    text: It does 1 thing.
    argent: 1
    effects:
      - {timing: always, do: [{initiative: 1}]}  # expect: error effect-never-applies
      - {timing: always, do: [{health: 1}]}
      - {do: [{main: 1}]}  # expect: error effect-never-applies
      - {do: [{hand_on: true}]}  # expect: error effect-never-applies
      - {timing: gain, do: [{draw: 1}]}  # expect: error effect-never-applies
      - {cost: {discard: true}, do: [{move: 1}]}  # expect: error effect-never-applies
  - name: Miscounted
    text: It gains 2 movement points.  # expect: warning effect-words
    effects: [{do: [{move: 3}]}]
---
kind: weapon
id: odd-gun
name: Odd Gun
tokens: 1
cards:
  - name: Shot
    action: main
    attack: {range: 3, dice: [red]}
    text: It does 1 thing.
    effects:
      - {timing: defend, do: [{add_shields: 1}]}  # expect: error effect-never-applies
      - {timing: defend, of: enemy, do: [{pierce: 1}]}
      - {timing: activate, do: [{move: 1}]}  # expect: error effect-never-applies
      - {cost: {argent: 1}, do: [{move: 1}]}  # expect: error effect-never-applies
      - {do: [{follow: true}]}
  - name: Step
    action: bonus
    text: It does 1 thing.
    effects: [{timing: attack, do: [{reroll: 1}]}]  # expect: error effect-never-applies
  - name: Duck
    action: reaction
    text: It does 1 thing.
    effects: [{timing: defend, do: [{add_shields: 1}]}]
---
kind: marine
id: odd-marine
name: Odd Marine
abilities:
  - name: Odd
    text: It does 1 thing.
    argent: 1  # expect: error effect-never-applies
    effects:
      - {do: [{follow: true}]}  # expect: error effect-never-applies
  - {name: Only Printed, text: It does 1 thing., argent: 1}
---
kind: glory-kill
id: odd-reward
name: Odd Reward
text: Recover 2 damage now, and draw another card.
effects: [{timing: gain, do: [{draw: 1}]}]
