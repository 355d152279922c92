kind: objective
id: containment-protocol
name: Containment Protocol
needs: {objective: 1}
text: >-
  In each activation, a marine may once trade 1 card in hand for 1 progress token on an adjacent
  objective token; that lets the invader draw 1 event card. With 2 progress tokens on it, an
  objective token leaves the map together with them, and the invader gains 3 [argent].
victory: No objective token is left on the map.
frags: 6
uses: 1
use_discards: 1
triggers:
  - {id: progress, event: {use: objective}, repeat: true, do: [{draw: 1, to: invader}]}
  - id: contained
    event: {use: objective}
    times: 2
    repeat: true
    do: [{remove: this}, {add: {argent: 3}}]
  - {id: victory, if: {objective: 0}, do: [{win: marines}]}
source: Polish rulebook
---
kind: objective
id: sample-collection
name: Sample Collection
needs: {objective: 3}
text: The samples are 3 objective tokens. Demons from yellow or red portals carry them.
victory: The marines have all 3 samples.
frags: 6
optional_script: true
counters: {samples: 0}
triggers:
  - {id: take, event: {use: objective}, repeat: true, do: [{remove: this}, {add: {samples: 1}}]}
  - {id: victory, if: {samples: 3}, do: [{win: marines}]}
source: >-
  A summary of fan data, kozka/valkyrie-universalis, reglas-doom.md.
  How a marine takes a sample is our reading, and the mission must bring the tokens onto the map.
unverified: [needs, text, victory, frags, triggers]
---
kind: objective
id: asset-extraction
name: Asset Extraction
needs: {progress: 4}
text: The marines collect progress tokens.
victory: The marines have 4 progress tokens.
optional_script: true
counters: {assets: 0}
triggers:
  - {id: take, event: {use: progress}, repeat: true, do: [{remove: this}, {add: {assets: 1}}]}
  - {id: victory, if: {assets: 4}, do: [{win: marines}]}
source: >-
  A summary of fan data, kozka/valkyrie-universalis, reglas-doom.md.
  That the tokens lie on the map, and how a marine takes one, is our reading.
unverified: [needs, text, victory, frags, triggers]
---
kind: objective
id: priority-escort
name: Priority Escort
needs: {objective: 1}
text: As the round ends, an adjacent marine may move the escorted token up to 3 spaces.
victory: The escorted token reaches its goal.
optional_script: true
triggers:
  - {id: victory, event: {bring: objective, to: goal}, do: [{win: marines}]}
source: >-
  A summary of fan data, kozka/valkyrie-universalis, reglas-doom.md.
  The mission gives its objective token `escort: 3`, and has something with the tag `goal`.
unverified: [needs, text, victory, frags, triggers]
---
kind: objective
id: guard-duty
name: Guard Duty
source: "By name only: fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [needs, text, victory, frags]
---
kind: threat
id: infestation
name: Infestation
doors_open_portals: true
portals_hold_doors: true
text: >-
  Face-up portals summon at setup. A marine who opens a door turns up every portal that no wall,
  door or blocking terrain now shuts off, and those summon at once. When that activation ends,
  each type of demon new to the map adds 1 invader card to the initiative deck. While any portal
  remains, doors stay shut to demons.
source: Polish rulebook
---
kind: threat
id: horde
name: Horde
portal_spaces: 2
text: >-
  In each Status Phase, the invader picks 1 or 2 spaces with portals. In each, the first portal that
  is left summons, and is used up.
source: "A summary, from the rulebook and fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [text, portal_spaces]
---
kind: threat
id: assault
name: Assault
threat_tokens:
  start: 3
  gain: 2
  turn_up: {blue: 2, yellow: 1}
  frag_turns_up: red
  summon: {blue: 1, yellow: 2, red: 3}
text: >-
  The invader starts with 3 threat tokens, and gains 2 in each Status Phase. He may then pay 1 to
  turn up 2 blue portals or 1 yellow portal. He may also pay to summon at a face-up portal: 1 for
  blue, 2 for yellow, 3 for red. That portal turns face down again. Each fragged marine turns up 1
  red portal.
source: "A summary, from the rulebook and fan data, kozka/valkyrie-universalis, reglas-doom.md"
unverified: [text, threat_tokens]
