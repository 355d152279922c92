"""Steps, doors, teleporters, large figures and pick-ups."""

import pytest

from authoring.games.doom2016.play.actions import STOP
from tests.play.bench import Bench

DOOR = "doors: [{at: [1, 0], side: east%s}]"


@pytest.mark.parametrize(
    ("picture", "mover", "to", "cost"),
    [
        ("A~..", "alpha", (1, 0), 2),
        ("AB..", "alpha", (1, 0), 1),
        ("g~.A", "grunt#1", (1, 0), 2),
        ("gA..", "grunt#1", (1, 0), 2),
        ("gg.A", "grunt#1", (1, 0), 1),
        ("b~.A", "bat#1", (1, 0), 1),
        ("bA..", "bat#1", (1, 0), 1),
        ("bx.A", "bat#1", (1, 0), 1),
        ("h~.A", "hound#1", (1, 0, 1, 2), 1),
        ("h#.A", "hound#1", (1, 0, 1, 2), 1),
        ("hA..", "hound#1", (1, 0, 1, 2), 1),
        ("Ax..", "alpha", (1, 0), None),
        ("b#.A", "bat#1", (1, 0), None),
        ("A# #.", "alpha", (1, 1), None),
        ("h.. ... ..A", "hound#1", (1, 1, 1, 2), None),
    ],
)
def test_what_a_step_costs(picture, mover, to, cost):
    bench = Bench(picture)
    bench.activate(mover, *["kit/walk"] * (mover == "alpha"))
    assert (to in bench.offered("step")) == bool(cost)
    if cost:
        bench.step(to)
        assert bench.last("step")["cost"] == cost


def test_an_occupied_space_is_entered_only_with_the_points_to_leave_it():
    bench = Bench("AgB.", "loadouts: [{marine: alpha, weapons: [rifle, pistol]}]")
    bench.activate("alpha", "rifle/spray")
    assert (1, 0) not in bench.offered("step")
    bench.give("alpha", "kit/jab", "kit/dash")
    bench.do("card", "kit/jab")
    bench.step((1, 0))
    assert {action.kind for action in bench.match.legal_actions()} == {"step"}
    assert (2, 0) not in bench.offered("step")


def test_points_pool_and_only_one_main_action_is_taken():
    bench = Bench("A.g")
    bench.give("alpha", "kit/walk", "kit/vest")
    bench.activate("alpha", "kit/dash", "kit/jab")
    assert bench.offered("card") == {"kit/walk"}
    bench.do("sprint", "kit/vest")
    bench.step((1, 0))
    assert bench.points == 3 + 1 + 6 - 1
    assert not bench.offered("card") | bench.offered("sprint") | bench.offered("attack")
    bench.stop()
    piles = bench.piles("alpha")
    assert (len(piles.hand), len(piles.discards), piles.in_play) == (3, 3, [])


def test_a_door_is_opened_from_its_edge_for_a_point():
    bench = Bench("A...", DOOR % "")
    bench.activate("alpha", "kit/walk")
    assert not bench.offered("open")
    bench.step((1, 0))
    assert (2, 0) not in bench.offered("step")
    bench.do("open", 0)
    assert (bench.points, bench.at("alpha")) == (2, (1, 0))
    assert (2, 0) in bench.offered("step")


@pytest.mark.parametrize(
    ("fields", "opens"),
    [
        (DOOR % "", True),
        (DOOR % ", sealed: true", False),
        (DOOR % "" + "\nthreat: horde", True),
        (DOOR % "" + "\nthreat: assault", True),
        (DOOR % "" + "\nthreat: infestation", False),
        (DOOR % "" + "\nwithout: [demon-doors]", False),
    ],
)
def test_whether_a_demon_opens_a_door(fields, opens):
    bench = Bench("1g.A", fields)
    bench.activate("grunt#1")
    assert bool(bench.offered("open")) is opens


