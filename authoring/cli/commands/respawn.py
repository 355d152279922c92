"""`doomkit respawn`."""

from pathlib import Path

import click

from authoring.cli.options import SPACE, area_option, map_options
from authoring.grid import Space


@click.command("respawn")
@click.option("--at", "fell", type=SPACE, required=True, help="Where the marine fell.")
@area_option
@map_options
def command(
    fell: Space,
    areas: tuple[str, ...],
    file: Path,
    mission: str | None,
    lang: str | None,
    output_format: str,
) -> None:
    """Show where a fragged marine may return (DOOM 2004)."""
    from authoring.cli.maps import able, open_scene, show_answer
    from authoring.games.doom2004.views.scene import Scene2004

    scene = open_scene(file, mission, lang, fell)
    table = able(scene, Scene2004, "respawning by distance")
    show_answer(scene, table.respawns(fell, areas), output_format)
