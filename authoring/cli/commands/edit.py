"""`doomkit edit`."""

import sys
from pathlib import Path

import click

from authoring.cli.options import PATH, mission_option
from authoring.errors import DoomkitError

light_option = click.option(
    "--light", is_flag=True, envvar="DOOMKIT_LIGHT", help="Start in the light theme."
)


def require_terminal(what: str) -> None:
    if not sys.stdin.isatty():
        raise DoomkitError(f"{what} needs a terminal, but its input is a file or a pipe")


@click.command("edit")
@click.argument("path", type=PATH, required=False)
@mission_option
@light_option
def command(path: Path | None, mission: str | None, light: bool) -> None:
    """Open the editor, which checks your mission as you build it.

    PATH is a pack or one of its files. Without it, or for a folder that is no pack, the editor
    offers to start a pack or to open a copy of the example.
    """
    from tui.app import EditorApp
    from tui.launching import plan_launch

    launch = plan_launch(path, mission)
    require_terminal("the editor")
    raise click.exceptions.Exit(EditorApp(launch, light=light).run_to_the_end())
