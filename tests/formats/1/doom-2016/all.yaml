kind: tile
id: vat
faces:
  A:
    grid: |
      ....
      .~#.
      ..x.
      -...
    exits: [{at: [0, 1], side: west}]
    walls: [{at: [0, 0], side: south}]
---
kind: demon
id: hulk
name: Hulk
plural: Hulks
figures: 4
health: 9
attack: {range: 1, dice: [red, black]}
abilities:
  - {name: Slam, text: "Add 1 [damage].", argent: 1}
---
kind: invasion
id: wave
name: Wave
groups:
  - {tier: blue, demons: {imp: 2}}
  - {tier: blue, demons: {hulk: 1}}
  - {tier: yellow, demons: {imp: 3}}
  - {tier: yellow, demons: {hulk: 2}}
  - {tier: red, demons: {imp: 4}, argent: 1}
  - {tier: red, demons: {hulk: 3}}
---
kind: mission
id: breach
title: Breach
objective: containment-protocol
threat: horde
invasion: [wave]
tiles:
  - {tile: 06, face: B, at: [-4, 0]}
  - {tile: vat, at: [0, 0]}
doors: [{at: [-1, 1], side: east}]
teleporters: [{at: [-4, 0], active: true}]
portals: [{at: [-2, 2], tier: red}]
tokens: [{token: objective, at: [3, 3]}]
figures: [{figure: hulk, at: [1, 2]}]
sightlines: [{from: [-4, 0], to: [1, 2], expect: blocked}]
triggers: [{when: At dawn., text: Run.}]
extra: {draft: 3}
