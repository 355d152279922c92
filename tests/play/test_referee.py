"""The referee is worth something only if it refuses a log that breaks a rule."""

from copy import deepcopy
from functools import cache

import pytest

from tests.play.games import arena, eager_game
from tests.play.referee import judge
from tests.play.referee_log import FoulError


def doctored(threat, event, is_wanted):
    """The set-up, a copy of the first honest log that has such a line, and that line's index."""
    for seed in range(40):
        log = honest_log(threat, seed)
        for index, line in enumerate(log):
            if line["event"] == event and is_wanted(line):
                return arena(threat, 2).setup, deepcopy(log), index
    raise AssertionError(f"no game has such a line of {event}")


@cache
def honest_log(threat, seed):
    return eager_game(arena(threat, 2), seed).log


def is_marines(line):
    return "#" not in line["figure"]


def is_demons(line):
    return "#" in line["figure"]


def moved(line, name=None):
    return {name or first: [9, 0] for first in list(line["figures"])[:1]}


CHANGES = [
    ("setup", bool, lambda it: {"figures": it["figures"] | {"alpha": [2, 2]}}, "cannot start"),
    ("setup", bool, lambda it: {"figures": it["figures"] | moved(it, "grunt#1")}, "its entry"),
    ("draw", is_marines, lambda it: {"cards": it["cards"][1:]}, "must draw 3"),
    ("draw", is_marines, lambda it: {"cards": ["kit/dash"] * 3}, "cannot be on top"),
    ("round", bool, lambda it: {"initiative": [*it["initiative"], "invader"]}, "initiative deck"),
    ("card", bool, lambda it: {"card": "cannon/boom"}, "not in the hand"),
    ("step", bool, lambda it: {"cost": it["cost"] + 1}, "step costs"),
    ("step", lambda it: it["cost"] == 2, lambda it: {"cost": 1}, "step costs 2"),
    ("step", is_marines, lambda it: {"to": [8, 4]}, "no step leads"),
    ("step", is_marines, lambda it: {"to": [2, 1]}, "cannot stand"),
    ("step", lambda it: "size" in it, lambda it: {"to": [8, 0]}, "no step leads"),
    ("open", bool, lambda it: {"door": 1 - it["door"]}, "not on its edge|not closed"),
    ("attack", bool, lambda it: {"cover": not it["cover"]}, "cover is"),
    ("attack", bool, lambda it: {"damage": it["damage"] + 1}, "damage is"),
    ("attack", bool, lambda it: {"rolls": [4] * len(it["rolls"])}, "die shows 4"),
    ("attack", bool, lambda it: {"rolls": [*it["rolls"], 1]}, "rolls . dice"),
    ("attack", bool, lambda it: {"defense": []}, "a card is revealed"),
    ("attack", is_demons, lambda it: {"defense": ["calm/none"]}, "cannot be on top"),
    ("attack", is_marines, lambda it: {"target": it["figure"]}, "a friend"),
    ("attack", lambda it: it["defense"][1:], lambda it: {"cover": False}, "cover is True"),
    ("frag", bool, lambda it: {"by": "script"}, "expected frag"),
    ("respawn", bool, lambda it: {"at": [9, 0]}, "cannot respawn"),
    ("pickup", bool, lambda it: {"at": [1, 1]}, "not on its space"),
    ("push", bool, lambda it: {"to": [9, 1]}, "nearest free"),
    ("summon", bool, lambda it: {"figures": {}}, "no group"),
    ("summon", bool, lambda it: {"figures": it["figures"] | moved(it)}, "nearer|no room"),
    ("summon", bool, lambda it: {"figures": {"grunt#1": [4, 4]}}, "no new number"),
    ("argent", bool, lambda it: {"amount": it["amount"] + 3}, "from nowhere"),
    ("end", bool, lambda it: {"winner": None}, "expected end"),
]


@pytest.mark.parametrize(("event", "is_wanted", "change", "complaint"), CHANGES)
def test_a_changed_line_is_refused(event, is_wanted, change, complaint):
    setup, log, index = doctored("horde", event, is_wanted)
    log[index] |= change(log[index])
    with pytest.raises(FoulError, match=f"^[^\n]*({complaint})"):
        judge(setup, log)


@pytest.mark.parametrize(
    ("threat", "event"),
    [
        *(("horde", e) for e in ("draw", "round", "activate", "frag", "respawn", "heal", "gain")),
        *(("horde", event) for event in ("sprint", "summon", "push", "trigger", "end")),
        ("infestation", "summon"),
        ("infestation", "initiative"),
    ],
)
def test_a_missing_line_is_refused(threat, event):
    setup, log, index = doctored(threat, event, bool)
    del log[index]
    with pytest.raises(FoulError):
        judge(setup, log)


@pytest.mark.parametrize(
    ("event", "complaint"), [("attack", "no attack left"), ("sprint", "no main action|not in the")]
)
def test_a_repeated_line_is_refused(event, complaint):
    setup, log, index = doctored("horde", event, lambda line: not line.get("damage"))
    log.insert(index, log[index])
    with pytest.raises(FoulError, match=complaint):
        judge(setup, log)


def test_steps_beyond_the_points_are_refused():
    setup, log, index = doctored("horde", "activate", lambda line: line["figure"] == "grunt#1")
    steps = [{"event": "step", "figure": "grunt#1", "to": [x, 0], "cost": 1} for x in (5, 4) * 3]
    with pytest.raises(FoulError, match="too few movement points"):
        judge(setup, log[: index + 1] + steps)


def test_a_threat_does_not_summon_by_the_rule_of_another():
    with pytest.raises(FoulError, match=r"cannot summon now|expected"):
        judge(arena("infestation", 2).setup, honest_log("horde", 0))
