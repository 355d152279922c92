# A mission that is all script: it needs no objective card and no threat card.
kind: mission
id: clocking-out
title: Clocking Out
briefing: >-
  Only engineer Varga knows where the quench valves are, and she has locked herself in the shelter.
  Pull the override, walk her to the lift, and deal with the foreman, who lets nobody leave early.
  The roof will not hold for long.
victory: Varga is in the lift and the Foreman is fragged, before round 12 is over.
difficulty: hard
frag_limit: {one: 2, two: 4, three: 4, four: 4}
balance: {marines_win: [30, 70]}
invasion: [night-shift, firestorm]
tiles:
  - {tile: lift, at: [1, 6]}
  - {tile: pumps, at: [0, 0]}
  - {tile: link, at: [6, 1]}
  - {tile: control, at: [8, 0]}
  - {tile: cap, at: [14, 1], rotate: 90}
  - {tile: link, at: [10, 4], rotate: 90}
  - {tile: link, at: [5, 9]}
  - {tile: furnace, at: [7, 6]}
  # Two rooms that appear later. What stands on them comes with them.
  - {tile: store, at: [15, 8], rotate: 90, tag: shelter, later: true, label: Shelter}
  - {tile: store, at: [9, 14], rotate: 180, tag: kennel, later: true, label: Kennel}
doors:
  - {at: [2, 5], side: south}
  - {at: [6, 9], side: east}
  - {at: [10, 3], side: south}
  - {at: [14, 9], side: east, tag: blast-door, sealed: true, label: Blast door}
portals:  # with no threat card, only a trigger summons from them
  - {at: [11, 1], tier: blue, tag: first-wave, label: Rift 1}
  - {at: [12, 7], tier: yellow, tag: second-wave, label: Rift 2}
  - {at: [3, 3], tier: red, tag: third-wave, label: Rift 3}
teleporters:
  - {at: [1, 11], active: true}
  - {at: [9, 0]}
starts: [[1, 9], [2, 9], [1, 10], [2, 10]]
zones:
  - {tag: lift, at: [1, 9], size: [3, 3], label: Lift}
  - {tag: doorstep, at: [14, 8], size: [1, 4], label: Doorstep}  # too wide to step round
terrain:
  - {kind: difficult, at: [5, 9], size: [1, 2], tag: rubble, later: true, label: Rubble}
tokens:
  - {token: objective, at: [14, 1], tag: override, label: Override}
  # The lift is 14 steps away: 4 rounds, at 4 steps a round.
  - {token: survivor, at: [17, 10], tag: varga, escort: 4, label: Varga}
  - {token: rock-saw, at: [0, 4]}
  - {token: thermal-lance, at: [12, 0]}
  - {token: health-pack, at: [4, 6]}
  - {token: health-pack, at: [7, 11]}
  - {token: health-pack, at: [18, 8]}
  - {token: health-pack, at: [12, 17]}
figures:
  - {figure: slagling, at: [4, 1]}
  - {figure: slagling, at: [8, 8]}
  - {figure: stoker, at: [12, 2]}
  - {figure: stoker, at: [12, 12], marines: [3, 4]}
  - {figure: cinder-hound, at: [10, 15]}
  - figure: kiln-brute  # a boss borrows a figure, and changes its card
    at: [7, 9]
    tag: foreman
    later: true
    name: The Foreman
    health: {one: 20, two: 16, three: 16, four: 16}
    stagger: none
triggers:  # where `when` or `text` is left out, the sheet words it from the script
  - id: pull
    event: {use: override}
    action: main
    do: [{remove: this}, {open: blast-door}, {place: foreman}, {place: shelter}]
  - {id: wave-1, event: round-start, if: {round: 2}, do: [{summon: first-wave}]}
  - {id: wave-2, event: round-start, if: {round: 4}, do: [{summon: second-wave}, {place: rubble}]}
  - {id: wave-3, event: round-start, if: {round: 6}, do: [{summon: third-wave}]}
  - id: ambush
    event: {bring: varga, to: doorstep}
    secret: true  # the marines' sheet shows neither this trigger nor the room
    do: [{place: kennel}]
    text: Something has caught her scent, and the south wall gives way. Place the Kennel.
  - id: rescue
    event: {bring: varga, to: lift}
    do: [{remove: this}]
    text: She is safe in the lift. Remove her token.
  # With no event, it fires as soon as its `if` is true, so the two tasks may come in either order.
  - id: going-up
    if: {shelter: 1, varga: 0, foreman: 0}  # how many of each are on the map
    do: [{win: marines}]
    when: Varga is in the lift, and the Foreman is fragged.
  - id: cave-in
    event: round-end
    if: {round: 12}
    do: [{win: invader}]
    text: The roof comes down. The invader wins.
