# The mancubus's size is assumed, so this is no more than a warning.
kind: mission
id: unverified-size
title: unverified-size
victory: Get out alive.
tiles:
  - {tile: bay, at: [0, 0]}
  - {tile: hall, at: [4, 1]}
  - {tile: bay, at: [8, 0], rotate: 180}
teleporters:
  - {at: [0, 0], active: true}
figures:
  - {figure: mancubus, at: [11, 3]}  # expect: warning bad-space
  - {figure: mancubus, at: [30, 3]}  # expect: error bad-space
