"""What each verb of a card effect does. Every die shows 1 unless it is loaded."""

import pytest

from tests.play.effect_bench import accept, be_shot, outcome, shoot, with_effects


@pytest.mark.parametrize(
    ("timing", "acts", "top", "expected"),
    [
        ("before-attack", "{add_dice: [red]}", "calm/none", {"dice": ["red", "black", "red"]}),
        ("play", "{add_dice: [black]}", "calm/none", {"dice": ["red", "black", "black"]}),
        ("before-attack", "{drop_dice: 1}", "calm/none", {"dice": ["black"]}),
        ("before-attack", "{drop_dice: 5}", "calm/none", {"dice": [], "damage": 0}),
        ("before-attack", "{cover: true}", "wary/two", {"cover": True, "damage": 2}),
        ("attack", "{add_damage: 2}", "calm/one", {"damage": 3}),
        ("attack", "{add_damage: 2}", "wary/dodge", {"damage": 0}),
        ("attack", "{add_shields: 1}", "calm/none", {"damage": 1}),
        ("attack", "{pierce: 1}", "wary/two", {"damage": 1}),
        ("attack", "{pierce: 3}", "calm/one", {"damage": 2}),
        ("attack", "{pierce: 3}", "wary/dodge", {"damage": 0}),
        ("attack", "{redraw: true}", "wary/dodge", {"defense": ["wary/dodge", "calm/none"]}),
    ],
)
def test_an_act_changes_the_attack(timing, acts, top, expected):
    bench = with_effects("A.f", action=f"[{{timing: {timing}, do: [{acts}]}}]")
    bench.stack("invader", top)
    shoot(bench)
    line = bench.last("attack")
    assert {key: line[key] for key in expected} == expected


@pytest.mark.parametrize(("most", "rolls"), [(1, [2, 1]), ("all", [2, 3])])
def test_a_reroll_takes_up_to_so_many_dice(most, rolls):
    bench = with_effects("A.f", action=f"[{{timing: attack, do: [{{reroll: {most}}}]}}]")
    bench.roll(0, 1, 2, 3)
    shoot(bench)
    assert bench.last("attack")["rolls"] == rolls


@pytest.mark.parametrize("smoke", ["[]", "[{timing: before-defense, do: [{cover: true}]}]"])
def test_cover_that_is_taken_away_is_not_given_back(smoke):
    aimed = "[{timing: before-attack, do: [{cover: false}]}]"
    bench = with_effects("A~f", action=aimed, event=smoke)
    shoot(bench)
    assert bench.last("attack")["cover"] is False


def test_no_effect_gives_a_large_figure_cover():
    bench = with_effects("A.o.", event="[{timing: before-defense, do: [{cover: true}]}]")
    shoot(bench, "ogre#1")
    assert bench.last("attack")["cover"] is False


def test_added_range_is_for_the_next_attack_only():
    bench = with_effects("A....f", action="[{do: [{add_range: 2}]}]")
    bench.give("alpha", "kit/jab")
    shoot(bench)
    bench.do("card", "kit/jab")
    bench.step((1, 0), (2, 0))
    assert not bench.offered("attack")


def test_added_range_is_lost_when_the_activation_ends():
    bench = with_effects("A....f", action="[{do: [{add_range: 2}]}]")
    bench.activate("alpha", "gear/action")
    bench.step((1, 0), (2, 0))
    bench.stop()
    bench.activate("alpha", "kit/jab")
    assert not bench.offered("attack")


@pytest.mark.parametrize(
    ("acts", "told"),
    [
        ("{damage: 2, to: defender}", ["damage fiend#1 2"]),
        ("{damage: 9, to: defender}", ["damage fiend#1 9", "frag fiend#1 damage"]),
        ("{damage: 1, to: attacker}", ["damage alpha 1"]),
        ("{damage: 1, to: {each: demon}}", [f"damage fiend#{n} 1" for n in (1, 2, 3)]),
        ("{damage: 1, to: {each: figure, range: 1}}", ["damage bravo 1"]),
        ("{damage: 1, to: {each: marine, range: {max: 1}}}", ["damage alpha 1", "damage bravo 1"]),
        ("{damage: 1, to: {one: demon, range: {min: 1}, of: defender}}", ["damage fiend#2 1"]),
        (
            "{roll: [red, red], to: {each: figure, range: 1, of: defender}}",
            ["damage bravo 2", "damage fiend#2 2"],
        ),
        ("{heal: 2}", ["heal alpha 2"]),
        ("{heal: 9, to: defender}", ["heal fiend#1 2"]),
        ("{stun: defender}, {stun: defender}", ["stun fiend#1"]),
        ("{draw: 1}, {draw: 1, to: defender}", ["draw alpha", "draw invader"]),
        ("{discard: 1, to: defender}", ["discard invader"]),
        ("{discard: 3}", ["discard alpha"]),
        ("{argent: 1}", ["argent fiend 1"]),
        ("{attack: same}", ["attack alpha fiend#1 2"]),
        ("{attack: other}", ["attack alpha fiend#2 2"]),
        ("{attack: any, using: {range: 2, dice: [red]}}", ["attack alpha fiend#1 1"]),
        ("{attack: other, using: {range: 2, dice: [red]}}", []),
    ],
)
def test_what_an_act_does_after_an_attack(acts, told):
    bench = with_effects("ABff.f", action=f"[{{timing: after-attack, do: [{acts}]}}]")
    bench["alpha"].damage = 3
    shoot(bench)
    assert outcome(bench) == ["attack alpha fiend#1 2", *told]


