# Fire falls at a door that only the frag of a marine opens.
kind: pack
format: 1
id: hazard-after-a-frag
title: Test
game: doom-2016
---
{kind: tile, id: t0, faces: {A: {grid: "...", exits: [{at: [2, 0], side: east, length: 1}]}}}
---
{kind: tile, id: t1, faces: {A: {grid: ".", exits: [{at: [0, 0], side: west, length: 1}, {at: [0, 0], side: east, length: 1}]}}}
---
{kind: tile, id: t2, faces: {A: {grid: ".", exits: [{at: [0, 0], side: west, length: 1}]}}}
---
kind: mission
id: m
title: M
marines: [2]
victory: As the triggers say.
tiles:
  - {tile: t0, at: [0, 0]}
  - {tile: t1, at: [3, 0]}
  - {tile: t2, at: [4, 0], tag: ledge}
teleporters: [{at: [0, 0], active: true}]
doors: [{at: [2, 0], side: east, length: 1, tag: hatch, sealed: true}]
starts: [[4, 0], [0, 0]]
terrain: [{kind: blocking, at: [3, 0], later: true, tag: fire}]
counters: {lost: 0}
triggers:
  - {event: round-end, do: [{set: {lost: 1}}, {remove: ledge}]}
  - {event: {frag: marine}, if: {lost: 1}, do: [{open: hatch}]}
  - {event: {open: hatch}, do: [{place: fire, at: this}, {set: {lost: 2}}]}
  - {event: {frag: marine}, if: {lost: 2}, do: [{add: {argent: 1}}]}
  - {if: {lost: {min: 1}}, do: [{set: {lost: 3}}]}
