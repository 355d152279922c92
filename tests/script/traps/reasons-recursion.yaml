kind: pack
format: 1
id: reasons-recursion
title: Test
game: doom-2004
---
{"kind": "tile", "id": "tile0", "faces": {"A": {"grid": ".\n.", "exits": [{"at": [0, 0], "side": "east", "length": 2}]}}}
---
{"kind": "tile", "id": "tile1", "faces": {"A": {"grid": "..\n..", "exits": [{"at": [0, 0], "side": "west", "length": 2}, {"at": [1, 1], "side": "east", "length": 1}]}}}
---
{"kind": "tile", "id": "tile2", "faces": {"A": {"grid": ".\n.", "exits": [{"at": [0, 1], "side": "west", "length": 1}]}}}
---
kind: mission
id: random
title: Random
marines: [2]
victory: As the triggers say.
tiles:
  - {tile: tile0, at: [0, 0]}
  - {tile: tile1, at: [1, 0]}
  - {tile: tile2, at: [3, 0]}    # expect: warning unreachable-area
doors:
  - {at: [2, 1], side: east, length: 1}
  - {at: [0, 0], side: east, length: 2}
terrain:
  - {kind: impassable, at: [2, 0], size: [1, 2], tag: trap1, later: true}
starts: [[0, 0]]
triggers:
  - {event: {open: any}, do: [{place: trap1}]}
