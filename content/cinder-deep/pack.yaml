kind: pack
format: 1
id: cinder-deep
title: Cinder Deep
game: doom-2016
markup: true
version: "1.0"
license: MIT
description: >-
  An operation of four missions and a drill, with its own tiles, demons and cards. Only bots have
  played it.
