# Like the rulebook's tutorial, but with short decks.
kind: mission
id: fixed-decks
title: fixed-decks
tiles:
  - {tile: bay, at: [0, 0]}
  - {tile: hall, at: [4, 1]}
  - {tile: bay, at: [8, 0], rotate: 180}
teleporters:
  - {at: [0, 0], active: true}
victory: Frag every demon.
frag_limit: {one: 4, two: 4, three: 3, four: 2}
event_sets: [blood-rush, seek-and-destroy]  # expect: warning card-set
loadouts:
  - {marine: alpha, weapons: [combat-shotgun, plasma-rifle]}
  - {marine: bravo, weapons: [super-shotgun, super-shotgun]}  # expect: warning card-set
