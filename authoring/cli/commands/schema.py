"""`doomkit schema`."""

from pathlib import Path

import click

from authoring.cli import console
from authoring.cli.options import PATH


@click.command("schema")
@click.argument("folder", type=PATH, default="schemas")
@click.option("--game", metavar="GAME", help="Write only this game's, straight into FOLDER.")
def command(folder: Path, game: str | None) -> None:
    """Write the JSON Schemas of the file format.

    They go into FOLDER (by default, schemas), in a folder for each game. To refresh the copy
    that gives a pack its completion in VS Code: doomkit schema PACK/.schemas --game GAME
    """
    from authoring.games import GAMES
    from authoring.workspace.outputs import write_outputs
    from authoring.workspace.starting import require_game, schemas_for

    targets = {require_game(game): folder} if game else {id: folder / id for id in GAMES}
    schemas = {target: schemas_for(target, id) for id, target in targets.items()}
    write_outputs({path: data for files in schemas.values() for path, data in files.items()})
    for target, files in schemas.items():
        console.say(f"Wrote {len(files)} schemas to {target.as_posix()}")
