"""What a single component is on our map: the fields of its entry, in the app's coordinates."""

from typing import Any, TypeAlias

from authoring.games.doom2016.model.cards import Demon
from authoring.grid import Box, Edge
from authoring.model.tile import Run, Tile
from authoring.packs.pack import Pack
from authoring.valkyrie.format import doom_pack, geometry
from authoring.valkyrie.format.scenario import Component

Fields: TypeAlias = dict[str, Any]

_TOKENS = {type: id for id, type in doom_pack.TOKENS.items()}
_TELEPORTERS = {type: is_active for is_active, type in doom_pack.TELEPORTERS.items()}
_PORTALS = {type: sort for sort, type in doom_pack.PORTALS.items()}


def box_tile(component: Component, base: Pack) -> Fields | None:
    id, face = doom_pack.tile_of(component.section.get("side")) or ("", "")
    tile = base.get(Tile, id)
    if tile is None or component.section.get("customImage"):
        return None
    size = next(each.size for name, each in tile.faces.items() if name == face)
    at, rotate = geometry.tile_pose(component.spot, size, geometry.box_anchor(id))
    return {"tile": id, "face": face, "at": at, "rotate": rotate}


def door(component: Component) -> Fields:
    return geometry.door_run(component.spot).model_dump()


def door_edges(fields: Fields) -> tuple[Edge, ...]:
    return Run(at=fields["at"], side=fields["side"], length=fields["length"]).edges()


def token(component: Component) -> tuple[str, Fields]:
    """The mission's list for it, and its fields. A token that is not in the box lacks its id."""
    at, type = component.spot.space, component.section.get("type")
    if component.section.get("customImage"):
        return "tokens", {"at": at}
    if type in _TELEPORTERS:
        return "teleporters", {"at": at, "active": _TELEPORTERS[type]}
    if type in _PORTALS:
        return "portals", {"at": at, "tier": _PORTALS[type][0], "face_up": _PORTALS[type][1]}
    return "tokens", ({"token": _TOKENS[type]} if type in _TOKENS else {}) | {"at": at}


def figure(demon: Demon, base: Box) -> Fields:
    is_turned = base.size != demon.size and base.size[::-1] == demon.size
    return {"figure": demon.id, "at": (base.left, base.top), "rotate": 90 * is_turned}


def marked_base(place: Component) -> Box | None:
    """None if the mark has no size. The DooM pack gives its demons none."""
    return geometry.base_box(place.spot, place.section.get("tokensize"))
