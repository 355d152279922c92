"""No slow job holds up keys or quitting."""

import subprocess
import sys
import threading
from pathlib import Path

import pytest

from tests.editing.bench import pack_in
from tests.editor.user import editing
from tests.sweeps import sample
from tui.map import report

ENDLESS_JOB = """
import asyncio, sys, threading
from importlib import import_module
from pathlib import Path
from tui.app import EditorApp
from tui.launching import plan_launch

folder, module, function, *keys = sys.argv[1:]
started = threading.Event()

def endless(*arguments):
    started.set()
    threading.Event().wait()

async def user(pilot):
    await pilot.press(*keys)
    while not started.is_set():
        await asyncio.sleep(0.01)
    await pilot.press("ctrl+q")
    if pilot.app.is_running:
        await pilot.press("right", "enter")

setattr(import_module(module), function, endless)
EditorApp(plan_launch(Path(folder))).run(headless=True, auto_pilot=user)
assert started.is_set()
"""
_TO_A_CARD = "ctrl+f", *"hulk", "enter"


class EndlessReport:
    def __init__(self):
        self.started, self.stopped = threading.Semaphore(0), threading.Semaphore(0)

    def __call__(self, scene, pack, progress):
        self.started.release()
        try:
            while not threading.Event().wait(0.01):
                progress(0, 1)
        finally:
            self.stopped.release()


@pytest.fixture
def measuring(monkeypatch):
    monkeypatch.setattr(report, "design_report", endless := EndlessReport())
    return endless


@pytest.mark.parametrize(("opener", "closer"), [("v", "escape"), ("v", "1"), ("5", "5")])
async def test_keys_work_during_a_report_and_closing_it_stops_the_work(
    tmp_path, measuring, opener, closer
):
    async with editing(pack_in(tmp_path)) as fan:
        await fan.presses(opener)
        await fan.waits_until(lambda: measuring.started.acquire(blocking=False))
        await fan.presses("right", "down")
        assert (fan.screen.bench.cursor, fan.sees("Measuring…")) == ((1, 1), True)
        assert not measuring.stopped.acquire(blocking=False)
        await fan.presses(closer)
        await fan.waits_until(lambda: measuring.stopped.acquire(blocking=False))
        assert not fan.sees("Measuring…")


async def test_a_report_starts_again_after_an_edit_and_stops_on_quitting(tmp_path, measuring):
    async with editing(pack_in(tmp_path)) as fan:
        for key in "vp":
            await fan.presses(key)
            await fan.waits_until(lambda: measuring.started.acquire(blocking=False))
        assert measuring.stopped.acquire(blocking=False)
    assert measuring.stopped.acquire(timeout=60)


async def test_a_closed_report_does_not_open_later_but_can_be_asked_for_again(tmp_path):
    async with editing(pack_in(tmp_path)) as fan:
        gate, measure = threading.Event(), report.design_report
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(report, "design_report", lambda *a: gate.wait(60) and measure(*a))
            await fan.presses("v", "escape", "5")
            gate.set()
            await fan.waits_for("Each number is how many")
        assert not fan.sees("Longest sightline")
        await fan.presses("v")
        assert fan.sees("Longest sightline")


JOBS = [
    ("tui.map.report", "design_report", ["v"]),
    ("tui.checking", "check_file", []),
    ("tui.form.documents", "check_file", ["i"]),
    ("tui.map.printing", "print_to", ["P", "enter", "enter"]),
    ("authoring.printing.fit", "overflows", ["ctrl+l", *"polish", "enter", *_TO_A_CARD]),
]


@pytest.mark.sweep
@pytest.mark.parametrize(("module", "function", "keys"), sample(JOBS[1::2], of=JOBS))
@pytest.mark.slow
def test_the_program_ends_while_a_job_is_still_running(tmp_path, module, function, keys):
    pack_in(tmp_path, hulk="{kind: demon, id: hulk, name: Hulk, figures: 1}\n")
    command = [sys.executable, "-c", ENDLESS_JOB, str(tmp_path), module, function, *keys]
    root = Path(__file__).parents[2]
    ended = subprocess.run(command, cwd=root, capture_output=True, text=True, timeout=120)
    assert ended.returncode == 0, ended.stderr
    assert ("was stopped" in ended.stderr) == (function == "print_to")


def test_the_editor_starts_without_the_engine():
    code = "import sys, tui.app; print([m for m in sys.modules if 'doom2016.play' in m])"
    started = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (started.stdout, started.stderr) == ("[]\n", "")


def test_the_editor_starts_without_shapely():
    code = "import sys, tui.app; print('shapely' in sys.modules)"
    started = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (started.stdout, started.stderr) == ("False\n", "")
