kind: pack
format: 1
id: adrenaline
title: Adrenaline
game: adrenaline
base: true
description: >-
  The four arenas, and the six characters of the Team Play expansion with their personal weapons.
  Card text is paraphrased. Ammo costs are unknown, and left out.
