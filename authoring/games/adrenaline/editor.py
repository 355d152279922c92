"""The editor's palette and overlays for Adrenaline."""

from authoring.editing.overlays import MOVEMENT, SIGHT, off_the_map, saying
from authoring.editing.tools import GRID, MapTools, OverlayQuery, OverlayTool, Stamp, Tray
from authoring.games.adrenaline.arena import ROOMS, SPAWN_ROOMS
from authoring.games.adrenaline.cards import AdrenalineWeapon
from authoring.games.adrenaline.chains import most_aims, usable_weapon
from authoring.games.adrenaline.targeting import ArenaScene, tokens_aimed_by
from authoring.grid import Side, beside
from authoring.model.tile import Run
from authoring.phrases import listed
from authoring.render.picture import Overlay

_ONWARD: tuple[Side, ...] = ("east", "south")


def _effects(query: OverlayQuery) -> list[tuple[AdrenalineWeapon, int]]:
    weapons = query.scene_as(ArenaScene).pack.all(AdrenalineWeapon)
    return [
        (weapon, index)
        for weapon in weapons
        for index, effect in enumerate(weapon.effects)
        if effect.target or (effect.move and effect.move.who == "shooter")
    ]


def _effect_names(query: OverlayQuery) -> list[str]:
    return [f"{weapon.name}: {weapon.effects[index].name}" for weapon, index in _effects(query)]


def _targets(query: OverlayQuery) -> Overlay:
    if not (effects := _effects(query)):
        return saying("No weapon has an effect with a target.")
    if nothing := off_the_map(query):
        return nothing
    scene, (weapon, index) = query.scene_as(ArenaScene), effects[query.variant]
    if tokens_aimed_by(weapon):
        return scene.targets(weapon.id, query.cursor, given=query.pins)[index].overlay
    aims = query.pins[-most_aims(usable_weapon(scene.pack, weapon.id)) :]
    return scene.targets(weapon.id, query.cursor, aims=aims)[index].overlay


class ArenaTools(MapTools):
    scene: ArenaScene
    templates = {  # noqa: RUF012
        "arena": {GRID: "R\n"},
        "ammo-tile": {"ammo": ["red", "blue", "yellow"]},
    }
    stand_ins = {GRID: "w"}  # noqa: RUF012
    overlays = (
        SIGHT,
        MOVEMENT,
        OverlayTool(
            "Targets",
            "The squares that a weapon's effect can hit from the cursor",
            _targets,
            pin="Pin a target",
            most_pins=3,
            variant="effect",
            variants=_effect_names,
        ),
    )

    def trays(self) -> list[Tray]:
        scene = self.scene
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

    def doorways(self) -> list[Run]:
        room_at = self.scene.room_at
        return [
            Run(at=at, side=side)
            for at, room in room_at.items()
            for side in _ONWARD
            if room_at.get(beside(at, side), room) != room
        ]

    def next_step(self) -> str:
        scene = self.scene
        spawns = {scene.room_at[at] for at in scene.arena.spawn_points()}
        if missing := [color for color in SPAWN_ROOMS if color not in scene.rooms]:
            return f"Press t to paint rooms. The arena still needs {listed(missing)}."
        if missing := [color for color in SPAWN_ROOMS if color not in spawns]:
            return f"Press f on a square to make it a spawn point for {listed(missing)}."
        if len(scene.costs_from(*list(scene.room_at)[:1])) < len(scene.room_at):
            return "Press d on a square beside another room to open a door there."
        return ""
