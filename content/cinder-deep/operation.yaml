kind: operation
id: cinder-deep
title: Operation Cinder Deep
briefing: >-
  The smelter at Cinder Deep went silent nine days ago. Its furnace is shut down, and yet the rock
  above it grows warmer every hour. Find out what is burning down there, and put it out.
special_rules: >-
  Every marine uses the Mining Kit as the standard set. For a demon, use any figure with a base of
  the right size. If too few figures are left for an invasion group, summon those that remain.
missions: [fire-drill, cold-start, slag-tide, clocking-out, the-last-pour]
after:
  cold-start: {invader: cold-start}
  clocking-out: {invader: end}
carry_over: |
  - **The marines** keep their class cards for the whole operation.
  - **The invader** may not use the same invasion card twice in a row, if he has a choice.
epilogue:
  marines: >-
    The quench water roars down the shaft, and the steam takes a day to clear. Below it lies a lake
    of black glass. In her report, Varga writes one line: *furnace cold, shift over.*
  invader: >-
    On the tenth day the snow melts on the mountain, and on the twelfth the mountain melts too.
    Somewhere under it, a whistle calls the next shift to work.
