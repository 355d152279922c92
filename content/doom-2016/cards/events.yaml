# No defense icon is known. A card with no text is known by name only.
kind: event-set
id: power-overwhelming
name: Power Overwhelming
cards:
  - id: hellish-power
    name: Hellish Power
    copies: 3
    text: >-
      An attack on the marine with the least damage, or one tied for it, rolls 1 more black die.
      Play it before the roll.
    effects: [{timing: before-attack, if: {least_damaged: true}, do: [{add_dice: [black]}]}]
  - {id: explosive-blast, name: Explosive Blast, copies: 2}
  - id: onslaught
    name: Onslaught
    text: A demon follows its attack with one on another marine.
    effects: [{timing: after-attack, do: [{attack: other}]}]
source: "Hellish Power: rulebook. The rest: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [cards]
---
kind: event-set
id: seek-and-destroy
name: Seek and Destroy
cards:
  - id: pin-down
    name: Pin Down
    copies: 2
    text: >-
      An attack gives up 1 die of your choice, and leaves the defender stunned. Play it before
      the roll.
    effects: [{timing: before-attack, do: [{drop_dice: 1}, {stun: defender}]}]
  - {id: demonic-precision, name: Demonic Precision, copies: 3}
  - {id: paranoia, name: Paranoia}
source: >-
  Pin Down: rulebook; we take it to be the card that fans call Crippling Strike. The rest:
  fan data, kozka/valkyrie-universalis, reglas-doom.md
unverified: [cards]
---
kind: event-set
id: blood-rush
name: Blood Rush
cards:
  - id: ambush
    name: Ambush
    copies: 2
    text: Put the top 3 initiative cards in any order.
  - id: darkness
    name: Darkness
    copies: 2
    text: It shortens the range of the marines.
  - {id: demonic-speed, name: Demonic Speed, copies: 2}
source: "Name: rulebook. The rest: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [cards]
---
kind: event-set
id: armored-offensive
name: Armored Offensive
cards:
  - {id: demonic-resilience, name: Demonic Resilience, copies: 2}
  - {id: iron-skin, name: Iron Skin}
  - {id: unbreakable, name: Unbreakable, copies: 2}
  - {id: unstoppable, name: Unstoppable}
source: "By name only: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [cards]
---
kind: event-set
id: infernal-sorcery
name: Infernal Sorcery
cards:
  - {id: dark-pact, name: Dark Pact}
  - {id: death-curse, name: Death Curse}
  - {id: devious-schemes, name: Devious Schemes, copies: 2}
  - id: soul-harvest
    name: Soul Harvest
    copies: 2
    text: Play it when a figure is fragged, for 2 [argent].
    effects:
      - {timing: frag, do: [{argent: 2}]}
      - {timing: frag, of: enemy, do: [{argent: 2}]}
source: >-
  Fan data, kozka/valkyrie-universalis, reglas-doom.md. It does not say whose death Soul Harvest
  needs.
unverified: [cards]
---
kind: event-set
id: savage-strength
name: Savage Strength
cards:
  - {id: demonic-strength, name: Demonic Strength, copies: 3}
  - id: execution
    name: Execution
    text: It frags a marine who has 8 or more damage.
  - {id: ferocity, name: Ferocity, copies: 2}
source: Fan data, kozka/valkyrie-universalis, reglas-doom.md
unverified: [cards]
