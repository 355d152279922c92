kind: pack
format: 1
id: kept
title: Kept
game: adrenaline
---
kind: arena
id: line
title: Line
grid: RBYy
doors: [{at: [0, 0], side: east}, {at: [1, 0], side: east}]
---
kind: character
id: twin
name: Twin
---
kind: weapon
id: left
name: Left
character: twin
effects: [{name: Jab, target: {where: square}, damage: [2], cost: {ammo: [red]}}]
---
kind: weapon
id: right
name: Right
character: twin
effects: [{name: Hook, target: {min_moves: 1}, marks: 1, move: {who: target}}]
