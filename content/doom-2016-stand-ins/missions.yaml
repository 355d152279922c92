# The groups are as strong as those of the two known invasion cards. With those two, they bring
# every demon.
kind: invasion
id: cruel-mayhem
name: Cruel Mayhem
replaces: true
groups:
  - {tier: blue, demons: {imp: 3}}
  - {tier: blue, demons: {pinky: 1}, argent: 1}
  - {tier: yellow, demons: {imp: 2, pinky: 2}}
  - {tier: yellow, demons: {possessed-soldier: 2, cacodemon: 1}, argent: 1}
  - {tier: red, demons: {imp: 2, pinky: 1, baron-of-hell: 1}, argent: 2}
  - {tier: red, demons: {possessed-soldier: 3, cacodemon: 2}}
unverified: [groups]
---
kind: invasion
id: deadly-force
name: Deadly Force
replaces: true
groups:
  - {tier: blue, demons: {possessed-soldier: 2}}
  - {tier: blue, demons: {imp: 2, possessed-soldier: 1}}
  - {tier: yellow, demons: {possessed-soldier: 1, revenant: 1}, argent: 1}
  - {tier: yellow, demons: {possessed-soldier: 4}}
  - {tier: red, demons: {possessed-soldier: 2, cyberdemon: 1}, argent: 1}
  - {tier: red, demons: {possessed-soldier: 2, revenant: 2}}
unverified: [groups]
---
kind: invasion
id: hellfire-blast
name: Hellfire Blast
replaces: true
groups:
  - {tier: blue, demons: {imp: 3}}
  - {tier: blue, demons: {cacodemon: 1}, argent: 1}
  - {tier: yellow, demons: {imp: 2, mancubus: 1}, argent: 1}
  - {tier: yellow, demons: {imp: 2, cacodemon: 2}}
  - {tier: red, demons: {imp: 2, mancubus: 2}, argent: 2}
  - {tier: red, demons: {cacodemon: 2, baron-of-hell: 1}, argent: 1}
unverified: [groups]
---
# Both objectives whose frags are known have 6.
kind: objective
id: asset-extraction
name: Asset Extraction
replaces: true
frags: 6
unverified: [frags]
---
kind: objective
id: priority-escort
name: Priority Escort
replaces: true
frags: 6
unverified: [frags]
---
kind: objective
id: guard-duty
name: Guard Duty
replaces: true
frags: 6
unverified: [frags]
