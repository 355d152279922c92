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


@dataclass(frozen=True)
class Patch:
    """A tile or a room."""

    spaces: tuple[Space, ...]
    label: str
    color: Color | None = None
    path: FieldPath = ()


@dataclass(frozen=True, eq=False)
class MapPicture:
    """Everything that is drawn for one map."""

    title: str
    board: Board
    patches: tuple[Patch, ...] = ()
    doors: tuple[DoorMark, ...] = ()
    marks: tuple[Mark, ...] = ()
    """In drawing order: a later mark lies on top."""
    open_ends: frozenset[Edge] = frozenset()
    """Exits that join nothing. They are wall, but are drawn as gaps, as on the tile."""

    @cached_property
    def lines(self) -> dict[Edge, Line]:
        board = self.board
        styles = {Terrain.BLOCKING: Line.BLOCKING, Terrain.IMPASSABLE: Line.IMPASSABLE}
        walls = {edge for space in board.terrain for edge in edges_of(space)} - set(board.unwalled)
        drawn = {edge: styles[terrain] for edge, terrain in board.edge_terrain.items()}
        return drawn | dict.fromkeys(sorted(walls - self.open_ends), Line.WALL)

    @cached_property
    def marks_at(self) -> dict[Space, list[Mark]]:
        stacks: dict[Space, list[Mark]] = {}
        for mark in self.marks:
            for space in mark.spaces:
                stacks.setdefault(space, []).append(mark)
        return stacks

    @cached_property
    def door_at(self) -> dict[Edge, DoorMark]:
        return {edge: door for door in self.doors for edge in door.edges}

    @cached_property
    def bounds(self) -> Box:
        """The bounds of the board, ignoring pieces that lie outside it."""
        return Box.around(self.board.terrain)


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
