kind: token
id: coil
name: Coil
count: 3
---
kind: character
id: volt
name: Volt
ability: Live wire
text: As your turn ends, you may put a coil on 1 target that you see. An enemy holds at most 1 coil.
tokens: [coil]
flavor: She came to mend the lights, and stayed for the fight.
---
kind: weapon
id: arc-lash
name: Arc Lash
character: volt
cost: {ammo: [blue]}
effects:
  - id: basic
    name: Basic effect
    text: A target up to 2 moves away in a straight line takes 2 [damage].
    target: {where: line, max_moves: 2}
    damage: [2]
  - id: jump-spark
    role: optional
    name: Jump spark
    text: Take the coil off a target. Another target that it sees takes 2 [damage].
    cost: {ammo: [yellow], tokens: {coil: 1}}
    target: {where: sight, measured_from: coil}
    damage: [2]
---
kind: weapon
id: magnet-mine
name: Magnet Mine
character: volt
cost: {ammo: [red]}
effects:
  - id: basic
    name: Basic mode
    text: A target that you see, at least 2 moves away, takes 1 [damage] and gets a coil.
    target: {where: sight, min_moves: 2}
    damage: [1]
    applies: [coil]
  - id: short-circuit
    role: mode
    name: Short circuit
    text: Take the coil off a target. Everyone in its room takes 1 [damage] and gets 1 [mark].
    cost: {rush: 1, tokens: {coil: 1}}
    target: {where: room, measured_from: coil, hits: room}
    damage: [1]
    marks: 1
