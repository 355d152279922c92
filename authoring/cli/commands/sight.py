"""`doomkit sight`."""

import click

from authoring.cli import console
from authoring.cli.options import SPACE, MapRequest, from_option, map_options, marines_option
from authoring.grid import Space


@click.command("sight")
@from_option
@click.option("--to", "target", type=SPACE, help="Explain the line to this one space.")
@marines_option
@map_options
def command(request: MapRequest, origin: Space, target: Space | None, marines: int | None) -> None:
    """Show what a space sees, or why it does not see another.

    Doors are closed, and the mission's figures are in place.
    """
    from authoring.analysis.overlays import sight_overlay, sightline_overlay
    from authoring.cli.maps import open_scene, show_map

    scene = open_scene(request, origin, target, marines=marines)
    sightings = scene.sight_from(origin, None if target is None else [target])
    line = None if target is None else scene.sightline(origin, target)
    if request.as_json:
        visible = [
            {"at": seen.at, "range": seen.range}
            | ({} if seen.cover is None else {"cover": seen.cover})
            for seen in sightings
        ]
        why = {"to": target, "outcome": line.outcome, "reason": line.reason} if line else {}
        console.write_json({"from": origin, "visible": visible, **why})
    elif line and target:
        show_map(scene, sightline_overlay(origin, target, line))
    else:
        show_map(scene, sight_overlay(origin, sightings))
