"""What a cursor move costs in the editor, and how quickly it answers during a design report.

Run it with `python -m benchmarks.bench_editor`.
"""

import asyncio
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import median
from typing import NoReturn
from unittest.mock import patch

import click
from textual.events import Key

from authoring.analysis.report import design_report
from authoring.grid import Side, Space, beside
from authoring.packs.pack import Pack
from authoring.resources import bundled
from authoring.scene import Scene
from authoring.workspace.opening import open_map
from benchmarks.missions import SPACES, write_pack
from benchmarks.verdicts import verdict
from tui.app import EditorApp
from tui.background import Progress
from tui.launching import plan_launch
from tui.map.screen import MapScreen

_KEYS: dict[Side, str] = {"east": "right", "south": "down", "west": "left", "north": "up"}
_HALL = """\
{kind: pack, format: 1, id: hall, title: Hall, game: doom-2016}
---
{kind: tile, id: hall, copies: 1, faces: {A: {grid: "GRID"}}}
---
kind: mission
id: hall
title: Hall
tiles: [{tile: hall, at: [0, 0]}]
teleporters: [{at: [0, 0], active: true}]
""".replace("GRID", ("." * 30 + "\\n") * 30)


def tour(at: Space, unseen: set[Space]) -> Iterator[str]:
    """Arrow keys that lead to ever new spaces, so that no answer is in a cache."""
    unseen.discard(at)
    for side, key in _KEYS.items():
        if beside(at, side) in unseen:
            yield key
            yield from tour(beside(at, side), unseen)
            yield list(_KEYS.values())[list(_KEYS).index(side) - 2]


async def cpu_of_moves(path: Path, moves: int, overlay: str) -> tuple[float, float]:
    """Milliseconds for a move, and for a key after which the whole screen is repainted."""
    async with EditorApp(plan_launch(path)).run_test(size=(160, 50)) as pilot:
        await pilot.pause()
        await pilot.app.workers.wait_for_complete()
        screen = pilot.app.screen
        assert isinstance(screen, MapScreen)
        bench = screen.working
        spaces = set(bench.draft.picture.board.standable)
        bench.go_to(min(spaces))
        keys = list(islice(tour(bench.cursor, spaces), moves))
        await pilot.press(overlay)
        started = time.process_time()
        await pilot.press(*keys)
        moved = time.process_time()
        for _ in range(repaints := 20):
            for widget in screen.query("*"):
                widget.refresh()
            await pilot.app._press_keys(["f12"])  # a key that does nothing
        return (moved - started) * 1000 / len(keys), (time.process_time() - moved) * 1000 / repaints


def endless_report(scene: Scene, pack: Pack, progress: Progress) -> NoReturn:
    """The real one, over and over, so that it is still running however fast it is."""
    while True:
        design_report(scene, pack, progress)


async def key_delay(path: Path, first_key: str) -> tuple[float, float]:
    """Median milliseconds from an arrow key to its repaint, and the time of pressing ctrl+q."""
    app, delays = EditorApp(plan_launch(path)), []
    async with app.run_test(size=(160, 50)) as pilot:
        await pilot.pause()
        await app.workers.wait_for_complete()
        app.simulate_key(first_key)
        await asyncio.sleep(0.5)
        for key in ["right", "down", "left", "up"] * 10:
            await asyncio.sleep(0.05)
            started = time.perf_counter()
            app.post_message(Key(key, None))
            await app.input_queue.drained()
            await app.screen.wait_for_refresh()
            delays.append((time.perf_counter() - started) * 1000)
        quitting = time.perf_counter()
        app.simulate_key("ctrl+q")
        await app.input_queue.drained()
        assert not app.is_running
    return median(delays), quitting


def waits(path: Path, first_key: str) -> tuple[float, float]:
    """Milliseconds of wall time for a key, and for quitting."""
    with patch("tui.map.report.design_report", endless_report):
        delay, quitting = asyncio.run(key_delay(path, first_key))
    return delay, (time.perf_counter() - quitting) * 1000


def best(rounds: list[tuple[float, float]]) -> Iterator[float]:
    """The least of each figure, since other programs on the machine only ever add to it."""
    return map(min, zip(*rounds, strict=True))


def spaces_of(path: Path) -> int:
    return len(open_map(path, None).scene.picture.board.terrain)


def _at_most(what: str, ratio: float, goal: float) -> bool:
    return verdict(what, ratio, f"at most {goal}", ratio <= goal)


@click.command()
@click.option("--moves", default=150, help="Cursor moves in each run.")
@click.option("--rounds", default=3, help="Runs of each kind; the best one counts.")
def main(moves: int, rounds: int) -> None:
    example = max(sorted((bundled("content") / "cinder-deep").glob("missions/*")), key=spaces_of)
    results = []
    with tempfile.TemporaryDirectory() as scratch:
        scale = -(-10 * spaces_of(example) // min(SPACES))
        [large] = write_pack(Path(scratch, "large"), 1, scale).glob("missions/*")
        for path in (example, large):
            runs = [asyncio.run(cpu_of_moves(path, moves, key)) for key in "01" * rounds]
            (move, whole), (sight, _) = best(runs[::2]), best(runs[1::2])
            click.echo(
                f"  {spaces_of(path):,} spaces, in ms of CPU: a move {move:.1f}, "
                f"with sight {sight:.1f}, a whole repaint {whole:.1f}"
            )
            results.append(_at_most("a move / a whole repaint", move / whole, 0.5))
            results.append(_at_most("sight on / off", sight / move, 2))
        hall = Path(scratch, "hall", "hall.yaml")
        hall.parent.mkdir()
        hall.write_text(_HALL)
        runs = [waits(hall, key) for key in "0v" * rounds]
        (key, quit), (busy_key, busy_quit) = best(runs[::2]), best(runs[1::2])
    click.echo(f"  a key takes {key:.0f} ms, and {busy_key:.0f} during a report on a 30x30 hall")
    results.append(_at_most("a key during a report / at rest", busy_key / key, 5))
    click.echo(f"  quitting takes {quit:.0f} ms, and {busy_quit:.0f} during that report")
    results.append(_at_most("quitting during a report / at rest", busy_quit / quit, 5))
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
