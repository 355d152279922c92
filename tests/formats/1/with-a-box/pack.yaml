kind: pack
format: 1
id: foundry
title: Foundry
game: doom-2016
requires: [my-box.yaml]
