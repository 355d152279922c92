"""A mission that uses every field of a script, and the pack that it needs."""

from tests.editing.bench import pack_in

MISSION = """\
kind: mission
id: breach
title: Breach
marines: [2, 3, 4]
objective: hold
frag_limit: {two: 4, three: 5, four: 6}
counters: {alarm: 0, fuel: {two: 1, three: 2, four: 3}}
tiles:
  - {tile: room, at: [0, 0]}
  - {tile: room, at: [4, -1], rotate: 180, tag: lab, later: true}
doors:
  - {at: [3, 0], side: east, tag: vault, sealed: true, label: Vault}
teleporters:
  - {at: [0, 2], active: true, tag: lift}
portals:
  - {at: [5, 1], tier: red, tag: ambush}
zones:
  - {tag: exit, at: [0, 0], size: [1, 2], label: Way out}
terrain:
  - {kind: difficult, at: [1, 2], size: [3, 1], tag: fire, later: true}
tokens:
  - {token: cell, at: [2, 0], carry: true}
  - {token: cell, at: [2, 1], tag: valve, escort: 3, marines: [2], label: Spare cell}
figures:
  - figure: ogre
    at: [6, 0]
    tag: boss
    later: true
    name: The Warden
    health: {two: 8, three: 10, four: 12}
    stagger: none
triggers:
  - {id: shut, event: {use: valve}, repeat: true, do: [{remove: this}, {add: {alarm: 1}}]}
  - id: wake
    if: {cell: 0, alarm: {min: 1}}  # both
    do:
      - {open: vault}
      - choose:
          - {id: fight, text: Stand and fight, do: [{place: boss}, {place: lab}]}
          - text: Run for it
            do: [{random: [[{damage: 2, to: marine}], [{place: fire}, {summon: ambush}]]}]
    when: The cells are gone.
    text: The bolts slide back.
    secret: true
  - {id: late, event: round-end, if: {round: 8}, marines: [4], do: [{set: {alarm: 0}}]}
  - {id: done, event: {frag: ogre}, do: [{activate: lift}, {stun: demons}]}
  - {when: At any time., text: Shout.}
"""
CARDS = """\
kind: token
id: cell
name: Cell
---
kind: demon
id: ogre
name: Ogre
figures: 2
---
kind: objective
id: hold
name: Hold
counters: {saved: 0}
triggers:
  - {id: home, event: {bring: cell, to: exit}, do: [{add: {saved: 1}}], text: One is safe.}
  - {id: won, if: {saved: 1}, do: [{win: marines}]}
"""


def scripted_pack(folder, mission=MISSION, cards=CARDS, **files):
    return pack_in(folder, mission, cards=cards, **files)
