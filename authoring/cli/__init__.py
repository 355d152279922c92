"""The command line. Each module in `commands/` is one command, and loads its work lazily."""

import pkgutil
import sys
from importlib import import_module
from io import StringIO
from typing import Any

import click

from authoring import __version__
from authoring.cli import commands
from authoring.cli.console import show, show_error
from authoring.errors import DoomkitError

COULD_NOT_RUN = 2
_BY_JOB = {
    "Start here": ("edit", "new", "check", "playtest", "print"),
    "Try a mission": ("show", "solve", "play", "explain"),
    "Translate and share": ("i18n", "export", "import"),
    "Ask about a map or a card": ("sight", "route", "report", "odds"),
    "For one game only": ("spawn", "respawn", "blast", "targets"),
}
"""The order of `--help`. Any other command is listed last."""


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        names = self.list_commands(ctx)
        if cmd_name not in names:
            from authoring.phrases import suggestion

            ctx.fail(f"there is no command {cmd_name!r}; {suggestion(cmd_name, names)}")
        command: click.Command = import_module(f"{commands.__name__}.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        names = self.list_commands(ctx)
        rest = tuple(name for name in names if not any(name in job for job in _BY_JOB.values()))
        width = max(map(len, names))
        for job, members in (_BY_JOB | {"More": rest}).items():
            with formatter.section(job):
                formatter.write_dl(
                    [(name.ljust(width), self._summary(ctx, name)) for name in members]
                )

    def _summary(self, ctx: click.Context, name: str) -> str:
        """Its whole first sentence, which click would cut short."""
        command = self.get_command(ctx, name)
        return command.get_short_help_str(sys.maxsize) if command else ""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except click.UsageError as problem:  # it may quote a file's name
            problem.show(usage := StringIO())
            show(([(line, "")] for line in usage.getvalue().splitlines()), sys.stderr)
        except DoomkitError as problem:
            show_error(str(problem))
        except OSError as problem:
            where = f"{problem.filename}: " if problem.filename else ""
            show_error(f"{where}{problem.strerror or problem}")
        raise click.exceptions.Exit(COULD_NOT_RUN)


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="'doomkit COMMAND --help' says more about one command.",
)
@click.version_option(__version__, prog_name="doomkit")
def main() -> None:
    """Design, check, playtest, translate and print missions for DOOM: The Board Game (2016),
    DOOM (2004) and Adrenaline.

    New here? 'doomkit edit' starts a pack and opens the editor.
    """
