# yaml-language-server: $schema=../.schemas/document.schema.json
# A small mission on tiles from the box. A space is [x, y]: x grows east, y grows south.
# Change something, then run `doomkit check` or `doomkit show` on this file.
kind: mission
id: first-mission
title: First mission
briefing: Something is moving in the next room. Seal the breach behind it.
objective: containment-protocol
threat: infestation
invasion: [first-strike]
frag_limit: {one: 1, two: 4, three: 2, four: 2}
tiles:
  - {tile: "06", at: [0, 0]}
  - {tile: "15", at: [1, 4], rotate: 180}
  - {tile: "11", at: [4, 1]}
  - {tile: "07", at: [6, 0], rotate: 90}
  - {tile: "13", at: [7, 4], rotate: 180}
doors:
  - {at: [5, 1], side: east}
teleporters:
  - {at: [0, 0], active: true}
portals:
  - {at: [8, 2], tier: yellow}
  - {at: [8, 1], tier: blue}
tokens:
  - {token: objective, at: [8, 5]}
  - {token: health-pack, at: [1, 4]}
