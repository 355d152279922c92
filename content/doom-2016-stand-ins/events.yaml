# No defense icon of an event card is known. Any three sets give a demon about 1 shield a card.
kind: event-set
id: armored-offensive
name: Armored Offensive
replaces: true
cards:
  - {id: demonic-resilience, name: Demonic Resilience, copies: 2, defense: 1}
  - {id: iron-skin, name: Iron Skin, copies: 1, defense: 2}
  - {id: unbreakable, name: Unbreakable, copies: 2, defense: special}
  - {id: unstoppable, name: Unstoppable, copies: 1, defense: 0}
unverified: [cards]
---
kind: event-set
id: blood-rush
name: Blood Rush
replaces: true
cards:
  - {id: ambush, name: Ambush, copies: 2, defense: 0}
  - {id: darkness, name: Darkness, copies: 2, defense: special}
  - {id: demonic-speed, name: Demonic Speed, copies: 2, defense: 1}
unverified: [cards]
---
kind: event-set
id: infernal-sorcery
name: Infernal Sorcery
replaces: true
cards:
  - {id: dark-pact, name: Dark Pact, copies: 1, defense: special}
  - {id: death-curse, name: Death Curse, copies: 1, defense: 2}
  - {id: devious-schemes, name: Devious Schemes, copies: 2, defense: 1}
  - {id: soul-harvest, name: Soul Harvest, copies: 2, defense: 0}
unverified: [cards]
---
kind: event-set
id: power-overwhelming
name: Power Overwhelming
replaces: true
cards:
  - {id: hellish-power, name: Hellish Power, copies: 3, defense: 1}
  - {id: explosive-blast, name: Explosive Blast, copies: 2, defense: 0}
  - {id: onslaught, name: Onslaught, copies: 1, defense: special}
unverified: [cards]
---
kind: event-set
id: savage-strength
name: Savage Strength
replaces: true
cards:
  - {id: demonic-strength, name: Demonic Strength, copies: 3, defense: 1}
  - {id: execution, name: Execution, copies: 1, defense: special}
  - {id: ferocity, name: Ferocity, copies: 2, defense: 0}
unverified: [cards]
---
kind: event-set
id: seek-and-destroy
name: Seek and Destroy
replaces: true
cards:
  - {id: pin-down, name: Pin Down, copies: 2, defense: 0}
  - {id: demonic-precision, name: Demonic Precision, copies: 3, defense: 1}
  - {id: paranoia, name: Paranoia, copies: 1, defense: special}
unverified: [cards]
