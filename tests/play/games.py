"""Small, crowded missions, and a random player who would rather fight than stop."""

from functools import cache
from random import Random

from authoring.games.doom2016.play.match import Match
from tests.maps import Maze
from tests.play.scenarios import drawn_scenario, parsed

THREATS = [None, "infestation", "horde", "assault"]
_ZEAL = {"stop": 1, "attack": 60, "open": 30, "pick-up": 30, "use": 20, "card": 12, "step": 3}
_ARENA = """
    TA.~g.T1.t
    BC#~..x...
    D+..b.x.2.
    ........~c
    T...#o..~.
    .1.....3.+
"""
_ARENA_FIELDS = """
    frag_limit: 4
    doors: [{at: [6, 0], side: east}, {at: [6, 4], side: east}]
    portals: [{at: [1, 5], tier: red}, {at: [3, 5], tier: blue, face_up: true}]
    triggers:
      - {id: wave, event: round-start, if: {round: 2}, do: [{summon: rift}]}
      - {id: clear, if: {demons: 0, round: {min: 3}}, do: [{win: marines}]}
      - {id: late, event: round-end, if: {round: 7}, do: [{win: invader}]}
"""


@cache
def arena(threat, marines):
    """Two rooms with doors between them, and every kind of terrain and figure."""
    fields = parsed(_ARENA_FIELDS) | {"threat": threat}
    fields["portals"].append({"at": [4, 3], "tier": "yellow", "tag": "rift"})
    fields["without"] = [["squad", "class"], ["squad", "argent", "glory-kill"], []][marines % 3]
    face = {"walls": [{"at": [6, 2], "side": "east", "length": 2}]}
    return drawn_scenario(_ARENA, fields, marines=marines, face=face)


def maze(seed):
    """A random map that is dense with barriers."""
    chance = Random(seed)
    layout = Maze(chance, "doom-2016", (7, 6))
    marks = dict(layout.marks)
    floor = [at for at in layout.spaces if marks[at] == "."]
    marks |= zip(chance.sample(floor, len(floor)), "ABTTggb123t+c", strict=False)
    picture = "\n".join("".join(marks[x, y] for x in range(7)) for y in range(6))
    edges = {
        kind: [{"at": at, "side": side, "length": 1} for at, side in listed]
        for kind, listed in layout.edges.items()
    }
    late = {"id": "late", "event": "round-end", "if": {"round": 5}, "do": [{"win": "invader"}]}
    fields = {"doors": edges.pop("doors"), "threat": THREATS[seed % 4], "triggers": [late]}
    return drawn_scenario(picture, fields, face=edges)


def eager_choice(match, chance):
    actions = match.legal_actions()
    return chance.choices(actions, [_ZEAL.get(action.kind, 3) for action in actions])[0]


def eager_game(scenario, seed, watch=None, rounds=None):
    """`watch` is shown the match before each choice. After `rounds`, both sides only pass."""
    match, chance = Match(scenario, seed), Random(seed)
    while not match.is_over:
        if watch:
            watch(match)
        is_late = rounds and match.table.game.round > rounds
        match.apply(match.legal_actions()[-1] if is_late else eager_choice(match, chance))
    return match
