"""A bench on which cards of each sort have the effects that a test gives them."""

from tests.play.bench import Bench
from tests.play.scenarios import parsed

_BOX = {"range": 3, "dice": ["red", "black"]}
_FIEND = {"figures": 3, "speed": 2, "health": 9, "stagger": 5, "special_defense": 0, "attack": _BOX}


def _card(id, effects, **fields):
    return {
        "id": id,
        "name": id,
        "text": "As its effects say.",
        "effects": parsed(effects),
    } | fields


def with_effects(picture, fields=None, **effects):
    """Each keyword is a list of effects in YAML, for one of these cards.

    `action` is gear/action, a main action with speed 2 and an attack. Alpha holds the `reaction`
    and has the class card `kept`, the invader holds two of the `event`, and the `reward` is the
    next Glory Kill card. Each `f` is a fiend, which has the `ability`.
    """
    of = {key: effects.pop(key, "[]") for key in ("action", "reaction", "kept", "reward", "event")}
    action = _card("action", of["action"], action="main", speed=2, attack=_BOX, defense=0)
    gear = [action, _card("reaction", of["reaction"], action="reaction", defense=0)]
    event = _card("event", of["event"], copies=6, defense=0)
    ability = _card("ability", effects.pop("ability", "[]"), **effects)
    cards = [
        {"kind": "weapon", "id": "gear", "name": "Gear", "cards": gear},
        {"kind": "event-set", "id": "plot", "name": "Plot", "cards": [event]},
        {"kind": "class", **_card("kept", of["kept"])},
        {"kind": "glory-kill", **_card("reward", of["reward"])},
        {"kind": "demon", "id": "fiend", "name": "Fiend", "abilities": [ability], **_FIEND},
    ]
    rows = enumerate(picture.split())
    places = [[x, y] for y, row in rows for x, mark in enumerate(row) if mark == "f"]
    mission = {
        "figures": [{"figure": "fiend", "at": at} for at in places],
        "loadouts": [{"marine": "alpha", "weapons": ["gear", "rifle"]}],
        "event_sets": ["plot", "calm", "wary"],
    }
    bench = Bench(picture, mission | (fields or {}), cards)
    for marine in bench.table.marines:
        marine.keep(*[bench.cards["class/kept"]] * (marine.name == "alpha"))
    bench.table.glory_kills.deck = [bench.cards["glory-kill/reward"]]
    bench.give("alpha", "gear/reaction")
    bench.give("invader", "plot/event", "plot/event")
    return bench


def accept(bench):
    """Uses each effect that is on offer, and makes the first of any other choice."""
    while bench.topic not in (None, "act"):
        bench.match.apply(bench.match.legal_actions()[0])


def outcome(bench):
    """What has happened, without who activated and which cards were used."""
    skipped = ("activate", "card", "ability", "event-card")
    return [line for line in bench.told() if line.split()[0] not in skipped]


def shoot(bench, target="fiend#1"):
    bench.activate("alpha", "gear/action")
    bench.attack(target)
    accept(bench)


def be_shot(bench, target="alpha"):
    bench.activate("fiend#1")
    bench.attack(target)
    accept(bench)
