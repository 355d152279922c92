# The medic fills the only pair of hands.
kind: pack
format: 1
id: escort-picked-up
title: Test
game: doom-2016
---
{kind: tile, id: t0, faces: {A: {grid: "....", exits: []}}}
---
{kind: token, id: cell, name: Cell}
---
{kind: token, id: medic, name: Medic}
---
kind: mission
id: m
title: M
marines: [1]
victory: As the triggers say.
tiles:
  - {tile: t0, at: [0, 0]}
teleporters: [{at: [0, 0], active: true}]
zones: [{tag: exit, at: [1, 0]}]
tokens: [{token: medic, at: [3, 0], escort: 1, carry: true}, {token: cell, at: [0, 0], carry: true}]
triggers:
  - {event: {bring: cell, to: exit}, do: [{win: marines}]}    # expect: warning dead-end
