# The classes that are known by name only. No game deals them.
kind: class
id: vanguard
name: Vanguard
source: "By name only: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [text]
---
kind: class
id: close-combat-specialist
name: Close Combat Specialist
source: "By name only: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [text]
---
kind: class
id: tactician
name: Tactician
source: "By name only: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [text]
---
kind: class
id: shocktrooper
name: Shocktrooper
source: "By name only: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [text]
---
kind: class
id: ranger
name: Ranger
source: "By name only: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [text]
---
kind: class
id: requisitions-officer
name: Requisitions Officer
source: "By name only: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [text]
---
kind: class
id: utilitarian
name: Utilitarian
source: "By name only: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [text]
---
kind: class
id: combat-engineer
name: Combat Engineer
source: "By name only: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [text]
---
kind: class
id: medic
name: Medic
source: "By name only: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [text]
---
kind: class
id: saboteur
name: Saboteur
source: "By name only: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [text]
---
kind: class
id: sentinel
name: Sentinel
source: "By name only: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [text]
---
kind: class
id: squad-leader
name: Squad Leader
source: "By name only: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [text]
