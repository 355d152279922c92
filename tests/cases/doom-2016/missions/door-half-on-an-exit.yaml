# The door is the mistake, so the exit is not reported as well.
kind: mission
id: door-half-on-an-exit
title: Door half on an exit
victory: Frag every demon.
tiles:
  - {tile: bay, at: [0, 0]}
doors:
  - {at: [3, 0], side: east}  # expect: error door-misplaced
teleporters:
  - {at: [0, 0], active: true}
