kind: pack
format: 1
id: used-escort-crash
title: Test
game: doom-2016
---
{"kind": "tile", "id": "tile0", "faces": {"A": {"grid": "...\n...", "exits": [{"at": [2, 0], "side": "east", "length": 1}]}}}
---
{"kind": "tile", "id": "tile1", "faces": {"A": {"grid": "..\n..", "exits": [{"at": [0, 0], "side": "west", "length": 1}]}}}
---
{"kind": "token", "id": "medic", "name": "Medic"}
---
kind: mission
id: random
title: Random
marines: [1]
victory: As the triggers say.
tiles:
  - {tile: tile0, at: [0, 0]}
  - {tile: tile1, at: [3, 0]}
doors:
  - {at: [2, 0], side: east, length: 1, tag: trap1, later: true, sealed: true}
zones:
  - {tag: zone1, at: [0, 0], size: [1, 2]}
teleporters:
  - {at: [2, 0], active: true}
tokens:
  - {token: medic, at: [0, 0], tag: medic1, escort: 1}
triggers:
  - {event: {use: medic1}, do: [{place: trap1}]}    # expect: warning dead-end
  - {event: {bring: medic1, to: zone1}, do: [{win: marines}]}
