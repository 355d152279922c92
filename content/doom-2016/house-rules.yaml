# The box has no keycards. Any markers will do, or print these.
kind: token
id: red-key
name: Red keycard (house rule)
text: >-
  Once a marine has entered its space, every marine can open the red doors. Demons
  never can.
symbol: "R-k"
color: red
source: A house rule, and no part of the box.
---
kind: token
id: yellow-key
name: Yellow keycard (house rule)
text: >-
  Once a marine has entered its space, every marine can open the yellow doors. Demons
  never can.
symbol: "Y-k"
color: yellow
source: A house rule, and no part of the box.
---
kind: token
id: blue-key
name: Blue keycard (house rule)
text: >-
  Once a marine has entered its space, every marine can open the blue doors. Demons
  never can.
symbol: "B-k"
color: blue
source: A house rule, and no part of the box.
