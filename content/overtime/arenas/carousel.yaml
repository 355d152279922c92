kind: arena
id: carousel
title: Carousel
briefing: A ring of rooms round a shaft. You can always run, but you will be met coming round.
grid: |
  Rrgg
  w--b
  wyYB
doors:
  - {at: [1, 0], side: east}
  - {at: [0, 0], side: south}
  - {at: [3, 0], side: south}
  - {at: [0, 2], side: east}
  - {at: [2, 2], side: east}
