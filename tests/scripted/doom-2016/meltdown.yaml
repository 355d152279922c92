kind: mission
id: meltdown
title: Meltdown
briefing: The reactor has eight minutes left, and Dr. Okafor will not leave without her data.
threat: rising-heat
marines: [2, 3, 4]
frag_limit: {two: 4, three: 5, four: 6}
counters: {alarm: {two: 0, three: 1, four: 2}, curse: 0}
tiles:
  - {tile: end, at: [0, 0]}
  - {tile: hall, at: [6, 0]}
  - {tile: end, at: [14, 0], rotate: 180, tag: lab, later: true, label: Laboratory}
  - {tile: closet, at: [6, 6]}
  - {tile: crypt, at: [10, -2], tag: crypt, later: true}
doors:
  - {at: [5, 2], side: east, tag: shutter, later: true}
  - {at: [13, 2], side: east, tag: vault, sealed: true, label: Blast door}
  - {at: [7, 5], side: south}
teleporters:
  - {at: [0, 0], active: true}
  - {at: [19, 5], tag: pad}
portals:
  - {at: [12, 1], tier: blue, tag: rift}
  - {at: [18, 3], tier: red}
zones:
  - {tag: lift, at: [0, 4], size: [3, 2], label: Lift}
  - {tag: tripwire, at: [9, 2], size: [1, 2]}
terrain:
  - {kind: blocking, at: [3, 1], size: [1, 2]}
  - {kind: difficult, at: [7, 2], size: [1, 2], tag: rubble, later: true}
tokens:
  - {token: switch, at: [7, 0], tag: valve, label: Valve}
  - {token: switch, at: [9, 8], tag: valve}
  - {token: cell, at: [6, 8], carry: true}
  - {token: scientist, at: [17, 4], escort: 3, label: Dr. Okafor}
  - {token: health-pack, at: [4, 4], marines: [2]}
  - {token: objective, at: [13, 0], tag: console}
  - {token: idol, at: [13, -2]}
figures:
  - {figure: imp, at: [10, 4]}
  - {figure: imp, at: [11, 3], marines: [3, 4]}
  - figure: baron-of-hell
    at: [16, 1]
    tag: boss
    later: true
    name: The Warden
    health: {two: 14, three: 18, four: 22}
    stagger: none
  - {figure: revenant, at: [10, -2], tag: crypt, later: true}
triggers:
  - {id: shut, event: {use: valve}, repeat: true, do: [{remove: this}, {add: {alarm: 1}}]}
  - {id: wake, if: {valve: 0}, do: [{place: lab}, {open: vault}, {place: boss}]}
  - id: hack
    event: {use: console}
    action: main
    times: 2
    do:
      - choose:
          - {text: Reroute the power, do: [{activate: pad}]}
          - text: Vent the coolant
            do:
              - random:
                  - [{damage: 3, to: demons}, {stun: imp}]
                  - [{damage: 2, to: marine}]
      - {draw: 1, to: marine}
  - {id: charge, event: {bring: cell, to: lift}, do: [{heal: 4, to: marines}]}
  - {id: quake, event: round-start, if: {round: 3}, do: [{place: rubble}, {place: shutter}]}
  - id: surge
    event: round-end
    if: {round: {min: 5, max: 6}, alarm: {min: 3}}
    repeat: true
    marines: [3, 4]
    do: [{summon: rift}]
  - {id: trap, event: {enter: tripwire}, secret: true, do: [{place: crypt}, {add: {curse: 1}}]}
  - {id: doom, event: round-end, if: {round: 7, curse: 1}, secret: true, do: [{add: {frags: 1}}]}
  - id: late
    event: round-end
    if: {round: 8}
    do: [{win: invader}]
    text: The core melts through the floor. The invader wins.
  - {id: home, event: {bring: scientist, to: lift}, if: {boss: 0}, do: [{win: marines}]}
