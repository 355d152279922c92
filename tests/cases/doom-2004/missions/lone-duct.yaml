# One duct, and a gun with nothing to fire.
kind: mission
id: lone-duct
title: lone-duct
victory: Get out alive.
tiles:
  - {tile: bay, at: [0, 0]}
  - {tile: hall, at: [4, 1]}
  - {tile: bay, at: [8, 0], rotate: 180}
starts: [[0, 0], [0, 1], [1, 0]]
tokens:
  - {token: duct, at: [9, 0]}  # expect: warning lone-duct
  - {token: plasma-gun, at: [9, 1]}  # expect: warning no-ammo
  - {token: shotgun, at: [9, 2]}
  - {token: rocket-launcher, at: [9, 3]}
encounters:
  - {at: [5, 1], gives: [rockets]}
