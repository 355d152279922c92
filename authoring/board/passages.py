"""Which edges between spaces can be crossed, and where that lets a figure step."""

from collections.abc import Collection, Iterator
from functools import cached_property, reduce
from operator import and_

from authoring.board.masks import Mask, Numbering
from authoring.grid import DIRECTIONS, Corner, Edge, Space, spaces_round


class Passages:
    """The edges that are open for one purpose, such as walking. Every other edge is a barrier."""

    def __init__(self, numbering: Numbering, east: Mask, south: Mask) -> None:
        """`east` and `south` are the spaces whose edge on that side is open."""
        self.numbering, self.east, self.south = numbering, east, south

    @classmethod
    def of(cls, numbering: Numbering, edges: Collection[Edge]) -> "Passages":
        east = numbering.mask([one for one, other in edges if one[1] == other[1]])
        south = numbering.mask([one for one, other in edges if one[1] != other[1]])
        return cls(numbering, east, south)

    def __sub__(self, other: "Passages") -> "Passages":
        return Passages(self.numbering, self.east & ~other.east, self.south & ~other.south)

    def without(self, barriers: Collection[Edge]) -> "Passages":
        return self - Passages.of(self.numbering, barriers)

    def among(self, spaces: Mask) -> "Passages":
        """Only the edges that have one of these spaces on each side."""
        east, south = spaces & spaces >> 1, spaces & spaces >> self.numbering.width
        return Passages(self.numbering, self.east & east, self.south & south)

    # Many spaces at once

    @cached_property
    def sides(self) -> Mask:
        """The spaces that have one of these edges."""
        return self.east | self.east << 1 | self.south | self.south << self.numbering.width

    def step(self, spaces: Mask, *, diagonals: bool = True) -> Mask:
        """The spaces one step away. A diagonal step is a way round either side of its corner."""
        east, south, width = self.east, self.south, self.numbering.width
        across = (spaces & east) << 1 | spaces >> 1 & east
        along = (spaces & south) << width | spaces >> width & south
        if not diagonals:
            return across | along
        turned = (along & east) << 1 | along >> 1 & east
        return across | along | turned | (across & south) << width | across >> width & south

    def rings(self, origins: Mask, within: Mask = -1, *, diagonals: bool = True) -> Iterator[Mask]:
        """The origins, then the spaces one step away, then two, and so on."""
        ring = origins
        while ring:
            yield ring
            within &= ~ring
            ring = self.step(ring, diagonals=diagonals) & within

    def flood(self, origins: Mask, within: Mask = -1) -> Mask:
        """The origins, and all that is connected to them."""
        return sum(self.rings(origins, within))

    def stepping(self, dx: int, dy: int) -> Mask:
        """The spaces from which a step in this direction is allowed."""
        moved = self.numbering.moved
        across, along = self.east << (dx < 0), moved(self.south, 0, dy < 0)
        if dx and dy:
            return across & moved(along, -dx, 0) | along & moved(across, 0, -dy)
        return across if dx else along

    @cached_property
    def joined(self) -> list[list[Mask]]:
        """For two of the four spaces round a corner, the corners at which they are joined.

        The spaces count as in `spaces_round`. They are joined if one can go round either way.
        """
        east, south, width = self.east, self.south, self.numbering.width
        edges = [east << width + 1, south << width, east << 1, south << width + 1]

        def either_way(first: int, last: int) -> Mask:
            one_way, other_way = edges[first:last], edges[last:] + edges[:first]
            return reduce(and_, one_way, -1) | reduce(and_, other_way, -1)

        return [[either_way(min(a, b), max(a, b)) for b in range(4)] for a in range(4)]

    # One space at a time

    @cached_property
    def edges(self) -> set[Edge]:
        spaces = self.numbering.spaces
        across = {((x, y), (x + 1, y)) for x, y in spaces(self.east)}
        return across | {((x, y), (x, y + 1)) for x, y in spaces(self.south)}

    @cached_property
    def _digits(self) -> list[str]:
        """Reading one bit of an integer copies it all; reading one letter of a text does not."""
        return [f"{mask:0{self.numbering.size}b}" for mask in (self.south, self.east)]

    def is_open(self, one: Space, other: Space) -> bool:
        return self._digits[one[1] == other[1]][~self.numbering.number(min(one, other))] == "1"

    def joins(self, one: Space, other: Space, corner: Corner) -> bool:
        ring = spaces_round(corner)
        corners = self.joined[ring.index(one)][ring.index(other)]
        return bool(corners >> self.numbering.number(corner) & 1)

    def allows_step(self, origin: Space, target: Space) -> bool:
        is_open = self.is_open
        if origin[0] == target[0] or origin[1] == target[1]:
            return is_open(origin, target)
        flanks = (origin[0], target[1]), (target[0], origin[1])
        return any(is_open(origin, flank) and is_open(flank, target) for flank in flanks)

    def neighbours(self, space: Space) -> list[Space]:
        """The spaces one step away, straight ones first."""
        x, y = space
        return [at for dx, dy in DIRECTIONS if self.allows_step(space, at := (x + dx, y + dy))]
