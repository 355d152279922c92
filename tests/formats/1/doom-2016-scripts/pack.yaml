kind: pack
format: 1
id: scripted-2016
title: Missions that run
game: doom-2016
