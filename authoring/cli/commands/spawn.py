"""`doomkit spawn`."""

import click

from authoring.cli.options import SPACE, MapRequest, area_option, map_options
from authoring.grid import Space


@click.command("spawn")
@click.option(
    "--marine",
    "marines",
    type=SPACE,
    multiple=True,
    help="Where a marine stands. Default: the starts.",
)
@click.option("--card", metavar="ID", help="Say whether this spawn card's groups fit.")
@area_option
@map_options
def command(
    request: MapRequest, marines: tuple[Space, ...], card: str | None, areas: tuple[str, ...]
) -> None:
    """Show where invaders may spawn (DOOM 2004).

    That is on empty spaces of the revealed areas that no marine sees. Doors are closed.
    """
    from authoring.cli.maps import open_scene, require_kind, show_answer
    from authoring.games.doom2004.views.scene import Scene2004

    scene = require_kind(open_scene(request, *marines), Scene2004, "spawning out of sight")
    show_answer(scene, scene.spawns(marines, card, areas), request)
