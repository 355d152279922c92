"""The editor's palette and overlays for DOOM 2004."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from authoring.editing.kit import Kit, Lens, Stamp, Tray, View
from authoring.editing.lenses import off_the_map
from authoring.games.doom import editing
from authoring.games.doom2004.cards import Invader, SpawnCard, Token, Weapon
from authoring.games.doom2004.game import GAME
from authoring.games.doom2004.setup import box_stock, figure_stock
from authoring.games.doom2004.spawning import Table2004
from authoring.phrases import counted
from authoring.render.picture import Highlight, MapPicture, Mark, Overlay, Tone

_COLORS = ("red", "yellow", "blue")
_BLAST_RADII = (1, 2, 3)


def _spawn_cards(view: View[Table2004]) -> list[str]:
    return ["no card", *(card.name for card in view.scene.pack.all(SpawnCard))]


def _spawns(view: View[Table2004]) -> Overlay:
    """One marine is the cursor, and the others are pinned."""
    if nothing := off_the_map(view):
        return nothing
    card = [None, *view.scene.pack.all(SpawnCard)][view.variant]
    marines = list(dict.fromkeys((*view.pins, view.cursor)))
    overlay = view.scene.spawns(marines, card.id if card else None).overlay
    return replace(overlay, caption=(" ".join(overlay.caption),))


def _respawns(view: View[Table2004]) -> Overlay:
    return off_the_map(view) or view.scene.respawns(view.cursor).overlay


def _blast(view: View[Table2004]) -> Overlay:
    return off_the_map(view) or view.scene.blast(view.cursor, _BLAST_RADII[view.variant]).overlay


def _areas(view: View[Table2004]) -> Overlay:
    if nothing := off_the_map(view):
        return nothing
    here = view.scene.area_at[view.cursor]
    spaces = {
        at: Highlight(Tone.INFO, str(area.number or "?"))
        if area is not here
        else Highlight(Tone.GOOD, frame="''")
        for at, area in view.scene.area_at.items()
    }
    legend = (Highlight(Tone.GOOD, frame="''"), "this area"), (Highlight(Tone.INFO, "2"), "area 2")
    text = here.described.text if here.described else "Add an area from the palette to describe it."
    caption = f"This is {here.label}, of {counted(len(here.spaces), 'space')}.", text
    return Overlay(spaces, legend, caption)


class Kit2004(editing.DoomKit):
    templates: Mapping[str, Mapping[str, Any]] = {
        "mission": {"tiles": []},
        "invader": {"figures": 3},
    }
    lenses: Sequence[Lens] = (
        *editing.DOOM_LENSES,
        Lens(
            "Spawn",
            "Where invaders may spawn, with a marine at the cursor and at each pin",
            _spawns,
            pin="Pin a marine",
            most_pins=2,
            variant="card",
            variants=_spawn_cards,
        ),
        Lens("Respawn", "Where a marine who fell at the cursor may respawn", _respawns),
        Lens(
            "Blast",
            "What a blast at the cursor covers",
            _blast,
            variant="radius",
            variants=lambda _: [f"radius {radius}" for radius in _BLAST_RADII],
        ),
        Lens("Areas", "The areas that walls and doors divide the map into", _areas),
    )

    def picture(self, scene: Table2004) -> MapPicture:
        marks = [
            Mark("area", (a.at,), f"§{n + 1:<2}"[:3], a.name or "area", "grey", ("areas", n))
            for n, a in enumerate(scene.mission.areas)
        ]
        return replace(scene.picture, marks=(*marks, *scene.picture.marks))

    def trays(self, scene: Table2004) -> list[Tray]:
        pack, supply = scene.pack, editing.Supply(scene)

        def boxed(label: str, field: str, stock: str, **color: str) -> Stamp:
            return Stamp(label, field, color, supply.left(box_stock(pack, stock, *color.values())))

        doors = [boxed("door", "doors", "doors")]
        doors += [boxed(f"{c} security door", "doors", "security_doors", lock=c) for c in _COLORS]
        ends = [boxed(f"{c} teleporter", "teleporters", "teleporters", color=c) for c in _COLORS]
        # The other end of a lone teleporter comes first, then a color that is not in use.
        used = [sum(end.color == color for end in scene.mission.teleporters) for color in _COLORS]
        usual = min(range(len(used)), key=lambda index: (used[index] != 1, used[index]))
        equipment = [token for token in pack.all(Token) if token.role == "equipment"]
        props = [token for token in pack.all(Token) if token.role != "equipment"]
        weapons = [weapon for weapon in pack.all(Weapon) if weapon.tokens or not weapon.starting]
        figures = [
            editing.figure_stamp(invader, supply.left(figure_stock(pack, invader.id)))
            for invader in pack.all(Invader)
        ]
        story = [
            boxed("encounter", "encounters", "encounters"),
            Stamp("goal", "goals"),
            Stamp("area", "areas", note="text read out"),
        ]
        return [
            editing.tile_tray(pack, supply),
            editing.at_once("door", "d", doors),
            editing.at_once("teleporter", "e", ends, usual),
            Tray("token", editing.token_stamps(pack, supply, [*equipment, *weapons]), "o"),
            Tray("prop", editing.token_stamps(pack, supply, props), "p"),
            Tray("figure", figures, "g"),
            editing.START_TRAY,
            Tray("story", story, "y"),
        ]

    def next_step(self, scene: Table2004) -> str:
        mission = scene.mission
        ways_out = [door for door in scene.placement.doors if door.is_way_out]
        has_end = mission.goals or mission.victory or ways_out
        steps = (
            (mission.starts, "Press s on each space where a marine starts."),
            (has_end, "Press y to put down a goal, or leave an exit and close it with a door."),
        )
        return self.building_step(scene) or next((step for done, step in steps if not done), "")


KIT: Kit = Kit2004(GAME)
