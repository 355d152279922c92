"""`doomkit sight`."""

from pathlib import Path

import click

from authoring.cli import console
from authoring.cli.options import SPACE, from_option, map_options
from authoring.grid import Space


@click.command("sight")
@from_option
@click.option("--to", "target", type=SPACE, help="Explain the line to this one space.")
@map_options
def command(
    origin: Space,
    target: Space | None,
    file: Path,
    mission: str | None,
    lang: str | None,
    output_format: str,
) -> None:
    """Show what a space sees, or why it does not see another.

    Doors are closed, and the mission's figures are in place.
    """
    from authoring.analysis.overlays import sight_overlay, sightline_overlay
    from authoring.cli.maps import open_scene, show_map

    scene = open_scene(file, mission, lang, origin, target)
    sightings = scene.sight_from(origin, None if target is None else [target])
    line = None if target is None else scene.sightline(origin, target)
    if output_format == "json":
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
