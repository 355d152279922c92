"""`doomkit blast`."""

from pathlib import Path

import click

from authoring.cli.options import SPACE, map_options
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
def command(
    centre: Space,
    radius: int,
    file: Path,
    mission: str | None,
    lang: str | None,
    output_format: str,
) -> None:
    """Show what a blast covers (DOOM 2004)."""
    from authoring.cli.maps import able, open_scene, show_answer
    from authoring.games.doom2004.views.scene import Scene2004

    scene = open_scene(file, mission, lang, centre)
    show_answer(scene, able(scene, Scene2004, "blasts").blast(centre, radius), output_format)
