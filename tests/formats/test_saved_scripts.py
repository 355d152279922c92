"""The saved packs with scripts and effects keep their meaning. Wording and bots may improve."""

import json
from fractions import Fraction
from functools import cache

import pytest

from authoring.games.doom.script.script import Script
from authoring.games.doom.views.names import MapNames
from authoring.games.doom.views.solution import solve
from authoring.games.doom.views.trigger_wording import TriggerWording
from authoring.games.doom2016.bots.games import play_game
from authoring.games.doom2016.play.scenario import Scenario2016
from authoring.i18n.labels import Words, labels_for
from authoring.i18n.localize import localized
from authoring.model.markup import read_markup
from authoring.workspace.opening import open_map, open_pack
from tests.formats.json_keys import SAVED
from tests.play.referee import judge
from tests.play.scenarios import as_played
from tests.support import doomkit

FREEZE, WATCH = SAVED / "doom-2016-effects", SAVED / "doom-2004-effects"


@cache
def pack_at(folder, lang="en"):
    return open_pack(folder) if lang == "en" else localized(open_pack(folder), lang)


@cache
def scene(mission, lang="en"):
    folder = WATCH if mission == "night-watch" else FREEZE
    return open_map(folder, mission, pack_at(folder, lang)).scene


def worded(mission, id, lang="en"):
    map = scene(mission, lang).position.map
    wording = TriggerWording(MapNames(Script(map)), Words(labels_for(map.pack, lang)))
    [trigger] = [each for each in map.mission.triggers if each.id == id]
    return wording.when(trigger), wording.text(trigger)


def is_in_order(wanted, among):
    rest = iter(among)
    return all(each in rest for each in wanted)


ONLY_WAYS = {
    "cold-store": ["brief", "wind", "look", "unseal", "wake", "slay", "deliver"],
    "thaw": ["turn", "turn", "vent", "rescue"],
    "retreat": ["cut", "cut", "dark"],
    "night-watch": ["dusk", "splash", "alert", "search", "light"],
}
"""The triggers that every win needs, in the only order that works."""


@pytest.mark.parametrize("mission", ONLY_WAYS)
def test_a_saved_script_is_won_in_the_same_way(mission):
    squads = scene(mission).position.map.mission.squads
    for marines in squads[0], squads[-1]:
        steps = solve(scene(mission).with_marines(marines).position).as_json()["steps"]
        assert is_in_order(ONLY_WAYS[mission], (id for step in steps for id in step["triggers"]))


@pytest.mark.parametrize(
    ("mission", "id", "when", "text"),
    [
        ("cold-store", "brief", "setup", "invader, draw, 2"),
        ("cold-store", "wind", "use, Crank, 2, main", "activate, Pad, power, 3"),
        ("cold-store", "look", "enter, Loft", "place, Store, heat, 5"),
        ("cold-store", "unseal", "power, 3, heat, 4, 6", "open, Hatch"),
        ("cold-store", "wake", "open, Hatch", "place, The Keeper, summon, Rift"),
        ("cold-store", "slay", "frag, The Keeper", "place, Coolant core, marine, 4"),
        ("cold-store", "deliver", "Coolant core, Lift, The Keeper", "marines, win"),
        ("cold-store", "melt", "end, round, 9", "invader, win"),
        ("thaw", "turn", "use, Valve, bonus", "remove, Valve, valves, 1"),
        ("thaw", "vent", "valves, 2", "Release the steam, demon, 2, stun, Rimeling, random, Slush"),
        ("thaw", "draught", "door, open", "argent, 2, stun, marine"),
        ("thaw", "revenge", "demon, frag", "marine, 1, damage"),
        ("thaw", "mourn", "marine, frag", "Glacier, 2"),
        ("thaw", "drip", "start, round, 4, marines, 3", "frag, 1"),
        ("thaw", "relief", "demon, frag, 2", "marine, 3"),
        ("thaw", "rescue", "Cook, Dock, Valve", "marines, win"),
        ("thaw", "alarm", "A marine shouts.", "The lights flicker."),
        ("night-watch", "splash", "enter, Puddle", "noise, 3, marine, 1"),
        ("night-watch", "alert", "open, Gate, noise, 5", "place, The Guard"),
        ("night-watch", "search", "The Guard", "place, Fuse, Rest, 2, Hurry, random, invader"),
        ("night-watch", "dawn", "start, round, 7", "invader, win"),
    ],
)
def test_the_words_of_a_saved_trigger_name_the_same_things(mission, id, when, text):
    for wanted, words in zip((when, text), worded(mission, id), strict=True):
        assert [each for each in wanted.lower().split(", ") if each not in words.lower()] == []


