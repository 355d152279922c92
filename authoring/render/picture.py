"""A description of what a map shows, the same for every game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from authoring.board.board import Board
from authoring.colors import Color
from authoring.findings import FieldPath
from authoring.grid import Box, Edge, Space, Terrain, edges_of


class Line(StrEnum):
    WALL = "wall"
    BLOCKING = "blocking edge"
    IMPASSABLE = "impassable edge"
    LATER = "wall of a later tile"


@dataclass(frozen=True)
class Mark:
    """Something that stands or lies on one or more spaces."""

    spaces: tuple[Space, ...]
    symbol: str
    """Three characters that identify it even without color."""
    label: str
    """What the legend calls it."""
    color: Color
    path: FieldPath = ()
    """Its path in the map's document."""
    name: str = ""
    """What is written beside it."""
    is_later: bool = False
    """True if it is not on the map yet."""
    is_flat: bool = False
    """True for a zone or laid terrain, which any other mark covers."""

    @property
    def initial(self) -> str:
        """One character, for where three do not fit."""
        return self.symbol.strip("()[]<> ")[:1] or self.symbol[1]


@dataclass(frozen=True)
class DoorMark:
    """A door or doorway on one or more edges."""

    edges: tuple[Edge, ...]
    label: str
    lock: Color | None = None
    path: FieldPath = ()
    is_open: bool = False
    """True for a doorway that nothing ever closes."""
    is_sealed: bool = False
    name: str = ""
    is_later: bool = False


@dataclass(frozen=True)
class Patch:
    """A tile or a room."""

    spaces: tuple[Space, ...]
    label: str
    color: Color | None = None
    path: FieldPath = ()
    name: str = ""
    is_later: bool = False


@dataclass(frozen=True, eq=False)
class MapPicture:
    """Everything that is drawn for one map."""

    title: str
    board: Board
    """The spaces that can be asked about."""
    patches: tuple[Patch, ...] = ()
    doors: tuple[DoorMark, ...] = ()
    marks: tuple[Mark, ...] = ()
    """In drawing order: a later mark lies on top."""
    open_ends: frozenset[Edge] = frozenset()
    """Exits that join nothing. They are wall, but are drawn as gaps, as on the tile."""
    with_later_tiles: Board | None = None
    """The board to draw, if it has more tiles than `board`."""

    @property
    def drawn_board(self) -> Board:
        return self.with_later_tiles or self.board

    @cached_property
    def later_spaces(self) -> frozenset[Space]:
        if self.with_later_tiles:
            return frozenset(self.with_later_tiles.terrain.keys() - self.board.terrain.keys())
        return frozenset(at for patch in self.patches if patch.is_later for at in patch.spaces)

    @cached_property
    def later_joints(self) -> frozenset[Edge]:
        """Exits that are wall until the later tile beyond them is laid."""
        later = self.later_spaces
        edges = self.drawn_board.unwalled if later else ()
        return frozenset(edge for edge in edges if len(later.intersection(edge)) == 1)

    @cached_property
    def lines(self) -> dict[Edge, Line]:
        board, later = self.drawn_board, self.later_spaces
        styles = {Terrain.BLOCKING: Line.BLOCKING, Terrain.IMPASSABLE: Line.IMPASSABLE}
        walls = {edge for space in board.terrain for edge in edges_of(space)} - set(board.unwalled)
        drawn = {edge: styles[terrain] for edge, terrain in board.edge_terrain.items()}
        drawn |= dict.fromkeys(sorted(walls - self.open_ends), Line.WALL)
        for edge in {edge for space in later for edge in edges_of(space)}:
            if drawn.get(edge) is Line.WALL and later >= board.terrain.keys() & edge:
                drawn[edge] = Line.LATER
        return drawn

    @cached_property
    def marks_at(self) -> dict[Space, list[Mark]]:
        stacks: dict[Space, list[Mark]] = {}
        for mark in self.marks:
            for space in mark.spaces:
                stacks.setdefault(space, []).append(mark)
        return stacks

    def visible_marks(self, space: Space) -> list[Mark]:
        """The marks that show on a space, lowest first."""
        marks = self.marks_at.get(space, [])
        return [mark for mark in marks if not mark.is_flat] or marks[-1:]

    @cached_property
    def door_at(self) -> dict[Edge, DoorMark]:
        doors = sorted(self.doors, key=lambda door: not door.is_later)
        return {edge: door for door in doors for edge in door.edges}

    @cached_property
    def names(self) -> list[tuple[str, tuple[Space, ...]]]:
        """The name and the spaces of each thing that has a name, the smallest kinds first."""
        named = [(m.name, m.spaces) for m in self.marks if m.name and not m.is_flat]
        named += [(door.name, sum(door.edges, ())) for door in self.doors if door.name]
        named += [(m.name, m.spaces) for m in self.marks if m.name and m.is_flat]
        return named + [(patch.name, patch.spaces) for patch in self.patches if patch.name]

    @cached_property
    def bounds(self) -> Box:
        """The bounds of the drawn board, ignoring pieces that lie outside it."""
        return Box.around(self.drawn_board.terrain)


class Tone(StrEnum):
    FOCUS = "focus"
    GOOD = "good"
    CAUTION = "caution"
    BAD = "bad"
    INFO = "info"


@dataclass(frozen=True)
class Highlight:
    """How an overlay marks one space."""

    tone: Tone
    text: str = ""
    """Up to three characters, shown in place of what is on the space."""
    frame: str = ""
    """Two characters, shown left and right of what is on the space."""


@dataclass(frozen=True)
class Overlay:
    """An answer drawn on a map."""

    spaces: Mapping[Space, Highlight] = field(default_factory=dict)
    legend: tuple[tuple[Highlight, str], ...] = ()
    caption: tuple[str, ...] = ()
    """The answer in words."""
    edges: frozenset[Edge] = frozenset()
    """Edges to highlight."""
    edge_tone: Tone = Tone.BAD
