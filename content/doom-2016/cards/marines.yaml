kind: marine
id: alpha
name: Alpha
health: 10
sprint: 6
abilities:
  - id: sprint
    name: Sprint
    action: main
    text: Trade 1 card in your hand for 6 movement points.
    effects: []
source: Rulebook
---
kind: marine
id: bravo
name: Bravo
health: 10
sprint: 6
abilities:
  - id: sprint
    name: Sprint
    action: main
    text: Trade 1 card in your hand for 6 movement points.
    effects: []
source: Rulebook
---
kind: marine
id: charlie
name: Charlie
health: 10
sprint: 6
abilities:
  - id: sprint
    name: Sprint
    action: main
    text: Trade 1 card in your hand for 6 movement points.
    effects: []
source: Rulebook
---
kind: marine
id: delta
name: Delta
health: 10
sprint: 6
abilities:
  - id: sprint
    name: Sprint
    action: main
    text: Trade 1 card in your hand for 6 movement points.
    effects: []
source: Rulebook
---
kind: class
id: commando
name: Commando
text: >-
  Exhaust it to have a revealed defense card replaced by the next one: your own when you defend,
  or the defender's when you attack.
effects:
  - {timing: defend, cost: {exhaust: true}, do: [{redraw: true}]}
  - {timing: attack, cost: {exhaust: true}, do: [{redraw: true}]}
source: Polish rulebook
---
kind: glory-kill
id: adrenaline-rush
name: Adrenaline Rush
text: "Recover 2 damage as you draw it. [bonus]: trade it for 2 movement points."
effects: [{cost: {discard: true}, do: [{move: 2}]}]
source: Polish rulebook
---
kind: condition
id: stunned
name: Stunned
copies: 4
text: >-
  You roll 1 die fewer when you attack, and reveal no card when you defend. It ends with the next
  attack that you make or suffer.
source: Rulebook
---
kind: squad
id: taking-point
name: Taking Point
marines: 3
text: >-
  It comes with 1 more action card. Unless you Sprint, your activation has 2 [main]. As the round
  ends, hand it on to another marine.
effects:
  - {timing: gain, do: [{draw: 1}]}
  - {timing: activate, do: [{main: 1, sprint: false}]}
  - {timing: round-end, do: [{hand_on: true}]}
source: Polish rulebook
---
kind: squad
id: combat-veteran
name: Combat Veteran
marines: 2
copies: 2
source: Rulebook, by name only
unverified: [text]
---
kind: squad
id: solo-operative
name: Solo Operative
marines: 1
text: >-
  A second initiative card gives you 2 activations in each round. You have 5 more health, and each
  activation has 2 [main].
effects:
  - {timing: always, do: [{initiative: 1}, {health: 5}]}
  - {timing: activate, do: [{main: 1}]}
source: "Initiative card: rulebook. The rest: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [text, effects]
