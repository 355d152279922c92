# A door may close an exit that joins nothing. It never opens, so it needs no key and turns up
# no portal.
kind: mission
id: door-closes-exit
title: Door closes exit
victory: Frag every demon.
threat: infestation
invasion: [wave]
tiles:
  - {tile: hall, at: [4, 1]}
doors:
  - {at: [4, 1], side: west}
  - {at: [8, 1], side: west, lock: red}
portals:
  - {at: [6, 1], tier: blue}  # expect: warning portal-never-opens
teleporters:
  - {at: [4, 1], active: true}
