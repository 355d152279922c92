"""`doomkit new`."""

from pathlib import Path

import click

from authoring.cli import console
from authoring.cli.options import PATH
from authoring.phrases import typed_path


@click.command("new")
@click.argument("folder", type=PATH)
@click.option(
    "--game",
    default="doom-2016",
    metavar="GAME",
    help="doom-2016 (the default), doom-2004 or adrenaline.",
)
@click.option("--example", is_flag=True, help="Start from a copy of the game's example pack.")
@click.option(
    "--ci",
    is_flag=True,
    help="Add a GitHub workflow that checks each pull request. FOLDER may be a pack already.",
)
@click.option(
    "--action",
    metavar="OWNER/REPO@REF",
    help="With --ci: where doomkit is on GitHub. Default: where it was installed from.",
)
def command(folder: Path, game: str, example: bool, ci: bool, action: str | None) -> None:
    """Start a pack, with a small map that passes every check."""
    from authoring.packs.folders import header_in
    from authoring.workspace.outputs import write_outputs
    from authoring.workspace.starting import copy_example, start_pack
    from authoring.workspace.workflow import (
        PLACEHOLDER,
        WORKFLOW_EXISTS,
        choose_action,
        workflow_file,
    )

    action = choose_action(action) if ci or action else None
    is_new = not (action and header_in(folder))
    workflow = workflow_file(folder, action) if action else {}
    written = []
    if is_new:
        written = (copy_example if example else start_pack)(folder, game, also=workflow)
    else:
        write_outputs(workflow, objection=lambda _: WORKFLOW_EXISTS)
    console.say(*(f"Wrote {path}" for path in (*written, *workflow)))
    if action == PLACEHOLDER:
        console.say(
            "",
            f"In the workflow, replace {PLACEHOLDER} with where doomkit is on GitHub.",
            style="bold",
        )
    if is_new:
        name = typed_path(folder)
        console.say("", "Next:", f"  doomkit edit {name}", f"  doomkit check {name}")
