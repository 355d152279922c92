# The 24 tiles of the box. Their printed terrain is unknown, so each face is bare floor.
# Fans say that face A is the Mars base, and face B is Hell.
# Exits not marked unverified fit together exactly in a fan's copy of the first official mission.
kind: tile
id: "01"
source: "Fan data: kozka/valkyrie-universalis, losetas.json"
faces:
  A:
    grid: |
      ......
      ......
      ......
      ......
      ......
      ......
      ......
      ......
      ......
    exits:
      - {at: [1, 0], side: north}
      - {at: [5, 2], side: east}
      - {at: [2, 8], side: south}
    unverified: [terrain, exits]
  B:
    grid: |
      ......
      ......
      ......
      ......
      ......
      ......
      ......
      ......
      ......
    exits:
      - {at: [3, 0], side: north}
      - {at: [2, 8], side: south}
      - {at: [0, 2], side: west}
    unverified: [terrain, exits]
---
kind: tile
id: "02"
source: "Fan data: kozka/valkyrie-universalis, losetas.json"
faces:
  A:
    grid: |
      ......
      ......
      ......
      ......
      ......
      ......
    exits:
      - {at: [5, 2], side: east}
      - {at: [2, 5], side: south}
      - {at: [0, 2], side: west}
    unverified: [terrain, exits]
  B:
    grid: |
      ......
      ......
      ......
      ......
      ......
      ......
    exits:
      - {at: [5, 2], side: east}
      - {at: [2, 5], side: south}
      - {at: [0, 2], side: west}
    unverified: [terrain, exits]
---
kind: tile
id: "03"
source: "Fan data: kozka/valkyrie-universalis, losetas.json"
faces:
  A:
    grid: |
      ....
      ....
      ....
      ....
      ....
      ....
    exits:
      - {at: [0, 0], side: north}
      - {at: [3, 2], side: east}
      - {at: [0, 5], side: south}
    unverified: [terrain]
  B:
    grid: |
      ....
      ....
      ....
      ....
      ....
      ....
    exits:
      - {at: [0, 0], side: north}
      - {at: [0, 5], side: south}
    unverified: [terrain, exits]
---
kind: tile
id: "04"
source: "Fan data: kozka/valkyrie-universalis, losetas.json"
faces:
  A:
    grid: |
      ....
      ....
      ....
      ....
      ....
      ....
    exits:
      - {at: [0, 0], side: north}
      - {at: [3, 2], side: east}
      - {at: [1, 5], side: south}
    unverified: [terrain, exits]
  B:
    grid: |
      ....
      ....
      ....
      ....
      ....
      ....
    exits:
      - {at: [1, 0], side: north}
      - {at: [3, 2], side: east}
      - {at: [0, 5], side: south}
    unverified: [terrain, exits]
---
kind: tile
id: "05"
source: "Fan data: kozka/valkyrie-universalis, losetas.json"
faces:
  A:
    grid: |
      ....
      ....
      ....
      ....
    exits:
      - {at: [1, 0], side: north}
      - {at: [3, 1], side: east}
      - {at: [1, 3], side: south}
    unverified: [terrain]
  B:
    grid: |
      ....
      ....
      ....
      ....
    exits:
      - {at: [1, 0], side: north}
      - {at: [3, 1], side: east}
      - {at: [1, 3], side: south}
    unverified: [terrain, exits]
---
kind: tile
id: "06"
source: "Fan data: kozka/valkyrie-universalis, losetas.json"
faces:
  A:
    grid: |
      ....
      ....
      ....
      ....
    exits:
      - {at: [3, 1], side: east}
      - {at: [1, 3], side: south}
    unverified: [terrain]
  B:
    grid: |
      ....
      ....
      ....
      ....
    exits:
      - {at: [3, 1], side: east}
    unverified: [terrain, exits]
---
kind: tile
id: "07"
source: "Fan data: kozka/valkyrie-universalis, losetas.json"
faces:
  A:
    grid: |
      ....
      ....
      ....
      ....
    exits:
      - {at: [3, 1], side: east}
      - {at: [1, 3], side: south}
    unverified: [terrain]
  B:
    grid: |
      ....
      ....
      ....
      ....
    exits:
      - {at: [3, 1], side: east}
      - {at: [1, 3], side: south}
      - {at: [0, 1], side: west}
    unverified: [terrain, exits]
