kind: pack
format: 1
id: dead-air
title: Dead Air
game: doom-2004
markup: true
description: >-
  An original scenario on pieces from the box, with an invader, a weapon and dice of its own.
  It has not been playtested.
license: MIT
