"""Missions that are played with the cards from the box, and their stand-ins."""

import json
from functools import cache

from authoring.games.doom2016.model import cards
from tests.maps import BASES
from tests.play.games import THREATS
from tests.play.scenarios import GAME, pack_of, parsed, scenario_of

BOX = BASES["doom-2016"]
_GRID = """\
............
...#........
.......~....
..x.........
............
......#.....
............
............
"""
_FIELDS = """
    id: yard
    title: Yard
    tiles: [{tile: yard, at: [0, 0]}]
    teleporters: [{at: [0, 0], active: true}, {at: [0, 7], active: true}]
    portals:
      - {at: [9, 1], tier: blue, face_up: true}
      - {at: [9, 4], tier: yellow}
      - {at: [9, 6], tier: red, face_up: true}
    tokens:
      - {token: objective, at: [0, 2], escort: 3}
      - {token: objective, at: [1, 6]}
      - {token: objective, at: [11, 0]}
      - {token: progress, at: [2, 0]}
      - {token: progress, at: [0, 4]}
      - {token: progress, at: [2, 7]}
      - {token: progress, at: [11, 3]}
    zones: [{tag: goal, at: [11, 7]}]
    triggers: [{id: late, event: round-end, if: {round: 5}, do: [{win: invader}]}]
"""
_WAY_OUT = {"id": "out", "event": {"enter": "goal"}, "do": [{"win": "marines"}]}


@cache
def _pack():
    return pack_of(
        [json.dumps({"kind": "tile", "id": "yard", "faces": {"A": {"grid": _GRID}}})], []
    )


@cache
def yard(number):
    """One open room. The cards take turns, so the numbers from 0 to 5 bring all of them."""

    def some(count, kind, *roles):
        ids = [each.id for each in BOX.all(kind) if not roles or each.role in roles]
        return [ids[(number * count + n) % len(ids)] for n in range(count)]

    demons = zip(some(3, cards.Demon), ([4, 0], [4, 3], [8, 3]), strict=True)
    found = zip(
        some(3, cards.WeaponSet, "pickup", "grenade"), ([1, 0], [0, 1], [1, 1]), strict=True
    )
    fields = parsed(_FIELDS) | {
        "threat": THREATS[number // 3 % 4 - 2],
        "objective": some(1, cards.Objective)[0],
        "invasion": [BOX.all(cards.Invasion)[(number + number // 5) % 5].id],
        "event_sets": some(3, cards.EventSet),
        "loadouts": [{"marine": "alpha", "weapons": some(2, cards.WeaponSet, "starting")}],
        "figures": [{"figure": id, "at": at} for id, at in demons],
    }
    fields["tokens"] += [{"token": id, "at": at} for id, at in found]
    fields["triggers"] += [_WAY_OUT] * (number % 3 == 1)  # which overrules an optional script
    scene = GAME.scene(GAME.map_model(**fields), _pack())
    return scenario_of(scene.with_marines(4 - number % 4).position)
