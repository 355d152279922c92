kind: mission
id: dead-air
title: Dead Air
briefing: >-
  The relay station fell silent an hour ago. Without its antenna, nobody will know that you need
  a ride home. Send the call, then take the lift to the roof.
special_rules: The lift door stays shut until the lift has come.
victory: The call is sent, the lift has come, and a marine has started it.
frag_limit: 6
tiles:
  - {tile: room, at: [0, 0]}
  - {tile: dead-end, at: [0, -1], rotate: 270}
  - {tile: dead-end, at: [-1, 3], rotate: 180}
  - {tile: corridor, at: [3, 5], rotate: 90}
  - {tile: small-turn, at: [3, 8], rotate: 90}
  - {tile: small-room, at: [5, -1]}
  - {tile: dead-end, at: [6, -2], rotate: 270}
  - {tile: dead-end, at: [6, 3], rotate: 90}
  - {tile: shaped-room, at: [9, -1]}
  - {tile: corridor, at: [13, 4], rotate: 90}
  - {tile: corridor, at: [6, 9]}
  - {tile: long-room-3, at: [9, 7]}
  - {tile: small-room, at: [18, -1]}
  - {tile: dead-end, at: [19, -2], rotate: 270}
  - {tile: dead-end, at: [22, 0]}
  - {tile: dead-end, at: [19, 3], rotate: 90}
  - {tile: cross, at: [19, 8]}
  - {tile: dead-end, at: [20, 7], rotate: 270}
  - {tile: dead-end, at: [20, 12], rotate: 90}
  - {tile: large-turn, at: [-3, 7]}
  - {tile: dead-end, at: [1, 7]}
  - {tile: dead-end, at: [-3, 11], rotate: 90}
starts:
  - [0, -1]
  - [1, -1]
  - [0, 0]
doors:
  - {at: [4, 0], side: east}
  - {at: [8, 0], side: east}
  - {at: [5, 9], side: east}
  - {at: [13, 6], side: south}
  - {at: [17, 0], side: east, lock: yellow}
  - {at: [18, 9], side: east, lock: red}
  - {at: [22, 9], side: east, tag: lift-door, sealed: true, label: Lift door}
areas:
  - id: guard-post
    at: [0, 0]
    name: Guard post
    text: The monitors show only snow. A trail of boot prints leads south, and does not come back.
  - id: stores
    at: [5, 0]
    name: Stores
    text: Someone has emptied the shelves in a hurry. Something ticks behind the vent.
  - id: mess-hall
    at: [9, 0]
    name: Mess hall
    text: The night shift is still at the tables. One by one, they turn to look at you.
  - id: coolant-hall
    at: [9, 9]
    name: Coolant hall
    text: A burst pipe has flooded the floor with green. On the far side, a red light marks a door.
  - id: generator
    at: [18, 0]
    name: Generator room
    text: The turbine stands still. All its power now feeds a glowing pad in the corner.
  - id: vault
    at: [-3, 7]
    name: The vault
    text: This room is on no floor plan. The air hums, and the hum is coming closer.
  - id: antenna
    at: [19, 9]
    name: Antenna control
    text: The transmitter still works. Between you and it stands the reason that nobody used it.
goals:
  - {id: call, at: [20, 7], tag: transmitter, label: Transmitter, text: Send the call at the transmitter.}
encounters:
  - id: engineer
    at: [17, 7]
    text: The chief engineer did not get far. Her key is still on its cord.
    gives: [yellow-key]
  - id: locker
    at: [7, 3]
    text: One locker was overlooked.
    gives: [rivet-gun, bullets]
teleporters:
  - {at: [22, 0], color: blue}
  - {at: [1, 7], color: blue}
tokens:
  - {token: obstacle-2, at: [2, 2]}
  - {token: obstacle-3, at: [11, 0]}
  - {token: obstacle-2, at: [15, 1], rotate: 90}
  - {token: obstacle-2, at: [16, 8]}
  - {token: obstacle-1, at: [20, 1]}
  - {token: barrel, at: [11, 8]}
  - {token: barrel, at: [15, 11]}
  - {token: waste, at: [12, 9], rotate: 90}
  - {token: waste, at: [13, 10]}
  - {token: duct, at: [6, -2]}
  - {token: duct, at: [9, 11]}
  - {token: duct, at: [19, -2]}
  - {token: shotgun, at: [-1, 4]}
  - {token: bullets, at: [4, 8]}
  - {token: bullets, at: [13, -1]}
  - {token: bullets, at: [9, 7]}
  - {token: rockets, at: [16, -1]}
  - {token: health, at: [14, 5]}
  - {token: health, at: [19, 3]}
  - {token: armor, at: [18, 11]}
  - {token: plasma-gun, at: [20, -2]}
  - {token: cells, at: [21, -1]}
  - {token: cells, at: [-3, 7]}
  - {token: red-key, at: [-3, 11]}
figures:
  - {figure: zombie, at: [4, 7]}
  - {figure: trite, at: [7, -1], color: red}
  - {figure: trite, at: [8, 2], color: green}
  - {figure: trite, at: [6, 2], color: blue}
  - {figure: zombie, at: [12, -1], color: red}
  - {figure: zombie, at: [12, 1], color: green}
  - {figure: zombie, at: [14, 1], color: blue}
  - {figure: imp, at: [16, 0]}
  - {figure: demon, at: [13, 8]}
  - {figure: imp, at: [17, 10], color: red}
  - {figure: imp, at: [16, 7], color: blue}
  - {figure: imp, at: [11, 11], color: green}
  - {figure: archvile, at: [21, 2]}
  - {figure: wailer, at: [-2, 8]}
  - {figure: wailer, at: [-2, 10]}
  - {figure: hell-knight, at: [20, 9]}
sightlines:
  - {from: [0, 0], to: [4, 4], expect: blocked}
zones:
  - {tag: lift, at: [22, 9], size: [1, 2], label: Lift}
triggers:
  - id: alarm
    event: {enter: red-key}
    do: [{draw: 2, to: invader}]
    secret: true
    when: A marine first steps onto the red key.
  - id: send
    event: {use: transmitter}
    do: [{remove: this}]
    text: The call is sent. Remove the transmitter. Far above, the lift starts to move.
  - id: arrival
    event: round-end
    if: {transmitter: 0}
    times: 2
    do: [{open: lift-door}]
    when: A round ends for the second time since the call was sent.
    text: A bell rings. Open the lift door.
  - {id: escape, event: {use: lift}, if: {lift-door: 0}, do: [{win: marines}]}
