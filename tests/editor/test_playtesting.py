"""The playtest, run from the editor in processes of its own."""

import json
import subprocess

import pytest

from authoring.workspace.live_playtest import run
from authoring.workspace.starting import start_pack
from tests.editor.user import editing
from tests.playing.table import MISSION, hall
from tests.support import doomkit
from tui.map.screen import MapScreen
from tui.playtest.screen import PlaytestScreen

_GUARD = "{figure: grunt, at: [5, 0]}"
GUARDED = MISSION.replace(_GUARD, "{figure: grunt, at: [5, 0], health: 99, stagger: none}")
"""The marine always loses, unless that demon is deleted."""


@pytest.fixture(autouse=True)
def one_core(monkeypatch):
    """Each process takes a second to start."""
    monkeypatch.setattr(run, "usable_cores", lambda: 1)


@pytest.fixture
def two_cores(one_core, monkeypatch):
    monkeypatch.setattr(run, "usable_cores", lambda: 2)


@pytest.fixture
def processes(two_cores, monkeypatch):
    """Every process that the editor starts."""
    started, start = [], subprocess.Popen

    def recorded(*arguments, **options):
        started.append(start(*arguments, **options))
        return started[-1]

    monkeypatch.setattr(subprocess, "Popen", recorded)
    return started


async def sets(fan, key, words):
    await fan.presses(key)
    await fan.clicks(words)
    await fan.rests()


async def plays_twenty(fan):
    await fan.presses("R")
    await sets(fan, "g", "20 games")
    await fan.waits_for("√ 20 games played")


async def test_the_unsaved_mission_is_played_beside_the_last_run(tmp_path):
    path = hall(tmp_path, GUARDED)
    async with editing(path, (80, 24)) as fan:
        await plays_twenty(fan)
        assert fan.screen.row.now.wins.rate == 0 and not fan.sees("last run")
        await fan.presses("escape", *["right"] * 5, "delete", "R")
        await fan.waits_for("▲ Up from 0% in the last run: more than chance.")
        assert fan.sees("+100 points") and fan.sees("last run")
    assert path.read_text() == GUARDED


@pytest.mark.usefixtures("two_cores")
async def test_the_figures_are_the_commands_and_the_replays_are_of_those_games(tmp_path):
    start_pack(tmp_path / "pack", "doom-2016")
    options = "--marines", 1, "--games", 20, "--jobs", 1, "--format", "json"
    (told,) = json.loads(doomkit("playtest", tmp_path / "pack", *options).stdout)["results"]
    async with editing(tmp_path / "pack") as fan:
        await fan.presses("M")
        await plays_twenty(fan)
        now = fan.screen.row.now
        assert (now.wins.rate, now.rounds) == (told["marine_win_rate"], told["median_rounds"])
        assert now.fragged_at == {tuple(e["at"]): e["count"] for e in told["heat"]["frags"]}
        assert fan.sees("Imp: dice 2 red")
        for words, heading, winner in (("a win", "win", "marines"), ("a loss", "loss", "invader")):
            await fan.clicks(f"Watch {words}")
            await fan.waits_for(f"A typical {heading}")
            await fan.presses("end")
            end = fan.screen.match
            assert (end.winner, end.table.game.round) == (winner, now.typical[winner].rounds)
            await fan.presses("left")
            assert not fan.screen.match.is_over
            await fan.presses("escape")


async def test_a_heat_map_is_an_overlay_that_says_when_it_is_old(tmp_path):
    async with editing(hall(tmp_path, GUARDED)) as fan:
        assert not fan.sees("Steps")
        await plays_twenty(fan)
        await fan.presses("2", "o")
        assert isinstance(fan.screen, MapScreen)
        assert fan.sees("Where marines walk, in 20 games")
        await fan.presses("6")
        assert fan.sees("Where marines are fragged, in 20 games with 1 marine: 0 here.")
        await fan.presses("right", "s")
        assert fan.sees("This is from before your last changes")
        await fan.presses("ctrl+z")
        assert not fan.sees("This is from before your last changes")


async def test_the_games_go_on_behind_the_map(tmp_path):
    async with editing(hall(tmp_path)) as fan:
        await fan.bursts("R", "escape", "right", "s")
        assert len(fan.map.starts) == 2
        await fan.waits_until(lambda: fan.app._notifications)
        (news,) = fan.app._notifications
        assert news.message.startswith("The marines won 100% of 200 games. This is from before")


@pytest.mark.slow
async def test_stopping_keeps_the_figures_and_quitting_leaves_no_process(tmp_path, processes):
    start_pack(tmp_path / "pack", "doom-2016")
    async with editing(tmp_path / "pack", (80, 24)) as fan:
        await fan.presses("f6")
        await sets(fan, "g", "2,000 games")
        await fan.waits_for("are won by the marines")
        await fan.presses("s")
        await fan.waits_for("stopped at")
        played = fan.screen.run.figures.played
        assert 0 < played < 8000 and all(each.poll() is not None for each in processes)
        await fan.clicks("Go on")
        await fan.waits_until(lambda: (now := fan.screen.run.figures) and now.played > played)
        assert any(each.poll() is None for each in processes)
    assert all(each.poll() is not None for each in processes)


@pytest.mark.slow
async def test_a_process_that_dies_takes_nothing_with_it(tmp_path, processes):
    start_pack(tmp_path / "pack", "doom-2016")
    async with editing(tmp_path / "pack") as fan:
        await fan.presses("right", "s", "R")
        await fan.waits_for("are won by the marines")
        processes[-1].kill()
        await fan.waits_for("ended without warning")
        await fan.presses("escape")
        assert len(fan.map.starts) == 1 and fan.app.session.files.unsaved


@pytest.mark.parametrize(
    ("old", "new", "reason", "after_enter"),
    [
        ("[calm]", "[clam]", "there is no event", "Findings"),
        ("{win: marines}", "{remove: objective}", "No trigger makes the marines win", "A timer"),
    ],
)
async def test_a_refusal_leads_to_what_mends_it(tmp_path, old, new, reason, after_enter):
    async with editing(hall(tmp_path, MISSION.replace(old, new)), (80, 24)) as fan:
        await fan.presses("R")
        await fan.waits_for("This mission cannot be playtested.")
        assert reason in " ".join(" ".join(fan.lines()).split())
        await fan.presses("enter")
        await fan.waits_for(after_enter)
        assert not any(isinstance(each, PlaytestScreen) for each in fan.app.screen_stack)


async def test_an_authors_text_stays_text(tmp_path):
    path = hall(tmp_path, MISSION.replace("Hall", '"[b]Hall[/]\\e[31m"'))
    cards = path.with_name("cards.yaml")
    cards.write_text(cards.read_text().replace("name: Grunt", 'name: "[i]Grunt[/]\\e[2J"'))
    async with editing(path) as fan:
        await plays_twenty(fan)
        assert fan.sees("[b]Hall[/]") and fan.sees("[i]Grunt[/]")
        assert "\x1b" not in "".join(fan.lines())


async def test_a_game_with_no_engine_offers_no_playtest(tmp_path):
    start_pack(tmp_path / "pack", "doom-2004")
    async with editing(tmp_path / "pack") as fan:
        await fan.presses("R", "G")
        assert isinstance(fan.screen, MapScreen) and not fan.sees("Playtest")
