"""Tiles, their grids and runs of edges."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from pydantic import Field

from authoring import limits
from authoring.findings import Fault, FieldPath
from authoring.grid import Edge, Size, Space, Terrain, beside, edge_between, xy
from authoring.model.document import Document, Part
from authoring.model.fields import (
    AnyCase,
    At,
    DistinctKeys,
    FaceName,
    Many,
    Name,
    Picture,
    Positive,
    RunLength,
    Side,
    Turns,
)
from authoring.phrases import listed, quoted

NO_SPACE = "-"
TERRAIN_MARKS = {
    ".": Terrain.FLOOR,
    "~": Terrain.DIFFICULT,
    "#": Terrain.BLOCKING,
    "x": Terrain.IMPASSABLE,
}


class Run(Part):
    """A straight run of edges."""

    at: At
    """The first space, as [x, y]."""
    side: Annotated[Side, Turns()]
    """The side of that space."""
    length: RunLength = 1
    """How many spaces long it is. It continues to the south or the east."""

    def crossings(self) -> list[tuple[Space, Space]]:
        """For each edge, the space that it is a side of and the space beyond."""
        x, y = self.at
        southward = self.side in ("east", "west")
        spaces = [(x, y + step) if southward else (x + step, y) for step in range(self.length)]
        return [(space, beside(space, self.side)) for space in spaces]

    def edges(self) -> tuple[Edge, ...]:
        return tuple(edge_between(*crossing) for crossing in self.crossings())


class Exit(Run):
    """An opening in a tile's outline."""

    length: RunLength = 2
    """How many spaces wide it is."""


class Face(Part):
    """One printed side of a tile."""

    grid: str
    """Rows of characters: . floor, ~ difficult, # blocking, x impassable, - no space."""
    exits: Many[Exit] = ()
    """The openings in its outline. The rest of the outline is wall."""
    walls: Many[Run] = ()
    """Walls between two of its spaces."""
    blocking: Many[Run] = ()
    """Blocking edges between two of its spaces: they stop steps and sight."""
    impassable: Many[Run] = ()
    """Impassable edges between two of its spaces: they stop steps, but not sight."""
    floor: Annotated[Literal["base", "hell"], AnyCase] | None = None
    """How its floor is drawn. The default is `base`, or `hell` for face B in DOOM 2016."""
    picture: Picture = ""
    """A picture of it, such as a photo, to print as its floor. It is stretched over the grid."""
    unverified: Many[Annotated[Literal["terrain", "exits"], AnyCase]] = ()
    """The parts of this face that nobody has compared with the printed tile."""

    @property
    def size(self) -> Size:
        rows = grid_rows(self.grid)
        return len(rows[0]), len(rows)

    def terrain(self) -> dict[Space, Terrain]:
        return {at: TERRAIN_MARKS[mark.lower()] for at, mark in grid_marks(self.grid).items()}

    def shape_faults(self, path: FieldPath) -> Iterator[Fault]:
        if fault := grid_fault(self.grid, TERRAIN_MARKS, (*path, "grid")):
            yield fault
            return
        spaces = grid_marks(self.grid)
        for index, run in enumerate(self.exits):
            for inside, outside in run.crossings():
                if inside not in spaces or outside in spaces:
                    cause = "has another space beyond it" if inside in spaces else "is no space"
                    yield Fault(
                        (*path, "exits", index),
                        f"this exit is not on the tile's outline: {xy(inside)} {cause}",
                        "spaces count from 0,0 at the top left, and an exit is 2 long by default",
                    )
                    break
        for name in ("walls", "blocking", "impassable"):
            for index, run in enumerate(getattr(self, name)):
                if gaps := [at for edge in run.edges() for at in edge if at not in spaces]:
                    yield Fault(
                        (*path, name, index),
                        f"this edge is not between two spaces: the tile has no {xy(gaps[0])}",
                        "the outline is wall already; list only edges inside the tile",
                    )


class Tile(Document):
    """A piece of the map, with one or two faces."""

    kind = "tile"

    name: Name | None = None
    """A name to show for it, if its id is not clear enough."""
    copies: Positive = 1
    """How many physical pieces there are. A piece shows one face at a time."""
    faces: Annotated[dict[FaceName, Face], Field(min_length=1), DistinctKeys]
    """Its faces, A and B."""

    def shape_faults(self) -> Iterator[Fault]:
        for name, face in self.faces.items():
            yield from face.shape_faults(("faces", name))


def grid_rows(grid: str) -> list[str]:
    return [row.strip() for row in grid.strip().splitlines()]


def grid_marks(grid: str) -> dict[Space, str]:
    return {
        (x, y): mark
        for y, row in enumerate(grid_rows(grid))
        for x, mark in enumerate(row)
        if mark != NO_SPACE
    }


def grid_fault(grid: str, marks: Iterable[str], path: FieldPath) -> Fault | None:
    """The first thing that keeps a grid from being a rectangle of the given marks."""
    rows, known = grid_rows(grid), [*marks, NO_SPACE]
    if len(rows) > limits.GRID_SIDE or any(len(row) > limits.GRID_SIDE for row in rows):
        return Fault(path, f"the grid is past the limit of {limits.GRID_SIDE} spaces a side")
    for number, row in enumerate(rows, start=1):
        if strange := [mark for mark in row if mark.lower() not in known]:
            advice = f"the marks are {listed(map(repr, known), 'and')}"
            if strange[0] == " ":
                advice = "write 'grid: |' and then one row a line, with no gaps in a row"
            message = f"row {number} of the grid has the unknown mark {quoted(strange[0])}"
            return Fault(path, message, advice)
        if len(row) != len(rows[0]):
            message = f"row {number} of the grid is {len(row)} long, but row 1 is {len(rows[0])}"
            return Fault(path, message, f"fill short rows with {NO_SPACE!r}, which is no space")
    if not grid_marks(grid):
        return Fault(path, "the grid has no space in it", "draw at least one")
    return None
