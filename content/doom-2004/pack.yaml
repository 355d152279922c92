kind: pack
format: 1
id: doom-2004
title: "DOOM: The Boardgame (2004)"
game: doom-2004
base: true
description: >-
  What is known of the pieces in the box. Card text is paraphrased, and a number that nobody has
  confirmed is marked as unverified or left out.
