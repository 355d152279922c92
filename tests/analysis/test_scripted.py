"""The report, routes, sight and the overlays know what a script can open or bring."""

import json

import pytest

from authoring.editing.tools import OverlayQuery
from authoring.workspace.opening import open_map
from tests.editing.bench import MISSION, pack_in
from tests.support import ROOT, doomkit

MELTDOWN = ROOT / "tests/scripted/doom-2016/meltdown.yaml"
LOCKDOWN = ROOT / "tests/scripted/doom-2004/lockdown.yaml"
DOOR = "doors: [{at: [3, 0], side: east, tag: it, sealed: true}]"
LOCK = "doors: [{at: [3, 0], side: east, tag: it, lock: red}]"
RUBBLE = "terrain: [{kind: blocking, at: [4, 0], size: [1, 2], tag: it}]"
KEY = "kind: token\nid: red-key\nname: Red key\n"


def answer(*arguments):
    return json.loads(doomkit(*arguments, "--format", "json").stdout)


def mission(folder, things, effects, marines=""):
    trigger = f"{{id: bang, event: round-end, do: [{effects}], marines: [{marines}]}}"
    return pack_in(folder, f"{MISSION}{things}\ntriggers: [{trigger}]\n", key=KEY) / "breach.yaml"


def route(path, *options):
    return answer("route", path, "--from", "0,0", "--to", "6,0", *options)


def overlay(path, name, cursor):
    opened = open_map(path, None)
    tool = next(tool for tool in opened.pack.game.map_tools.overlays if tool.name == name)
    return tool.draw(OverlayQuery(opened.scene, cursor))


def test_the_report_measures_later_tiles_behind_sealed_doors_and_says_so():
    report = answer("report", MELTDOWN)
    costs = {row["name"]: row["cost"] for row in report["distances"]}
    assert (costs["Scientist"], costs["Inactive teleporter"]) == (17, 19)
    assert [16, 1] in [row["at"] for row in report["figures"]]
    assert [19, 5] in [row["at"] for row in report["exposure"]]
    assert "for 4 marines. All that a trigger can open" in report["notes"]["script"]
    assert [area["cost"] for area in answer("report", LOCKDOWN)["areas"]] == [0, 6, 10]


def test_the_report_of_a_map_that_never_changes_has_no_such_note(tmp_path):
    assert "script" not in answer("report", mission(tmp_path, "", "{win: marines}"))


def test_a_teleporter_that_is_the_only_way_counts_but_is_no_start(tmp_path):
    things = f"  - {{at: [6, 0], tag: pad}}\n{DOOR}\ntokens: [{{token: objective, at: [7, 0]}}]"
    report = answer("report", mission(tmp_path, things, "{activate: pad}"))
    assert [row["cost"] for row in report["distances"]] == [2, 1]


@pytest.mark.parametrize(
    ("things", "effect", "words"),
    [
        (DOOR, "{open: it}", "the door at 3,0 is shut until the trigger 'bang' opens it"),
        (LOCK, "{open: it}", "the door at 3,0 is shut until the trigger 'bang' opens it"),
        (RUBBLE, "{remove: it}", "at 4,0 is in the way until the trigger 'bang' removes it"),
    ],
)
def test_route_and_sight_name_the_trigger_that_clears_the_way(tmp_path, things, effect, words):
    path = mission(tmp_path, things, effect)
    for way in route(path), route(path, "--as", "imp"):
        assert way["cost"] is None and words in way["notes"][0]
        assert "costs 6 movement points" in way["notes"][1]
    assert words in answer("sight", path, "--from", "0,0", "--to", "6,0")["reason"]
    assert "never opens" not in doomkit("show", path).output


def test_a_route_waits_for_a_key_that_comes_later(tmp_path):
    things = f"{LOCK}\ntokens: [{{token: red-key, at: [1, 2], later: true}}]"
    (why, _) = route(mission(tmp_path, things, "{place: red-key}"))["notes"]
    assert why == "the Red key at 1,2 is not on the map until the trigger 'bang' places it"


def test_a_route_names_what_no_trigger_clears(tmp_path):
    path = mission(
        tmp_path, DOOR + "\nterrain: [{kind: blocking, at: [5, -1], size: [1, 3]}]", "{open: it}"
    )
    assert route(path)["notes"][0].startswith("the blocking space at 5,")


def test_a_trigger_for_other_numbers_of_marines_opens_nothing(tmp_path):
    path = mission(tmp_path, DOOR, "{open: it}", marines=2)
    assert "never opens" in route(path)["notes"][0]
    assert "'bang' opens it" in route(path, "--marines", 2)["notes"][0]


def test_the_reach_overlay_tells_what_waits_for_a_trigger():
    assert overlay(LOCKDOWN, "Reach", (12, 1)).caption == (
        "Marines reach 59 of 59 spaces, 8 of them only after a trigger fires. "
        "This one costs 13 movement points.",
    )


@pytest.mark.parametrize(
    ("path", "name", "cursor", "words"),
    [
        (MELTDOWN, "Sight", (18, 3), "not on the map until a trigger places it"),
        (MELTDOWN, "Summoning", (18, 3), "every group fits"),
        (LOCKDOWN, "Areas", (10, 1), "of 8 spaces"),
        (LOCKDOWN, "Blast", (10, 1), "It hits the archvile"),
        (LOCKDOWN, "Spawn", (10, 1), "Invaders may spawn"),
        (LOCKDOWN, "Respawn", (10, 1), "may respawn"),
    ],
)
def test_overlays_on_a_later_tile(path, name, cursor, words):
    assert words in " ".join(overlay(path, name, cursor).caption)
