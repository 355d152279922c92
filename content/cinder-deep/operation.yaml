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
