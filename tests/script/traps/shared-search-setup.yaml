# With one marine, another trigger fires first in the fatal setup.
kind: pack
format: 1
id: shared-search-setup
title: Test
game: doom-2016
---
{kind: tile, id: t0, faces: {A: {grid: "..", exits: []}}}
---
{kind: token, id: cell, name: Cell}
---
kind: mission
id: m
title: M
marines: [1, 2]
victory: As the triggers say.
tiles:
  - {tile: t0, at: [0, 0]}
teleporters: [{at: [0, 0], active: true}]
tokens: [{token: cell, at: [0, 0]}]
triggers:
  - {event: setup, marines: [1], do: [{add: {argent: 1}}]}    # expect: warning dead-end
  - {event: setup, do: [{random: [[{remove: cell}], []]}]}
  - {event: {use: cell}, do: [{win: marines}]}
