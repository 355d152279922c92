# Tile 14's exits are inferred, so it may open to the north after all.
kind: mission
id: unverified-exits
title: unverified-exits
victory: Get out alive.
tiles:  # expect: note untraced-terrain
  - {tile: "13", at: [0, 0]}  # expect: warning blocked-exit
  - {tile: "14", at: [0, 2]}  # expect: warning open-exit, expect: warning open-exit
teleporters:
  - {at: [0, 0], active: true}
tokens:
  - {token: objective, at: [0, 3]}  # expect: warning unreachable
sightlines:
  - {from: [0, 0], to: [1, 1], expect: cover}  # expect: warning sightline
