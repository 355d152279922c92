"""The editor's palette and overlays for Adrenaline."""

from collections.abc import Mapping, Sequence
from typing import Any

from authoring.editing.kit import GRID, Kit, Lens, Stamp, Tray, View
from authoring.editing.lenses import MOVEMENT, SIGHT, off_the_map, saying
from authoring.games.adrenaline.arena import ROOMS, SPAWN_ROOMS, Arena
from authoring.games.adrenaline.cards import Weapon
from authoring.games.adrenaline.game import GAME
from authoring.games.adrenaline.targeting import ArenaTable
from authoring.grid import Side, beside
from authoring.model.document import MapDocument
from authoring.model.tile import Run
from authoring.packs.pack import Pack
from authoring.phrases import listed
from authoring.render.picture import MapPicture, Overlay

_ONWARD: tuple[Side, ...] = ("east", "south")


def _effects(view: View[ArenaTable]) -> list[tuple[Weapon, int]]:
    weapons = view.scene.pack.all(Weapon)
    return [(w, index) for w in weapons for index, effect in enumerate(w.effects) if effect.target]


def _effect_names(view: View[ArenaTable]) -> list[str]:
    return [f"{weapon.name}: {weapon.effects[index].name}" for weapon, index in _effects(view)]


def _targets(view: View[ArenaTable]) -> Overlay:
    if not (effects := _effects(view)):
        return saying("No weapon has an effect with a target.")
    weapon, index = effects[view.variant]
    return off_the_map(view) or view.scene.targets(weapon.id, view.cursor, view.pins)[index].overlay


class AdrenalineKit:
    model: type[MapDocument] = Arena
    templates: Mapping[str, Mapping[str, Any]] = {"arena": {GRID: "R\n"}}
    stand_ins: Mapping[str, Any] = {GRID: "w"}
    lenses: Sequence[Lens] = (
        SIGHT,
        MOVEMENT,
        Lens(
            "Targets",
            "The squares that a weapon's effect can hit from the cursor",
            _targets,
            pin="Pin a token",
            most_pins=3,
            variant="effect",
            variants=_effect_names,
        ),
    )

    def scene(self, document: MapDocument, pack: Pack) -> ArenaTable:
        return GAME.scene(document, pack)

    def picture(self, scene: ArenaTable) -> MapPicture:
        return scene.picture

    def trays(self, scene: ArenaTable) -> list[Tray]:
        spawns = [scene.room_at[at] for at in scene.arena.spawn_points()]
        rooms = [Stamp(f"{color} room", GRID, {"mark": mark}) for mark, color in ROOMS.items()]
        points = [
            Stamp(f"{color} spawn point", GRID, {"mark": mark.upper()}, 1 - spawns.count(color))
            for mark, color in ROOMS.items()
            if color in SPAWN_ROOMS
        ]
        door = Stamp("door", "doors")
        return [
            Tray("room", rooms, "t"),
            Tray("door", [door], "d", door),
            Tray("spawn", points, "p"),
        ]

    def doorways(self, scene: ArenaTable) -> list[Run]:
        room_at = scene.room_at
        return [
            Run(at=at, side=side)
            for at, room in room_at.items()
            for side in _ONWARD
            if room_at.get(beside(at, side), room) != room
        ]

    def next_step(self, scene: ArenaTable) -> str:
        spawns = {scene.room_at[at] for at in scene.arena.spawn_points()}
        if missing := [color for color in SPAWN_ROOMS if color not in scene.rooms]:
            return f"Press t to paint rooms. The arena still needs {listed(missing)}."
        if missing := [color for color in SPAWN_ROOMS if color not in spawns]:
            return f"Press f on a square to make it a spawn point for {listed(missing)}."
        if len(scene.costs_from(*list(scene.room_at)[:1])) < len(scene.room_at):
            return "Press d on a square beside another room to open a door there."
        return ""


KIT: Kit = AdrenalineKit()
