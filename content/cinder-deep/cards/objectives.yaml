# A card prints its own text. Its triggers say the same again, for `check` and `solve`.
kind: objective
id: prime-the-pumps
name: Prime the Pumps
needs: {objective: 3}
text: "[main]: remove an objective token within range 1. The invader gains 2 [argent]."
victory: No objective token is left on the map.
frags: 5
triggers:
  - id: prime
    event: {use: objective}
    action: main
    repeat: true
    do: [{remove: this}, {add: {argent: 2}}]
  - {id: primed, if: {objective: 0}, do: [{win: marines}]}
---
# The mission gives its objective tokens `carry: true`, and has something with the tag `depot`.
kind: objective
id: salvage-run
name: Salvage Run
needs: {objective: 4}
text: >-
  A marine may pick up and carry 1 objective token. A fragged marine drops it. A token that is
  carried to the depot is saved: remove it from the map.
victory: The marines have saved 3 objective tokens.
frags: 6
counters: {saved: 0}
triggers:
  - id: save
    event: {bring: objective, to: depot}
    repeat: true
    do: [{remove: this}, {add: {saved: 1}}]
  - {id: salvaged, if: {saved: 3}, do: [{win: marines}]}
---
# The mission lists a Forge Tyrant with `later: true`.
kind: objective
id: quench-the-tyrant
name: Quench the Tyrant
needs: {objective: 2}
text: >-
  [main]: remove an objective token within range 1. When no objective token is left, place the
  Forge Tyrant.
victory: The Forge Tyrant is fragged.
frags: 6
triggers:
  - {id: quench, event: {use: objective}, action: main, repeat: true, do: [{remove: this}]}
  - {id: rise, if: {objective: 0}, do: [{place: forge-tyrant}]}
  - {id: broken, event: {frag: forge-tyrant}, do: [{win: marines}]}
