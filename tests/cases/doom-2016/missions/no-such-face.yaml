# The vault has one face.
kind: mission
id: no-such-face
title: no-such-face
tiles:
  - {tile: vault, face: B, at: [0, 0]}  # expect: error unknown-reference
