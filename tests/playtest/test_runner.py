"""Workers: the same result however they start, and a clean end however the run stops."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from itertools import count

import pytest

from authoring.errors import DoomkitError
from authoring.games.doom2016.playtest import plan as plans
from authoring.games.doom2016.playtest.ctrl_c import CtrlC
from authoring.games.doom2016.playtest.plan import PlaytestPlan, game_seed
from authoring.games.doom2016.playtest.runner import run_games
from authoring.workspace.playtesting import MissionSource, open_version
from tests.playtest.missions import WALKOVER, mission_file, playtest
from tests.support import ROOT

PATIENCE = 120  # seconds; only a failure waits that long
START = (
    "import multiprocessing, signal, sys; from authoring.cli import main;"
    "signal.signal(signal.SIGINT, signal.default_int_handler);"
    "multiprocessing.set_start_method(sys.argv.pop(1)); main()"
)
on_unix = pytest.mark.skipif(sys.platform == "win32", reason="it sends signals")


@contextmanager
def started(method, path, *options):
    command = [sys.executable, "-c", START, method, "playtest", path, "--format", "json", *options]
    with subprocess.Popen(
        list(map(str, command)),
        cwd=ROOT,
        env=os.environ | {"PYTHONHASHSEED": "123"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError, AttributeError):
                os.killpg(process.pid, signal.SIGKILL)


def wait_for_logs(process, folder, number):
    deadline = time.monotonic() + PATIENCE
    while len(list(folder.glob("*"))) < number:
        assert process.poll() is None and time.monotonic() < deadline
        time.sleep(0.02)


def endless(tmp_path):
    version = open_version(MissionSource(mission_file(tmp_path, WALKOVER)))
    return PlaytestPlan(version, (1, 2), 10**12, 1, "greedy", "greedy")


def test_seeds_are_fixed_for_all_time():
    assert [game_seed(1, 4, 1), game_seed(1, 4, 2), game_seed(-1, 1, 1)] == [
        0x3CCE310528DB,
        0x06B9528927E2,
        0xC373DF525E45,
    ]


@pytest.mark.parametrize(
    "method", sorted({"fork", "spawn"} & {*multiprocessing.get_all_start_methods()})
)
def test_workers_give_the_same_bytes_as_one_process(tmp_path, method):
    path = mission_file(tmp_path)
    alone = playtest(path, "--format", "json", "--against", path, games=3).stdout
    with started(method, path, "--games", 3, "--jobs", 2, "--against", path) as process:
        assert process.communicate(timeout=PATIENCE) == (alone, "")


@on_unix
def test_ctrl_c_reports_on_the_games_so_far(tmp_path):
    path, logs = mission_file(tmp_path / "pack"), tmp_path / "logs"
    with started("fork", path, "--games", 10**9, "--jobs", 2, "--log", logs) as process:
        wait_for_logs(process, logs, 4)
        os.killpg(process.pid, signal.SIGINT)
        out, errors = process.communicate(timeout=PATIENCE)
    data = json.loads(out)
    one, two = (each["games"] for each in data["results"])
    assert (process.returncode, data["partial"]) == (130, True)
    assert one - two in (0, 1)
    assert one + two == len(list(logs.iterdir()))
    assert "Traceback" not in errors


@on_unix
def test_workers_end_when_the_main_process_is_killed(tmp_path):
    path, logs = mission_file(tmp_path / "pack"), tmp_path / "logs"
    with started("fork", path, "--games", 10**9, "--jobs", 2, "--log", logs) as process:
        wait_for_logs(process, logs, 1)
        process.kill()
        # The pipes stay open for as long as a worker lives.
        assert process.communicate(timeout=PATIENCE) == ("", "")


@pytest.fixture
def usual_ctrl_c():
    """A test run in the background has ctrl+c turned off."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    assert signal.signal(signal.SIGINT, before) is signal.default_int_handler


@pytest.mark.parametrize(("presses", "games"), [(1, 3), (2, 2)])
def test_a_second_ctrl_c_drops_the_game_in_play(
    tmp_path, monkeypatch, usual_ctrl_c, presses, games
):
    def play(*arguments, **bots):
        for _ in range(presses if next(numbers) == 3 else 0):
            signal.raise_signal(signal.SIGINT)
        return play_game(*arguments, **bots)

    numbers, play_game = count(1), plans.play_game
    monkeypatch.setattr(plans, "play_game", play)
    with (ctrl_c := CtrlC()).listening():
        tallies = run_games(endless(tmp_path), 1, ctrl_c)
    assert sum(tally.games for tally in tallies.values()) == games


def test_ctrl_c_works_again_after_a_press_is_lost(tmp_path, monkeypatch, usual_ctrl_c):
    def play(*arguments, **bots):
        signal.raise_signal(signal.SIGINT)
        with suppress(KeyboardInterrupt):  # as Python does inside a finalizer
            signal.raise_signal(signal.SIGINT)
        signal.raise_signal(signal.SIGINT)
        return play_game(*arguments, **bots)

    play_game = plans.play_game
    monkeypatch.setattr(plans, "play_game", play)
    with (ctrl_c := CtrlC()).listening():
        assert run_games(endless(tmp_path), 1, ctrl_c) == {}
    assert not ctrl_c.may_raise


def test_a_dead_worker_is_a_clear_error(tmp_path):
    def kill_one(done, _):
        if done == 1:
            (set(multiprocessing.active_children()) - others).pop().kill()

    others = set(multiprocessing.active_children())
    with pytest.raises(DoomkitError, match="ended without warning"):
        run_games(endless(tmp_path), 2, CtrlC(), kill_one)
    assert set(multiprocessing.active_children()) == others


def test_a_fault_in_a_game_says_which_game(tmp_path, monkeypatch):
    monkeypatch.setattr(plans, "play_game", lambda *_, **__: {}["key"])
    with pytest.raises(DoomkitError, match=r"game 1 with 1 marine and --seed 1 failed \(KeyError"):
        run_games(endless(tmp_path), 1, CtrlC())
