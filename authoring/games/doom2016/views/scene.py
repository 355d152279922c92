"""A DOOM 2016 position in words: what the shared scene has, and summoning."""

from authoring.games.doom.views.scene import DoomScene
from authoring.games.doom2016.core.position import Position2016
from authoring.games.doom2016.core.summoning import Party, Summoning
from authoring.grid import Space
from authoring.phrases import counted, listed


class Scene2016(DoomScene):
    position: Position2016


def party_label(party: Party) -> str:
    return " + ".join(demon.counted(count) for demon, count in party.members)


def why_no_room(summoning: Summoning, portal: Space, party: Party) -> str:
    """For a group that does not fit."""
    room, figures = counted(len(summoning.landing(portal)), "landing space"), party.figures
    if len(figures) > len(summoning.landing(portal)):
        return f"{len(figures)} figures, but only {room}"
    large = [demon for demon, _ in party.members if demon.is_large]
    for demon in large:
        if not summoning.poses(portal, demon.size):
            return f"no room for the {demon.size[0]}x{demon.size[1]} base of the {demon.id}"
    return f"the large bases ({listed(demon.id for demon in large)}) crowd the {room}"
