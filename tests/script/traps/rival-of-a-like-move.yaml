# Two moves have one result; a harmless trigger fires first in the second.
kind: pack
format: 1
id: rival-of-a-like-move
title: Test
game: doom-2016
---
{kind: tile, id: t0, faces: {A: {grid: ".....", exits: []}}}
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
teleporters: [{at: [0, 0], active: true}]
tokens:
  - {token: switch, at: [1, 0]}
  - {token: cell, at: [0, 0]}
  - {token: switch, at: [4, 0], tag: far}
triggers:
  - {event: {use: far}, do: [{add: {argent: 1}}]}    # expect: warning dead-end
  - {event: {use: switch}, do: [{remove: cell}, {place: mark, at: this}]}
  - {event: {use: cell}, do: [{win: marines}]}
zones: [{tag: mark, at: [0, 0], later: true}]
