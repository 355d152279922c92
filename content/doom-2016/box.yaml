kind: box
id: box
doors: 8
teleporters: 6
portals: 18
source: Rulebook, component list. How the portals divide among the tiers is unknown.
---
kind: die
id: red
name: Red die
count: 4
faces: [0, 1, 1, 1, 2, 2]
source: "Count: rulebook. Faces: fan data, kozka/valkyrie-universalis, reglas-doom.md"
---
kind: die
id: black
name: Black die
count: 2
faces: [1, 1, 2, 2, 2, 3]
source: "Count: rulebook. Faces: fan data, kozka/valkyrie-universalis, reglas-doom.md"
---
kind: token
id: objective
name: Objective token
count: 6
symbol: "!"
color: yellow
source: Rulebook
---
kind: token
id: health-pack
name: Health pack
count: 9
text: A marine who takes it recovers 5 damage, and the token is used up.
heals: 5
symbol: "+"
color: green
source: Rulebook
---
kind: token
id: progress
name: Progress token
count: 16
text: Its back is a threat token.
symbol: "%"
source: Rulebook
---
kind: token
id: threat
name: Threat token
count: 16
text: It is the back of a progress token.
symbol: thr
color: red
source: "The count is that of the progress tokens. Its use on a map: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [count]
