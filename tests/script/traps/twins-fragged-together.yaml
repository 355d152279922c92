# Events of figures fragged together come in the order of their entries.
kind: pack
format: 1
id: twins-fragged-together
title: Test
game: doom-2016
---
{kind: tile, id: t0, faces: {A: {grid: ".....", exits: []}}}
---
{kind: token, id: switch, name: Switch}
---
{kind: demon, id: grunt, name: Grunt, figures: 3, speed: 4, health: 2, stagger: 1}
---
{kind: demon, id: brute, name: Brute, figures: 1, speed: 4, health: 2, stagger: 1}
---
kind: mission
id: m
title: M
marines: [1]
victory: As the triggers say.
tiles:
  - {tile: t0, at: [0, 0]}
teleporters: [{at: [0, 0], active: true}]
counters: {last: 0}
tokens: [{token: switch, at: [0, 0]}]
figures:
  - {figure: grunt, at: [1, 0]}
  - {figure: brute, at: [2, 0]}
  - {figure: grunt, at: [3, 0]}
triggers:
  - {event: {use: switch}, if: {grunt: 1, brute: 1}, do: [{set: {last: 1}}, {damage: 9, to: demons}]}
  - {event: {frag: grunt}, if: {last: 1}, do: [{set: {last: 2}}]}
  - {event: {frag: brute}, if: {last: 2}, do: [{win: marines}]}    # expect: warning dead-end
