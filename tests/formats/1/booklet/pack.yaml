kind: pack
format: 1
id: booklet
title: Booklet
game: doom-2016
markup: true
picture: art/plain.svg
