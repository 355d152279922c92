# Which teleporter the carrier lands on decides where his load drops.
kind: pack
format: 1
id: spare-teleporter-drop
title: Test
game: doom-2016
---
{kind: tile, id: t0, faces: {A: {grid: "..", exits: [{at: [1, 0], side: east, length: 1}]}}}
---
{kind: tile, id: t1, faces: {A: {grid: "......", exits: [{at: [0, 0], side: west, length: 1}, {at: [5, 0], side: east, length: 1}]}}}
---
{kind: tile, id: t2, faces: {A: {grid: "..", exits: [{at: [0, 0], side: west, length: 1}]}}}
---
{kind: token, id: switch, name: Switch}
---
{kind: token, id: cell, name: Cell}
---
kind: mission
id: m
title: M
marines: [1]
victory: As the triggers say.
tiles:
  - {tile: t0, at: [0, 0]}
  - {tile: t1, at: [2, 0], tag: bridge}
  - {tile: t2, at: [8, 0]}
teleporters: [{at: [0, 0], active: true}, {at: [2, 0], active: true}, {at: [7, 0]}]
tokens: [{token: cell, at: [1, 0], carry: true}, {token: switch, at: [0, 0]}]
starts: [[0, 0]]
doors:
  - {at: [1, 0], side: east, length: 1, sealed: true, later: true, tag: shutter}
  - {at: [7, 0], side: east, length: 1, sealed: true, later: true, tag: shutter}
triggers:
  - {event: {use: switch}, do: [{place: shutter}]}
  - {event: {enter: bridge}, if: {shutter: 2}, do: [{remove: bridge}]}    # expect: warning dead-end
  - {event: {use: cell}, if: {bridge: 0}, do: [{win: marines}]}
