"""The components that some event adds, as the pieces of one map."""

from collections.abc import Sized
from dataclasses import dataclass
from functools import cached_property
from pathlib import PureWindowsPath

from authoring import limits
from authoring.board.board import Board
from authoring.board.tiles import Assembly, Shape, shape_of
from authoring.errors import DoomkitError
from authoring.grid import SIDES, Box, Space, beside
from authoring.model.tile import Tile
from authoring.packs.pack import Pack
from authoring.phrases import shown_path
from authoring.valkyrie.format import doom_pack
from authoring.valkyrie.format.scenario import Component
from authoring.valkyrie.importing import entries
from authoring.valkyrie.importing.entries import Fields
from authoring.valkyrie.importing.flow import EventFlow
from authoring.valkyrie.importing.names import Ids, readable
from authoring.valkyrie.importing.pack_files import OwnParts
from authoring.valkyrie.importing.pictures import ScenarioPictures, TracedTile
from authoring.valkyrie.importing.report import ImportReport

_CLICKED = ("Door", "Token", "UI")


@dataclass(eq=False)
class BoardPiece:
    """An entry of the mission."""

    list: str
    fields: Fields
    components: "tuple[Component, ...]"
    """A teleporter or a portal may have one for each side. A figure has its spawn."""
    squads: tuple[int, ...] = ()
    """The numbers of marines with which it exists; by default, all."""
    is_later: bool = False
    tag: str = ""