---
kind: tile
id: "08"
source: "Fan data: kozka/valkyrie-universalis, losetas.json"
faces:
  A:
    grid: |
      ....
      ....
      ....
      ....
    exits:
      - {at: [1, 0], side: north}
      - {at: [1, 3], side: south}
    unverified: [terrain]
  B:
    grid: |
      ....
      ....
      ....
      ....
    exits:
      - {at: [1, 0], side: north}
      - {at: [1, 3], side: south}
    unverified: [terrain, exits]
---
kind: tile
id: "09"
source: "Fan data: kozka/valkyrie-universalis, losetas.json"
faces:
  A:
    grid: |
      -..-
      ....
      ....
      -..-
    exits:
      - {at: [1, 0], side: north}
      - {at: [3, 1], side: east}
      - {at: [1, 3], side: south}
      - {at: [0, 1], side: west}
    unverified: [terrain]
  B:
    grid: |
      -..-
      ....
      ....
      -..-
    exits:
      - {at: [1, 0], side: north}
      - {at: [3, 1], side: east}
      - {at: [1, 3], side: south}
      - {at: [0, 1], side: west}
    unverified: [terrain, exits]
---
kind: tile
id: "10"
copies: 2
source: "Fan data: kozka/valkyrie-universalis, losetas.json"
faces:
  A:
    grid: |
      ..
      ..
      ..
      ..
      ..
      ..
    exits:
      - {at: [0, 0], side: north}
      - {at: [1, 2], side: east}
      - {at: [0, 5], side: south}
    unverified: [terrain]
  B:
    grid: |
      ..
      ..
      ..
      ..
      ..
      ..
    exits:
      - {at: [0, 0], side: north}
      - {at: [1, 2], side: east}
      - {at: [0, 5], side: south}
    unverified: [terrain, exits]
---
kind: tile
id: "11"
source: "Fan data: kozka/valkyrie-universalis, losetas.json"
faces:
  A:
    grid: |
      ..
      ..
    exits:
      - {at: [1, 0], side: east}
      - {at: [0, 0], side: west}
    unverified: [terrain]
  B:
    grid: |
      ..
      ..
    exits:
      - {at: [1, 0], side: east}
      - {at: [0, 0], side: west}
    unverified: [terrain, exits]
---
kind: tile
id: "12"
copies: 2
source: "Fan data: kozka/valkyrie-universalis, losetas.json"
faces:
  A:
    grid: |
      ..
      ..
    exits:
      - {at: [1, 0], side: east}
      - {at: [0, 1], side: south}
    unverified: [terrain]
  B:
    grid: |
      ..
      ..
    exits:
      - {at: [0, 1], side: south}
      - {at: [0, 0], side: west}
    unverified: [terrain, exits]
---
kind: tile
id: "13"
copies: 2
source: "Fan data: kozka/valkyrie-universalis, losetas.json"
faces:
  A:
    grid: |
      ..
      ..
    exits:
      - {at: [0, 1], side: south}
    unverified: [terrain]
  B:
    grid: |
      ..
      ..
    exits:
      - {at: [0, 1], side: south}
    unverified: [terrain, exits]
---
kind: tile
id: "14"
source: "Fan data: kozka/valkyrie-universalis, losetas.json"
faces:
  A:
    grid: |
      .
      .
    exits:
      - {at: [0, 0], side: east}
      - {at: [0, 0], side: west}
    unverified: [terrain, exits]
  B:
    grid: |
      .
      .
    exits:
      - {at: [0, 0], side: east}
      - {at: [0, 0], side: west}
    unverified: [terrain, exits]
---
kind: tile
id: "15"
copies: 6
source: "Fan data: kozka/valkyrie-universalis, losetas.json"
faces:
  A:
    grid: |
      ..
    exits:
      - {at: [0, 0], side: south}
    unverified: [terrain]
  B:
    grid: |
      ..
    exits:
      - {at: [0, 0], side: south}
    unverified: [terrain, exits]
---
kind: tile
id: "16"
source: "Fan data: kozka/valkyrie-universalis, losetas.json"
faces:
  A:
    grid: |
      ......
      ......
      ......
      ......
      ......
      ......
    exits:
      - {at: [5, 2], side: east}
      - {at: [2, 5], side: south}
      - {at: [0, 2], side: west}
    unverified: [terrain, exits]
  B:
    grid: |
      ......
      ......
      ......
      ......
      ......
      ......
    exits:
      - {at: [5, 2], side: east}
      - {at: [2, 5], side: south}
      - {at: [0, 2], side: west}
    unverified: [terrain, exits]
