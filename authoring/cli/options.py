"""Arguments and options that several commands share."""

import functools
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import click

from authoring.grid import Space


class MapRequest(NamedTuple):
    """Which map a command is asked about, and how to answer."""

    file: Path
    mission: str | None
    lang: str | None
    as_json: bool = False


class _SpaceType(click.ParamType):  # type: ignore[type-arg]  # not generic in click 8.2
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

file_argument = click.argument("file", type=PATH, default=".")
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
marines_option = click.option(
    "--marines",
    type=int,
    metavar="N",
    help="The number of marines. Default: the most that the mission is for.",
)
area_option = click.option(
    "--area",
    "areas",
    multiple=True,
    metavar="ID",
    help="A revealed area, or 'all'. Default: those on the way from the start to the marines.",
)


def default_output(path: Path, mission: str | None, ending: str, *details: str | None) -> Path:
    """A file in the working folder, named after what it is made of: `foundry-pl.pdf`."""
    from authoring.packs.folders import absolute, is_header_name
    from authoring.workspace.starting import slug

    source = absolute(path)
    source = source.parent if is_header_name(source.name) else source
    name = slug(mission or "") or (source.name if source.is_dir() else source.stem) or "doomkit"
    return Path("-".join([name, *(slug(each) for each in details if each)]) + ending)


def map_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds FILE, --mission, --lang and --format, and passes them first, as a `MapRequest`."""

    @functools.wraps(command)
    def run(
        file: Path, mission: str | None, lang: str | None, output_format: str, **others: Any
    ) -> None:
        command(MapRequest(file, mission, lang, output_format == "json"), **others)

    return file_argument(mission_option(lang_option(format_option(run))))