class ScenarioBoard:
    def __init__(self, flow: EventFlow, base: Pack, report: ImportReport) -> None:
        self._flow, self.base, self._report = flow, base, report
        self._pictures = ScenarioPictures(flow.scenario.package)
        self.ids = Ids(id for kind in ("token", "weapon", "demon", "tile") for id in base.ids(kind))
        self.parts, self._own_tokens = OwnParts(), dict[str, str]()
        self.pieces: list[BoardPiece] = []
        self.beside_the_map: list[Component] = []
        """Doors and tokens that are added where there is no tile, and other things to click."""
        self._shapes: dict[BoardPiece, Shape] = {}
        self._dropped: set[Component] = set()
        added = [each for each in flow.reached if each in flow.adders]
        self._lay_tiles([each for each in added if each.kind == "Tile"])
        for component in added:
            if component.kind in _CLICKED:
                self._place(component)
        self._join_traced_tiles()
        self.on_the_map = {component for piece in self.pieces for component in piece.components}
        """The tiles, doors and tokens that have become pieces."""
        kinds = ("Tile", "Door", "Token")
        never = (
            c for c in flow.scenario.components.values() if c.kind in kinds and c not in flow.adders
        )
        report.left_out("pieces that no event adds, such as those of a template", never)

    @cached_property
    def spaces(self) -> set[Space]:
        return {space for shape in self._shapes.values() for space in shape.terrain}

    def add(self, *pieces: BoardPiece) -> None:
        self.pieces += pieces
        self._refuse_too_many(self.pieces)

    def cover(self) -> str:
        """The path of the scenario's picture in the pack, if it has one."""
        return self._picture("cover", self._flow.scenario.header.get("image"))

    # Tiles

    def _lay_tiles(self, components: list[Component]) -> None:
        self._traced: dict[BoardPiece, TracedTile] = {}
        self._refuse_too_many(components)
        removed = {each for event in self._flow.reached for each in self._flow.removed(event)}
        order = {each: n for n, each in enumerate(self._in_order_of_play())}
        laid: dict[Space, Component] = {}
        for component in sorted(components, key=lambda each: order.get(each, len(order))):
            fields, traced = entries.box_tile(component, self.base), None
            if fields and (tile := self.base.get(Tile, fields["tile"])):
                face = tile.faces[fields["face"]]
            elif traced := self._pictures.tile(component):
                fields, face = {"tile": "", "at": traced.at, "rotate": traced.rotate}, traced.face
            else:
                self._report.left_out(
                    "tiles that are not from DOOM, or that lack their picture", [component]
                )
                continue
            shape = shape_of(face, fields["rotate"]).moved(fields["at"])
            if any(laid.get(space) in removed for space in shape.terrain):
                self._report.left_out(
                    "tiles that take the place of others, which a map cannot have", [component]
                )
                self._dropped.add(component)
                continue
            laid |= dict.fromkeys(shape.terrain, component)
            self._shapes[piece := BoardPiece("tiles", fields, (component,))] = shape
            self._traced |= {piece: traced} if traced else {}
        place = {component: number for number, component in enumerate(components)}
        self.pieces += sorted(self._shapes, key=lambda piece: place[piece.components[0]])
        path = shown_path(self._flow.scenario.package.path)
        if not self.pieces:
            raise DoomkitError(f"{path} has no map: no event adds a tile that doomkit knows")
        if (
            max(Box.around(self.spaces).size) > limits.MAP_SIDE
            or len(self.spaces) > limits.MAP_SPACES
        ):
            raise DoomkitError(f"{path} is too large: its tiles lie too far apart, or are too many")

    def _in_order_of_play(self) -> list[Component]:
        flow = self._flow
        start = flow.triggered.get("EventStart", [])
        first = [each for event in flow.reach(start) for each in flow.added(event)]
        return list(
            dict.fromkeys(
                [*first, *flow.reach(first, lambda e: (*flow.added(e), *flow.following(e)))]
            )
        )

    def _join_traced_tiles(self) -> None:
        """An exit is assumed at each door, facing each exit, and where two such tiles touch."""
        shapes = self._shapes
        ways = (way for piece in shapes for way in shapes[piece].exits)
        open_to = {pair for way in ways for pair in zip(way.beyond, way.spaces, strict=True)}
        for door in (piece for piece in self.pieces if piece.list == "doors"):
            open_to |= {
                pair for edge in entries.door_edges(door.fields) for pair in (edge, edge[::-1])
            }
        traced_spaces = {space for piece in self._traced for space in shapes[piece].terrain}
        for piece, traced in self._traced.items():
            own = shapes[piece].terrain
            outward = ((at, beside(at, side)) for at in own for side in SIDES)
            crossings = {
                p for p in outward if p[1] not in own and (p in open_to or p[1] in traced_spaces)
            }
            piece.fields["tile"] = id = self.ids.new(piece.components[0].name)
            self.parts.pictures[path := f"art/{id}.png"] = traced.picture
            face = {
                "grid": traced.face.grid,
                "exits": list(traced.exits(crossings)),
                "picture": path,
            }
            faces = {"A": face | {"unverified": ["terrain", "exits"]}}
            self.parts.documents.append({"kind": "tile", "id": id, "faces": faces})
            self._report.assume(
                "these tiles are traced from pictures, with no walls or terrain", id
            )

    # Doors and tokens

    def _place(self, component: Component) -> None:
        if component.kind == "Door":
            list, fields = "doors", entries.door(component)
            spaces = [space for edge in entries.door_edges(fields) for space in edge]
        else:
            list, fields = entries.token(component)
            spaces = [fields["at"]] * (component.kind == "Token")
        adders = self._flow.adders[component]
        if self._dropped and all(not self._dropped.isdisjoint(self._flow.added(e)) for e in adders):
            self._report.left_out("pieces that come with such a tile", [component])
        elif self.spaces.isdisjoint(spaces):
            self.beside_the_map.append(component)
        elif other := self._other_side(component, list, fields):
            other.components += (component,)
        else:
            if list == "tokens" and "token" not in fields:
                fields = {"token": self._own_token(component), **fields}
            self.add(BoardPiece(list, fields, (component,)))

    def _other_side(self, component: Component, list: str, fields: Fields) -> BoardPiece | None:
        """The teleporter or portal that this token shows turned over."""
        if list not in ("teleporters", "portals"):
            return None
        swapped = {
            each for event in self._flow.adders[component] for each in self._flow.removed(event)
        }
        for piece in (p for p in self.pieces if (p.list, p.fields["at"]) == (list, fields["at"])):
            other = piece.components[0]
            is_swap = other in swapped or any(
                component in self._flow.removed(e) for e in self._flow.adders[other]
            )
            is_turned = piece.fields.get("tier") == fields.get("tier") and piece.fields != fields
            if list == "teleporters" or (is_turned and is_swap):
                return piece
        return None

    def _own_token(self, component: Component) -> str:
        picture, type = map(component.section.get, ("customImage", "type"))
        name = PureWindowsPath(picture).stem or ("Person" if type == doom_pack.PERSON else type)
        if (key := picture or type) not in self._own_tokens:
            self._own_tokens[key] = id = self.ids.new(name or "marker")
            fields = {"name": readable(name or "Marker"), "picture": self._picture(id, picture)}
            self.parts.documents.append({"kind": "token", "id": id, **fields})
        return self._own_tokens[key]

    def _picture(self, id: str, name: str) -> str:
        if not (found := self._pictures.plain(name)):
            self._report.left_out("pictures that are missing or damaged", [name] * bool(name))
            return ""
        self.parts.pictures[path := f"art/{id}.{found[0]}"] = found[1]
        return path

    def _refuse_too_many(self, things: Sized) -> None:
        if len(things) > limits.LIST_LENGTH:
            path = shown_path(self._flow.scenario.package.path)
            raise DoomkitError(
                f"{path} is too large: it has more than {limits.LIST_LENGTH:,} pieces"
            )

    # Room

    def has_room(self, base: Box, taken: set[Space]) -> bool:
        spaces = set(base.spaces())
        beside_each = ((at, beside(at, side)) for at in spaces for side in SIDES)
        inner = (pair for pair in beside_each if pair[1] in spaces)
        is_free = all(at in self.spaces and at not in taken for at in spaces)
        return is_free and all(self._board.for_steps.is_open(*pair) for pair in inner)

    def room_around(self, spaces: list[Space], doors: list[BoardPiece]) -> set[Space]:
        edges = [edge for door in doors for edge in entries.door_edges(door.fields)]
        numbering, passages = self._board.numbering, self._board.for_sight.without(edges)
        return set(numbering.spaces(passages.flood(numbering.mask(spaces))))

    @cached_property
    def _board(self) -> Board:
        return Assembly(dict(enumerate(self._shapes.values()))).board
