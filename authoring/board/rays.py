"""Casts all the straight lines from one point at once, in exact whole numbers.

Each row of the map is cut into strips, which have no barrier inside. A beam is all the lines
between two slopes. It crosses a strip, and splits at the gaps that lead into the next row. So the
work grows with the rows and the barriers in sight, and not with the number of spaces.

`tracing` judges single lines with shapely. A property test holds the two to the same answers.
"""

from collections.abc import Iterator
from typing import TypeAlias

from authoring.board.masks import Mask, Numbering
from authoring.board.passages import Passages
from authoring.grid import Space

Lines: TypeAlias = tuple[Mask, ...]
"""For each kind of line from one space, the spaces to which that line is clear."""
_Strip: TypeAlias = tuple[int, int]
"""The number of its first space, and that of the space after its last."""
_Gap: TypeAlias = tuple[_Strip, _Strip]
"""A part of a strip, and the strip of the next row that it is open to."""

_QUADRANTS = ((-1, -1), (1, -1), (1, 1), (-1, 1))  # in the order of `spaces_round`
_STEEP = 1 << 20  # more than the side of any map
CACHE_BITS = 1 << 24
"""Divided by the size of a map, this is how many answers a cache may keep."""


class Rays:
    """Lines that may not cross a barrier, run along one, or squeeze between two."""

    may_graze = False

    def __init__(self, passages: Passages) -> None:
        self._passages, self._width = passages, passages.numbering.width
        self._gaps: dict[tuple[_Strip, int], list[_Gap]] = {}
        self._fans: dict[tuple[int, int], list[Mask]] = {}  # four spaces share each corner
        self._joined = [[-1] * 4] * 4 if self.may_graze else passages.joined
        self._corners = 0, 1, self._width + 1, self._width  # from a space, as in `corners_of`
        # A level line runs along open edges, and passes a corner that is open above or below.
        self._level_edges = passages.south << self._width
        self._level_corners = passages.east << self._width + 1 | passages.east << 1

    def by_corners(self, origin: Space) -> Lines:
        """Sixteen kinds of line: from each corner of the origin to each corner of the target.

        Corners count clockwise from the top left, and so do the spaces round a corner. So seen
        from its corner `n`, a space is the opposite one, `n ^ 2`.
        """
        lines, number = [], self._passages.numbering.number(origin)
        for start, offset in enumerate(self._corners):
            corner, ends = number + offset, [0] * 4
            for quadrant in range(4):
                if self._joined[start ^ 2][quadrant] >> corner & 1:
                    ends = [a | b for a, b in zip(ends, self._fan(corner, quadrant), strict=True)]
            for end, offset in enumerate(self._corners):  # the line with no length
                ends[end] |= (self._joined[start ^ 2][end ^ 2] & 1 << corner) >> offset
            lines += ends
        return tuple(lines)

    def by_centres(self, origin: Space) -> Lines:
        """One kind of line: from centre to centre."""
        number = self._passages.numbering.number(origin)
        first, stop = self._strip_at(number)
        lit = (1 << stop) - (1 << first)
        for dx, dy in _QUADRANTS:
            lit |= self._cast(number, number, dx, dy, centred=True)
        return (lit,)

    def _fan(self, corner: int, quadrant: int) -> list[Mask]:
        """For each corner of a target, the targets that a line into this quadrant ends at."""
        if fan := self._fans.get((corner, quadrant)):
            return fan
        if len(self._fans) * self._passages.numbering.size > CACHE_BITS:
            self._fans.clear()
        dx, dy = _QUADRANTS[quadrant]
        lit = self._cast(corner, corner - (dx < 0) - self._width * (dy < 0), dx, dy)
        lit |= self._level_line(corner, dx)
        joined = self._joined[quadrant ^ 2]  # a line arrives from the opposite quadrant
        fan = [(lit & joined[end ^ 2]) >> offset for end, offset in enumerate(self._corners)]
        return self._fans.setdefault((corner, quadrant), fan)

    def _level_line(self, corner: int, dx: int) -> Mask:
        """The corners that the line due east or west reaches."""
        edges, corners = self._level_edges, self._level_corners
        if not edges >> corner - (dx < 0) & 1:
            return 0
        if dx > 0:
            return (2 << _stretch(edges & corners, corner + 1)[1]) - (2 << corner)
        return (1 << corner) - (1 << _stretch(edges & corners >> 1, corner - 1)[0])

    def _cast(self, point: int, space: int, dx: int, dy: int, *, centred: bool = False) -> Mask:
        """The corners, or the centres, that slanting and upright lines into one quadrant reach.

        Lengths are in half spaces. A slope is two numbers: how far out, for how far down or up.
        """
        if not self._may_enter(space):
            return 0
        lit, step = 0, dy * self._width
        to_targets = self._width if dy > 0 and not centred else 0
        # `axis` is the space of a strip's row that has the same x as the point.
        axis = point - self._width * (dy < 0 and not centred)
        beams = [(self._strip_at(space), axis, 2 - centred, 0, 1, _STEEP, 1)]
        while beams:
            strip, axis, depth, low, low_by, high, high_by = beams.pop()
            middle = 2 * axis + centred
            near, far = dx * (2 * strip[dx < 0] - middle), dx * (2 * strip[dx > 0] - middle)
            if not (low or (near and far) or self.may_graze):  # upright, along a barrier
                low, low_by = 1, _STEEP
                if not high:
                    continue
            first = -(-low * (depth - centred) // (2 * low_by))
            last = min(high * (depth - centred) // (2 * high_by), far // 2)
            if first <= last:
                lit |= (2 << last - first) - 1 << axis + to_targets + (first if dx > 0 else -last)
            if (strip, step) not in self._gaps:
                self._gaps[strip, step] = list(self._gaps_of(strip, step))
            for gap, beyond in self._gaps[strip, step]:
                near, far = dx * (2 * gap[dx < 0] - middle), dx * (2 * gap[dx > 0] - middle)
                if near * high_by <= high * depth and far * low_by >= low * depth:
                    lower = (near, depth) if near * low_by > low * depth else (low, low_by)
                    upper = (far, depth) if far * high_by < high * depth else (high, high_by)
                    beams.append((beyond, axis + step, depth + 2, *lower, *upper))
        return lit

    def _may_enter(self, space: int) -> bool:
        return True

    def _strip_at(self, space: int) -> _Strip:
        first, last = _stretch(self._passages.east, space)
        return first, last + 1

    def _gaps_of(self, strip: _Strip, step: int) -> Iterator[_Gap]:
        south = self._passages.south
        at, stop = strip
        crossable = (south if step > 0 else south << -step) >> at & (1 << stop - at) - 1
        while crossable:
            skipped = (crossable & -crossable).bit_length() - 1
            at, crossable = at + skipped, crossable >> skipped
            beyond = self._strip_at(at + step)
            length = min(_stretch(crossable, 0)[1], beyond[1] - step - at)
            yield (at, at + length), beyond
            at, crossable = at + length, crossable >> length


class RaysPast(Rays):
    """Lines that stay out of the inside of an area. They may touch its outline."""

    may_graze = True

    def __init__(self, numbering: Numbering, free: Mask) -> None:
        """`free` are the spaces outside the area."""
        super().__init__(Passages(numbering, -1, -1).among(free))
        self._free = free
        self._level_edges, self._level_corners = free | free << self._width, -1

    def _may_enter(self, space: int) -> bool:
        return bool(self._free >> space & 1)

    def _gaps_of(self, strip: _Strip, step: int) -> Iterator[_Gap]:
        yield from super()._gaps_of(strip, step)
        first, stop = strip
        for end, inside, outside in ((first, first, first - 1), (stop, stop - 1, stop)):
            if self._may_enter(outside + step) and not self._may_enter(inside + step):
                yield (end, end), self._strip_at(outside + step)


def _stretch(links: Mask, number: int) -> tuple[int, int]:
    """The first and last number that can be reached, where each bit links one to the next."""
    onward, gaps_before = links >> number, ~links & (1 << number) - 1
    return gaps_before.bit_length(), number + (onward ^ onward + 1).bit_length() - 1
