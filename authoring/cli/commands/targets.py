"""`doomkit targets`."""

import click

from authoring.cli import console
from authoring.cli.options import SPACE, MapRequest, from_option, map_options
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
@click.option(
    "--at",
    "aims",
    type=SPACE,
    multiple=True,
    help="Aim at one square: where the first target is hit. Repeat it for the next in a chain.",
)
@map_options
def command(
    request: MapRequest,
    weapon: str,
    origin: Space,
    given: tuple[Space, ...],
    aims: tuple[Space, ...],
) -> None:
    """Show where each effect of a weapon can hit (Adrenaline)."""
    from authoring.cli.maps import open_scene, require_kind, show_map
    from authoring.games.adrenaline.targeting import ArenaScene

    opened = open_scene(request, origin, *given, *aims)
    scene = require_kind(opened, ArenaScene, "weapon effects to aim")
    answers = scene.targets(weapon, origin, given, aims)
    if request.as_json:
        effects = [answer.data for answer in answers]
        console.write_json({"weapon": weapon.lower(), "from": origin, "effects": effects})
        return
    for answer in answers:
        show_map(scene, answer.overlay)
        console.say("")
    if any(answer.data["needs"] for answer in answers):
        console.say("Give such a square with --given X,Y.")
