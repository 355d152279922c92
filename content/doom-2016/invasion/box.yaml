# Of the twelve invasion cards in the box, the rulebook shows two, and fans name three more.
kind: invasion
id: first-strike
name: First Strike
groups:
  - {tier: blue, demons: {imp: 3}}
  - {tier: blue, demons: {possessed-soldier: 2}}
  - {tier: yellow, demons: {imp: 2, cacodemon: 2}}
  - {tier: yellow, demons: {possessed-soldier: 1, pinky: 2}}
  - {tier: red, demons: {cacodemon: 1, mancubus: 2}, argent: 2}
  - {tier: red, demons: {imp: 3, possessed-soldier: 4}}
source: Polish rulebook
---
kind: invasion
id: imp-assault
name: Imp Assault
groups:
  - {tier: blue, demons: {imp: 3}}
  - {tier: blue, demons: {imp: 2}, argent: 2}
  - {tier: yellow, demons: {imp: 2, cacodemon: 2}, argent: 2}
  - {tier: yellow, demons: {imp: 2, revenant: 1}, argent: 1}
  - {tier: red, demons: {imp: 3, revenant: 2}}
  - {tier: red, demons: {imp: 4, baron-of-hell: 1}, argent: 3}
source: Polish rulebook
---
kind: invasion
id: cruel-mayhem
name: Cruel Mayhem
groups: []
source: "By name only: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [groups]
---
kind: invasion
id: deadly-force
name: Deadly Force
groups: []
source: "By name only: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [groups]
---
kind: invasion
id: hellfire-blast
name: Hellfire Blast
groups: []
source: "By name only: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [groups]
