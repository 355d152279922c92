# With two marines the weak hit fails, and there is one try.
kind: pack
format: 1
id: shared-search-health
title: Test
game: doom-2016
---
{kind: tile, id: t0, faces: {A: {grid: "...", exits: [{at: [2, 0], side: east, length: 1}]}}}
---
{kind: tile, id: t1, faces: {A: {grid: ".", exits: [{at: [0, 0], side: west, length: 1}]}}}
---
{kind: token, id: switch, name: Switch}
---
{kind: demon, id: grunt, name: Grunt, figures: 3, speed: 4, health: 2, stagger: 1}
---
kind: mission
id: m
title: M
marines: [1, 2]
victory: As the triggers say.
tiles:
  - {tile: t0, at: [0, 0]}
  - {tile: t1, at: [3, 0]}    # expect: warning unreachable-area
teleporters: [{at: [0, 0], active: true}]
doors: [{at: [2, 0], side: east, length: 1, sealed: true}]
tokens: [{token: switch, at: [1, 0]}]
figures: [{figure: grunt, at: [3, 0], tag: boss, health: {one: 6, two: 3}}]
triggers:
  - {event: {use: switch}, do: [{random: [[{damage: 3, to: boss}], [{damage: 6, to: boss}]]}]}    # expect: warning dead-end
  - {event: {frag: boss}, do: [{win: marines}]}
