# The reference sheet is not in the rulebook, so little more than its examples give is here.
# To fill in the rest, run `doomkit box`.
kind: invader
id: zombie
name: Zombie
plural: Zombies
figures: 12
dice: [red, blue]
source: Russian rulebook
unverified: [melee, abilities]
---
kind: invader
id: imp
name: Imp
plural: Imps
figures: 12
source: Russian rulebook
unverified: [melee, abilities]
---
kind: invader
id: trite
name: Trite
plural: Trites
figures: 12
movement: 5
abilities: [scuttle]
source: Russian rulebook
unverified: [melee, abilities]
---
kind: invader
id: demon
name: Demon
plural: Demons
size: [2, 1]
figures: 6
armor: 3
abilities: [watchful]
source: "Russian rulebook. Watchful: one fan source"
unverified: [melee, abilities]
---
kind: invader
id: archvile
name: Archvile
plural: Archviles
figures: 6
source: Russian rulebook
unverified: [melee, abilities]
---
kind: invader
id: mancubus
name: Mancubus
plural: Mancubi
size: [2, 2]
figures: 6
dice: [yellow, blue, green]
source: Russian rulebook
unverified: [melee, abilities]
---
kind: invader
id: hell-knight
name: Hell Knight
plural: Hell Knights
size: [2, 2]
figures: 6
source: Russian rulebook
unverified: [melee, abilities]
---
kind: invader
id: cyberdemon
name: Cyberdemon
plural: Cyberdemons
size: [2, 2]
figures: 3
source: Russian rulebook
unverified: [melee, abilities]
