"""`doomkit new`."""

from pathlib import Path

import click

from authoring.cli import console
from authoring.cli.options import PATH


@click.command("new")
@click.argument("folder", type=PATH)
@click.option(
    "--game",
    default="doom-2016",
    metavar="GAME",
    help="doom-2016 (the default), doom-2004 or adrenaline.",
)
def command(folder: Path, game: str) -> None:
    """Start a pack, with a small map that passes every check."""
    from authoring.phrases import shown_path
    from authoring.workspace.starting import start_pack

    written = start_pack(folder, game)
    name = f'"{folder}"' if " " in str(folder) else str(folder)
    console.say(*(f"Wrote {shown_path(path)}" for path in written))
    console.say("", "Next:", f"  doomkit edit {name}", f"  doomkit check {name}")
