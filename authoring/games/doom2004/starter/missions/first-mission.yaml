# A small scenario on pieces from the box. A space is [x, y]: x grows east, y grows south.
# Change something, then run `doomkit check` or `doomkit show` on this file.
kind: mission
id: first-mission
title: First mission
briefing: The lights are out and the airlock is sealed. Find the red key and get out.
frag_limit: 4
tiles:
  - {tile: large-turn, at: [0, 0]}
  - {tile: dead-end, at: [0, 4], rotate: 90}
  - {tile: corridor, at: [4, 0]}
  - {tile: tee, at: [7, 0]}
  - {tile: dead-end, at: [8, 3], rotate: 90}
starts:
  - [0, 3]
  - [0, 4]
  - [1, 4]
doors:
  - {at: [3, 0], side: east}
  - {at: [10, 0], side: east, lock: red}  # on an exit that joins nothing: the way out
areas:
  - {id: barracks, at: [0, 0], name: Barracks, text: The bunks are empty.}
  - {id: airlock, at: [7, 0], name: Airlock, text: Something shuffles by the airlock.}
tokens:
  - {token: red-key, at: [9, 3]}
  - {token: shotgun, at: [2, 0]}
figures:
  - {figure: zombie, at: [8, 1]}
