"""Summoning, the three threat cards, argent and the initiative deck."""

import pytest

from authoring.games.doom2016.play.match import Match
from authoring.games.doom2016.play.rules import rounds
from tests.play.bench import Bench
from tests.play.scenarios import drawn_scenario

DOORS = "doors: [{at: [1, 0], side: east, tag: gate}, {at: [4, 0], side: east}]\n"
INFESTED = DOORS + "threat: infestation\n"


def summon(bench, group=0):
    bench.do("group", group)
    while bench.topic in ("place", "argent"):
        bench.match.apply(bench.match.legal_actions()[0])
    return list(bench.last("summon")["figures"])


def breached(picture, fields="", cards=()):
    bench = Bench(picture, INFESTED + fields, cards)
    bench.activate("alpha", "kit/walk")
    bench.do("open", 0)
    return bench


def test_infestation_summons_at_face_up_portals_at_setup():
    bench = Bench(
        "A..1..", "{threat: infestation, portals: [{at: [5, 0], tier: blue, face_up: true}]}"
    )
    assert [line for line in bench.opening if "summon" in line] == ["summon 1"]


def test_a_door_summons_only_at_the_portals_that_nothing_shuts_off():
    bench = breached(".A.x1.1 ...x...")
    summon(bench)
    assert (bench.topic, [id.number for id in bench.table.things.portals]) == ("act", [1])


@pytest.mark.parametrize(("group", "cards"), [(0, []), (1, ["invader"])])
def test_only_a_type_that_is_new_to_the_map_adds_an_initiative_card(group, cards):
    bench = breached("gA.1...")
    bench.table.exhausted |= {"grunt", "bat"}
    summon(bench, group)
    assert bench.table.initiative == []
    bench.stop()
    assert bench.table.initiative == cards
    assert ("bat" in bench.table.exhausted, "grunt" in bench.table.exhausted) == (not cards, True)


def test_demons_open_doors_once_no_portal_is_left():
    bench = breached(".A.1g..")
    summon(bench, 1)
    bench.activate("grunt#1")
    assert bench.offered("open") == {1}


def test_infestation_summons_before_the_script_can_find_the_map_clear():
    bench = breached(".A.1...", "triggers: [{if: {gate: 0, demons: 0}, do: [{win: marines}]}]")
    assert bench.match.winner is None
    summon(bench)
    assert (bench.match.winner, len(bench.table.demons)) == (None, 2)


def test_a_portal_that_the_script_lays_behind_the_door_summons_too():
    fields = """
portals: [{at: [3, 0], tier: blue, tag: rift, later: true}]
triggers: [{event: {open: gate}, do: [{place: rift}]}]"""
    assert summon(breached(".A.....", fields)) == ["grunt#1", "grunt#2"]


def test_the_horde_summons_the_first_portal_of_one_or_two_spaces():
    bench = Bench("A.1..1..1", "{threat: horde, portals: [{at: [2, 0], tier: red}]}")
    bench.status_phase()
    assert (bench.offered("summon"), bench.offered("stop")) == ({0, 1, 2}, set())
    bench.do("summon", 0)
    summon(bench)
    assert (bench.offered("summon"), bench.offered("stop")) == ({1, 2}, {""})
    bench.do("summon", 2)
    summon(bench, 1)
    assert sorted(bench.last("round")["initiative"]) == ["alpha", "invader", "invader"]
    bench.status_phase()
    assert bench.offered("summon") == {1, 3}


def test_assault_pays_tokens_to_turn_portals_up_and_to_summon():
    bench = Bench("A1.1.2.2.3", "threat: assault")
    bench.status_phase()
    table = bench.table
    assert (table.threat_tokens, bench.offered("summon")) == (5, set())
    assert bench.offered("turn-up") == {0, 1, 2, 3}
    bench.do("turn-up", 0)
    bench.do("turn-up", 2)
    assert (table.threat_tokens, bench.offered("summon")) == (3, {0, 1, 2})
    bench.do("summon", 2)
    summon(bench)
    assert (table.threat_tokens, bench.offered("summon")) == (1, {0, 1})
    assert bench.offered("turn-up") == {2, 3}


def test_under_assault_a_frag_turns_up_a_red_portal():
    bench = Bench("A.g13", "threat: assault")
    bench["alpha"].damage = 9
    bench.activate("grunt#1")
    bench.attack("alpha")
    assert bench.told()[-1] == "turn-up 1"


def test_a_pack_can_write_its_own_threat():
    threat = {"kind": "threat", "id": "drip", "name": "Drip", "portal_spaces": 1}
    bench = Bench("A.1..1", "threat: drip", [threat])
    bench.status_phase()
    bench.do("summon", 1)
    summon(bench)
    assert bench.topic == "burn"


