"""One map as it stands in the editor: what is on it, and where."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from authoring.board.tiles import Opening, Shape, shape_of
from authoring.editing.salvage import salvage
from authoring.editing.script_names import NamesIn
from authoring.editing.session import data_of
from authoring.editing.tools import GRID, EditableGame, Thing, Tray
from authoring.findings import FieldPath
from authoring.grid import Space, reading_order
from authoring.model.fields import Covers
from authoring.model.tile import Tile
from authoring.model.walk import Field, Holds, fields_of, follow
from authoring.packs.files import Entry
from authoring.packs.pack import Pack
from authoring.render.picture import MapPicture
from authoring.source.patching import value_at

__all__ = ["Draft", "Thing"]

_GROUND = 2


class Draft:
    """A map as its file now has it, less any mistakes, so that it can always be drawn."""

    def __init__(
        self, entry: Entry, pack: Pack, game: EditableGame, data: dict[str, Any] | None = None
    ) -> None:
        """`data` is used in place of the fields that the file has."""
        self.entry, self.pack, self.game = entry, pack, game
        model, stand_ins = game.map_model, game.map_tools.stand_ins
        self.data = data_of(entry) if data is None else data
        self._salvaged = salvage(model, self.data, stand_ins)
        self.flaw = next(self._salvaged.document.shape_faults(), None)
        """What is wrong with its grid, if that keeps it from being drawn."""
        if self.flaw:
            self._salvaged = salvage(model, self.data | {GRID: None}, stand_ins)
        self.document = self._salvaged.document
        self.scene = game.scene(self.document, pack)
        self.tools = game.map_tools(self.scene)
        self._grounds: dict[tuple[FieldPath | None, ...], frozenset[Space]] = {}

    def with_data(self, data: dict[str, Any]) -> "Draft":
        return Draft(self.entry, self.pack, self.game, data)

    @cached_property
    def names(self) -> NamesIn:
        return NamesIn(self.game.map_model, self.data)

    @cached_property
    def picture(self) -> MapPicture:
        return self.tools.picture()

    @cached_property
    def trays(self) -> Sequence[Tray]:
        return self.tools.trays()

    @cached_property
    def things(self) -> list[Thing]:
        """Topmost first."""
        picture = self.picture
        drawn = [Thing(mark.path, mark.label, mark.spaces) for mark in picture.marks[::-1]]
        for door in picture.doors:
            sides = tuple(space for edge in door.edges for space in edge)
            drawn.append(Thing(door.path, door.label, sides, door.edges))
        for patch in picture.patches[::-1]:
            label = patch.label if patch.color else f"tile {patch.label}"
            drawn.append(Thing(patch.path or (GRID,), label, patch.spaces))
        drawn += self.tools.undrawn({thing.path for thing in drawn})
        drawn.sort(key=self._depth)
        return [
            Thing(path, thing.label, thing.spaces, thing.edges)
            for thing in drawn
            if (path := self.in_file(thing.path))
        ]

    def in_file(self, path: FieldPath) -> FieldPath | None:
        """For a path of the document or its picture, which lack the broken entries."""
        return self._salvaged.in_file(path)

    def is_tile(self, thing: Thing) -> bool:
        return "tile" in self.field(thing.path).parts

    def _depth(self, thing: Thing) -> int:
        """Zones and terrain lie under the pieces, and tiles under all."""
        field = fields_of(self.game.map_model).get(str(thing.path[0])) if thing.path else None
        entry = (field and field.item) or Field(Holds.OTHER)
        return (
            _GROUND if thing.is_painted or "tile" in entry.parts else bool(entry.part_with(Covers))
        )

    @cached_property
    def stacks(self) -> dict[Space, list[Thing]]:
        stacks: dict[Space, list[Thing]] = {}
        for thing in self.things:
            for space in dict.fromkeys(thing.spaces):
                stacks.setdefault(space, []).append(thing)
        return stacks

    @cached_property
    def standable(self) -> frozenset[Space]:
        return frozenset(self.tools.standable())

    @cached_property
    def home(self) -> Space:
        """The top left of the first tile, or of the grid."""
        first = self.value(("tiles", 0))
        spaces = self.picture.board.terrain
        return first.at if first else min(spaces, key=reading_order, default=(0, 0))

    def thing(self, path: FieldPath) -> Thing | None:
        """The entry that a path leads into, even one too broken to be drawn."""
        path = path[:2]
        if drawn := next((thing for thing in self.things if thing.path == path), None):
            return drawn
        if len(path) == 2 and isinstance(path[1], int) and self.written(path) is not None:
            return Thing(path, f"entry {path[1] + 1} of {path[0]}")
        return None

    def field(self, path: FieldPath) -> Field:
        return follow(self.game.map_model, path, self.data)[0] or Field(Holds.OTHER)

    def written(self, path: FieldPath) -> Any:
        return value_at(self.data, path)

    def count(self, list_name: str) -> int:
        """How many entries a list has in the file, broken ones included."""
        written = self.written((list_name,))
        return len(written) if isinstance(written, list) else 0

    def value(self, path: FieldPath) -> Any:
        """The validated value at a path of the file; None if there is none, or it is broken."""
        inner = self._salvaged.in_document(path)
        return None if inner is None else follow(self.game.map_model, inner, self.document)[1]

    def shape(self, placed: Any) -> Shape | None:
        """The spaces and exits of an entry that lays a tile, with its top left at 0,0."""
        tile = self.pack.get(Tile, getattr(placed, "tile", None))
        face = tile.faces.get(placed.face) if tile else None
        return shape_of(face, placed.rotate) if face else None

    def open_exits(self, *without: FieldPath | None) -> list[Opening]:
        """The exits that face no tile, once the tiles at these paths are lifted."""
        placed = [self.value(t.path) for t in self.things[::-1] if t.path not in without]
        shapes = [shape.moved(each.at) for each in placed if (shape := self.shape(each))]
        taken = self.ground(*without)
        return [way for shape in shapes for way in shape.exits if taken.isdisjoint(way.beyond)]

    def ground(self, *without: FieldPath | None) -> frozenset[Space]:
        """The spaces of the map, once the tiles at these paths are lifted."""
        if without not in self._grounds:
            kept = (t for t in self.things if t.path not in without and self._depth(t) == _GROUND)
            self._grounds[without] = frozenset(at for thing in kept for at in thing.spaces)
        return self._grounds[without]

    def picture_of(self, **fields: Any) -> MapPicture:
        """A map with only these fields, drawn as the game would draw it."""
        document = salvage(self.game.map_model, fields, self.tools.stand_ins).document
        return self.game.map_tools(self.game.scene(document, self.pack)).picture()
