"""Spaces, edges and corners. x grows east and y grows south."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Literal, NamedTuple, TypeAlias

Space: TypeAlias = tuple[int, int]
Corner: TypeAlias = tuple[int, int]
"""A grid corner, named after the space whose top left it is."""
Edge: TypeAlias = tuple[Space, Space]
"""The two spaces that an edge lies between, the western or northern one first."""
Size: TypeAlias = tuple[int, int]
Side: TypeAlias = Literal["north", "east", "south", "west"]

SIDES: dict[Side, tuple[int, int]] = {
    "north": (0, -1),
    "east": (1, 0),
    "south": (0, 1),
    "west": (-1, 0),
}
DIAGONALS = ((1, -1), (1, 1), (-1, 1), (-1, -1))
DIRECTIONS = (*SIDES.values(), *DIAGONALS)


class Terrain(StrEnum):
    FLOOR = "floor"
    DIFFICULT = "difficult"
    BLOCKING = "blocking"
    IMPASSABLE = "impassable"


class Box(NamedTuple):
    """A rectangle of spaces; all four bounds are inside it."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def around(cls, spaces: Iterable[Space]) -> "Box":
        spaces = list(spaces) or [(0, 0)]
        xs, ys = [x for x, _ in spaces], [y for _, y in spaces]
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def size(self) -> Size:
        return self.right - self.left + 1, self.bottom - self.top + 1

    def grown(self, across: int, down: int) -> "Box":
        return Box(self.left - across, self.top - down, self.right + across, self.bottom + down)

    def holds(self, space: Space) -> bool:
        return self.left <= space[0] <= self.right and self.top <= space[1] <= self.bottom

    def spaces(self) -> tuple[Space, ...]:
        return rectangle((self.left, self.top), self.size)


def xy(space: Space) -> str:
    """A space as messages and the command line write it."""
    return f"{space[0]},{space[1]}"


def beside(space: Space, side: Side) -> Space:
    dx, dy = SIDES[side]
    return space[0] + dx, space[1] + dy


def edge_between(one: Space, other: Space) -> Edge:
    return (one, other) if one < other else (other, one)


def edges_of(space: Space) -> tuple[Edge, ...]:
    x, y = space
    return ((x, y - 1), space), (space, (x + 1, y)), (space, (x, y + 1)), ((x - 1, y), space)


def ends_of(edge: Edge) -> tuple[Corner, Corner]:
    (x, y), second = edge
    return second, (x + 1, y + 1)


def corners_of(space: Space) -> tuple[Corner, ...]:
    x, y = space
    return (x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)


def spaces_round(corner: Corner) -> tuple[Space, ...]:
    """The four spaces that meet at a corner, clockwise from the north-west."""
    x, y = corner
    return (x - 1, y - 1), (x, y - 1), (x, y), (x - 1, y)


def edges_round(corner: Corner) -> tuple[Edge, ...]:
    """The four edges that meet at a corner; each follows its space in `spaces_round`."""
    nw, ne, se, sw = spaces_round(corner)
    return (nw, ne), (ne, se), (sw, se), (nw, sw)


def rectangle(top_left: Space, size: Size) -> tuple[Space, ...]:
    left, top = top_left
    if size == (1, 1):
        return ((left, top),)
    return tuple([(x, y) for y in range(top, top + size[1]) for x in range(left, left + size[0])])


def turned_size(size: Size, degrees: int) -> Size:
    return (size[1], size[0]) if degrees % 180 else size


def turned_space(space: Space, size: Size, degrees: int) -> Space:
    """Where a space of a piece ends up when the piece turns clockwise, its top left at 0,0."""
    (x, y), (width, height) = space, size
    for _ in range(degrees // 90 % 4):
        x, y, width, height = height - 1 - y, x, height, width
    return x, y


def turned_side(side: Side, degrees: int) -> Side:
    clockwise = list(SIDES)
    return clockwise[(clockwise.index(side) + degrees // 90) % 4]


def reading_order(space: Space) -> tuple[int, int]:
    return space[1], space[0]
