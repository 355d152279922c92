# The rulebook does not give what is paid in ammo, adrenaline rushes or power-up cards.
# The English names of abilities and effects are ours.
kind: token
id: venom
name: Venom
source: Polish Team Play rulebook
---
kind: character
id: sprog
name: Sprog
ability: Venom
text: >-
  Every poisoned enemy takes 1 [damage] as your turn ends. An enemy holds at most 1 venom token, and
  keeps it until killed.
tokens: [venom]
source: Polish Team Play rulebook
---
kind: weapon
id: putrifier
name: Putrifier
character: sprog
effects:
  - id: basic
    name: Basic mode
    text: A target 1 move away is poisoned and gets 1 [mark]. You may then push it 1 square.
    target: {where: anywhere, min_moves: 1, max_moves: 1}
    marks: 1
    applies: [venom]
    move: {who: target}
  - id: toxic-gas
    role: mode
    name: Toxic gas
    text: Gas a room that you see, other than your own. Everyone there is poisoned.
    target: {where: sight, other_room: true, hits: room}
    applies: [venom]
source: Polish Team Play rulebook
unverified: [cost]
---
kind: weapon
id: wristblades
name: Wristblades
character: sprog
effects:
  - id: basic
    name: Basic effect
    text: A target on your square takes 1 [damage].
    target: {where: square}
    damage: [1]
  - id: venom-claws
    role: optional
    name: Venom claws
    text: The basic target is also poisoned. You get 1 move, to use before or after any strike.
    target: {same_as: basic}
    applies: [venom]
    move: {who: shooter}
  - id: left-hook
    role: optional
    name: Left hook
    text: A different target on your square takes 3 [damage].
    target: {where: square}
    damage: [3]
source: Polish Team Play rulebook
unverified: [cost]
