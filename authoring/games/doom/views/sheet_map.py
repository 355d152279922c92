"""A mission's map as one side's sheet shows it: for any number of marines, with all that comes."""

from collections import Counter as Tally
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property, reduce
from operator import or_
from typing import TYPE_CHECKING, Literal, TypeVar

from authoring.findings import FieldPath
from authoring.games.doom.core.pieces import (
    DoorPiece,
    Piece,
    PieceId,
    TerrainPiece,
    TilePiece,
    ZonePiece,
)
from authoring.games.doom.core.position import Position
from authoring.games.doom.model.documents import PlacedToken
from authoring.games.doom.model.triggers import RESERVED
from authoring.games.doom.script.script import Script
from authoring.games.doom.views.names import MapNames, names_in
from authoring.games.doom.views.picture import is_boss, is_on, own_name, whole_picture
from authoring.games.doom.views.secrets import secret_pieces
from authoring.games.doom.views.supply import Stock
from authoring.games.doom.views.trigger_wording import TriggerWording
from authoring.render.svg_captions import Caption
from authoring.render.svg_emblems import Emblem
from authoring.render.svg_plan import Placed, Plan
from authoring.render.svg_tags import Tag

if TYPE_CHECKING:
    from authoring.games.doom.views.printing import DoomPrinter

_P = TypeVar("_P", bound=Piece)
_SMALL_TILE = 4
_AREAS: dict[type[Piece], Literal["zone", "tile"]] = {ZonePiece: "zone", TilePiece: "tile"}


