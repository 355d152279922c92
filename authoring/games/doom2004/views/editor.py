"""The editor's palette and overlays for DOOM 2004."""

from dataclasses import replace

from authoring.editing.overlays import off_the_map, saying
from authoring.editing.tools import OverlayQuery, OverlayTool, Stamp, Tray
from authoring.games.doom.views import editor
from authoring.games.doom2004.model.cards import Invader, SpawnCard, Token2004, Weapon2004
from authoring.games.doom2004.views.scene import Scene2004, area_label
from authoring.games.doom2004.views.supply import box_stock, figure_stock, pieces_taken
from authoring.grid import xy
from authoring.phrases import counted
from authoring.render.picture import Highlight, MapPicture, Mark, Overlay, Tone

_COLORS = ("red", "yellow", "blue")
_BLAST_RADII = (1, 2, 3)


def _spawn_cards(query: OverlayQuery) -> list[str]:
    return ["no card", *(card.name for card in query.scene_as(Scene2004).pack.all(SpawnCard))]


def _when_marines_are_there(query: OverlayQuery) -> OverlayQuery:
    """A question about a later tile is asked of the map that has it."""
    later = query.scene.picture.later_spaces
    return query if later.isdisjoint((*query.pins, query.cursor)) else editor.opened_up(query)


def _spawns(query: OverlayQuery) -> Overlay:
    """One marine is the cursor, and the others are pinned."""
    query = _when_marines_are_there(query)
    if nothing := off_the_map(query):
        return nothing
    card = [None, *query.scene_as(Scene2004).pack.all(SpawnCard)][query.variant]
    marines = list(dict.fromkeys((*query.pins, query.cursor)))
    overlay = query.scene_as(Scene2004).spawns(marines, card.id if card else None).overlay
    return replace(overlay, caption=(" ".join(overlay.caption),))


def _respawns(query: OverlayQuery) -> Overlay:
    query = _when_marines_are_there(query)
    return off_the_map(query) or query.scene_as(Scene2004).respawns(query.cursor).overlay


def _blast(query: OverlayQuery) -> Overlay:
    query = _when_marines_are_there(query)
    return (
        off_the_map(query)
        or query.scene_as(Scene2004).blast(query.cursor, _BLAST_RADII[query.variant]).overlay
    )


def _areas(query: OverlayQuery) -> Overlay:
    area_at = query.scene_as(Scene2004).position.map.area_at
    if query.cursor not in area_at:
        return saying(f"There is no space at {xy(query.cursor)}.")
    here = area_at[query.cursor]
    spaces = {
        at: Highlight(Tone.INFO, str(area.number or "?"))
        if area is not here
        else Highlight(Tone.GOOD, frame="''")
        for at, area in area_at.items()
    }
    legend = (Highlight(Tone.GOOD, frame="''"), "this area"), (Highlight(Tone.INFO, "2"), "area 2")
    text = here.described.text if here.described else "Add an area from the palette to describe it."
    caption = f"This is {area_label(here)}, of {counted(len(here.spaces), 'space')}.", text
    return Overlay(spaces, legend, caption)


class Tools2004(editor.DoomTools):
    scene: Scene2004
    templates = {  # noqa: RUF012
        "mission": {"tiles": []},
        "invader": {"figures": 3},
    }
    overlays = (
        *editor.DOOM_OVERLAYS,
        OverlayTool(
            "Spawn",
            "Where invaders may spawn, with a marine at the cursor and at each pin",
            _spawns,
            pin="Pin a marine",
            most_pins=2,
            variant="card",
            variants=_spawn_cards,
        ),
        OverlayTool("Respawn", "Where a marine who fell at the cursor may respawn", _respawns),
        OverlayTool(
            "Blast",
            "What a blast at the cursor covers",
            _blast,
            variant="radius",
            variants=lambda _: [f"radius {radius}" for radius in _BLAST_RADII],
        ),
        OverlayTool("Areas", "The areas that walls and doors divide the map into", _areas),
    )

    def picture(self) -> MapPicture:
        marks = [
            Mark((a.at,), f"§{n + 1:<2}"[:3], a.name or "area", "grey", ("areas", n))
            for n, a in enumerate(self.scene.position.map.mission.areas)
        ]
        picture = super().picture()
        return replace(picture, marks=(*marks, *picture.marks))

    def trays(self) -> list[Tray]:
        map = self.scene.position.map
        pack, supply = map.pack, editor.Supply(pieces_taken(map))

        def boxed(label: str, field: str, stock: str, **color: str) -> Stamp:
            return Stamp(label, field, color, supply.left(box_stock(pack, stock, *color.values())))

        doors = [boxed("door", "doors", "doors")]
        doors += [boxed(f"{c} security door", "doors", "security_doors", lock=c) for c in _COLORS]
        ends = [boxed(f"{c} teleporter", "teleporters", "teleporters", color=c) for c in _COLORS]
        # The other end of a lone teleporter comes first, then a color that is not in use.
        used = [sum(end.color == color for end in map.mission.teleporters) for color in _COLORS]
        usual = min(range(len(used)), key=lambda index: (used[index] != 1, used[index]))
        equipment = [token for token in pack.all(Token2004) if token.role == "equipment"]
        props = [token for token in pack.all(Token2004) if token.role != "equipment"]
        weapons = [
            weapon for weapon in pack.all(Weapon2004) if weapon.tokens or not weapon.starting
        ]
        figures = [
            editor.figure_stamp(invader, supply.left(figure_stock(pack, invader.id)))
            for invader in pack.all(Invader)
        ]
        story = [
            boxed("encounter", "encounters", "encounters"),
            Stamp("goal", "goals"),
            Stamp("area", "areas", note="text read out"),
        ]
        return [
            editor.tile_tray(pack, supply),
            editor.at_once("door", "d", doors),
            editor.at_once("teleporter", "e", ends, usual),
            Tray("token", editor.token_stamps(pack, supply, [*equipment, *weapons]), "o"),
            Tray("prop", editor.token_stamps(pack, supply, props), "p"),
            Tray("figure", figures, "g"),
            editor.START_TRAY,
            Tray("story", story, "y"),
            self.zone_tray(),
        ]

    def next_step(self) -> str:
        mission = self.scene.position.map.mission
        ways_out = [door for door in self.scene.position.doors if door.is_way_out]
        has_end = mission.goals or mission.victory or ways_out or self.has_winning_trigger
        steps = (
            (mission.starts, "Press s on each space where a marine starts."),
            (has_end, "Press y to put down a goal, or leave an exit and close it with a door."),
        )
        return self.building_step() or next((step for done, step in steps if not done), "")
