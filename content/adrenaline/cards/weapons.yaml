# The 21 weapons of the base game. The names and numbers are from pictures of the printed cards.
kind: weapon
id: lock-rifle
name: Lock Rifle
cost: {ammo: [blue, blue]}
effects:
  - id: basic
    name: Basic effect
    text: A target that you see takes 2 [damage] and gets 1 [mark].
    target: {where: sight}
    damage: [2]
    marks: 1
  - id: second-lock
    role: optional
    name: Second lock
    text: Another target that you see gets 1 [mark].
    cost: {ammo: [red]}
    target: {where: sight}
    marks: 1
source: Fan data, mdonadoni/ing-sw-2019-chen-dicesare-donadoni, checked against three others
---
kind: weapon
id: electroscythe
name: Electroscythe
cost: {ammo: [blue]}
effects:
  - id: basic
    name: Basic mode
    text: Everyone else on your square takes 1 [damage].
    target: {where: square, hits: square}
    damage: [1]
  - id: reaper
    role: mode
    name: Reaper
    text: Everyone else on your square takes 2 [damage].
    cost: {ammo: [blue, red]}
    target: {where: square, hits: square}
    damage: [2]
source: Fan data, mdonadoni/ing-sw-2019-chen-dicesare-donadoni, checked against three others
---
kind: weapon
id: machine-gun
name: Machine Gun
cost: {ammo: [blue, red]}
effects:
  - id: basic
    name: Basic effect
    text: Up to 2 targets that you see take 1 [damage] each.
    target: {where: sight, count: 2}
    damage: [1, 1]
  - id: focus-shot
    role: optional
    name: Focus shot
    text: One of them takes 1 more [damage].
    cost: {ammo: [yellow]}
    target: {same_as: basic}
    damage: [1]
  - id: turret-tripod
    role: optional
    name: Turret tripod
    text: >-
      One of them takes 1 more [damage], but not the one that focus shot hits. As well or instead, a
      further target that you see takes 1 [damage].
    cost: {ammo: [blue]}
    target: {same_as: basic, where: sight, count: 3}
    damage: [0, 1, 1]
source: Fan data, mdonadoni/ing-sw-2019-chen-dicesare-donadoni, checked against three others
---
kind: weapon
id: tractor-beam
name: Tractor Beam
cost: {ammo: [blue]}
effects:
  - id: basic
    name: Basic mode
    text: Drag any target up to 2 moves. It must end in your sight, where it takes 1 [damage].
    target: {where: sight}
    damage: [1]
    move: {who: target, squares: 2, when: before}
  - id: punisher
    role: mode
    name: Punisher
    text: Drag a target that is up to 2 moves away onto your square, where it takes 3 [damage].
    cost: {ammo: [red, yellow]}
    target: {where: square}
    damage: [3]
    move: {who: target, squares: 2, when: before}
source: Fan data, mdonadoni/ing-sw-2019-chen-dicesare-donadoni, checked against three others
---
kind: weapon
id: thor
name: T.H.O.R.
cost: {ammo: [blue, red]}
effects:
  - id: basic
    name: Basic effect
    text: A target that you see takes 2 [damage].
    target: {where: sight}
    damage: [2]
  - id: chain-reaction
    role: optional
    name: Chain reaction
    text: The bolt jumps on to a second target, which the first sees. It takes 1 [damage].
    cost: {ammo: [blue]}
    target: {where: sight, from_target_of: basic}
    damage: [1]
  - id: high-voltage
    role: optional
    name: High voltage
    text: After that, it jumps on to a third target, which the second sees. It takes 2 [damage].
    cost: {ammo: [blue]}
    target: {where: sight, from_target_of: chain-reaction}
    damage: [2]
source: Fan data, mdonadoni/ing-sw-2019-chen-dicesare-donadoni, checked against three others
---
kind: weapon
id: plasma-gun
name: Plasma Gun
cost: {ammo: [blue, yellow]}
effects:
  - id: basic
    name: Basic effect
    text: A target that you see takes 2 [damage].
    target: {where: sight}
    damage: [2]
  - id: phase-glide
    role: optional
    name: Phase glide
    text: Go up to 2 moves, all before the shot or all after it.
    move: {who: shooter, squares: 2}
  - id: charged-shot
    role: optional
    name: Charged shot
    text: The target takes 1 more [damage].
    cost: {ammo: [blue]}
    target: {same_as: basic}
    damage: [1]
source: Fan data, mdonadoni/ing-sw-2019-chen-dicesare-donadoni, checked against three others
---
kind: weapon
id: whisper
name: Whisper
cost: {ammo: [blue, blue, yellow]}
effects:
  - id: basic
    name: Basic effect
    text: A target that you see, at least 2 moves away, takes 3 [damage] and gets 1 [mark].
    target: {where: sight, min_moves: 2}
    damage: [3]
    marks: 1