def test_a_splash_reaches_those_round_a_defender_that_the_attack_has_fragged():
    splash = (
        "[{timing: after-attack, do: [{damage: 1, to: {each: demon, range: 1, of: defender}}]}]"
    )
    bench = with_effects("A.ff", action=splash)
    bench["fiend#1"].damage = 8
    shoot(bench)
    assert outcome(bench)[1:] == ["frag fiend#1 damage", "damage fiend#2 1"]


def test_stun_and_damage_wait_until_the_attack_is_over():
    acts = "[{timing: before-attack, do: [{stun: defender}, {damage: 1, to: defender}]}]"
    bench = with_effects("A.f", action=acts)
    shoot(bench)
    assert outcome(bench) == ["attack alpha fiend#1 2", "stun fiend#1", "damage fiend#1 1"]
    assert bench.last("attack")["defense"]


def test_an_attack_back_earns_no_other():
    back = "[{timing: after-defense, do: [{attack: back, using: {range: 3, dice: [red]}}]}]"
    bench = with_effects("A.f", ability=back, kept=back)
    shoot(bench)
    assert outcome(bench) == ["attack alpha fiend#1 2", "attack fiend#1 alpha 1"]


def test_an_extra_attack_may_be_left_out():
    bench = with_effects("A.f", action="[{timing: after-attack, do: [{attack: same}]}]")
    bench.activate("alpha", "gear/action")
    bench.attack("fiend#1")
    bench.stop()
    assert (outcome(bench), bench.topic) == (["attack alpha fiend#1 2"], "act")


def test_points_that_are_gained_in_the_activation_join_the_pool():
    bench = with_effects("A.f", ability="[{timing: after-attack, do: [{move: 3}]}]")
    be_shot(bench)
    assert bench.points == 5


def test_points_that_are_gained_outside_it_are_spent_at_once_or_lost():
    bench = with_effects("A.f", kept="[{timing: defend, do: [{move: 3}]}]")
    bench.give("alpha", "kit/dash")
    be_shot(bench)
    assert {action.kind for action in bench.match.legal_actions()} == {"step", "stop"}
    bench.step((0, 1))
    bench.stop()
    assert outcome(bench) == ["attack fiend#1 alpha 2", "step alpha 1"]
    assert (bench.match.turn, bench.points) == ("invader", 2)
    bench.activate("alpha")
    assert bench.points == 0


def test_a_card_may_give_one_more_main_action():
    bench = with_effects("A.f", action="[{do: [{main: 1}]}]")
    bench.activate("alpha", "gear/action", "kit/walk")
    assert (bench.points, bench.table.activation.mains) == (6, 0)


def test_a_card_of_the_same_set_may_follow_with_no_speed():
    bench = with_effects("A.f", action="[{do: [{follow: true}]}]")
    bench.give("alpha", "gear/action", "rifle/burst")
    bench.activate("alpha", "gear/action")
    assert bench.offered("card") == {"gear/action"}
    bench.do("card", "gear/action")
    assert (bench.points, bench.offered("attack")) == (2, {"fiend#1"})


def test_a_card_that_is_handed_on_takes_what_it_gives_along():
    effects = "[{timing: always, do: [{health: 2}]}, {do: [{hand_on: true}]}]"
    bench = with_effects("AB", kept=effects)
    bench.activate("alpha")
    bench.do("effect", "class/kept#2", "alpha")
    accept(bench)
    assert (bench["alpha"].health, bench["bravo"].health) == (10, 12)


def test_a_marine_whose_extra_health_goes_is_fragged_by_the_damage_he_has():
    effects = "[{timing: always, do: [{health: 2}]}, {cost: {discard: true}, do: [{move: 1}]}]"
    bench = with_effects("AB", kept=effects)
    bench["alpha"].damage = 10
    bench.activate("alpha")
    bench.do("effect", "class/kept#2", "alpha")
    assert outcome(bench)[0] == "frag alpha damage"


def test_what_lasts():
    lasting = "[{timing: always, do: [{ignore: difficult}, {ignore: stun}, {health: 3}]}]"
    bench = with_effects("A~f", ability=lasting, action="[{do: [{stun: {each: figure}}]}]")
    bench.activate("alpha", "gear/action")
    bench.activate("fiend#1")
    bench.step((1, 0))
    assert (outcome(bench), bench["fiend#1"].health) == (["stun alpha", "step fiend#1 1"], 12)
