# The dice give the mean damage that players guess for each demon. The rest lies between the
# demons whose numbers are known. `figures` is required of every demon, and is never read here.
kind: demon
id: imp
name: Imp
replaces: true
figures: 9
attack: {dice: [red, red]}
unverified: [attack]
---
kind: demon
id: possessed-soldier
name: Possessed Soldier
replaces: true
figures: 9
attack: {dice: [red, red, red]}
unverified: [attack]
---
kind: demon
id: mancubus
name: Mancubus
replaces: true
figures: 3
attack: {dice: [red, black, black]}
unverified: [attack]
---
kind: demon
id: cacodemon
name: Cacodemon
replaces: true
figures: 3
health: 7
stagger: 5
attack: {range: 4, dice: [red, red, red]}
unverified: [health, stagger, attack]
---
kind: demon
id: pinky
name: Pinky
replaces: true
figures: 3
health: 8
stagger: 6
attack: {range: 1, dice: [black, black]}
unverified: [health, stagger, attack]
---
kind: demon
id: revenant
name: Revenant
replaces: true
figures: 3
health: 10
stagger: 7
attack: {range: 4}
unverified: [health, stagger, attack]
---
kind: demon
id: baron-of-hell
name: Baron of Hell
replaces: true
figures: 2
health: 14
stagger: 11
attack: {range: 2, dice: [red, red, black]}
unverified: [health, stagger, attack]
---
kind: demon
id: cyberdemon
name: Cyberdemon
replaces: true
figures: 1
attack: {range: 6, dice: [red, red, red, black]}
unverified: [attack]
