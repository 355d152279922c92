"""`doomkit route`."""

import sys
from pathlib import Path

import click

from authoring.cli import console
from authoring.cli.options import SPACE, file_argument, format_option, from_option, mission_option
from authoring.grid import Space


@click.command("route")
@file_argument
@from_option
@click.option("--to", "target", type=SPACE, required=True, help="The space to get to.")
@mission_option
@format_option
def command(
    file: Path, origin: Space, target: Space, mission: str | None, output_format: str
) -> None:
    """Show a marine's cheapest way between two spaces.

    Figures are ignored. A locked door counts as openable if its key can be won. The exit status
    is 1 if there is no way.
    """
    from authoring.analysis.overlays import route_overlay
    from authoring.cli.maps import require_on_map, show_map
    from authoring.workspace.opening import open_map

    scene = open_map(file, mission).scene
    require_on_map(scene, origin, target)
    route = scene.route(origin, target)
    if output_format == "json":
        console.write_json({"cost": route.cost, "path": route.path, "notes": route.notes})
    else:
        show_map(scene, route_overlay(scene, origin, target, route))
    sys.exit(route.cost is None)