def test_saved_labels_and_translations_still_word_a_trigger():
    when, text = worded("cold-store", "wake", "nl")
    assert "‘Luik’ wordt geopend" in when
    assert "slechts één keer" in when
    assert "Plaats ‘De Bewaker’." in text
    assert "Scheur" in text
    when, text = worded("cold-store", "melt", "nl")
    assert "Aan het einde van ronde 9" in when
    assert text == "De indringer wint."
    _, text = worded("thaw", "vent", "nl")
    assert "Laat de stoom ontsnappen" in text
    assert "Smeltsneeuw" in text
    assert worded("thaw", "flood", "nl")[0] == "Ronde 6 eindigt."


@pytest.mark.parametrize(("lang", "word"), [("en", "Marines"), ("nl", "Mariniers")])
def test_a_saved_operation_keeps_its_branches_and_its_markup(lang, word):
    pack = pack_at(FREEZE, lang)
    operation = pack.document(pack.entry("operation", "deep-freeze"))
    ways = [
        [None if at is None else operation.missions[at] for at in (way["marines"], way["invader"])]
        for way in operation.ways
    ]
    assert ways == [["thaw", "retreat"], ["cold-store", None], [None, None]]
    assert pack.header.markup
    assert word in operation.carry_over
    marks = read_markup(operation.carry_over).marks
    assert marks == {"bold text": 1, "italic text": 1, "list item": 2}


# The steady die always shows 2. The coin shows 0 or 2, so one that may be rerolled gives 3/2.
@pytest.mark.parametrize(
    ("attack", "mean"),
    [
        ("--attacker chip --distance 1 --cards 0", "5"),
        ("--attacker chip --distance 2 --cards 0", "2"),
        ("--attacker crack --cards 3", "3"),
        ("--attacker flare --cards 0", "11/4"),
        ("--attacker flare --cards 0,dodge --cover", "11/8"),
        ("--attacker dazzle --cards 0", "3"),
        ("--attacker crack --cards 0 --defender-uses glare", "2"),
        ("--attacker sparks --defender rimeling --cards 0,dodge --defender-uses drift", "0"),
        ("--attacker sparks --defender glacier --cards 0 --suffered 2", "2"),
        ("--attacker sparks --defender glacier --cards 0 --suffered 3", "1"),
        ("--attacker sparks --defender glacier --cards 1 --stunned", "1"),
        ("--attacker rimeling --cards 0 --moved 2", "2"),
        ("--attacker rimeling --cards 0 --attacker-uses fresh-prey --least-damaged", "2"),
    ],
)
def test_saved_effects_give_the_same_odds(attack, mean):
    odds = json.loads(doomkit("odds", FREEZE, *attack.split(), "--format", "json").stdout)
    assert Fraction(odds["mean"]["damage"]["fraction"]) == Fraction(mean)


@pytest.mark.parametrize(("mission", "marines"), [("cold-store", 1), ("thaw", 2), ("retreat", 2)])
def test_bots_play_a_saved_mission_by_its_script_and_its_cards(mission, marines):
    scenario = Scenario2016(scene(mission).with_marines(marines).position)
    games = [play_game(scenario, seed) for seed in range(4)]
    for game in games:
        judge(as_played(scenario), json.loads(json.dumps(game.log)))
    won = [game.log for game in games if game.winner == "marines"]
    assert won
    for log in won:
        fired = (line["id"] for line in log if line["event"] == "trigger")
        assert is_in_order(ONLY_WAYS[mission], fired)


def test_a_playtest_reads_the_saved_balance_and_plays_every_saved_card():
    options = "--mission cold-store --games 1 --jobs 1 --format json"
    report = json.loads(doomkit("playtest", FREEZE, *options.split()).stdout)
    assert report["balance"]["marines_win"] == [60, 100]
    assert [(each["marines"], each["frag_limit"]) for each in report["results"]] == [(1, 3), (2, 4)]
    assert (report["not_simulated"], report["stand_ins"]) == ([], [])
