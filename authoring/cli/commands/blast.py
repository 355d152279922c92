"""`doomkit blast`."""

import click

from authoring.cli.options import SPACE, MapRequest, map_options
from authoring.grid import Space


@click.command("blast")
@click.option("--at", "centre", type=SPACE, required=True, help="The space that is hit.")
@click.option(
    "--radius",
    type=click.IntRange(0),
    default=1,
    metavar="N",
    help="The number of blast icons. Default: 1.",
)
@map_options
def command(request: MapRequest, centre: Space, radius: int) -> None:
    """Show what a blast covers (DOOM 2004)."""
    from authoring.cli.maps import open_scene, require_kind, show_answer
    from authoring.games.doom2004.views.scene import Scene2004

    scene = require_kind(open_scene(request, centre), Scene2004, "blasts")
    show_answer(scene, scene.blast(centre, radius), request)
