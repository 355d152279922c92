kind: pack
format: 1
id: night-watch
title: Night Watch
game: doom-2004
---
kind: token
id: fuse
name: Fuse
---
kind: mission
id: night-watch
title: Night Watch
marines: [1, 2]
frag_limit: 4
counters: {noise: 0}
tiles:
  - {tile: dead-end, at: [0, 0], rotate: 180}
  - {tile: long-corridor, at: [1, 0]}
  - {tile: corridor, at: [7, 0]}
  - {tile: dead-end, at: [10, 0]}
starts: [[0, 0], [0, 1]]
doors:
  - {at: [6, 0], side: east, lock: red, tag: gate, label: Gate}
areas:
  - {id: corridor, at: [0, 0], text: A guard still walks his round.}
  - {id: cellar, at: [7, 0], text: The fuse box is empty.}
encounters:
  - {at: [2, 1], text: The guard's key hangs on a hook., gives: [red-key]}
zones:
  - {tag: fuse-box, at: [10, 0], size: [1, 2], label: Fuse box}
  - {tag: puddle, at: [4, 0], size: [1, 2], label: Puddle}
tokens:
  - {token: obstacle-1, at: [3, 1]}
  - {token: fuse, at: [5, 1], carry: true, later: true}
figures:
  - {figure: zombie, at: [8, 0], tag: guard, later: true, name: The Guard, health: 2}
triggers:
  - {id: dusk, event: setup, do: [{set: {noise: 2}}]}
  - {id: splash, event: {enter: puddle}, do: [{add: {noise: 3}}, {damage: 1, to: marine}]}
  - {id: alert, event: {open: gate}, if: {noise: {min: 5}}, do: [{place: guard}]}
  - id: search
    event: {frag: guard}
    do:
      - {place: fuse, at: this}
      - choose:
          - {text: Rest, do: [{heal: 2, to: marines}]}
          - {text: Hurry, do: [{random: [[{draw: 1, to: invader}], []]}]}
  - {id: light, event: {bring: fuse, to: fuse-box}, do: [{win: marines}]}
  - {id: dawn, event: round-start, if: {round: 7}, do: [{win: invader}]}
