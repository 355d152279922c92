kind: pack
format: 1
id: scripted-2004
title: Missions that run
game: doom-2004
