# A carried token outlives its tile.
kind: pack
format: 1
id: supply-carried-off
title: Test
game: doom-2016
---
{kind: tile, id: t0, faces: {A: {grid: "..", exits: [{at: [1, 0], side: east, length: 1}]}}}
---
{kind: tile, id: t1, faces: {A: {grid: "..", exits: [{at: [0, 0], side: west, length: 1}]}}}
---
{kind: token, id: switch, name: Switch}
---
{kind: token, id: flare, name: Flare, count: 1}
---
kind: mission
id: m
title: M
marines: [1]
victory: As the triggers say.
tiles:
  - {tile: t0, at: [0, 0]}
  - {tile: t1, at: [2, 0], tag: ledge}
teleporters: [{at: [0, 0], active: true}]
tokens:
  - {token: flare, at: [3, 0], carry: true}
  - {token: flare, at: [1, 0], tag: spare, later: true}    # expect: error supply
  - {token: switch, at: [0, 0]}
triggers:
  - {event: {use: switch}, do: [{remove: ledge}, {place: spare}]}