source: Fan data, mdonadoni/ing-sw-2019-chen-dicesare-donadoni, checked against three others
---
kind: weapon
id: vortex-cannon
name: Vortex Cannon
cost: {ammo: [red, blue]}
effects:
  - id: basic
    name: Basic effect
    text: >-
      Open a vortex on a square that you see, other than your own. A target up to 1 move from it is
      dragged in and takes 2 [damage].
    target: {where: sight, min_moves: 1}
    damage: [2]
    move: {who: target, when: before}
  - id: black-hole
    role: optional
    name: Black hole
    text: Up to 2 more targets are dragged in the same way, and take 1 [damage] each.
    cost: {ammo: [red]}
    target: {where: square, from_target_of: basic, count: 2}
    damage: [1, 1]
    move: {who: target, when: before}
source: Fan data, mdonadoni/ing-sw-2019-chen-dicesare-donadoni, checked against three others
---
kind: weapon
id: furnace
name: Furnace
cost: {ammo: [red, blue]}
effects:
  - id: basic
    name: Basic mode
    text: Heat a room that you see, other than your own. Everyone there takes 1 [damage].
    target: {where: sight, other_room: true, hits: room}
    damage: [1]
  - id: cozy-fire
    role: mode
    name: Cozy fire
    text: Everyone on a square exactly 1 move away takes 1 [damage] and gets 1 [mark].
    target: {where: anywhere, min_moves: 1, max_moves: 1, hits: square}
    damage: [1]
    marks: 1
source: Fan data, mdonadoni/ing-sw-2019-chen-dicesare-donadoni, checked against three others
---
kind: weapon
id: heatseeker
name: Heatseeker
cost: {ammo: [red, red, yellow]}
effects:
  - id: basic
    name: Basic effect
    text: A target anywhere out of your sight takes 3 [damage].
    target: {where: unseen}
    damage: [3]
source: Fan data, mdonadoni/ing-sw-2019-chen-dicesare-donadoni, checked against three others
---
kind: weapon
id: hellion
name: Hellion
cost: {ammo: [red, yellow]}
effects:
  - id: basic
    name: Basic mode
    text: >-
      A target that you see, at least 1 move away, takes 1 [damage]. Everyone on its square then
      gets 1 [mark].
    target: {where: sight, min_moves: 1}
    damage: [1]
    marks: 1
    marks_square: true
  - id: nano-tracer
    role: mode
    name: Nano-tracer
    text: The same, but everyone there gets 2 [mark].
    cost: {ammo: [red]}
    target: {where: sight, min_moves: 1}
    damage: [1]
    marks: 2
    marks_square: true
source: Fan data, mdonadoni/ing-sw-2019-chen-dicesare-donadoni, checked against three others
---
kind: weapon
id: flamethrower
name: Flamethrower
cost: {ammo: [red]}
effects:
  - id: basic
    name: Basic mode
    text: >-
      The flame covers the next 2 squares in a straight line, through doors but not walls. On each,
      1 target may take 1 [damage].
    target:
      {where: line, min_moves: 1, max_moves: 2, one_direction: true, count: 2,
       spread: different-squares}
    damage: [1, 1]
  - id: barbecue
    role: mode
    name: Barbecue
    text: >-
      Everyone on the nearer of those squares takes 2 [damage], and everyone on the farther takes 1
      [damage].
    cost: {ammo: [yellow, yellow]}
    target:
      {where: line, min_moves: 1, max_moves: 2, one_direction: true, hits: square, count: 2}
    damage: [2, 1]
source: Fan data, mdonadoni/ing-sw-2019-chen-dicesare-donadoni, checked against three others
---
kind: weapon
id: grenade-launcher
name: Grenade Launcher
cost: {ammo: [red]}
effects:
  - id: basic
    name: Basic effect
    text: A target that you see takes 1 [damage]. You may then push it 1 square.
    target: {where: sight}
    damage: [1]
    move: {who: target}
  - id: extra-grenade
    role: optional
    name: Extra grenade
    text: Before or after the push, everyone on a square that you see takes 1 [damage].
    cost: {ammo: [red]}
    target: {where: sight, hits: square}
    damage: [1]
source: Fan data, mdonadoni/ing-sw-2019-chen-dicesare-donadoni, checked against three others
---
kind: weapon
id: rocket-launcher
name: Rocket Launcher
cost: {ammo: [red, red]}
effects:
  - id: basic
    name: Basic effect
    text: >-
      A target that you see, at least 1 move away, takes 2 [damage]. You may then push it 1 square.
    target: {where: sight, min_moves: 1}
    damage: [2]
    move: {who: target}
  - id: rocket-jump
    role: optional
    name: Rocket jump
    text: Go up to 2 moves, all before the shot or all after it.
    cost: {ammo: [blue]}
    move: {who: shooter, squares: 2}
  - id: fragmenting-warhead
    role: optional
    name: Fragmenting warhead
    text: Before the push, the target and everyone with it take 1 [damage].
    cost: {ammo: [yellow]}
    target: {where: square, from_target_of: basic, hits: square}
    damage: [1]
