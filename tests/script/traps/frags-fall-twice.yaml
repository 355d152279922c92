# One move lowers frags twice through one trigger.
kind: pack
format: 1
id: frags-fall-twice
title: Test
game: doom-2016
---
{kind: tile, id: t0, faces: {A: {grid: "..", exits: [{at: [1, 0], side: east, length: 1}]}}}
---
{kind: tile, id: t1, faces: {A: {grid: "..", exits: [{at: [0, 0], side: west, length: 1}]}}}
---
{kind: token, id: switch, name: Switch}
---
{kind: demon, id: grunt, name: Grunt, figures: 3, speed: 4, health: 2, stagger: 1}
---
kind: mission
id: m
title: M
marines: [1]
victory: As the triggers say.
tiles:
  - {tile: t0, at: [0, 0]}
  - {tile: t1, at: [2, 0]}
teleporters: [{at: [0, 0], active: true}]
doors: [{at: [1, 0], side: east, length: 1, sealed: true, tag: vault}]
tokens: [{token: switch, at: [1, 0]}]
figures: [{figure: grunt, at: [2, 0]}, {figure: grunt, at: [3, 0]}]
triggers:
  - {event: {use: switch}, do: [{damage: 9, to: demons}, {open: vault}]}    # expect: warning dead-end
  - {event: {frag: grunt}, repeat: true, do: [{add: {frags: -1}}]}
  - {event: {open: vault}, if: {frags: {min: 1}}, do: [{win: marines}]}
