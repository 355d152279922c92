"""`doomkit targets`."""

from pathlib import Path

import click

from authoring.cli import console
from authoring.cli.options import SPACE, from_option, map_options
from authoring.grid import Space


@click.command("targets")
@click.option("--weapon", required=True, metavar="ID", help="The weapon to fire.")
@from_option
@click.option(
    "--given",
    type=SPACE,
    multiple=True,
    help="The square of a hypnotized or marked target, or of a hacked ammo tile. May be repeated.",
)
@map_options
def command(
    weapon: str,
    origin: Space,
    given: tuple[Space, ...],
    file: Path,
    mission: str | None,
    lang: str | None,
    output_format: str,
) -> None:
    """Show where each effect of a weapon can hit (Adrenaline)."""
    from authoring.cli.maps import able, open_scene, show_map
    from authoring.games.adrenaline.targeting import ArenaScene

    scene = open_scene(file, mission, lang, origin, *given)
    answers = able(scene, ArenaScene, "weapon effects to aim").targets(weapon, origin, given)
    if output_format == "json":
        effects = [answer.data for answer in answers]
        console.write_json({"weapon": weapon.lower(), "from": origin, "effects": effects})
        return
    for answer in answers:
        show_map(scene, answer.overlay)
        console.say("")
    if any(answer.data["needs"] for answer in answers):
        console.say("Give such a square with --given X,Y.")
