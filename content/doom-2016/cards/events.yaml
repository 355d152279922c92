# Only the cards that the rulebook pictures are here.
kind: event-set
id: power-overwhelming
name: Power Overwhelming
cards:
  - id: hellish-power
    name: Hellish Power
    text: >-
      An attack on the marine with the least damage, or one tied for it, rolls 1 more black die.
      Play it before the roll.
    effects: [{timing: before-attack, if: {least_damaged: true}, do: [{add_dice: [black]}]}]
source: Rulebook
unverified: [cards]
---
kind: event-set
id: seek-and-destroy
name: Seek and Destroy
cards:
  - id: pin-down
    name: Pin Down
    text: >-
      An attack gives up 1 die of your choice, and leaves the defender stunned. Play it before
      the roll.
    effects: [{timing: before-attack, do: [{drop_dice: 1}, {stun: defender}]}]
source: Rulebook
unverified: [cards]
---
kind: event-set
id: blood-rush
name: Blood Rush
source: Rulebook
unverified: [cards]
---
kind: event-set
id: armored-offensive
name: Armored Offensive
source: "Name: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [cards]
---
kind: event-set
id: infernal-sorcery
name: Infernal Sorcery
source: "Name: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [cards]
---
kind: event-set
id: savage-strength
name: Savage Strength
source: "Name: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [cards]
