"""Setting up: starts, decks, class and squad cards, and what a mission lacks."""

import pickle
from collections import Counter

import pytest

from authoring.errors import DoomkitError
from authoring.games.doom2016.play.components import MissingNumbersError
from authoring.games.doom2016.play.match import Match
from authoring.games.doom2016.play.rules import moments
from tests.play.bench import Bench
from tests.play.scenarios import CINDER_DEEP, cinder_deep, drawn_scenario

WITH_SQUAD = "without: []"


def first_lines(*arguments, **keywords):
    scenario = drawn_scenario(*arguments, **keywords)
    return [Match(scenario, seed).log[0] for seed in range(20)]


def test_marines_stand_on_the_starts_and_the_rest_on_or_next_to_an_active_teleporter():
    places = first_lines("B.t..T ..A...", marines=4)[0]["figures"]
    assert list(places.items())[:3] == [("alpha", [2, 1]), ("bravo", [0, 0]), ("charlie", [5, 0])]
    assert places["delta"] in ([4, 0], [4, 1], [5, 1])


def test_each_marine_gets_two_different_weapons_by_chance_within_the_supply():
    deals = [line["weapons"] for line in first_lines("ABCD")]
    for deal in deals:
        assert all(sets[0] == "kit" and len(set(sets)) == 3 for sets in deal.values())
        taken = Counter(id for sets in deal.values() for id in sets[1:])
        assert taken == {"rifle": 3, "scatter": 3, "pistol": 2}
    assert len({str(deal) for deal in deals}) > 5


def test_a_loadout_is_fixed_and_takes_its_weapons_from_the_supply():
    loadouts = [{"marine": name, "weapons": ["pistol", "cannon"]} for name in ("alpha", "charlie")]
    for line in first_lines("ABC", {"loadouts": loadouts}):
        assert line["weapons"]["alpha"] == ["kit", "pistol", "cannon"]
        assert sorted(line["weapons"]["bravo"]) == ["kit", "rifle", "scatter"]


def test_the_invader_takes_one_of_the_missions_invasion_cards_and_three_event_sets():
    groups = [{"tier": "blue", "demons": {"bat": 1}}]
    cards = [{"kind": "invasion", "id": id, "name": id, "groups": groups} for id in ("a", "b")]
    events = [{"id": "card", "name": "Card", "copies": 6, "defense": 0}]
    cards.append({"kind": "event-set", "id": "more", "name": "More", "cards": events})
    lines = first_lines("A1", "invasion: [a, raid]", cards)
    assert {line["invasion"] for line in lines} == {"a", "raid"}
    assert {len(set(line["event_sets"])) for line in lines} == {3}
    assert {id for line in lines for id in line["event_sets"]} == {"calm", "wary", "odd", "more"}


@pytest.mark.parametrize(
    ("picture", "without", "kept"),
    [
        ("A", [], ["class/recruit", "squad/solo-operative"]),
        ("AB", [], ["class/recruit", "squad/combat-veteran"] * 2),
        ("ABC", ["class"], ["squad/taking-point"]),
        ("ABCD", ["class"], []),
        ("AB", ["squad"], ["class/recruit"] * 2),
    ],
)
def test_class_and_squad_cards_are_dealt_unless_left_out(picture, without, kept):
    marines = Bench(picture, {"without": without}).table.marines
    assert [card.id for marine in marines for card in marine.kept if card.sort == "kept"] == kept


def test_solo_operative_gives_two_initiative_cards_more_health_and_two_main_actions():
    bench = Bench("A.", WITH_SQUAD)
    bench.status_phase()
    assert (bench.last("round")["initiative"], bench["alpha"].health) == (["alpha"] * 2, 15)
    bench.give("alpha", "kit/walk")
    bench.activate("alpha", "kit/walk", "kit/walk")
    assert (bench.points, bench.offered("card"), bench.offered("sprint")) == (8, set(), set())


@pytest.mark.parametrize(("first", "cards"), [("card", {"kit/walk"}), ("sprint", set())])
def test_taking_point_gives_a_second_main_action_but_not_with_a_sprint(first, cards):
    bench = Bench("ABC", WITH_SQUAD)
    bench.give("alpha", "kit/walk", "kit/walk")
    bench.activate("alpha")
    bench.do(first, "kit/walk")
    assert (bench.offered("card"), bench.offered("sprint")) == (cards, set())


def test_taking_point_is_handed_on_once_as_the_round_ends():
    bench = Bench("ABC", WITH_SQUAD)
    bench.run(moments.happen(bench.table, "round-end"))
    assert bench.offered("figure") == {"bravo", "charlie"}
    bench.do("figure", who="charlie")
    told = [line for line in bench.told() if not line.startswith("ability")]
    assert (told, bench.topic) == (["gain charlie squad/taking-point", "draw charlie"], None)


# What a mission lacks

HALF_KNOWN = """
kind: demon
id: shade
name: Shade
figures: 1
speed: 3
stagger: 1
special_defense: 0
attack:
  range: 2
"""


def test_a_missing_number_is_named_with_its_file_and_line():
    with pytest.raises(MissingNumbersError) as refusal:
        drawn_scenario("A.", "figures: [{figure: shade, at: [1, 0]}]", [HALF_KNOWN])
    assert str(refusal.value).splitlines()[1:] == [
        "  test-1.yaml:2: demon.shade.health",
        "  test-1.yaml:9: demon.shade.attack.dice",
    ]
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)


def test_a_card_that_cannot_come_into_play_may_lack_numbers():
    assert list(drawn_scenario("Ag", "", [HALF_KNOWN]).demons) == ["grunt"]


def test_a_boss_needs_no_health_on_the_card_that_it_borrows():
    card = HALF_KNOWN + "  dice: [red]\n"
    bench = Bench("A.", "figures: [{figure: shade, at: [1, 0], health: 7}]", [card])
    assert bench["shade#1"].health == 7


def test_too_few_starting_weapons_are_refused_with_what_to_do():
    ids = ["plasma-rifle", "burst-rifle", "static-rifle"]
    ids += ["combat-shotgun", "super-shotgun", "heavy-assault-rifle", "pistol", "scatter"]
    cards = [{"kind": "weapon", "id": id, "name": id, "tokens": 0, "replaces": True} for id in ids]
    with pytest.raises(DoomkitError, match=r"too few starting weapons for 2 marines.*'loadouts'"):
        drawn_scenario("AB", "", cards)


def test_a_text_with_no_effects_is_listed_as_not_simulated():
    abilities = """  dice: [red]
health: 3
abilities:
  - {id: lurk, name: Lurk, text: It lurks.}
  - {id: loom, name: Loom, text: It looms., effects: []}
"""
    fields = """
        figures: [{figure: shade, at: [1, 0]}]
        triggers: [{id: tale, when: At dusk., text: It howls.}]
    """
    scenario = drawn_scenario("A.", fields, [HALF_KNOWN + abilities])
    assert scenario.not_simulated == ["demon.shade.abilities.lurk"]
    assert scenario.not_played == ["trigger.tale"]


@pytest.mark.parametrize("mission", CINDER_DEEP)
def test_every_card_of_cinder_deep_is_simulated(mission):
    assert cinder_deep(mission, 4).not_simulated == []
