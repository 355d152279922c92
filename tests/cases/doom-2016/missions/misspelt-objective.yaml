# One slip is not also a missing token.
kind: mission
id: misspelt-objective
title: misspelt-objective
objective: containment-protocol
tiles:
  - {tile: bay, at: [0, 0]}
  - {tile: hall, at: [4, 1]}
  - {tile: bay, at: [8, 0], rotate: 180}
teleporters:
  - {at: [0, 0], active: true}
tokens:
  - {token: objectiv, at: [11, 3]}  # expect: error unknown-reference