def test_a_locked_door_opens_for_all_once_one_marine_has_reached_its_key():
    fields = DOOR % ", lock: red" + "\ntokens: [{token: red-key, at: [0, 1]}]"
    bench = Bench("BAg.", fields, [{"kind": "token", "id": "red-key", "name": "Key"}])
    bench.activate("alpha", "kit/walk")
    assert not bench.offered("open")
    bench.activate("bravo", "kit/walk")
    bench.step((0, 1), (1, 1))
    assert bench.offered("open") == {0}
    bench.activate("grunt#1")
    assert not bench.offered("open")


def test_entering_a_teleporter_activates_it_and_a_jump_frags_a_demon_for_no_extra():
    bench = Bench("At..T.t", "figures: [{figure: ogre, at: [4, 0]}]")
    bench.activate("alpha", "kit/walk")
    bench.step((1, 0))
    assert (6, 0) not in bench.offered("step")
    bench.told()
    bench.step((4, 0))
    assert bench.told() == ["step alpha 1", "frag ogre#1 telefrag"]


def test_a_demon_never_teleports():
    bench = Bench("gT.A.T")
    bench.activate("grunt#1")
    bench.step((1, 0))
    assert (5, 0) not in bench.offered("step")


def test_a_respawning_marine_picks_an_active_teleporter_and_frags_a_demon_there():
    bench = Bench("AT.t.T", "figures: [{figure: grunt, at: [5, 0]}]")
    bench.table.take_off(bench["alpha"])
    bench.activate("alpha")
    assert bench.offered("place") == {(1, 0), (5, 0)}
    bench.do("place", at=(5, 0))
    assert bench.told() == ["activate alpha", "respawn alpha [5, 0]", "frag grunt#1 telefrag"]


def test_he_respawns_on_the_nearest_free_space_if_a_marine_stands_there():
    bench = Bench("Tg.. #... ....", marines=2)
    bench.table.put(bench["bravo"], bench.table.things.active)
    bench.table.take_off(bench["alpha"])
    bench.activate("alpha")
    assert bench.last("respawn")["at"] == [1, 1]
    assert bench["grunt#1"].is_on_map


def test_a_large_figure_pushes_those_it_stops_on_and_their_owners_say_where():
    bench = Bench("o.Ax ..g. ####")
    bench.activate("ogre#1")
    bench.step((1, 0, 2, 2))
    assert not (bench.match.allows(STOP) or bench.offered("attack"))
    bench.do("push")
    assert bench.at("alpha") == (3, 1)
    assert (bench.match.turn, bench.offered("place")) == ("invader", {(0, 0), (0, 1)})


def test_a_large_figure_does_not_stop_on_another():
    bench = Bench("o.o..A")
    bench.activate("ogre#1")
    bench.step((1, 0, 2, 2))
    assert {action.kind for action in bench.match.legal_actions()} == {"step"}
    assert bench.offered("step") == {(0, 0, 2, 2)}


def test_a_large_base_does_not_cross_a_closed_door():
    bench = Bench("o...A", DOOR % "")
    bench.activate("ogre#1")
    assert not bench.offered("step")
    bench.do("open", 0)
    assert bench.offered("step") == {(1, 0, 2, 2)}


def test_a_health_pack_heals_five_and_a_weapon_goes_on_top_of_the_deck():
    bench = Bench("A+c*")
    bench["alpha"].damage = 7
    bench.activate("alpha", "kit/walk")
    for index in (0, 1):
        bench.step((index + 1, 0))
        bench.do("pick-up", index)
        assert not bench.offered("pick-up")
    bench.step((3, 0))
    assert (bench["alpha"].damage, bench.points, bench.offered("pick-up")) == (2, 1, set())
    bench.stop()
    assert sorted(bench.last("draw")["cards"]) == ["cannon/bang", "cannon/boom", "cannon/thud"]


def test_a_demon_picks_nothing_up():
    bench = Bench("g+.A")
    bench.activate("grunt#1")
    bench.step((1, 0))
    assert not bench.offered("pick-up")
