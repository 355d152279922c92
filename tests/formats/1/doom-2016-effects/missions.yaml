kind: mission
id: cold-store
title: Cold Store
briefing: Bring the **coolant core** to the *lift*.
length: 30
difficulty: normal
marines: [1, 2]
frag_limit: {one: 3, two: 4}
balance: {marines_win: [60, 100]}
invasion: [cold-front]
event_sets: [whiteout, black-ice, long-night]
loadouts:
  - {marine: alpha, weapons: [ice-pick, flare-gun]}
  - {marine: bravo, weapons: [ice-pick, flare-gun]}
counters: {power: 0, heat: {one: 1, two: 2}}
tiles:
  - {tile: hall, at: [0, 0]}
  - {tile: hall, at: [6, 0], rotate: 180, tag: store, later: true, label: Store}
  - {tile: attic, at: [0, 6]}
doors:
  - {at: [5, 1], side: east, tag: hatch, sealed: true, label: Hatch}
teleporters:
  - {at: [0, 0], active: true}
  - {at: [0, 6], tag: pad, label: Pad}
portals:
  - {at: [10, 1], tier: blue, tag: rift, label: Rift}
zones:
  - {tag: loft, at: [0, 6], size: [3, 2], label: Loft}
  - {tag: lift, at: [3, 0], size: [2, 1], label: Lift}
tokens:
  - {token: crank, at: [1, 1]}
  - {token: snow-blower, at: [1, 0]}
  - {token: soup, at: [2, 3], marines: [1]}
  - {token: core, at: [7, 3], carry: true, later: true}
figures:
  - {figure: rimeling, at: [4, 3], marines: [2]}
  - figure: glacier
    at: [8, 2]
    tag: keeper
    later: true
    name: The Keeper
    health: {one: 5, two: 7}
    stagger: none
triggers:
  - {id: brief, event: setup, do: [{draw: 2, to: invader}]}
  - id: wind
    event: {use: crank}
    action: main
    times: 2
    do: [{activate: pad}, {add: {power: 3}}]
  - {id: look, event: {enter: loft}, do: [{place: store}, {set: {heat: 5}}]}
  - {id: unseal, if: {power: 3, heat: {min: 4, max: 6}}, do: [{open: hatch}]}
  - {id: wake, event: {open: hatch}, do: [{place: keeper}, {summon: rift}]}
  - {id: slay, event: {frag: keeper}, do: [{place: core, at: this}, {heal: 4, to: marines}]}
  - {id: deliver, event: {bring: core, to: lift}, if: {keeper: 0}, do: [{win: marines}]}
  - {id: melt, event: round-end, if: {round: 9}, do: [{win: invader}]}
---
kind: mission
id: thaw
title: Thaw
marines: [2, 3]
frag_limit: 5
threat: blizzard
invasion: [cold-front]
counters: {valves: 0}
tiles:
  - {tile: hall, at: [0, 0]}
  - {tile: hall, at: [6, 0], rotate: 180}
doors:
  - {at: [5, 1], side: east, lock: red}
teleporters: [{at: [0, 0], active: true}]
portals: [{at: [9, 1], tier: blue}]
zones: [{tag: dock, at: [0, 2], size: [2, 2], label: Dock}]
terrain: [{kind: difficult, at: [2, 1], size: [1, 2], tag: slush, later: true, label: Slush}]
tokens:
  - {token: red-key, at: [2, 0]}
  - {token: crank, at: [4, 0], tag: valve, label: Valve}
  - {token: crank, at: [4, 3], tag: valve}
  - {token: objective, at: [6, 1], tag: cook, escort: 4, label: Cook}
figures:
  - {figure: glacier, at: [8, 2]}
  - {figure: rimeling, at: [10, 0]}
triggers:
  - id: turn
    event: {use: valve, action: bonus}
    repeat: true
    do: [{remove: this}, {add: {valves: 1}}]
  - id: vent
    if: {valves: 2}
    do:
      - choose:
          - {id: steam, text: Release the steam, do: [{damage: 2, to: demons}, {stun: rimeling}]}
          - id: wait
            text: Wait
            do: [{random: [[{place: slush}], [{draw: 1, to: marines}]]}]
  - {id: draught, event: {open: any}, do: [{add: {argent: 2}}, {stun: marine}]}
  - {id: revenge, event: {frag: demon}, marines: [3], do: [{damage: 1, to: marines}]}
  - {id: mourn, event: {frag: marine}, secret: true, do: [{heal: 2, to: glacier}]}
  - {id: drip, event: round-start, if: {round: {min: 4}, marines: 3}, do: [{add: {frags: 1}}]}
  - {id: relief, if: {demons: 0, frags: {max: 2}}, do: [{heal: 3, to: marines}]}
  - {id: rescue, event: {bring: cook, to: dock}, if: {valve: 0}, do: [{win: marines}]}
  - id: flood
    event: round-end
    if: {round: 6}
    do: [{win: invader}]
    when: Round 6 ends.
    text: The water reaches the roof. **The invader wins.**
  - {id: alarm, when: A marine shouts., text: The lights flicker.}
---
kind: mission
id: retreat
title: Retreat
objective: cut-the-cables
without: [class, glory-kill, squad, argent, demon-doors]
tiles: [{tile: attic, at: [0, 0]}]
teleporters: [{at: [0, 0], active: true}]
tokens: [{token: objective, at: [2, 0]}, {token: objective, at: [2, 1]}]
---
kind: objective
id: cut-the-cables
name: Cut the Cables
needs: {objective: 2}
text: Once in each activation, a marine may discard 1 card to remove an adjacent objective token.
victory: The marines have removed 2 objective tokens.
frags: 3
uses: 1
use_discards: 1
counters: {cut: 0}
triggers:
  - {id: cut, event: {use: objective}, repeat: true, do: [{remove: this}, {add: {cut: 1}}]}
  - {id: dark, if: {cut: 2}, do: [{win: marines}]}
---
kind: threat
id: blizzard
name: Blizzard
text: >-
  The invader starts with 1 threat token, and gains 1 in each Status Phase. He may pay 1 to turn a
  blue portal face up, and 2 to summon there. A frag also turns one up. Demons cannot open doors
  while a portal is on the map.
portals_hold_doors: true
threat_tokens: {start: 1, gain: 1, turn_up: {blue: 1}, frag_turns_up: blue, summon: {blue: 2}}
