kind: weapon
id: tangle
name: Tangle
effects:
  - {id: shot, name: Shot, target: {where: sight}, damage: [2]}
  - {id: dash, role: optional, name: Dash, needs: shot, move: {who: shooter}}
  - {role: optional, name: Typo, target: {same_as: shto}}  # expect: error effect-link
  - {role: optional, name: Early, needs: late}  # expect: error effect-link
  - {id: late, role: optional, name: Late, target: {from_target_of: dash}}  # expect: error effect-link
  - {role: mode, name: Alone, target: {same_as: shot}}  # expect: error effect-link
---
kind: weapon
id: stolen-fang
name: Stolen Fang
effects:
  - {name: Bite, applies: [venom]}  # expect: error foreign-token
---
kind: weapon
id: shotgun  # expect: note shadowed-id
name: Dozer's Third
character: dozer  # expect: error character-weapons
effects: [{name: Blast}]
---
{kind: ammo-tile, id: heap, ammo: [red, red, red], power_up: true}  # expect: error schema
