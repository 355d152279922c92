"""`doomkit solve`, and `--marines`."""

import json

import pytest

from authoring import limits
from tests.script.missions import write
from tests.script.test_findings import DIALS
from tests.support import CASES, CONTENT, doomkit

MISSIONS = CASES / "scripts" / "missions"


def solved(path, *flags):
    result = doomkit("solve", path, "--format", "json", *flags)
    answer = json.loads(result.stdout)
    assert result.exit_code == (0 if answer["winnable"] else 1)
    return answer


@pytest.mark.parametrize(
    ("name", "triggers"),
    [
        ("switch-opens-the-vault", [["pull"], ["out"]]),
        ("room-revealed", [["reveal"], ["out"]]),
        ("bring-the-cell", [[], ["home"]]),
        ("countdown", [["light"], ["burn"], ["burn"], ["burn", "boom"]]),
        ("one-try", [["hack"], ["out"]]),
        ("waves-in-turn", [[], ["out"]]),
    ],
)
def test_it_tells_a_shortest_way(name, triggers):
    assert [step["triggers"] for step in solved(MISSIONS / f"{name}.yaml")["steps"]] == triggers


def test_it_says_who_waits_where_when_it_takes_two():
    assert [step["text"] for step in solved(MISSIONS / "it-takes-two.yaml")["steps"]] == [
        "Marine 1, go to 4,0.",
        "Marine 2, use the Switch at 0,3: the door at 3,1 closes; the door at 7,1 opens.",
        "Marine 1, enter 'exit' at 11,0: the marines win.",
    ]


def test_with_no_way_it_says_why():
    answer = solved(MISSIONS / "it-takes-two.yaml", "--marines", 1)
    assert (answer["winnable"], answer["steps"], answer["marines"]) == (False, [], 1)
    assert "out of reach" in answer["reason"]
    assert "no trigger makes the marines win" in solved(MISSIONS / "no-way-to-win.yaml")["reason"]


def test_it_goes_round_a_zone_and_past_a_door_that_it_does_not_need(tmp_path):
    script = """
zones: [{tag: acid, at: [1, 0], size: [2, 2]}, {tag: exit, at: [6, 0]}]
doors: [{at: [3, 1], side: east}, {at: [7, 1], side: east}]
triggers:
  - {id: burn, event: {enter: acid}, do: [{damage: 1, to: marine}]}
  - {id: out, event: {enter: exit}, do: [{win: marines}]}
"""
    assert [step["text"] for step in solved(write(tmp_path, script))["steps"]] == [
        "Open the door at 3,1.",
        "Enter 'exit' at 6,0: the marines win.",
    ]


def test_it_says_how_many_rounds_an_escort_takes(tmp_path):
    script = """
zones: [{tag: lift, at: [0, 0], size: [1, 4]}]
tokens: [{token: cell, at: [11, 1], escort: 3}]
triggers: [{event: {bring: cell, to: lift}, do: [{win: marines}]}]
"""
    assert "this escort takes about 4 rounds" in doomkit("solve", write(tmp_path, script)).stdout


def test_a_script_that_is_too_large_still_gets_a_way_with_no_needless_step(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SEARCH_STEPS", 50_000)
    answer = solved(write(tmp_path, DIALS))
    assert (answer["shortest"], len(answer["steps"])) == (False, 6)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([MISSIONS / "misspelt-tag.yaml"], "misspelt-tag.yaml:14: nothing on the map is called"),
        ([MISSIONS / "tug-of-war.yaml"], "set each other off"),
        ([MISSIONS / "boss-off-the-map.yaml"], "is off the map"),
        ([MISSIONS / "door-slams.yaml", "--marines", 2], "is for 1 marine, not 2"),
        ([CONTENT / "adrenaline" / "arenas" / "small.yaml"], "this game has no scripts"),
    ],
)
def test_it_refuses_what_it_cannot_answer(arguments, words):
    result = doomkit("solve", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


def test_show_sight_and_route_take_the_number_of_marines(tmp_path):
    script = """
tokens: [{token: switch, at: [5, 0], marines: [4]}]
doors: [{at: [3, 1], side: east, sealed: true, marines: [4]}]
"""
    path, line = write(tmp_path, script), ("--from", "2,1", "--to", "5,1", "--format", "json")

    def answers(*flags):
        return (
            "Switch" in doomkit("show", path, *flags).stdout,
            json.loads(doomkit("sight", path, *line, *flags).stdout)["outcome"],
            json.loads(doomkit("route", path, *line, *flags).stdout)["cost"],
        )

    assert answers() == (True, "blocked", None)
    assert answers("--marines", 2) == (False, "clear", 3)


@pytest.mark.parametrize("command", ["show", "solve", "playtest"])
@pytest.mark.parametrize(
    ("line", "cause"), [("kind: mision\n", "did you mean 'mission'"), ("", "'kind'")]
)
def test_a_mission_whose_kind_is_wrong_is_refused_with_the_cause(command, line, cause, tmp_path):
    path = write(tmp_path, "{}")
    path.write_text(path.read_text().replace("kind: mission\n", line))
    result = doomkit(command, path)
    assert result.exit_code == 2
    assert "rooms.yaml:1: " in result.output
    assert cause in result.output
