# Run solve too: the two-step escort crosses a zone that is not in the slice.
kind: pack
format: 1
id: escort-past-a-harmless-zone
title: Test
game: doom-2016
---
{kind: tile, id: t0, faces: {A: {grid: "....", exits: []}}}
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
zones: [{tag: hall, at: [1, 0]}, {tag: exit, at: [2, 0]}]
tokens: [{token: medic, at: [0, 0], escort: 2}]
triggers:
  - {event: {bring: medic, to: hall}, do: [{add: {argent: 1}}]}
  - {event: {bring: medic, to: exit}, do: [{win: marines}]}
