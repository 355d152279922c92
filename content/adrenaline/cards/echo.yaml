# The rulebook does not give what is paid in ammo, adrenaline rushes or power-up cards.
# The English names of abilities and effects are ours.
kind: token
id: hacked-ammo
name: Hacked ammo tile
lies_on: ammo-tile
source: Polish Team Play rulebook
---
kind: character
id: echo
name: Echo
ability: Ammo hacking
text: >-
  As your turn ends, you may hack 1 ammo tile that you see on another square. Whoever grabs it gets
  2 [any], unless you blow it up first.
tokens: [hacked-ammo]
source: Polish Team Play rulebook
---
kind: weapon
id: dual-magnums
name: Dual Magnums
character: echo
effects:
  - id: basic
    name: Basic mode
    text: >-
      Up to 2 targets that you see take 1 [damage] each. They must be on different squares, and not
      on yours.
    target: {where: sight, min_moves: 1, count: 2, spread: different-squares}
    damage: [1, 1]
  - id: kaboom-target
    role: mode
    name: Kaboom, aimed
    text: Blow up a hacked tile. A target in its room takes 3 [damage].
    cost: {tokens: {hacked-ammo: 1}}
    target: {where: room, measured_from: hacked-ammo}
    damage: [3]
  - id: kaboom-room
    role: mode
    name: Kaboom, wide
    text: >-
      Blow up a hacked tile. Everyone in its room takes 1 [damage]. With 2 tiles you may use both
      kinds of Kaboom.
    cost: {tokens: {hacked-ammo: 1}}
    target: {where: room, measured_from: hacked-ammo, hits: room}
    damage: [1]
source: Polish Team Play rulebook
unverified: [cost]
---
kind: weapon
id: shadowblade
name: Shadowblade
character: echo
effects:
  - id: basic
    name: Basic effect
    text: A target on your square takes 3 [damage].
    target: {where: square}
    damage: [3]
  - id: shadow-step
    role: optional
    name: Shadow step
    text: >-
      Before or after the strike, blow up a hacked tile, appear on its square and draw 1 [power-up].
    cost: {tokens: {hacked-ammo: 1}}
    target: {where: anywhere, having: hacked-ammo}
    move: {who: shooter, to: hacked-ammo}
source: Polish Team Play rulebook
unverified: [cost]
