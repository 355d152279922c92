# Fragging the grunt first leaves two brutes on the map.
kind: pack
format: 1
id: supply-unlike-twins
title: Test
game: doom-2016
---
{kind: tile, id: t0, faces: {A: {grid: "....", exits: []}}}
---
{kind: demon, id: grunt, name: Grunt, figures: 3, speed: 4, health: 2, stagger: 1}
---
{kind: demon, id: brute, name: Brute, figures: 1, speed: 4, health: 2, stagger: 1}
---
kind: mission
id: m
title: M
marines: [1]
victory: As the triggers say.
tiles:
  - {tile: t0, at: [0, 0]}
teleporters: [{at: [0, 0], active: true}]
figures:
  - {figure: grunt, at: [1, 0], tag: wave}
  - {figure: brute, at: [2, 0], tag: wave}
  - {figure: brute, at: [3, 0], tag: next, later: true}    # expect: error supply
triggers:
  - {event: {frag: wave}, do: [{place: next}]}
