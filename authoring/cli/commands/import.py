"""`doomkit import`."""

from pathlib import Path
from textwrap import wrap

import click

from authoring.cli import console
from authoring.cli.options import PATH, file_argument
from authoring.phrases import counted, listed, shown_path, typed_path


@click.command("import")
@file_argument
@click.option("--output", "-o", type=PATH, required=True, help="A new or empty folder.")
@click.option(
    "--from-events",
    is_flag=True,
    help="For a scenario that doomkit has exported: read its events, not the script kept with it.",
)
def command(file: Path, output: Path, from_events: bool) -> None:
    """Make a pack from a DOOM 2016 scenario for the app Valkyrie.

    FILE is a .valkyrie file or an unpacked folder. For a translation, use 'doomkit i18n import'.
    """
    from authoring.workspace.valkyrie import import_to

    imported = import_to(output, file, from_events=from_events)
    counts = (counted(number, noun) for noun, number in imported.counts.items() if number)
    console.say(*wrap(f"Wrote {output}: {listed(counts)}.", console.width()), style="green")
    console.say_list("Not carried over:", imported.report.lost())
    console.say_list("Assumed; please check:", imported.report.assumed())
    if imported.notes:
        console.say("", f"{shown_path(imported.notes)} has these lists with every name.")
    name = typed_path(output)
    console.say("", "Next:", f"  doomkit check {name}", f"  doomkit edit {name}")