class SheetMap:
    """The pieces that a printer may show, and their names."""

    def __init__(self, setup: Position, printer: "DoomPrinter") -> None:
        self.setup, self.map, self.printer = setup, setup.map, printer
        self.script = Script(self.map)
        self.hidden = secret_pieces(self.script, setup) if printer.for_marines else frozenset()
        self.names = MapNames(self.script, self.hidden)
        self.wording = TriggerWording(self.names, printer.words, printer.terms)
        self.tiles = self._shown(self.map.layout.tiles.values())
        self.pieces = self._shown(self.map.pieces)
        self.doors = self._shown(p for p in self.map.by_id.values() if isinstance(p, DoorPiece))

    def _shown(self, pieces: Iterable[_P]) -> list[_P]:
        return [piece for piece in pieces if piece.id not in self.hidden]

    def needed(self, pieces: Iterable[_P], name: Callable[[_P], str]) -> Tally[str]:
        """How many of each to take from the box, for the number of marines that needs most.

        What comes later adds no more than the box holds: `check` sees to it that it can be reused.
        """
        pieces = list(pieces)
        needed = self._most(pieces, name)
        at_first = self._most((piece for piece in pieces if is_on(self._at_first, piece)), name)
        for piece in pieces if needed != at_first else ():
            if (stock := self._stocks.get(piece.id)) and stock.number and name(piece) in needed:
                most = max(stock.number, at_first[name(piece)])
                needed[name(piece)] = min(needed[name(piece)], most)
        return needed

    @cached_property
    def _stocks(self) -> dict[FieldPath, Stock]:
        return dict(self.printer.pieces_taken(self.map))

    def _most(self, pieces: Iterable[_P], name: Callable[[_P], str]) -> Tally[str]:
        counted = [(self.map.entry(piece.id), name(piece), tokens_for(piece)) for piece in pieces]
        tallies = (
            Tally(
                name for entry, name, n in counted if entry.exists_with(marines) for _ in range(n)
            )
            for marines in self.map.mission.squads
        )
        return reduce(or_, tallies)

    def only_with(self, marines: Iterable[int]) -> str:
        """`3–4`; empty if these are all the numbers of marines that the mission is for."""
        numbers = set(marines)
        return "" if not numbers or numbers >= {*self.map.mission.squads} else in_short(numbers)

    @cached_property
    def plan(self) -> Plan:
        mission = self.map.mission
        return Plan(
            whole_picture(self.setup, self.hidden),
            tuple(placed for piece in self.pieces for placed in self._placed(piece)),
            tuple(Tag(t.spaces, t.label, mission.tiles[t.id.number].rotate) for t in self.tiles),
            zones=tuple(piece.spaces for piece in self.pieces if isinstance(piece, ZonePiece)),
            captions=tuple(self._captions()),
            floors=self.printer.floors(self.map, self.tiles),
        )

    @cached_property
    def _at_first(self) -> Position:
        return self.setup.all_but(frozenset(self.map.presence.later))

    def _placed(self, piece: Piece) -> Iterator[Placed]:
        if isinstance(piece, ZonePiece):
            return
        emblem = self._marked(self.printer.emblem(piece, self.setup), piece.id)
        if not is_on(self._at_first, piece):
            plain, is_later = emblem.explained_by or (emblem,), self.map.entry(piece.id).later
            emblem = replace(emblem, is_pale=True, is_later=is_later, explained_by=plain)
        if isinstance(piece, TerrainPiece):
            yield from (Placed((at,), emblem) for at in piece.spaces)
        else:
            yield Placed(piece.spaces, emblem)

    def _marked(self, emblem: Emblem, id: PieceId) -> Emblem:
        """With a badge, if it is a boss or can be moved."""
        entry, say = self.map.entry(id), self.printer.words
        if isinstance(entry, PlacedToken) and (entry.escort or entry.carry):
            badge = "speed" if entry.escort else "ammo"
            meaning = say("Can be escorted") if entry.escort else say("Can be carried")
        elif is_boss(entry):
            badge, meaning = "skull", say("Boss")
        else:
            return emblem
        sample = Emblem(meaning, "disc", "white", badge=badge)
        return replace(
            emblem, badge=badge, explained_by=(*(emblem.explained_by or [emblem]), sample)
        )

    @cached_property
    def used_names(self) -> set[str]:
        """The names in the triggers that this side knows of."""
        triggers = (t.entry for t in self.script.triggers)
        shown = (t for t in triggers if not (t.secret and self.printer.for_marines))
        return {name for trigger in shown for name in names_in(trigger)} - {*RESERVED}

    def _captions(self) -> Iterator[Caption]:
        used = self.used_names
        for piece in (*self.pieces, *self.doors, *self.tiles):
            entry = self.map.entry(piece.id)
            is_named = own_name(entry) or entry.tag in used or isinstance(piece, ZonePiece)
            text = self.names.caption(piece.id) if is_named and not self._is_part(piece) else ""
            if (marines := self.only_with(entry.marines)) or text:
                edges = piece.edges if isinstance(piece, DoorPiece) else ()
                yield Caption(piece.spaces, text, marines, _AREAS.get(type(piece)), edges)

    def _is_part(self, piece: Piece) -> bool:
        """Whether it comes with a later tile whose caption names both: the one that it is on, or
        a larger one beside a tile that has no room for a caption."""
        entry, spaces = self.map.entry(piece.id), piece.spaces[:1]
        if isinstance(piece, TilePiece):
            is_small = len(piece.spaces) <= _SMALL_TILE
            spaces = tuple(at for way in piece.shape.exits for at in way.beyond if is_small)
        if isinstance(piece, ZonePiece) or own_name(entry) or not entry.later:
            return False
        tiles = filter(None, map(self.map.layout.tile_at, spaces))
        rooms = (self.map.entry(t.id) for t in tiles if len(t.spaces) > len(piece.spaces))
        return any(room.later and room.tag == entry.tag for room in rooms)


def tokens_for(piece: Piece) -> int:
    """A zone takes nothing from the box, and terrain takes a marker for each space."""
    if isinstance(piece, ZonePiece | TerrainPiece):
        return len(piece.spaces) * isinstance(piece, TerrainPiece)
    return 1


def in_short(numbers: Iterable[int]) -> str:
    """`2–4`, or `1, 3`."""
    ordered = sorted({*numbers})
    is_run = len(ordered) > 1 and ordered[-1] - ordered[0] == len(ordered) - 1
    return f"{ordered[0]}–{ordered[-1]}" if is_run else ", ".join(map(str, ordered))
