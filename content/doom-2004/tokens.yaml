kind: token
id: red-key
name: Red key
count: 1
symbol: "R-k"
color: red
source: Rulebook
---
kind: token
id: yellow-key
name: Yellow key
count: 1
symbol: "Y-k"
color: yellow
source: Rulebook
---
kind: token
id: blue-key
name: Blue key
count: 1
symbol: "B-k"
color: blue
source: Rulebook
---
kind: token
id: bullets
name: Bullets
count: 21
symbol: ":b:"
color: white
source: "Rulebook. Count: fan data, MartinThomasGlass/DoomGen, catalogo.json"
---
kind: token
id: rockets
name: Rockets
count: 15
symbol: ":r:"
color: white
source: "Rulebook. Count: fan data, MartinThomasGlass/DoomGen, catalogo.json"
---
kind: token
id: cells
name: Energy cells
count: 9
symbol: ":c:"
color: white
source: "Rulebook. Count: fan data, MartinThomasGlass/DoomGen, catalogo.json"
---
kind: token
id: health
name: Health token
count: 12
text: A wounded marine who takes it gets up to 3 wounds back.
symbol: "+"
color: green
source: Rulebook
---
kind: token
id: armor
name: Armor token
count: 15
text: It adds 1 to the armor rating until the marine is fragged.
symbol: "arm"
color: green
source: Rulebook. The marines' own armor comes from the same 15.
---
kind: token
id: adrenaline
name: Adrenaline token
text: Spend it as a later turn begins, for 4 more movement points.
symbol: "adr"
color: green
source: Rulebook. With the berserk tokens there are 10.
---
kind: token
id: berserk
name: Berserk token
text: For this turn and the next 2, the marine fights with fists alone, and any hit kills.
symbol: "ber"
color: green
source: Rulebook. With the adrenaline tokens there are 10.
---
kind: token
id: obstacle-1
name: Obstacle
role: obstacle
count: 6
symbol: "###"
color: grey
source: "Fan data: MartinThomasGlass/DoomGen, catalogo.json. It has 20 obstacles, the rulebook 18."
unverified: [count]
---
kind: token
id: obstacle-2
name: Obstacle
role: obstacle
length: 2
count: 10
symbol: "###"
color: grey
source: "Fan data: MartinThomasGlass/DoomGen, catalogo.json. It has 20 obstacles, the rulebook 18."
unverified: [count]
---
kind: token
id: obstacle-3
name: Obstacle
role: obstacle
length: 3
count: 4
symbol: "###"
color: grey
source: "Fan data: MartinThomasGlass/DoomGen, catalogo.json. It has 20 obstacles, the rulebook 18."
unverified: [count]
---
kind: token
id: barrel
name: Exploding barrel
role: barrel
count: 4
text: Any damage destroys it, and gives every adjacent figure 1 wound.
symbol: "(o)"
color: red
source: "Rulebook. Count: fan data, MartinThomasGlass/DoomGen, catalogo.json; most are the backs of other tokens."
unverified: [count]
---
kind: token
id: waste
name: Toxic waste
role: waste
length: 2
count: 5
text: Entering it, or staying in it for a whole turn, costs 1 wound.
symbol: "%%%"
color: green
source: "Rulebook. Count: fan data, MartinThomasGlass/DoomGen, catalogo.json; most are the backs of other tokens."
unverified: [count]
---
kind: token
id: duct
name: Duct
role: duct
count: 11
text: For an invader with Scuttle, any other revealed duct is 1 step away.
symbol: "[=]"
color: grey
source: "Rulebook. Count: fan data, MartinThomasGlass/DoomGen, catalogo.json; most are the backs of other tokens."
unverified: [count]
