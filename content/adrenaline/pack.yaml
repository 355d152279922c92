kind: pack
format: 1
id: adrenaline
title: Adrenaline
game: adrenaline
base: true
description: >-
  The four arenas, the weapons and the ammo tiles of the base game, and the six characters of the
  Team Play expansion with their personal weapons. Card text is paraphrased. The ammo costs of the
  personal weapons are unknown, and left out.
