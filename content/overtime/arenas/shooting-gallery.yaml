kind: arena
id: shooting-gallery
title: Shooting Gallery
briefing: Every room opens onto the long white hall. Whoever stands in it can be seen from all sides.
grid: |
  Rr-bB
  wwwww
  -pYyg
doors:
  - {at: [1, 0], side: south}
  - {at: [3, 0], side: south}
  - {at: [1, 1], side: south}
  - {at: [2, 1], side: south}
  - {at: [4, 1], side: south}
  - {at: [1, 2], side: east}
  - {at: [3, 2], side: east}
