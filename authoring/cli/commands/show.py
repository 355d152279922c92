"""`doomkit show`."""

from pathlib import Path

import click

from authoring.cli.options import file_argument, mission_option


@click.command("show")
@file_argument
@mission_option
def command(file: Path, mission: str | None) -> None:
    """Draw a mission or an arena in the terminal."""
    from authoring.cli.maps import show_map
    from authoring.workspace.opening import open_map

    show_map(open_map(file, mission).scene)
