kind: character
id: solo  # expect: error character-weapons
name: Solo
---
kind: weapon
id: needle
name: Needle
character: solo
effects:
  - {name: Prick, applies: [venom]}  # expect: error foreign-token
---
kind: weapon
id: spare
name: Spare
character: dozer  # expect: error character-weapons
effects:
  - {name: Surge, cost: {tokens: {overload: 1}}}
