# On tiles from the box, so that there is no map to print.
kind: mission
id: fire-drill
title: Fire Drill
briefing: >-
  Before the descent, clear the surface station. It is small, it is close to the medics, and it is
  the last easy thing that you will do today.
victory: A door is open and no demon is left on the map.
difficulty: easy
frag_limit: {one: 4, two: 4, three: 3, four: 3}
invasion: [night-shift]
without: [class, argent, demon-doors]
event_sets: [rising-heat, smoke-and-ash, iron-hide]
loadouts:
  - {marine: alpha, weapons: [rivet-gun, breacher]}
  - {marine: bravo, weapons: [breacher, arc-welder]}
  - {marine: charlie, weapons: [arc-welder, rivet-gun]}
  - {marine: delta, weapons: [rivet-gun, breacher]}
tiles:
  - {tile: "07", at: [1, 5], rotate: 270}
  - {tile: "05", at: [1, 1], rotate: 90}
  - {tile: "15", at: [0, 2], rotate: 270}
  - {tile: "16", at: [5, 0]}
  - {tile: "15", at: [11, 2], rotate: 90}
  - {tile: "10", at: [5, 6], rotate: 270}
  - {tile: "15", at: [11, 6], rotate: 90}
doors:
  - {at: [4, 2], side: east}
  - {at: [7, 5], side: south}
portals:
  - {at: [7, 1], tier: blue, tag: rift, label: Rift}
  - {at: [9, 3], tier: yellow, tag: rift, label: Rift}
teleporters:
  - {at: [1, 8], active: true}
starts: [[1, 7], [2, 7], [2, 8], [3, 8]]
tokens:
  - {token: thermal-lance, at: [11, 7]}
  - {token: health-pack, at: [0, 2]}
  - {token: health-pack, at: [11, 2]}
figures:
  - {figure: slagling, at: [2, 1]}
  - {figure: slagling, at: [4, 1]}
  - {figure: stoker, at: [10, 6]}
triggers:
  - {id: breach, event: {open: any}, do: [{summon: rift}]}
  - {id: all-clear, if: {rift: 0, demons: 0}, do: [{win: marines}]}
