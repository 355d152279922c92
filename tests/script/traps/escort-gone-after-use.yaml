# The dead end needs the medic to be led away first, and the move then takes him off the map.
kind: pack
format: 1
id: escort-gone-after-use
title: Test
game: doom-2016
---
{kind: tile, id: t0, faces: {A: {grid: "..", exits: [{at: [1, 0], side: east, length: 1}]}}}
---
{kind: tile, id: t1, faces: {A: {grid: "...", exits: [{at: [0, 0], side: west, length: 1}]}}}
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
  - {tile: t1, at: [2, 0]}
teleporters: [{at: [0, 0], active: true}]
doors: [{at: [1, 0], side: east, length: 1, tag: shutter, later: true, sealed: true}]
zones: [{tag: exit, at: [1, 0]}]
tokens: [{token: medic, at: [0, 0], escort: 1}]
triggers:
  - {event: {use: medic}, do: [{remove: medic}, {place: shutter}]}    # expect: warning dead-end
  - {event: {enter: exit}, if: {medic: 0}, do: [{win: marines}]}
