"""Arguments and options that several commands share."""

import re
from pathlib import Path

import click

from authoring.grid import Space


class _SpaceType(click.ParamType[Space]):
    name = "X,Y"

    def convert(
        self, value: object, param: click.Parameter | None, ctx: click.Context | None
    ) -> Space:
        match = re.fullmatch(
            r"[\[(]?\s*([-+]?\d{1,9})\s*[, ]\s*([-+]?\d{1,9})\s*[\])]?", str(value)
        )
        if not match:
            self.fail(f"{value!r} is not a space; write it as X,Y, such as 3,1", param, ctx)
        return int(match[1]), int(match[2])


SPACE = _SpaceType()
PATH = click.Path(path_type=Path, readable=False)

file_argument = click.argument("file", type=PATH)
mission_option = click.option(
    "--mission",
    "--arena",
    "mission",
    metavar="ID",
    help="Pick one mission or arena from a folder or a longer file.",
)
from_option = click.option(
    "--from", "origin", type=SPACE, required=True, help="The space to start from."
)
format_option = click.option(
    "--format",
    "output_format",
    type=click.Choice(["text", "json"], case_sensitive=False),
    default="text",
    help="Print for people, or only JSON.",
)
lang_option = click.option(
    "--lang", metavar="LANG", help="Show card and mission text in this language, such as pl."
)
