kind: pack
format: 1
id: overtime
title: Overtime
game: adrenaline
markup: true
description: >-
  Two original arenas, and a seventh character with two weapons. They have not been playtested.
license: MIT
