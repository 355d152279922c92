kind: objective
id: prime-the-pumps
name: Prime the Pumps
needs: {objective: 3}
text: >-
  [bonus]: if no demon is adjacent to you, discard 1 action card to remove an objective token from
  your space. The invader gains 2 [argent].
victory: No objective token is left on the map.
frags: 5
---
kind: objective
id: salvage-run
name: Salvage Run
needs: {objective: 4}
text: >-
  A marine may pick up and carry 1 objective token, and cannot move by teleporter while carrying
  it. A fragged marine drops it. A token that is carried to the starting teleporter is saved.
victory: The marines have saved 3 objective tokens.
frags: 6
---
kind: objective
id: quench-the-tyrant
name: Quench the Tyrant
needs: {objective: 2}
text: >-
  The Forge Tyrant cannot suffer damage while an objective token is on the map. [main]: remove an
  objective token from your space.
victory: The Forge Tyrant is fragged.
frags: 6
