# The rulebook does not give what is paid in ammo, adrenaline rushes or power-up cards.
# The English names of abilities and effects are ours.
kind: token
id: mind-control
name: Mind control
source: Polish Team Play rulebook
---
kind: character
id: banshee
name: Banshee
ability: Mind control
text: >-
  As your turn ends, you may hypnotize 1 target that you see. It stays hypnotized, even if killed,
  until one of your weapons spends its token.
tokens: [mind-control]
source: Polish Team Play rulebook
---
kind: weapon
id: mastermind
name: Mastermind
character: banshee
effects:
  - id: basic
    name: Basic effect
    text: A target that you see, at least 1 move away, is hypnotized and gets 1 [mark].
    target: {where: sight, min_moves: 1}
    marks: 1
    applies: [mind-control]
  - id: puppet-master
    role: optional
    name: Puppet master
    text: >-
      Take 2 other hypnotized targets, and push each up to 1 square. If both then see the basic
      target, it takes 4 [damage].
    cost: {tokens: {mind-control: 2}}
    target: {same_as: basic, seen_by: {mind-control: 2}}
    damage: [4]
    move: {who: puppet}
source: Polish Team Play rulebook
unverified: [cost]
---
kind: weapon
id: possessor
name: Possessor
character: banshee
effects:
  - id: basic
    name: Basic effect
    text: A hypnotized target is your puppet. Another target that it sees takes 2 [damage].
    cost: {tokens: {mind-control: 1}}
    target: {where: sight, measured_from: mind-control}
    damage: [2]
  - id: voodoo-doll
    role: optional
    name: Voodoo doll
    text: The puppet gets 2 [mark]. You may push it 1 square, before or after any shot.
    target: {where: anywhere, having: mind-control}
    marks: 2
    move: {who: puppet}
  - id: linked-minds
    role: optional
    name: Linked minds
    text: A further target that the puppet sees takes 2 [damage].
    target: {where: sight, measured_from: mind-control}
    damage: [2]
source: Polish Team Play rulebook
unverified: [cost]
