kind: class
id: blaster
name: Blaster
text: Exhaust this card before you attack to add 1 red die.
---
kind: class
id: surveyor
name: Surveyor
text: "You ignore difficult terrain when you move. [bonus]: exhaust this card to gain 1 movement point."
---
kind: class
id: rescuer
name: Rescuer
text: "[bonus]: exhaust this card. You or an adjacent marine recovers 2 damage."
---
kind: class
id: foreman
name: Foreman
text: Exhaust this card when a marine within 3 spaces defends, to add 1 [shield].
---
kind: glory-kill
id: second-wind
name: Second Wind
copies: 3
text: "Recover 2 damage now. [bonus]: discard this card to draw 1 action card."
---
kind: glory-kill
id: hot-blood
name: Hot Blood
copies: 3
text: Recover 2 damage now. While attacking, discard this card to add 1 [damage].
---
kind: glory-kill
id: tempered
name: Tempered
copies: 3
text: Recover 2 damage now. While defending, discard this card to add 2 [shield].
---
kind: glory-kill
id: momentum
name: Momentum
copies: 3
text: "Recover 2 damage now. [bonus]: discard this card to gain 3 movement points."
