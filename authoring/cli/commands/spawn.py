"""`doomkit spawn`."""

from pathlib import Path

import click

from authoring.cli.options import SPACE, area_option, map_options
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
    marines: tuple[Space, ...],
    card: str | None,
    areas: tuple[str, ...],
    file: Path,
    mission: str | None,
    lang: str | None,
    output_format: str,
) -> None:
    """Show where invaders may spawn (DOOM 2004).

    That is on empty spaces of the revealed areas that no marine sees. Doors are closed.
    """
    from authoring.cli.maps import able, open_scene, show_answer
    from authoring.games.doom2004.views.scene import Scene2004

    scene = open_scene(file, mission, lang, *marines)
    table = able(scene, Scene2004, "spawning out of sight")
    show_answer(scene, table.spawns(marines, card, areas), output_format)
