# So is the number of figures.
kind: mission
id: unverified-count
title: unverified-count
victory: Get out alive.
tiles:
  - {tile: bay, at: [0, 0]}
  - {tile: hall, at: [4, 1]}
  - {tile: bay, at: [8, 0], rotate: 180}
teleporters:
  - {at: [0, 0], active: true}
figures:
  - {figure: baron-of-hell, at: [8, 0]}
  - {figure: baron-of-hell, at: [10, 0]}
  - {figure: baron-of-hell, at: [8, 2]}  # expect: warning supply
