"""Stepping through a log of the playtest."""

import pytest

from authoring.games.doom2016.bots.games import play_game
from authoring.games.doom2016.views.playing.replay import GameReplay
from authoring.workspace.playing import open_replay
from tests.play.scenarios import cinder_deep
from tests.playing.table import hall, running
from tests.support import doomkit
from tui.play.replay import ReplayScreen


@pytest.mark.parametrize("stride", ["action", "activation", "round", "frag"])
def test_going_back_shows_what_going_on_showed(stride):
    match = play_game(cinder_deep("fire-drill", 1), 4)
    replay = GameReplay(match.scenario, match.seed, match.actions)

    def walk(direction):
        seen = [(replay.position, len(replay.match.log), replay.passages[-1])]
        while replay.step(stride, direction):
            seen.append((replay.position, len(replay.match.log), replay.passages[-1]))
        return seen

    onward = walk(1)
    assert replay.match.log == match.log and walk(-1) == onward[::-1]
    if stride == "round":  # round 1 starts before the first action
        assert len(onward) == match.log[-1]["rounds"] + 1


async def test_a_log_of_the_playtest_is_stepped_through_both_ways(tmp_path):
    path = hall(tmp_path / "pack")
    doomkit("playtest", path, "--games", 1, "--jobs", 1, "--log", tmp_path)
    scenario, log = open_replay(path.parent, next(tmp_path.glob("*.jsonl")), None, None)
    async with running(
        lambda app: app.push_screen_wait(ReplayScreen(scenario, log.seed, log.actions)), (160, 50)
    ) as viewer:
        replay = viewer.screen.replay
        assert viewer.sees("Alpha's hand") and viewer.sees("The invader's hand")
        await viewer.presses("left")
        assert viewer.sees("This is the start.")
        await viewer.presses("pagedown")
        assert viewer.sees("Round 2 ·") and viewer.sees("Alpha opens the door")
        second_round = replay.position
        await viewer.presses("end")
        assert viewer.sees("The marines win")
        await viewer.presses("left")
        assert not viewer.sees("The marines win") and replay.position == replay.length - 1
        await viewer.presses("pageup")
        assert replay.position == second_round
        await viewer.presses("up")
        assert replay.position < second_round and not viewer.sees("Round 2")
        await viewer.clicks("──", within="#prompt", beside=1)
        assert 0 < replay.position < replay.length
        await viewer.clicks("Run", within="#keys")
        await viewer.waits_for("The marines win")
