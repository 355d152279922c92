# The rulebook does not give what is paid in ammo, adrenaline rushes or power-up cards.
# The English names of abilities and effects are ours.
kind: character
id: d-struct-or
name: ":D-struct-OR"
ability: Upgrades
text: >-
  Your weapons' special effects are paid for with power-up cards. As your turn ends, you may trade 1
  [any] for 1 [power-up], or 1 [any] and 1 [power-up] for 2 [power-up].
source: Polish Team Play rulebook
---
kind: weapon
id: hand-grenade
name: Hand Grenade
character: d-struct-or
effects:
  - id: basic
    name: Basic mode
    text: >-
      Aim at a square that you see, other than your own. Up to 3 targets there take 2, 1 and 1
      [damage].
    target: {where: sight, min_moves: 1, count: 3, spread: same-square}
    damage: [2, 1, 1]
  - id: bomberman
    role: mode
    name: Bomberman
    text: >-
      Up to 3 targets take 3, 2 and 1 [damage]. Each is on your square or in a straight line from
      it, through doors but not walls.
    target: {where: line, count: 3}
    damage: [3, 2, 1]
source: Polish Team Play rulebook
unverified: [cost]
---
kind: weapon
id: wrecking-ball
name: Wrecking Ball
character: d-struct-or
effects:
  - id: basic
    name: Basic effect
    text: Roll 1 square. A target there may take 1 [damage].
    target: {where: path, min_moves: 1, max_moves: 1}
    damage: [1]
    move: {who: shooter}
  - id: second-hit
    role: optional
    name: Second hit
    text: Roll on to a square that you have not been on. A target there may take 2 [damage].
    needs: basic
    target: {where: path, min_moves: 2, max_moves: 2}
    damage: [2]
    move: {who: shooter}
  - id: third-hit
    role: optional
    name: Third hit
    text: After that, roll on to yet another new square. A target there may take 2 [damage].
    needs: second-hit
    target: {where: path, min_moves: 3, max_moves: 3}
    damage: [2]
    move: {who: shooter}
source: Polish Team Play rulebook
unverified: [cost]
