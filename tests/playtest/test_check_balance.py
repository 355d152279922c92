"""`check --balance`, which holds each mission to its `balance`."""

import json

import pytest

from authoring.games import GAMES
from authoring.packs.loader import PackLoader
from authoring.workspace import balance, checking
from tests.playtest.missions import HOPELESS, MISSION, WALKOVER, mission_file
from tests.support import doomkit

FAIR = "balance: {marines_win: [35, 65]}\n"


@pytest.fixture
def few_games(monkeypatch):
    monkeypatch.setattr(balance, "_GAMES", 10)


def check(path, *options):
    result = doomkit("check", path, "--format", "json", "--jobs", 1, *options)
    findings = json.loads(result.stdout)["findings"]
    return result.exit_code, [
        f for f in findings if f["rule"] in ("out-of-balance", "unused-ignore")
    ]


@pytest.mark.parametrize(
    ("mission", "message", "help"),
    [
        (WALKOVER, "too easy with 1 or 2 marines: the bots win 100%", "add demons or portals"),
        (HOPELESS, "too hard with 1 or 2 marines: the bots win 0%", "allow more than 1 round:"),
    ],
)
def test_it_marks_the_line_and_says_what_to_try(tmp_path, few_games, mission, message, help):
    path = mission_file(tmp_path, mission + FAIR)
    status, [finding] = check(path, "--balance")
    assert (status, finding["line"]) == (1, len((mission + FAIR).splitlines()))
    assert finding["message"] == f"the mission is {message}, and it asks for 35 to 65%"
    assert help in finding["help"]
    assert check(path, "--select", "out-of-balance") == (1, [finding])


def test_a_mission_in_balance_passes(tmp_path, few_games):
    path = mission_file(tmp_path, WALKOVER + "balance: {marines_win: [90, 100]}\n")
    assert check(path, "--balance") == (0, [])


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("", ["--balance"]),
        (FAIR, []),
        (FAIR, ["--balance", "--ignore", "out-of-balance"]),
        (FAIR + "checks: {out-of-balance: off}\n", ["--balance"]),
        (FAIR.replace("\n", "  # doomkit: ignore[out-of-balance]\n"), []),
    ],
)
def test_no_game_is_played_unless_it_is_asked_for(tmp_path, monkeypatch, text, options):
    monkeypatch.setattr(balance, "run_games", lambda *_: pytest.fail("games were played"))
    assert check(mission_file(tmp_path, WALKOVER + text), *options) == (0, [])


def test_only_the_named_file_is_played(tmp_path, monkeypatch):
    monkeypatch.setattr(balance, "run_games", lambda *_: pytest.fail("games were played"))
    other = WALKOVER.replace("id: yard", "id: other") + FAIR
    assert check(mission_file(tmp_path, other=other), "--balance") == (0, [])


def test_a_mission_that_cannot_be_played_does_not_pass(tmp_path):
    mission = MISSION.replace("{win: marines}", "{remove: this}") + "victory: Somehow.\n" + FAIR
    status, [finding] = check(mission_file(tmp_path, mission), "--balance")
    assert (status, "cannot be played" in finding["message"]) == (1, True)
    assert "no trigger makes the marines win" in finding["help"]


def test_it_plays_the_games_of_a_playtest_without_options(tmp_path, monkeypatch):
    plans = []

    def stop(plan, *_):
        plans.append((plan.squads, plan.games, plan.seed, plan.marine_bot, plan.invader_bot))
        return {}

    monkeypatch.setattr(balance, "run_games", stop)
    monkeypatch.setattr("authoring.games.doom2016.playtest.runner.run_games", stop)
    path = mission_file(tmp_path, MISSION + FAIR)
    doomkit("playtest", path)
    # A run that ends early was stopped with ctrl+c, and must not pass.
    assert doomkit("check", path, "--balance").exit_code != 0
    assert plans == [((1, 2), 200, 1, "greedy", "greedy")] * 2


def test_a_pack_that_is_shared_among_new_processes_is_still_held(tmp_path, few_games, monkeypatch):
    """On Windows, a worker opens the packs afresh, and so knows of no playtest."""
    monkeypatch.setattr(checking, "_FILES_PER_PROCESS", 1)
    monkeypatch.setattr(checking, "_worker_loader", lambda: PackLoader(GAMES))
    status, findings = check(
        mission_file(tmp_path, WALKOVER + FAIR).parent, "--balance", "--jobs", 2
    )
    assert (status, len(findings)) == (1, 1)
