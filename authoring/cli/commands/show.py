"""`doomkit show`."""

from pathlib import Path

import click

from authoring.cli.options import (
    MapRequest,
    file_argument,
    lang_option,
    marines_option,
    mission_option,
)


@click.command("show")
@file_argument
@mission_option
@lang_option
@marines_option
@click.option("--tiles", "number_tiles", is_flag=True, help="Number each tile on the map.")
def command(
    file: Path, mission: str | None, lang: str | None, marines: int | None, number_tiles: bool
) -> None:
    """Draw a mission or an arena in the terminal."""
    from authoring.cli.maps import open_scene, show_map

    show_map(
        open_scene(MapRequest(file, mission, lang), marines=marines), number_tiles=number_tiles
    )
