kind: pack
format: 1
id: doom-2016
title: "DOOM: The Board Game (2016)"
game: doom-2016
base: true
later_ids: [threat, red-key, yellow-key, blue-key]
description: >-
  What is known of the pieces in the box. Card text is paraphrased, and a number that nobody has
  confirmed is marked as unverified or left out.
