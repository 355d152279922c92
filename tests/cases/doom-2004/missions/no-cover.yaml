# This game has no cover.
kind: mission
id: no-cover
title: no-cover
tiles:
  - {tile: bay, at: [0, 0]}
  - {tile: hall, at: [4, 1]}
  - {tile: bay, at: [8, 0], rotate: 180}
sightlines:
  - {from: [0, 0], to: [1, 1], expect: cover}  # expect: error schema
