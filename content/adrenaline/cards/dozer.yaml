# The rulebook does not give what is paid in ammo, adrenaline rushes or power-up cards.
# The English names of abilities and effects are ours.
kind: token
id: overload
name: Overload
lies_on: owner
count: 4
source: Polish Team Play rulebook
---
kind: character
id: dozer
name: Dozer
ability: Overload
text: >-
  Your 4 overload tokens start cold. As your turn ends, you may turn 1 hot, and another by paying 1
  [any].
tokens: [overload]
source: Polish Team Play rulebook
---
kind: weapon
id: hotrod
name: Hotrod
character: dozer
effects:
  - id: basic
    name: Basic effect
    text: A target on your square takes 2 [damage].
    target: {where: square}
    damage: [2]
  - id: circuit-overload
    role: optional
    name: Circuit overload
    text: All your hot tokens turn cold, and each adds 1 [damage].
    cost: {tokens: {overload: 1}}
    target: {same_as: basic}
    damage_per_token: 1
source: Polish Team Play rulebook
unverified: [cost]
---
kind: weapon
id: scrapshot
name: Scrapshot
character: dozer
effects:
  - id: basic
    name: Basic effect
    text: A target exactly 1 move away takes 1 [damage].
    target: {where: anywhere, min_moves: 1, max_moves: 1}
    damage: [1]
  - id: shrapnel-burst
    role: optional
    name: Shrapnel burst
    text: >-
      All your hot tokens, at least 2, turn cold. Everyone on a square that you see takes 1
      [damage].
    cost: {tokens: {overload: 2}}
    target: {where: sight, hits: square}
    damage: [1]
  - id: shrapnel-slug
    role: optional
    name: Shrapnel slug
    text: >-
      In place of the burst, or as well if 4 tokens were hot: a different target that you see takes
      2 [damage].
    cost: {tokens: {overload: 2}}
    target: {where: sight}
    damage: [2]
source: Polish Team Play rulebook
unverified: [cost]
