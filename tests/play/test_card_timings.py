"""When a card effect is on offer: its timing, its conditions and its cost."""

import pytest

from authoring.games.doom2016.play.rules import moments
from tests.play.bench import Bench
from tests.play.effect_bench import accept, be_shot, outcome, shoot, with_effects

DRAW = "do: [{draw: 1}]"
IN_ORDER = ["before-attack", "before-defense", "defend", "attack", "after-attack", "after-defense"]


def draws(bench):
    return sum(line.startswith("draw") for line in bench.told())


def test_the_timings_of_an_attack_come_in_order():
    def effects(*numbers):
        return str([{"timing": IN_ORDER[n], "do": [{"draw": n + 1}]} for n in numbers])

    bench = with_effects("A.f", kept=effects(0, 3, 4), ability=effects(1, 2, 5))
    bench.stack("invader", "calm/one", "calm/one", "wary/two")
    bench.told()
    shoot(bench)
    lines = [line for line in bench.table.log[-13:] if line["event"] in ("draw", "attack")]
    assert [len(line.get("cards", ())) for line in lines] == [1, 2, 3, 4, 0, 5, 6]
    assert bench.last("attack")["defense"] == ["wary/two"]


def activate(bench):
    bench.activate("alpha")


def end_activation(bench):
    bench.give("alpha", "kit/vest", "kit/vest", "kit/vest")
    bench.activate("alpha")
    bench.stop()


def open_the_door(bench):
    bench.activate("alpha", "kit/walk")
    bench.do("open", 0)


def glory_kill(bench):
    bench["fiend#1"].damage = 5
    bench.activate("alpha", "kit/walk")
    bench.step((1, 0), (2, 0))


def end_round(bench):
    bench.run(moments.happen(bench.table, "round-end"))


def begin_round(bench):
    bench.give("invader", *["calm/none"] * 4)
    bench.status_phase()
    bench.stop()


@pytest.mark.parametrize(
    ("sort", "timing", "of", "deed", "times"),
    [
        ("kept", "activate", "self", activate, 1),
        ("kept", "activation-end", "self", activate, 0),
        ("kept", "activation-end", "self", end_activation, 1),
        ("kept", "open", "self", open_the_door, 1),
        ("kept", "glory-kill", "self", glory_kill, 1),
        ("kept", "frag", "self", glory_kill, 0),
        ("kept", "frag", "enemy", glory_kill, 1),
        ("kept", "round-end", "self", end_round, 1),
        ("kept", "status", "self", begin_round, 1),
        ("reward", "gain", "self", glory_kill, 1),
        ("reaction", "activate", "self", activate, 1),
        ("reaction", "defend", "self", be_shot, 1),
        ("reaction", "defend", "self", shoot, 0),
        ("action", "attack", "self", shoot, 1),
        ("action", "attack", "self", be_shot, 0),
        ("ability", "frag", "self", glory_kill, 1),
        ("ability", "attack", "self", be_shot, 1),
        ("ability", "attack", "friend", be_shot, 2),
        ("ability", "attack", "enemy", be_shot, 0),
        ("ability", "open", "enemy", open_the_door, 2),
        ("event", "activate", "friend", activate, 0),
        ("event", "activate", "enemy", activate, 1),
        ("event", "defend", "friend", shoot, 1),
        ("event", "status", "friend", begin_round, 1),
    ],
)
def test_an_effect_comes_at_its_timing_for_those_that_it_is_about(sort, timing, of, deed, times):
    """The invader holds two of the event card, but identical ones are not played at once."""
    door = {"doors": [{"at": [0, 0], "side": "south", "length": 1}]}
    bench = with_effects("A.ff", door, **{sort: f"[{{timing: {timing}, of: {of}, {DRAW}}}]"})
    deed(bench)
    accept(bench)
    assert draws(bench) == times


def test_an_action_cards_effect_holds_only_in_its_own_attack():
    bench = with_effects("Af", action="[{timing: attack, do: [{add_damage: 5}]}]")
    bench.activate("alpha", "gear/action", "kit/jab")
    bench.attack("fiend#1")
    assert bench.last("attack")["damage"] == 1


