# Only the cards that the rulebook pictures or fans name are here. Most dice and all defense icons
# are unknown. Which number on a card is its range and which its speed is inferred.
kind: weapon
id: uac-marine
name: UAC Marine
role: standard
tokens: 0
cards:
  - id: armor
    name: Armor
    number: 1
    action: reaction
    text: Play it as you defend, for 2 more [shield]. Replace it by drawing 1 action card.
    effects: [{timing: defend, do: [{add_shields: 2}, {draw: 1}]}]
  - {id: reposition, name: Reposition, number: 2, action: bonus, speed: 3, effects: []}
source: Polish rulebook
unverified: [cards]
---
kind: weapon
id: combat-shotgun
name: Combat Shotgun
role: starting
tokens: 2
cards:
  - id: shotgun-maneuver
    name: Shotgun Maneuver
    number: 1
    action: main
    speed: 4
    attack: {range: 4}
    text: You may follow it with another Combat Shotgun card, whose speed then counts as 0.
    effects: [{do: [{follow: true}]}]
source: "Rulebook. Tokens: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [cards]
---
kind: weapon
id: super-shotgun
name: Super Shotgun
role: starting
tokens: 2
cards:
  - id: up-close-1
    name: Up Close and Personal
    number: 1
    action: main
    speed: 4
    attack: {range: 3}
    text: >-
      Once the attack is over, you may roll 1 red die. The [damage] rolled hits 1 figure of your
      choice adjacent to the defender.
    effects:
      - timing: after-attack
        optional: true
        do: [{roll: [red], to: {one: figure, range: 1, of: defender}}]
  - id: up-close-2
    name: Up Close and Personal
    number: 2
    action: main
    speed: 4
    attack: {range: 3}
    text: >-
      Once the attack is over, you may roll 1 red die. The [damage] rolled hits 1 figure of your
      choice adjacent to the defender.
    effects:
      - timing: after-attack
        optional: true
        do: [{roll: [red], to: {one: figure, range: 1, of: defender}}]
  - {id: double-barrel-blast, name: Double Barrel Blast, speed: 0}
source: "Rulebook. Tokens and the last card: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [cards]
---
kind: weapon
id: heavy-assault-rifle
name: Heavy Assault Rifle
role: starting
tokens: 2
cards:
  - id: unload
    name: Unload
    text: You may repeat the attack 1 time.
    effects: [{timing: after-attack, do: [{attack: any}]}]
  - id: aimed-burst
    name: Aimed Burst
    text: The defender gets nothing from cover.
    effects: [{timing: before-attack, do: [{cover: false}]}]
source: "Rulebook. Tokens: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [cards]
---
kind: weapon
id: plasma-rifle
name: Plasma Rifle
role: starting
tokens: 2
cards:
  - {id: stun-bomb, name: Stun Bomb}
source: "Rulebook. Tokens and cards: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [cards]
---
kind: weapon
id: burst-rifle
name: Burst Rifle
role: starting
tokens: 2
cards:
  - {id: three-round-burst, name: Three-Round Burst, attack: {range: 6, dice: [red, red, red]}}
  - id: magnum-shot
    name: Magnum Shot
    action: reaction
    text: It is an attack that you make as a reaction.
source: "Rulebook. Tokens and cards: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [cards]
---
kind: weapon
id: static-rifle
name: Static Rifle
role: starting
tokens: 2
cards:
  - {id: charge, name: Charge}
  - {id: discharge, name: Discharge}
source: >-
  Rulebook. Tokens and cards: fan data, kozka/valkyrie-universalis, reglas-doom.md,
  by which Charge and Discharge give 8 movement points in all.
unverified: [cards]
---
kind: weapon
id: chainsaw
name: Chainsaw
role: pickup
tokens: 1
symbol: saw
source: >-
  Rulebook. Tokens: fan data, kozka/valkyrie-universalis, reglas-doom.md,
  by which its cards lower a demon's stagger value.
unverified: [cards]
---
kind: weapon
id: chaingun
name: Chaingun
role: pickup
tokens: 1
symbol: cg
source: "Rulebook. Tokens: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [cards]
---
kind: weapon
id: rocket-launcher
name: Rocket Launcher
role: pickup
tokens: 1
cards:
  - id: rocket-salvo-1
    name: Rocket Salvo
    number: 1
    action: main
    speed: 4
    attack: {range: 6}
    text: >-
      Once the attack is over, roll 1 black die. The [damage] rolled hits every figure adjacent
      to the defender.
    effects:
      - {timing: after-attack, do: [{roll: [black], to: {each: figure, range: 1, of: defender}}]}
  - id: rocket-salvo-2
    name: Rocket Salvo
    number: 2
    action: main
    speed: 4
    attack: {range: 6}
    text: >-
      Once the attack is over, roll 1 black die. The [damage] rolled hits every figure adjacent
      to the defender.
    effects:
      - {timing: after-attack, do: [{roll: [black], to: {each: figure, range: 1, of: defender}}]}
  - id: lock-on-shot
    name: Lock-On Shot
    number: 3
    action: main
    attack: {range: 6}
    text: >-
      You may repeat the attack 1 time. Follow each attack by rolling 1 black die. The [damage]
      rolled hits every figure adjacent to the defender.
    effects:
      - {timing: after-attack, do: [{roll: [black], to: {each: figure, range: 1, of: defender}}]}
      - {timing: after-attack, do: [{attack: any}]}
source: "Rulebook. Tokens: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [cards]
---
kind: weapon
id: gauss-cannon
name: Gauss Cannon
role: pickup
tokens: 1
cards:
  - {id: precision-bolt, name: Precision Bolt}
source: "Rulebook. Tokens and cards: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [cards]
---
kind: weapon
id: bfg-9000
name: BFG 9000
role: pickup
tokens: 1
symbol: bfg
source: "Rulebook. Tokens: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [cards]
---
kind: weapon
id: frag-grenade
name: Frag Grenade
role: grenade
tokens: 2
source: Rulebook. It gives six grenades in all; two of each is assumed.
unverified: [cards, tokens]
---
kind: weapon
id: siphon-grenade
name: Siphon Grenade
role: grenade
tokens: 2
source: Rulebook. It gives six grenades in all; two of each is assumed.
unverified: [cards, tokens]
---
kind: weapon
id: decoy-grenade
name: Decoy Grenade
role: grenade
tokens: 2
source: Rulebook. It gives six grenades in all; two of each is assumed.
unverified: [cards, tokens]
