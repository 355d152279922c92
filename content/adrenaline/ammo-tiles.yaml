# The 36 ammo tiles of the base game.
kind: ammo-tile
id: yellow-blue-blue
ammo: [yellow, blue, blue]
count: 3
source: Fan data; two implementations of the game agree on it
---
kind: ammo-tile
id: yellow-red-red
ammo: [yellow, red, red]
count: 3
source: Fan data; two implementations of the game agree on it
---
kind: ammo-tile
id: red-blue-blue
ammo: [red, blue, blue]
count: 3
source: Fan data; two implementations of the game agree on it
---
kind: ammo-tile
id: red-yellow-yellow
ammo: [red, yellow, yellow]
count: 3
source: Fan data; two implementations of the game agree on it
---
kind: ammo-tile
id: blue-yellow-yellow
ammo: [blue, yellow, yellow]
count: 3
source: Fan data; two implementations of the game agree on it
---
kind: ammo-tile
id: blue-red-red
ammo: [blue, red, red]
count: 3
source: Fan data; two implementations of the game agree on it
---
kind: ammo-tile
id: red-blue-power-up
ammo: [red, blue]
power_up: true
count: 4
source: Fan data; two implementations of the game agree on it
---
kind: ammo-tile
id: yellow-blue-power-up
ammo: [yellow, blue]
power_up: true
count: 4
source: Fan data; two implementations of the game agree on it
---
kind: ammo-tile
id: red-yellow-power-up
ammo: [red, yellow]
power_up: true
count: 4
source: Fan data; two implementations of the game agree on it
---
kind: ammo-tile
id: red-red-power-up
ammo: [red, red]
power_up: true
count: 2
source: Fan data; two implementations of the game agree on it
---
kind: ammo-tile
id: blue-blue-power-up
ammo: [blue, blue]
power_up: true
count: 2
source: Fan data; two implementations of the game agree on it
---
kind: ammo-tile
id: yellow-yellow-power-up
ammo: [yellow, yellow]
power_up: true
count: 2
source: Fan data; two implementations of the game agree on it
