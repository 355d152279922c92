"""Missions with random scripts, and cards with random effects."""

import json
from random import Random

from pydantic import ValidationError

from authoring.games.doom2016.model.card_effects import IN_AN_ATTACK, Act, CardEffect
from tests.play.scenarios import GAME, drawn_scenario, pack_of, plain_pack, scenario_of
from tests.script.random_scripts import random_case

_NUMBERS = {"speed": 3, "attack": {"range": 3, "dice": ["black"] * 3}, "special_defense": 1}
_LATE = {"id": "too-late", "event": "round-end", "if": {"round": 8}, "do": [{"win": "invader"}]}


def scripted(seed):
    """One of those with which the search is tested. None if it is for another game."""
    case = random_case(seed)
    if case.game != "doom-2016":
        return None
    parts = [
        _NUMBERS | {"stagger": 1} | part if part["kind"] == "demon" else part for part in case.parts
    ]
    pack = pack_of(["\n---\n".join(map(json.dumps, parts))], [plain_pack()])
    fields = {key: value for key, value in case.mission.items() if key != "kind"}
    mission = GAME.map_model(**fields | {"triggers": [*fields["triggers"], _LATE]})
    return scenario_of(GAME.scene(mission, pack).with_marines(mission.squads[-1]).position)


_TIMINGS = ["play", "status", "activate", "activation-end", "round-end", "open", "frag"]
_TIMINGS += ["glory-kill", *IN_AN_ATTACK, *IN_AN_ATTACK]
_RECIPIENTS = ["self", "this", "attacker", "defender", {"each": "figure", "range": {"max": 1}}]
_RECIPIENTS += [{"one": "marine"}, {"one": "demon", "range": {"max": 3}, "of": "this"}]
_ACTS = [*Act.examples, {"attack": "any"}, {"attack": "back"}, {"damage": 9}, {"move": 3}]
_BRAWL = """
    TA~g.1
    B.#.h.
    .b....
    T.g.o.
    2.+...
"""


def _effect(chance, costs):
    while True:
        acts = [dict(act) for act in chance.sample(_ACTS, chance.choice([1, 2]))]
        for act in acts:
            if next(iter(act)) in Act.allows["to"]:
                act["to"] = chance.choice(_RECIPIENTS)
        effect = {"timing": chance.choice(_TIMINGS), "cost": chance.choice(costs), "do": acts}
        effect["of"] = chance.choice([None, None, "friend", "enemy"])
        try:
            CardEffect.model_validate(effect)
        except ValidationError:
            continue
        return {key: value for key, value in effect.items() if value}


def with_random_effects(seed):
    """Every kind of card that can have effects has some, however little sense they make."""
    chance = Random(seed)

    def card(id, *costs, **fields):
        effects = [_effect(chance, [None, *costs]) for _ in range(2)]
        return {"id": id, "name": id, "text": "Chance.", "effects": effects, **fields}

    shot = {"range": 4, "dice": ["red", "black"]}
    kit = [card(a, action=a, speed=2, attack=shot, defense=1) for a in ("main", "bonus")]
    kit += [card(f"r{n}", action="reaction", defense=0) for n in range(2)]
    events = [card(f"e{n}", copies=2, defense=n) for n in range(3)]
    demon = {"figures": 4, "health": 4, "stagger": 2, "abilities": [card("trick", {"argent": 1})]}
    cards = [
        {"kind": "weapon", "id": "gear", "name": "Gear", "role": "standard", "cards": kit},
        {"kind": "event-set", "id": "wild", "name": "Wild", "cards": events},
        {"kind": "class", **card("wild", {"exhaust": True}, {"move": 1}, copies=4)},
        {"kind": "glory-kill", **card("wild", {"discard": True}, copies=9)},
        {"kind": "demon", "id": "wild", "name": "Wild", **_NUMBERS, **demon},
    ]
    fields = {
        "threat": "horde",
        "event_sets": ["wild", "calm", "odd"],
        "doors": [{"at": [2, 2], "side": "east", "length": 1}],
        "figures": [{"figure": "wild", "at": at} for at in ([2, 2], [3, 3])],
        "triggers": [_LATE | {"if": {"round": 4}}],
    }
    return drawn_scenario(_BRAWL, fields, cards)