@pytest.mark.parametrize(("sort", "owner"), [("reaction", "alpha"), ("event", "invader")])
def test_a_card_from_the_hand_is_optional_and_is_discarded(sort, owner):
    bench = with_effects("A.f", **{sort: "[{timing: activate, of: friend, do: [{move: 1}]}]"})
    name, held = "alpha" if sort == "reaction" else "fiend#1", len(bench.piles(owner).hand)
    bench.activate(name)
    bench.stop()
    assert len(bench.piles(owner).hand) == held
    bench.activate(name)
    accept(bench)
    assert (len(bench.piles(owner).hand), len(bench.piles(owner).discards)) == (held - 1, 1)


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("range: 2", True),
        ("range: {max: 1}", False),
        ("away: 1", True),
        ("away: {min: 2}", False),
        ("dealt: 2", True),
        ("dealt: 0", False),
        ("suffered: 3", True),
        ("suffered: {max: 2}", False),
        ("moved: 1", True),
        ("moved: 0", False),
        ("large: false", True),
        ("large: true", False),
        ("least_damaged: false", True),
        ("least_damaged: true", False),
        ("range: 2, moved: 0", False),
    ],
)
def test_a_condition_is_about_the_figure_of_the_timing(condition, holds):
    """Bravo steps once, and shoots from next to Alpha, whose card it is."""
    effect = f"[{{timing: after-attack, of: friend, if: {{{condition}}}, {DRAW}}}]"
    bench = with_effects("B..ff A....", kept=effect)
    bench["bravo"].damage = 3
    bench.activate("bravo", "rifle/burst")
    bench.step((1, 0))
    bench.attack("fiend#1")
    assert draws(bench) == holds


def test_an_exhausted_card_readies_as_its_marine_activates():
    bench = with_effects("A.f", kept=f"[{{timing: defend, cost: {{exhaust: true}}, {DRAW}}}]")
    be_shot(bench)
    be_shot(bench)
    assert draws(bench) == 1
    bench.activate("alpha")
    be_shot(bench)
    assert draws(bench) == 1


def test_a_glory_kill_card_is_kept_until_it_is_discarded_for_its_effect():
    bench = with_effects("A.f.", reward="[{cost: {discard: true}, do: [{move: 3}]}]")
    glory_kill(bench)
    bench.do("effect", "glory-kill/reward#1", "alpha")
    assert (bench.points, len(bench.table.glory_kills.discards)) == (4, 1)
    bench.activate("alpha")
    assert not bench.offered("effect")


def test_each_figure_pays_argent_from_its_own_card():
    bench = with_effects("A.ffg", ability="[{cost: {argent: 1}, do: [{move: 1}]}]", argent=1)
    bench.table.argent.update({"fiend": 3, "grunt": 5, "": 5})
    bench.activate("fiend#2")
    bench.do("effect", "fiend/ability#1", "fiend#2")
    assert outcome(bench) == ["argent fiend -2"]
    bench.activate("fiend#3")
    assert not bench.offered("effect")


def test_an_effect_may_cost_movement_points():
    bench = with_effects("A.f", kept=f"[{{cost: {{move: 2}}, {DRAW}}}]")
    bench.activate("alpha", "kit/jab")
    assert not bench.offered("effect")
    bench.give("alpha", "kit/dash")
    bench.do("card", "kit/dash")
    bench.do("effect", "class/kept#1", "alpha")
    assert bench.points == 2


def test_an_effect_at_will_is_used_once_in_an_activation():
    bench = with_effects("A.f", ability="[{do: [{move: 1}]}]")
    for _ in range(2):
        bench.activate("fiend#1")
        bench.do("effect", "fiend/ability#1", "fiend#1")
        assert (bench.points, bench.offered("effect")) == (3, set())


@pytest.mark.parametrize(("optional", "topic"), [("true", "effect"), ("false", "act")])
def test_a_free_effect_happens_by_itself_unless_it_is_optional(optional, topic):
    bench = with_effects("A.f", kept=f"[{{timing: activate, optional: {optional}, {DRAW}}}]")
    bench.activate("alpha")
    assert (bench.topic, draws(bench)) == (topic, topic == "act")


def test_an_ability_may_take_the_main_action():
    ability = {"id": "rest", "name": "Rest", "text": "Draw.", "action": "main"}
    ability["effects"] = [{"do": [{"draw": 1}]}]
    card = {"kind": "marine", "id": "alpha", "name": "Alpha", "health": 10, "sprint": 6}
    bench = Bench("A.", "", [card | {"replaces": True, "abilities": [ability]}])
    bench.activate("alpha")
    bench.do("effect", "alpha/rest#1", "alpha")
    assert not bench.offered("card") | bench.offered("sprint")
    bench.activate("alpha", "kit/walk")
    assert not bench.offered("effect")
