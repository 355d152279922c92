"""`doomkit export`."""

from pathlib import Path

import click

from authoring.cli import console
from authoring.cli.options import PATH, file_argument, lang_option, mission_option
from authoring.errors import DoomkitError

_ENDINGS = (".uvtt", ".dd2vtt", ".df2vtt")


@click.command("export")
@file_argument
@click.option("--output", "-o", type=PATH, required=True, help="A .uvtt or .dd2vtt file.")
@mission_option
@lang_option
@click.option(
    "--pixels-per-space",
    type=click.IntRange(10, 500),
    help="The image's resolution. Default: 100, or less for a very large map.",
)
@click.option(
    "--with-pieces", is_flag=True, help="Also draw figures, tokens and portals into the image."
)
def command(
    file: Path,
    output: Path,
    mission: str | None,
    lang: str | None,
    pixels_per_space: int | None,
    with_pieces: bool,
) -> None:
    """Write a map for a virtual tabletop such as Foundry.

    The file is Universal VTT: an image of the floor, with its walls and doors.
    """
    from authoring.printing.printer import printer_for
    from authoring.printing.uvtt import universal_vtt
    from authoring.workspace.opening import open_map
    from authoring.workspace.outputs import write_outputs

    if output.suffix.lower() not in _ENDINGS:
        raise DoomkitError(f"cannot tell what to make of {output}: end it in .uvtt or .dd2vtt")
    opened = open_map(file, mission)
    printer = printer_for(opened.pack, lang)
    export = universal_vtt(printer, opened.document, pixels_per_space, with_pieces=with_pieces)
    write_outputs({output: export}, opened.pack)
    width, height = opened.scene.picture.bounds.size
    console.say(f"Wrote {output}: {width} x {height} spaces.", style="green")
