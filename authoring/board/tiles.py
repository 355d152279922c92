"""Turns tile faces, lays them side by side, and joins them at their exits."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from authoring.board.board import Board
from authoring.board.masks import Numbering
from authoring.board.passages import Passages
from authoring.grid import (
    SIDES,
    Box,
    Edge,
    Side,
    Size,
    Space,
    Terrain,
    edge_between,
    turned_side,
    turned_size,
    turned_space,
)
from authoring.model.tile import Face, Run


class Opening(NamedTuple):
    """An exit: the spaces just inside it, the side of them that is open, and the spaces beyond."""

    spaces: tuple[Space, ...]
    side: Side
    beyond: tuple[Space, ...]

    @property
    def edges(self) -> tuple[Edge, ...]:
        return tuple(map(edge_between, self.spaces, self.beyond))

    @classmethod
    def on(cls, spaces: Sequence[Space], side: Side) -> "Opening":
        dx, dy = SIDES[side]
        return cls(tuple(spaces), side, tuple([(x + dx, y + dy) for x, y in spaces]))


@dataclass(frozen=True, eq=False)
class Shape:
    """A face, turned and moved to its place."""

    size: Size
    terrain: dict[Space, Terrain]
    unwalled: list[tuple[int, int]]
    """For each row, the spaces with no wall to the east, and to the south: a bit for each."""
    edge_terrain: dict[Edge, Terrain]
    exits: tuple[Opening, ...]
    top_left: Space = (0, 0)

    def moved(self, to: Space) -> "Shape":
        dx, dy = to

        def new(spaces: Iterable[Space]) -> tuple[Space, ...]:
            return tuple([(x + dx, y + dy) for x, y in spaces])

        return Shape(
            self.size,
            {(x + dx, y + dy): kind for (x, y), kind in self.terrain.items()},
            self.unwalled,
            {edge_between(*new(edge)): kind for edge, kind in self.edge_terrain.items()},
            tuple([Opening(new(way.spaces), way.side, new(way.beyond)) for way in self.exits]),
            (self.top_left[0] + dx, self.top_left[1] + dy),
        )


@lru_cache(maxsize=512)
def shape_of(face: Face, degrees: int = 0) -> Shape:
    """A sound face turned clockwise, with the top left of its bounding box at 0,0."""
    size, flat = face.size, face.terrain()
    new = {space: turned_space(space, size, degrees) for space in flat}

    def edges(runs: Sequence[Run]) -> list[Edge]:
        return [edge_between(new[one], new[other]) for run in runs for one, other in run.edges()]

    terrain = {new[space]: kind for space, kind in flat.items()}
    walls = set(edges(face.walls))
    width, height = turned_size(size, degrees)

    def row(y: int, dx: int, dy: int) -> int:
        edges = (((x, y), (x + dx, y + dy)) for x in range(width))
        return sum(1 << e[0][0] for e in edges if terrain.keys() >= {*e} and e not in walls)

    return Shape(
        (width, height),
        terrain,
        [(row(y, 1, 0), row(y, 0, 1)) for y in range(height)],
        dict.fromkeys(edges(face.impassable), Terrain.IMPASSABLE)
        | dict.fromkeys(edges(face.blocking), Terrain.BLOCKING),
        tuple(
            Opening.on(sorted(new[at] for at, _ in run.crossings()), turned_side(run.side, degrees))
            for run in face.exits
        ),
    )


@dataclass(frozen=True)
class Overlap:
    later: int
    earlier: int
    spaces: tuple[Space, ...]


class Assembly:
    """Shapes laid in order. Two join along an edge only where both have an exit on it."""

    def __init__(self, shapes: dict[int, Shape]) -> None:
        self.shapes = shapes
        self.tile_at: dict[Space, int] = {}
        self.overlaps: list[Overlap] = []
        for index, shape in shapes.items():
            if taken := sorted(self.tile_at.keys() & shape.terrain.keys()):
                self.overlaps.append(Overlap(index, self.tile_at[taken[0]], tuple(taken)))
            self.tile_at.update(dict.fromkeys(shape.terrain, index))

    @cached_property
    def joints(self) -> set[Edge]:
        crossings = {
            crossing
            for shape in self.shapes.values()
            for way in shape.exits
            for crossing in zip(way.spaces, way.beyond, strict=True)
        }
        return {
            (one, other) for one, other in crossings if one < other and (other, one) in crossings
        }

    @cached_property
    def board(self) -> Board:
        return self.numbered(Numbering(Box.around(self.tile_at)))

    def numbered(self, numbering: Numbering) -> Board:
        terrain: dict[Space, Terrain] = {}
        edge_terrain: dict[Edge, Terrain] = {}
        joints = Passages.of(numbering, self.joints)
        east, south = joints.east, joints.south
        for shape in self.shapes.values():
            terrain.update(shape.terrain)
            edge_terrain.update(shape.edge_terrain)
            east_rows, south_rows = zip(*shape.unwalled, strict=True)
            east |= numbering.rows(east_rows, shape.top_left)
            south |= numbering.rows(south_rows, shape.top_left)
        return Board(terrain, Passages(numbering, east, south), edge_terrain)
