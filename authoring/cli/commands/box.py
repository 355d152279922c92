"""`doomkit box`."""

from pathlib import Path

import click

from authoring.cli import console
from authoring.cli.options import PATH, format_option, mission_option
from authoring.errors import DoomkitError


@click.command("box")
@click.argument("path", type=PATH, default=".")
@mission_option
@click.option("--all", "everything", is_flag=True, help="Also list the rest of the box.")
@click.option(
    "--export",
    "output",
    type=PATH,
    metavar="FILE",
    help="Write the cards' questions to an .xlsx or .csv file, or your box to a .yaml file.",
)
@click.option(
    "--import",
    "incoming",
    type=PATH,
    metavar="FILE",
    help="Take the answers from such a spreadsheet, or from another box.",
)
@click.option("--mine", is_flag=True, help="Add the answers that you gave in other packs.")
@click.option("--force", is_flag=True, help="Export over a file that has answers not yet imported.")
@format_option
def command(
    path: Path,
    mission: str | None,
    everything: bool,
    output: Path | None,
    incoming: Path | None,
    mine: bool,
    force: bool,
    output_format: str,
) -> None:
    """Enter the printed game's facts that doomkit does not know.

    It lists them, first those that the missions at PATH use. In 'doomkit edit', shift+b
    asks for them one by one.
    """
    from authoring.box import listing, transfers, wording
    from authoring.box.priorities import agenda_for
    from authoring.editing.session import Session
    from authoring.games import GAMES
    from authoring.phrases import shown_path
    from authoring.workspace.opening import bundled_at, maps_at, open_pack

    if bundled_at(path):
        raise DoomkitError(
            f"{path} comes with doomkit and cannot be changed; run 'doomkit box' in a pack of your "
            "own, which then keeps the answers"
        )
    session = Session(open_pack(path), GAMES)
    maps = maps_at(session.pack, path, mission)
    said, imported = [], None
    if incoming or mine:
        imported = transfers.bring_in(session, incoming, mine=mine)
        said += listing.import_lines(imported, session)
    agenda = agenda_for(session.pack, maps)
    if output:
        said.append(
            f"Wrote {shown_path(output)}: {transfers.export(session, agenda, output, force)}."
        )
    if output_format == "json":
        console.write_json(listing.as_json(session, agenda, maps, imported, output))
    elif said:
        console.say(*said, f"The whole box: {wording.progress(agenda.everything)} done.")
    else:
        console.show(listing.lines(session, agenda, maps, console.text_width(), everything))
