# A barrel fills its space, so it stays there.
kind: mission
id: fixed-prop
title: fixed-prop
tiles:
  - {tile: bay, at: [0, 0]}
  - {tile: hall, at: [4, 1]}
  - {tile: bay, at: [8, 0], rotate: 180}
starts: [[0, 0], [0, 1], [1, 0]]
victory: Get out.
tokens:
  - {token: barrel, at: [9, 0], escort: 2}  # expect: warning fixed-prop
  - {token: armor, at: [9, 1], escort: 2}
