kind: pack
format: 1
id: deep-freeze
title: Deep Freeze
game: doom-2016
description: Every event, condition and effect of a trigger, and every timing and act of a card.
markup: true
---
kind: operation
id: deep-freeze
title: Deep Freeze
briefing: The cold store is getting **warm**.
missions: [cold-store, retreat, thaw]
after:
  cold-store: {marines: thaw, invader: retreat}
  retreat: {marines: cold-store, invader: end}
carry_over: |
  - **Marines** keep their class cards.
  - The invader keeps *nothing*.
epilogue: {marines: The frost comes back., invader: The ice is gone.}
