"""`doomkit respawn`."""

import click

from authoring.cli.options import SPACE, MapRequest, area_option, map_options
from authoring.grid import Space


@click.command("respawn")
@click.option("--at", "fell", type=SPACE, required=True, help="Where the marine fell.")
@area_option
@map_options
def command(request: MapRequest, fell: Space, areas: tuple[str, ...]) -> None:
    """Show where a fragged marine may return (DOOM 2004)."""
    from authoring.cli.maps import open_scene, require_kind, show_answer
    from authoring.games.doom2004.views.scene import Scene2004

    scene = require_kind(open_scene(request, fell), Scene2004, "respawning by distance")
    show_answer(scene, scene.respawns(fell, areas), request)
