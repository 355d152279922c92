# The rulebook does not give what is paid in ammo, adrenaline rushes or power-up cards.
# The English names of abilities and effects are ours.
kind: token
id: nanobot
name: Nanobot mark
source: Polish Team Play rulebook
---
kind: character
id: violet
name: Violet
ability: Nanobots
text: >-
  As your turn ends, on 1 enemy you may turn up to 2 of your [mark] into [damage], or the other way
  round. Only the latest damage can be turned.
tokens: [nanobot]
source: Polish Team Play rulebook
---
kind: weapon
id: tracking-bot
name: Tracking Bot
character: violet
effects:
  - id: basic
    name: Basic mode
    text: A target that you see gets 2 [mark].
    target: {where: sight}
    marks: 2
  - id: detonation
    role: mode
    name: Detonation
    text: >-
      Take up to 3 of your [mark] off a target anywhere. For each, everyone on its square takes 1
      [damage].
    cost: {tokens: {nanobot: 1}}
    target: {where: anywhere, having: nanobot, hits: square}
    damage_per_token: 1
source: Polish Team Play rulebook
unverified: [cost]
---
kind: weapon
id: nanomark
name: Nanomark
character: violet
effects:
  - id: basic
    name: Basic effect
    text: A target that you see takes 2 [damage].
    target: {where: sight}
    damage: [2]
  - id: nano-explosion
    role: optional
    name: Nano explosion
    text: >-
      Take 1 of your [mark] off a different target anywhere, and it takes 3 [damage]. Take off
      another for 2 more [damage].
    cost: {tokens: {nanobot: 1}}
    target: {where: anywhere, having: nanobot}
    damage: [1]
    damage_per_token: 2
source: Polish Team Play rulebook
unverified: [cost]
