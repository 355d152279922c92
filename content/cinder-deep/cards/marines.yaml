kind: class
id: blaster
name: Blaster
text: Exhaust this card before you attack to add 1 red die.
effects: [{timing: before-attack, cost: {exhaust: true}, do: [{add_dice: [red]}]}]
---
kind: class
id: surveyor
name: Surveyor
text: "You ignore difficult terrain when you move. [bonus]: exhaust this card to gain 1 movement point."
effects:
  - {timing: always, do: [{ignore: difficult}]}
  - {cost: {exhaust: true}, do: [{move: 1}]}
---
kind: class
id: rescuer
name: Rescuer
text: "[bonus]: exhaust this card. You or an adjacent marine recovers 2 damage."
effects: [{cost: {exhaust: true}, do: [{heal: 2, to: {one: marine, range: {max: 1}}}]}]
---
kind: class
id: foreman
name: Foreman
text: Exhaust this card when a marine within 3 spaces defends, to add 1 [shield].
effects:
  - timing: defend
    of: friend
    if: {away: {max: 3}}
    cost: {exhaust: true}
    do: [{add_shields: 1}]
---
# Every Glory Kill heals 2 damage by the rules, so the effects leave that out.
kind: glory-kill
id: second-wind
name: Second Wind
copies: 3
text: "Recover 2 damage now. [bonus]: discard this card to draw 1 action card."
effects: [{cost: {discard: true}, do: [{draw: 1}]}]
---
kind: glory-kill
id: hot-blood
name: Hot Blood
copies: 3
text: Recover 2 damage now. While attacking, discard this card to add 1 [damage].
effects: [{timing: attack, cost: {discard: true}, do: [{add_damage: 1}]}]
---
kind: glory-kill
id: tempered
name: Tempered
copies: 3
text: Recover 2 damage now. While defending, discard this card to add 2 [shield].
effects: [{timing: defend, cost: {discard: true}, do: [{add_shields: 2}]}]
---
kind: glory-kill
id: momentum
name: Momentum
copies: 3
text: "Recover 2 damage now. [bonus]: discard this card to gain 3 movement points."
effects: [{cost: {discard: true}, do: [{move: 3}]}]
---
kind: squad
id: double-shift
name: Double Shift
marines: 2
copies: 2
text: >-
  With two marines, each takes this card in place of Combat Veteran. You have 3 more health, and
  your activation has 2 [main].
effects:
  - {timing: always, do: [{health: 3}]}
  - {timing: activate, do: [{main: 1}]}
