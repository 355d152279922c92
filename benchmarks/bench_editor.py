"""What a cursor move costs in the editor, with the sight overlay on and off.

Run it with `python -m benchmarks.bench_editor`.
"""

import asyncio
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import click

from authoring.grid import Side, Space, beside
from authoring.resources import bundled
from authoring.workspace.opening import open_map
from benchmarks.missions import SPACES, write_pack
from benchmarks.verdicts import verdict
from tui.app import EditorApp
from tui.launching import plan_launch
from tui.map_screen import MapScreen

_KEYS: dict[Side, str] = {"east": "right", "south": "down", "west": "left", "north": "up"}


def tour(at: Space, unseen: set[Space]) -> Iterator[str]:
    """Arrow keys that lead to ever new spaces, so that no answer is in a cache."""
    unseen.discard(at)
    for side, key in _KEYS.items():
        if beside(at, side) in unseen:
            yield key
            yield from tour(beside(at, side), unseen)
            yield list(_KEYS.values())[list(_KEYS).index(side) - 2]


async def milliseconds_a_move(path: Path, moves: int, *, with_sight: bool) -> float:
    async with EditorApp(plan_launch(path)).run_test(size=(160, 50)) as pilot:
        await pilot.pause()
        await pilot.app.workers.wait_for_complete()
        screen = pilot.app.screen
        assert isinstance(screen, MapScreen)
        bench = screen.working
        spaces = set(bench.draft.picture.board.standable)
        bench.go_to(min(spaces))
        keys = list(islice(tour(bench.cursor, spaces), moves))
        await pilot.press("1" if with_sight else "0")
        started = time.process_time()
        await pilot.press(*keys)
        return (time.process_time() - started) * 1000 / len(keys)


def spaces_of(path: Path) -> int:
    return len(open_map(path, None).scene.picture.board.terrain)


@click.command()
@click.option("--moves", default=150, help="Cursor moves in each run.")
def main(moves: int) -> None:
    example = max(sorted((bundled("content") / "cinder-deep").glob("missions/*")), key=spaces_of)
    results = []
    with tempfile.TemporaryDirectory() as scratch:
        scale = -(-10 * spaces_of(example) // min(SPACES))
        [large] = write_pack(Path(scratch), 1, scale).glob("missions/*")
        for path in (example, large):
            off, on = (
                asyncio.run(milliseconds_a_move(path, moves, with_sight=sight))
                for sight in (False, True)
            )
            click.echo(
                f"  {spaces_of(path):,} spaces: {off:.1f} ms of CPU a move; {on:.1f} with sight"
            )
            results.append(verdict("sight on / off", on / off, "at most 2", on <= 2 * off))
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
