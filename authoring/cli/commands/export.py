"""`doomkit export`."""

from pathlib import Path

import click

from authoring.cli import console
from authoring.cli.options import PATH, default_output, file_argument, lang_option, mission_option
from authoring.errors import DoomkitError
from authoring.phrases import counted, listed


@click.command("export")
@file_argument
@click.option(
    "--output",
    "-o",
    type=PATH,
    help="A .valkyrie, .uvtt or .dd2vtt file. Default: .valkyrie for DOOM 2016, else .uvtt.",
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
    output: Path | None,
    mission: str | None,
    lang: str | None,
    pixels_per_space: int | None,
    with_pieces: bool,
) -> None:
    """Write a mission for the app Valkyrie or a virtual tabletop.

    NAME.valkyrie is a DOOM 2016 scenario to play together against the app, in every language
    that the pack has; --lang sets its default. NAME.uvtt is Universal VTT, which Foundry imports:
    an image of the floor, with its walls and doors.
    """
    from authoring.games.doom2016.game import DOOM_2016
    from authoring.workspace.opening import open_map, open_pack

    is_for_tabletop = pixels_per_space or with_pieces
    if output is None:
        ending = (
            ".uvtt" if is_for_tabletop or open_pack(file).game is not DOOM_2016 else ".valkyrie"
        )
        output = default_output(file, mission, ending)
    if output.suffix.lower() == ".valkyrie":
        if is_for_tabletop:
            raise DoomkitError("--pixels-per-space and --with-pieces are for Universal VTT only")
        _for_valkyrie(file, output, mission, lang)
        return
    from authoring.workspace.tabletops import ENDINGS, export_map

    if output.suffix.lower() not in ENDINGS:
        endings = ".uvtt or .dd2vtt, or in .valkyrie"
        raise DoomkitError(f"cannot tell what to make of {output}: end it in {endings}")
    opened = open_map(file, mission)
    export_map(output, opened, lang, pixels_per_space, with_pieces=with_pieces)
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
