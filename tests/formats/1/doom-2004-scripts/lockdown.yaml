kind: token
id: lever
name: Lever
---
kind: token
id: clerk
name: Clerk
color: cyan
---
kind: mission
id: lockdown
title: Lockdown
briefing: One clerk is still alive in the archive. Get him out before the base seals itself.
marines: [2, 3]
frag_limit: {two: 4, three: 6}
counters: {power: 0}
tiles:
  - {tile: room, at: [0, 0]}
  - {tile: dead-end, at: [0, -1], rotate: 270}
  - {tile: dead-end, at: [-1, 3], rotate: 180}
  - {tile: dead-end, at: [3, 5], rotate: 90}
  - {tile: small-room, at: [5, -1]}
  - {tile: dead-end, at: [6, -2], rotate: 270}
  - {tile: dead-end, at: [6, 3], rotate: 90}
  - {tile: corridor, at: [9, 0], tag: archive, later: true}
  - {tile: dead-end, at: [12, 0], tag: archive, later: true, label: Archive}
starts: [[0, -1], [1, -1], [0, 0]]
doors:
  - {at: [4, 0], side: east}
  - {at: [8, 0], side: east, tag: gate, sealed: true}
areas:
  - {id: lobby, at: [0, 0], name: Lobby, text: Every light is red.}
  - {id: office, at: [5, 0], name: Office, text: Someone knocks behind the far wall.}
zones: [{tag: airlock, at: [-1, 3], size: [2, 2]}]
terrain: [{kind: impassable, at: [2, 2], size: [2, 1], tag: fire, later: true, label: Fire}]
tokens:
  - {token: lever, at: [4, 4]}
  - {token: lever, at: [7, -2]}
  - {token: clerk, at: [12, 1], escort: 4}
  - {token: health, at: [3, 0], marines: [2]}
figures:
  - {figure: zombie, at: [6, 1], color: red}
  - {figure: imp, at: [7, 3], marines: [3]}
  - {figure: archvile, at: [10, 0], name: The Archivist, health: {two: 3, three: 5}, tag: boss}
  - {figure: trite, at: [1, 2], tag: ambush, later: true}
triggers:
  - {event: {use: lever}, action: main, repeat: true, do: [{remove: this}, {add: {power: 1}}]}
  - {if: {power: 2}, do: [{place: archive}, {open: gate}]}
  - {event: round-start, if: {round: 4}, do: [{place: fire}, {damage: 2, to: demons}]}
  - {event: {frag: boss}, secret: true, do: [{place: ambush}]}
  - {event: round-end, if: {round: 10}, do: [{win: invader}]}
  - {event: {bring: clerk, to: airlock}, do: [{win: marines}]}
  - {when: A marine opens the office., text: The sprinklers start.}
