kind: pack
format: 1
id: doom-2016-stand-ins
title: Stand-ins for DOOM 2016
game: doom-2016
stand_ins: true
description: >-
  Guesses, and not the game's numbers. Only `playtest` and `play` read them, only where a card from
  the box lacks a number, and they name each one that they use.
