"""`doomkit import`."""

from pathlib import Path
from textwrap import wrap

import click

from authoring.cli import console
from authoring.cli.options import PATH
from authoring.phrases import counted, listed, shown_path, typed_path


@click.command("import")
@click.argument("file", type=PATH)
@click.option("--output", "-o", type=PATH, help="A new or empty folder. Default: named after FILE.")
@click.option(
    "--from-events",
    is_flag=True,
    help="For a scenario that doomkit has exported: read its events, not the script kept with it.",
)
def command(file: Path, output: Path | None, from_events: bool) -> None:
    """Make a pack from a DOOM 2016 scenario for the app Valkyrie.

    FILE is a .valkyrie file or an unpacked folder. For a translation, use 'doomkit i18n import'.
    """
    from authoring.workspace.valkyrie import import_to

    output = output or Path(f"{file.resolve().name}-pack" if file.is_dir() else file.stem)
    imported = import_to(output, file, from_events=from_events)
    counts = (counted(number, noun) for noun, number in imported.counts.items() if number)
    console.say(*wrap(f"Wrote {output}: {listed(counts)}.", console.width()), style="green")
    console.say_list("Not carried over:", imported.report.lost())
    console.say_list("Assumed; please check:", imported.report.assumed())
    if imported.notes:
        console.say("", f"{shown_path(imported.notes)} has these lists with every name.")
    name = typed_path(output)
    console.say("", "Next:", f"  doomkit check {name}", f"  doomkit edit {name}")
