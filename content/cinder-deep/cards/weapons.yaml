kind: weapon
id: mining-kit
name: Mining Kit
role: standard
tokens: 0
cards:
  - id: heat-shield
    name: Heat Shield
    action: reaction
    defense: 2
    text: While defending, add 2 [shield]. Then draw 1 action card.
    effects: [{timing: defend, do: [{add_shields: 2}, {draw: 1}]}]
  - {id: scramble, name: Scramble, action: bonus, speed: 3, defense: dodge}
  - id: sidearm
    name: Sidearm
    action: bonus
    speed: 1
    attack: {range: 4, dice: [red]}
    defense: 1
  - id: patch-up
    name: Patch Up
    action: bonus
    speed: 1
    defense: 1
    text: Recover 1 damage.
    effects: [{do: [{heal: 1}]}]
---
kind: weapon
id: rivet-gun
name: Rivet Gun
symbol: riv
tokens: 3
cards:
  - id: rivet-burst-1
    name: Rivet Burst
    action: main
    speed: 3
    attack: {range: 6, dice: [red, red, red]}
    defense: 1
  - id: rivet-burst-2
    name: Rivet Burst
    action: main
    speed: 3
    attack: {range: 6, dice: [red, red, red]}
    defense: 0
  - id: nail-down
    name: Nail Down
    action: main
    speed: 1
    attack: {range: 8, dice: [red, black]}
    defense: 1
    text: After the attack, the defender is stunned.
    effects: [{timing: after-attack, do: [{stun: defender}]}]
---
kind: weapon
id: breacher
name: Breacher
symbol: brc
tokens: 3
cards:
  - id: point-blank-1
    name: Point Blank
    action: main
    speed: 4
    attack: {range: 2, dice: [black, black]}
    defense: 1
    text: Add 1 [damage] if the defender is adjacent.
    effects: [{timing: attack, if: {range: 1}, do: [{add_damage: 1}]}]
  - id: point-blank-2
    name: Point Blank
    action: main
    speed: 4
    attack: {range: 2, dice: [black, black]}
    defense: 0
    text: Add 1 [damage] if the defender is adjacent.
    effects: [{timing: attack, if: {range: 1}, do: [{add_damage: 1}]}]
  - id: shoulder-charge
    name: Shoulder Charge
    action: bonus
    speed: 2
    attack: {range: 1, dice: [black]}
    defense: 2
---
kind: weapon
id: arc-welder
name: Arc Welder
symbol: arc
tokens: 3
cards:
  - id: jumping-spark-1
    name: Jumping Spark
    action: main
    speed: 4
    attack: {range: 4, dice: [red, black]}
    defense: 1
    text: After the attack, 1 demon adjacent to the defender suffers 1 damage.
    effects: [{timing: after-attack, do: [{damage: 1, to: {one: demon, range: 1, of: defender}}]}]
  - id: jumping-spark-2
    name: Jumping Spark
    action: main
    speed: 4
    attack: {range: 4, dice: [red, black]}
    defense: 0
    text: After the attack, 1 demon adjacent to the defender suffers 1 damage.
    effects: [{timing: after-attack, do: [{damage: 1, to: {one: demon, range: 1, of: defender}}]}]
  - id: flash
    name: Flash
    action: bonus
    speed: 2
    defense: 1
    text: 1 demon within 2 spaces is stunned.
    effects: [{do: [{stun: {one: demon, range: {max: 2}}}]}]
---
kind: weapon
id: thermal-lance
name: Thermal Lance
role: pickup
symbol: lnc
tokens: 1
cards:
  - id: burn-through-1
    name: Burn Through
    action: main
    speed: 3
    attack: {range: 5, dice: [red, black, black]}
    defense: 1
    text: Ignore 1 [shield] of the defender.
    effects: [{timing: attack, do: [{pierce: 1}]}]
  - id: burn-through-2
    name: Burn Through
    action: main
    speed: 3
    attack: {range: 5, dice: [red, black, black]}
    defense: 1
    text: Ignore 1 [shield] of the defender.
    effects: [{timing: attack, do: [{pierce: 1}]}]
  - id: white-heat
    name: White Heat
    action: main
    speed: 0
    attack: {range: 7, dice: [red, red, red, black, black]}
    defense: 0
    text: After the attack, you suffer 1 damage.
    effects: [{timing: after-attack, do: [{damage: 1, to: self}]}]
---
kind: weapon
id: rock-saw
name: Rock Saw
role: pickup
symbol: saw
tokens: 1
cards:
  - id: deep-cut-1
    name: Deep Cut
    action: main
    speed: 5
    attack: {range: 1, dice: [red, red, black, black]}
    defense: 2
  - id: deep-cut-2
    name: Deep Cut
    action: main
    speed: 5
    attack: {range: 1, dice: [red, red, black, black]}
    defense: 1
  - id: wide-swing
    name: Wide Swing
    action: bonus
    speed: 2
    defense: 1
    text: Roll 1 black die. Each adjacent demon suffers the [damage] rolled.
    effects: [{do: [{roll: [black], to: {each: demon, range: 1}}]}]
