"""`doomkit route`."""

import sys

import click

from authoring.cli import console
from authoring.cli.options import SPACE, MapRequest, from_option, map_options, marines_option
from authoring.grid import Space


@click.command("route")
@from_option
@click.option("--to", "target", type=SPACE, required=True, help="The space to get to.")
@click.option("--as", "figure", metavar="ID", help="Move as this demon or invader does.")
@marines_option
@map_options
def command(
    request: MapRequest, origin: Space, target: Space, figure: str | None, marines: int | None
) -> None:
    """Show a marine's cheapest way between two spaces.

    Figures are ignored. A locked door counts as openable if its key can be won. The exit status
    is 1 if there is no way.
    """
    from authoring.analysis.overlays import route_overlay
    from authoring.cli.maps import open_scene, require_kind, show_map
    from authoring.games.doom.views.scene import DoomScene

    scene = open_scene(request, origin, target, marines=marines)
    if figure:
        route = require_kind(scene, DoomScene, "demons or invaders").route_as(
            figure, origin, target
        )
    else:
        route = scene.route(origin, target)
    if request.as_json:
        console.write_json({"cost": route.cost, "path": route.path, "notes": route.notes})
    else:
        show_map(scene, route_overlay(origin, target, route))
    sys.exit(int(route.cost is None))
