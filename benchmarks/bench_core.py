"""What a change of state costs, and how `report` and `sight` grow with the map.

Run it with `python -m benchmarks.bench_core`. It needs a POSIX system, for peak memory.
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

import click

from authoring.games import game_of
from authoring.games.doom.core.pieces import DoorPiece
from authoring.games.doom.core.position import Position
from authoring.games.doom.views.scene import DoomScene
from authoring.grid import Space
from authoring.resources import bundled
from authoring.workspace.opening import OpenMap, open_map, open_pack
from benchmarks.bench_check import race
from benchmarks.missions import write_pack
from benchmarks.verdicts import verdict

DOOMKIT = [sys.executable, "-m", "authoring"]
_HALL = """\
{{kind: pack, format: 1, id: hall, title: Hall, game: {game}}}
---
{{kind: tile, id: hall, faces: {{A: {{grid: "{grid}"}}}}}}
---
{{kind: mission, id: hall, title: Hall, tiles: [{{tile: hall, at: [0, 0]}}], starts: [[0, 0]]}}
"""


def ask(position: Position, origin: Space) -> object:
    """One space's movement costs to the whole map, and its sight with cover."""
    return list(position.marine.rings(position.numbering.mask([origin]))), position.field_of_view(
        origin
    )


def open_door(opened: OpenMap, door: DoorPiece) -> tuple[float, float, float]:
    """The seconds to build the scene, to ask for the first time, and to open a door and ask again.

    The space asked about is next to the door, and the state with it open has never been seen.
    """
    origin = next(at for at in door.spaces if at in opened.scene.picture.board.terrain)
    started = time.perf_counter()
    scene = game_of(opened.pack).scene(opened.document, opened.pack)
    assert isinstance(scene, DoomScene) and scene.picture
    built = time.perf_counter()
    ask(scene.position, origin)
    asked = time.perf_counter()
    ask(scene.position.after(scene.position.state.without(door.id)), origin)
    return built - started, asked - built, time.perf_counter() - asked


def change_of_state(name: str, path: Path, rounds: int) -> bool:
    pack, times = open_pack(path), []
    for opened in (open_map(path, id, pack) for kind, id in pack.own if kind == "mission"):
        assert isinstance(opened.scene, DoomScene)
        times += [open_door(opened, door) for door in [*opened.scene.position.doors] * rounds]
    build, first, again = (1e3 * statistics.median(column) for column in zip(*times, strict=True))
    click.echo(
        f"  {name}, in ms: building {build:.2f}, first answers {first:.2f}, again {again:.2f}"
    )
    ratio = again / (build + first)
    return verdict("opening a door / building anew", ratio, "under 0.1", ratio < 0.1)


def hall(folder: Path, game: str, width: int, height: int) -> str:
    path = folder / f"{game}-{width}.yaml"
    path.write_text(_HALL.format(game=game, grid=("." * width + "\\n") * height))
    return str(path)


@click.command()
@click.option("--rounds", default=3, help="Runs of each command.")
def main(rounds: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        packs = {name: bundled("content") / name for name in ("cinder-deep", "dead-air")}
        packs["20 generated missions"] = write_pack(folder / "generated", 20)
        results = [change_of_state(name, path, 5 * rounds) for name, path in packs.items()]
        for game in ("doom-2016", "doom-2004"):
            commands = {
                f"{game}: report, 250 spaces": [*DOOMKIT, "report", hall(folder, game, 10, 25)],
                f"{game}: report, 2,500 spaces": [*DOOMKIT, "report", hall(folder, game, 50, 50)],
                f"{game}: sight, 40,000 spaces": [
                    *DOOMKIT,
                    "sight",
                    "--from=70,90",
                    hall(folder, game, 200, 200),
                ],
            }
            small, large, sight = race(commands, rounds).values()
            ratio, peak = large.seconds / small.seconds, sight.megabytes
            results.append(
                verdict("report, ten times the spaces", ratio, "at most 10", ratio <= 10)
            )
            results.append(verdict("sight, peak MB", peak, "under 300", peak < 300))
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
