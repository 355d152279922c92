"""`doomkit export`."""

from pathlib import Path

import click

from authoring.cli import console
from authoring.cli.options import PATH, file_argument, lang_option, mission_option
from authoring.errors import DoomkitError
from authoring.phrases import counted, listed

_ENDINGS = (".uvtt", ".dd2vtt", ".df2vtt")


@click.command("export")
@file_argument
@click.option(
    "--output", "-o", type=PATH, required=True, help="A .valkyrie, .uvtt or .dd2vtt file."
)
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
    """Write a mission for the app Valkyrie, or a map for a virtual tabletop.

    NAME.valkyrie is a DOOM 2016 scenario to play together against the app, in every language
    that the pack has; --lang sets its default. NAME.uvtt is Universal VTT, which Foundry imports:
    an image of the floor, with its walls and doors.
    """
    if output.suffix.lower() == ".valkyrie":
        if pixels_per_space or with_pieces:
            raise DoomkitError("--pixels-per-space and --with-pieces are for Universal VTT only")
        _for_valkyrie(file, output, mission, lang)
        return
    from authoring.printing.printer import printer_for
    from authoring.printing.uvtt import universal_vtt
    from authoring.workspace.opening import open_map
    from authoring.workspace.outputs import write_outputs

    if output.suffix.lower() not in _ENDINGS:
        endings = ".uvtt or .dd2vtt, or in .valkyrie"
        raise DoomkitError(f"cannot tell what to make of {output}: end it in {endings}")
    opened = open_map(file, mission)
    printer = printer_for(opened.pack, lang)
    export = universal_vtt(printer, opened.document, pixels_per_space, with_pieces=with_pieces)
    write_outputs({output: export}, opened.pack)
    width, height = opened.scene.picture.bounds.size
    console.say(f"Wrote {output}: {width} x {height} spaces.", style="green")


def _for_valkyrie(file: Path, output: Path, mission: str | None, lang: str | None) -> None:
    from authoring.workspace.valkyrie import export_to

    exported = export_to(output, file, mission, lang)
    size = f"{counted(exported.events, 'event')}, in {listed(exported.languages, most=30)}"
    console.say(f"Wrote {output}: {size}.", style="green")
    console.say_list("The app cannot see the table, so the players will:", exported.by_hand)
    console.say(
        "",
        *exported.remarks,
        "To play it, put the file into Valkyrie's Download folder. It needs the DooM content pack.",
    )
