"""Attacks, stun, frags and Glory Kills."""

import pytest

from tests.play.bench import Bench

RIFLE = "loadouts: [{marine: alpha, weapons: [rifle, pistol]}]\n"


@pytest.mark.parametrize(
    ("picture", "is_offered"),
    [
        ("A..g", True),
        ("A...g", False),
        ("Axxg .xx.", True),
        ("A#.g .#..", False),
        ("A..o.", True),
    ],
)
def test_the_defender_must_be_in_range_and_in_sight(picture, is_offered):
    bench = Bench(picture, RIFLE)
    bench.activate("alpha", "rifle/spray")
    assert bool(bench.offered("attack")) is is_offered


def test_a_cards_attack_is_lost_with_the_next_card():
    bench = Bench("A.g", RIFLE)
    bench.activate("alpha", "rifle/spray", "kit/dash")
    assert not bench.offered("attack")


def test_a_demon_attacks_once_between_its_steps():
    bench = Bench("g..A")
    bench.activate("grunt#1")
    bench.step((1, 0))
    bench.attack("alpha")
    assert (bench.offered("attack"), bench.points) == (set(), 3)


@pytest.mark.parametrize(
    ("picture", "card", "damage"),
    [
        ("A.g", "calm/none", 3),
        ("A.g", "wary/two", 1),
        ("A.g", "wary/dodge", 0),
        ("A.g", "odd/special", 1),
        ("A.b", "odd/special", 0),
        ("A.o.", "calm/none", 2),
        ("A.o.", "wary/two", 0),
    ],
)
def test_what_a_defense_card_cancels(picture, card, damage):
    bench = Bench(picture, RIFLE)
    bench.stack("invader", card)
    bench.roll(1, 2)
    bench.activate("alpha", "rifle/burst")
    bench.attack(*bench.offered("attack"))
    assert bench.last("attack")["damage"] == bench.table.demons[0].damage == damage


def test_with_cover_the_next_card_counts_even_if_it_is_worse():
    bench = Bench("A~g", RIFLE)
    bench.stack("invader", "wary/two", "calm/none")
    bench.activate("alpha", "rifle/burst")
    bench.attack("grunt#1")
    assert (bench.match.turn, bench.topic) == ("invader", "redraw")
    bench.do("redraw")
    line = bench.last("attack")
    assert (line["defense"], line["damage"]) == (["wary/two", "calm/none"], 2)
    assert len(bench.piles("invader").discards) == 2


@pytest.mark.parametrize(("discards", "defense"), [(["kit/jab"], ["kit/jab"]), ([], [])])
def test_an_empty_deck_is_made_anew_from_its_discards_if_there_are_any(discards, defense):
    bench = Bench("A.g")
    piles = bench.piles("alpha")
    piles.deck, piles.discards = [], [bench.cards[id] for id in discards]
    bench.activate("grunt#1")
    bench.attack("alpha")
    assert bench.last("attack")["defense"] == defense


def test_stun_drops_a_die_of_choice_and_reveals_no_card_and_then_ends():
    bench = Bench("A.o.", RIFLE)
    bench["alpha"].is_stunned = bench["ogre#1"].is_stunned = True
    bench.roll(3)
    bench.activate("alpha", "rifle/burst")
    bench.attack("ogre#1")
    assert (bench.match.turn, bench.offered("die")) == ("marines", {0, 1})
    bench.do("die", 0)
    line = bench.last("attack")
    assert (line["dice"], line["defense"], line["damage"]) == (["black"], [], 2)
    assert not (bench["alpha"].is_stunned or bench["ogre#1"].is_stunned)


def test_a_fragged_marine_loses_his_damage_and_draws_three_from_all_his_cards():
    bench = Bench("A.g", "frag_limit: 2")
    bench["alpha"].damage = 8
    bench.activate("grunt#1")
    bench.attack("alpha")
    assert bench.told()[1:] == ["attack grunt#1 alpha 2", "frag alpha damage", "draw alpha"]
    piles = bench.piles("alpha")
    assert (len(piles.hand), len(piles.deck), piles.discards) == (3, 7, [])
    assert (bench["alpha"].damage, bench.table.game.frags, bench.match.winner) == (0, 1, None)


OBJECTIVE = {"kind": "objective", "id": "last", "name": "Last", "frags": 1}


@pytest.mark.parametrize(
    ("fields", "winner"),
    [
        ("frag_limit: 1", "invader"),
        ("objective: last", "invader"),
        ("{objective: last, frag_limit: 2}", None),
        ("frag_limit: {one: 1, two: 2, three: 2, four: 2}", "invader"),
        ("", None),
    ],
)
def test_the_frag_limit_is_the_missions_or_else_the_objectives(fields, winner):
    bench = Bench("A.g", fields, [OBJECTIVE])
    bench["alpha"].damage = 9
    bench.activate("grunt#1")
    bench.attack("alpha")
    assert bench.match.winner == winner


@pytest.mark.parametrize(
    ("fields", "damage", "told"),
    [
        ("", 1, []),
        ("", 2, ["frag grunt#1 glory-kill", "heal alpha 2", "gain alpha glory-kill/pride"]),
        ("without: [glory-kill, squad]", 2, ["frag grunt#1 glory-kill"]),
    ],
)
def test_stepping_onto_a_staggered_demon_is_a_glory_kill(fields, damage, told):
    bench = Bench("Ag.", fields)
    bench["alpha"].damage, bench["grunt#1"].damage = 5, damage
    bench.activate("alpha", "kit/walk")
    bench.step((1, 0))
    assert bench.told()[-len(told) - 1 :] == ["step alpha 2", *told]


def test_a_glory_kill_needs_no_points_to_leave_the_space():
    bench = Bench("Ag.", RIFLE)
    bench["grunt#1"].damage = 2
    bench.activate("alpha", "pistol/roll")
    assert (1, 0) in bench.offered("step")


def test_a_boss_has_its_own_health_and_may_allow_no_glory_kill():
    fields = RIFLE + "figures: [{figure: grunt, at: [1, 0], health: 9, stagger: none}]"
    bench = Bench("A..", fields)
    bench["grunt#1"].damage = 6
    bench.activate("alpha", "rifle/burst")
    bench.attack("grunt#1")
    bench.step((1, 0))
    assert (bench["grunt#1"].is_on_map, bench["grunt#1"].damage) == (True, 8)


def test_a_marine_who_is_fragged_while_stunned_comes_back_without_the_stun():
    trigger = "{event: {frag: grunt}, do: [{stun: marines}, {damage: 20, to: marines}]}"
    bench = Bench("A.g", f"{{frag_limit: 2, triggers: [{trigger}]}}")
    bench["grunt#1"].damage = bench["grunt#1"].health - 1
    bench.activate("alpha", "rifle/burst")
    bench.attack("grunt#1")
    assert (bench.last("stun")["figure"], bench.last("frag")["figure"]) == ("alpha", "alpha")
    assert not bench["alpha"].is_stunned