source: Fan data, mdonadoni/ing-sw-2019-chen-dicesare-donadoni, checked against three others
---
kind: weapon
id: railgun
name: Railgun
cost: {ammo: [yellow, yellow, blue]}
effects:
  - id: basic
    name: Basic mode
    text: >-
      A target on your square or in a straight line from it takes 3 [damage]. Walls do not stop the
      shot.
    target: {where: line, through_walls: true}
    damage: [3]
  - id: piercing
    role: mode
    name: Piercing
    text: Up to 2 such targets, in the same direction, take 2 [damage] each.
    target: {where: line, through_walls: true, one_direction: true, count: 2}
    damage: [2, 2]
source: Fan data, mdonadoni/ing-sw-2019-chen-dicesare-donadoni, checked against three others
---
kind: weapon
id: cyberblade
name: Cyberblade
cost: {ammo: [yellow, red]}
effects:
  - id: basic
    name: Basic effect
    text: A target on your square takes 2 [damage].
    target: {where: square}
    damage: [2]
  - id: shadowstep
    role: optional
    name: Shadowstep
    text: You get 1 move, to use before or after any strike.
    move: {who: shooter}
  - id: slice-and-dice
    role: optional
    name: Slice and dice
    text: Another target on your square takes 2 [damage].
    cost: {ammo: [yellow]}
    target: {where: square}
    damage: [2]
source: Fan data, mdonadoni/ing-sw-2019-chen-dicesare-donadoni, checked against three others
---
kind: weapon
id: zx-2
name: ZX-2
cost: {ammo: [yellow, red]}
effects:
  - id: basic
    name: Basic mode
    text: A target that you see takes 1 [damage] and gets 2 [mark].
    target: {where: sight}
    damage: [1]
    marks: 2
  - id: scanner
    role: mode
    name: Scanner
    text: Up to 3 targets that you see get 1 [mark] each.
    target: {where: sight, count: 3}
    marks: 1
source: Fan data, mdonadoni/ing-sw-2019-chen-dicesare-donadoni, checked against three others
---
kind: weapon
id: shotgun
name: Shotgun
cost: {ammo: [yellow, yellow]}
effects:
  - id: basic
    name: Basic mode
    text: A target on your square takes 3 [damage]. You may then push it 1 square.
    target: {where: square}
    damage: [3]
    move: {who: target}
  - id: long-barrel
    role: mode
    name: Long barrel
    text: A target exactly 1 move away takes 2 [damage].
    target: {where: anywhere, min_moves: 1, max_moves: 1}
    damage: [2]
source: Fan data, mdonadoni/ing-sw-2019-chen-dicesare-donadoni, checked against three others
---
kind: weapon
id: power-glove
name: Power Glove
cost: {ammo: [yellow, blue]}
effects:
  - id: basic
    name: Basic mode
    text: >-
      Step onto the square of a target exactly 1 move away. It takes 1 [damage] and gets 2 [mark].
    target: {where: anywhere, min_moves: 1, max_moves: 1}
    damage: [1]
    marks: 2
    move: {who: shooter, when: during}
  - id: rocket-fist
    role: mode
    name: Rocket fist
    text: >-
      Fly 1 or 2 moves in a straight line. On each square that you enter, 1 target may take 2
      [damage].
    cost: {ammo: [blue]}
    target:
      {where: line, min_moves: 1, max_moves: 2, one_direction: true, count: 2,
       spread: different-squares}
    damage: [2, 2]
    move: {who: shooter, squares: 2, when: during}
source: Fan data, mdonadoni/ing-sw-2019-chen-dicesare-donadoni, checked against three others
---
kind: weapon
id: shockwave
name: Shockwave
cost: {ammo: [yellow]}
effects:
  - id: basic
    name: Basic mode
    text: >-
      Up to 3 targets exactly 1 move away take 1 [damage] each. They must be on different squares.
    target: {where: anywhere, min_moves: 1, max_moves: 1, count: 3, spread: different-squares}
    damage: [1, 1, 1]
  - id: tsunami
    role: mode
    name: Tsunami
    text: Everyone exactly 1 move away takes 1 [damage].
    cost: {ammo: [yellow]}
    target: {where: anywhere, min_moves: 1, max_moves: 1, hits: all}
    damage: [1]
source: Fan data, mdonadoni/ing-sw-2019-chen-dicesare-donadoni, checked against three others
---
kind: weapon
id: sledgehammer
name: Sledgehammer
cost: {ammo: [yellow]}
effects:
  - id: basic
    name: Basic mode
    text: A target on your square takes 2 [damage].
    target: {where: square}
    damage: [2]
  - id: pulverize
    role: mode
    name: Pulverize
    text: >-
      A target on your square takes 3 [damage]. You may then push it up to 2 squares in a straight
      line.
    cost: {ammo: [red]}
    target: {where: square}
    damage: [3]
    move: {who: target, squares: 2, straight: true}
source: Fan data, mdonadoni/ing-sw-2019-chen-dicesare-donadoni, checked against three others