def test_with_no_threat_no_portal_summons():
    bench = Bench(".A.1...", DOORS)
    bench.activate("alpha", "kit/walk")
    bench.do("open", 0)
    bench.status_phase()
    assert (bench.topic, bench.table.demons) == ("burn", [])


@pytest.mark.parametrize(
    ("figures", "come"),
    [("[]", 1), ("[{figure: grunt, at: [6, 1], later: true}]", 0)],
)
def test_figures_that_the_supply_lacks_do_not_come(figures, come):
    bench = breached(".A.1.gg g.g....", f"figures: {figures}")
    assert len(summon(bench)) == come


def test_figures_with_no_room_go_to_the_nearest_free_spaces():
    bench = Bench("1.x.. ##... A....", "threat: horde")
    bench.table.put(bench["alpha"], bench.table.field.position.mask_at((1, 0)))
    bench.status_phase()
    bench.do("group", 0)
    assert bench.last("summon")["figures"] == {"grunt#1": [0, 0], "grunt#2": [2, 1]}


def test_a_large_figure_leaves_room_for_the_rest_of_its_group():
    bench = Bench("3... .... .... ...A", "threat: horde")
    bench.status_phase()
    bench.do("group", 0)
    while bench.topic == "place":
        bench.do("place", at=min(bench.offered("place")))
    assert bench.last("summon")["figures"]["ogre#1"] == [1, 1]


# Argent


def test_the_invader_draws_six_and_may_discard_three_for_argent():
    bench = Bench("A.g1")
    bench.status_phase()
    for holder in ("grunt", "", "grunt"):
        bench.do("discard", "calm/none")
        assert bench.offered("argent") == {"grunt", ""}
        bench.do("argent", holder)
    assert (bench.topic, len(bench.piles("invader").hand)) == (None, 3)
    assert bench.table.argent == {"grunt": 2, "": 1}


def test_without_argent_he_discards_nothing_and_a_group_brings_none():
    bench = Bench("A.1", "{threat: horde, without: [argent]}")
    bench.status_phase()
    summon(bench, 1)
    assert (bench.topic, len(bench.piles("invader").hand), +bench.table.argent) == (None, 6, {})


def test_a_groups_argent_and_that_of_the_invasion_card_go_on_its_own_demons():
    bench = Bench("A.1.g", "threat: horde")
    bench.table.argent[""] = 2
    bench.status_phase()
    summon(bench, 1)
    assert +bench.table.argent == {"bat": 3}


@pytest.mark.parametrize(("picture", "left"), [("Ag.", 0), ("Agg", 2)])
def test_argent_goes_with_the_last_figure_of_its_type(picture, left):
    bench = Bench(picture)
    bench.table.argent["grunt"] = bench["grunt#1"].damage = 2
    bench.activate("alpha", "kit/walk")
    bench.step((1, 0))
    assert bench.table.argent["grunt"] == left


# Initiative


def test_the_deck_has_a_card_for_each_marine_and_at_most_six_for_the_invader():
    numbers = {"figures": 1, "speed": 1, "health": 1, "stagger": 1, "special_defense": 0}
    numbers |= {"kind": "demon", "name": "Imp", "attack": {"range": 1, "dice": ["red"]}}
    cards = [numbers | {"id": f"type{x}"} for x in range(7)]
    figures = [{"figure": f"type{x}", "at": [x, 1]} for x in range(7)]
    bench = Bench("AB.....", {"figures": figures}, cards)
    bench.table.take_off(bench["bravo"])
    bench.status_phase()
    assert sorted(bench.last("round")["initiative"]) == ["alpha", "bravo", *["invader"] * 6]


def test_an_invader_card_activates_each_figure_of_one_ready_type():
    bench = Bench("A.ggb")
    bench.run(rounds.activate_a_type(bench.table))
    bench.do("type", "grunt")
    bench.do("figure", who="grunt#2")
    bench.finish()
    for _ in range(2):
        bench.run(rounds.activate_a_type(bench.table))
        bench.finish()
    assert bench.told() == ["activate grunt#2", "activate grunt#1", "activate bat#3"]


def test_a_game_is_unfinished_after_forty_rounds():
    match = Match(drawn_scenario("A."), 1)
    while not match.is_over:
        match.apply(match.legal_actions()[-1])
    end = match.log[-1]
    assert (end["event"], end["winner"], end["reason"], end["rounds"]) == (
        "end",
        None,
        "rounds",
        40,
    )
