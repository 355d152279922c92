"""Sets of spaces held as integers, one bit for each space.

Moving a whole set by one space is then a shift, so a flood fill takes a few operations a step.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import reduce
from operator import or_
from typing import TypeAlias

from authoring.grid import Box, Size, Space

Mask: TypeAlias = int


def first(spaces: Mask) -> Mask:
    """In reading order."""
    return spaces & -spaces


def union(masks: Iterable[Mask]) -> Mask:
    return reduce(or_, masks, 0)


def singles(spaces: Mask) -> Iterator[Mask]:
    while spaces:
        yield (one := spaces & -spaces)
        spaces ^= one


class Numbering:
    """Numbers the spaces of a box row by row. A corner has the number of the space it names."""

    def __init__(self, box: Box) -> None:
        # One free space on every side, and one more that keeps a shift from reaching the next row.
        self._box, self._left, self._top = box.grown(1, 1), box.left - 2, box.top - 2
        self.width = box.size[0] + 3
        self.size = self.width * (box.size[1] + 5)

    def number(self, space: Space) -> int:
        """0, which is never a space of the map, for one that is far outside."""
        (x, y), (left, top, right, bottom) = space, self._box
        is_inside = left <= x <= right and top <= y <= bottom
        return (y - self._top) * self.width + x - self._left if is_inside else 0

    def mask(self, spaces: Collection[Space]) -> Mask:
        """Spaces that are far outside are left out."""
        if len(spaces) < 2:
            for space in spaces:
                return 1 << number if (number := self.number(space)) else 0
            return 0
        (left, top, right, bottom), width = self._box, self.width
        first = self._top * width + self._left
        numbers = [
            y * width + x - first for x, y in spaces if left <= x <= right and top <= y <= bottom
        ]
        if len(numbers) < 32:
            return sum({1 << number for number in numbers})
        digits = bytearray(b"0") * self.size  # adding so many long integers would be slow
        for number in numbers:
            digits[~number] = 49  # "1"
        return int(digits, 2)

    def rows(self, rows: Sequence[int], top_left: Space) -> Mask:
        """Each row is a bit for each space, from the left. It may start outside the map."""
        mask = 0
        for row in reversed(rows):
            mask = mask << self.width | row
        return self.moved(mask, top_left[0] - self._left, top_left[1] - self._top)

    def block(self, size: Size) -> Mask:
        """A rectangle whose top left has the number 0."""
        rows = ((1 << size[1] * self.width) - 1) // ((1 << self.width) - 1)
        return ((1 << size[0]) - 1) * rows

    def rectangle(self, box: Box) -> Mask:
        return self.block(box.size) << self.number((box.left, box.top))

    def space(self, mask: Mask) -> Space:
        """The first one."""
        y, x = divmod((mask & -mask).bit_length() - 1, self.width)
        return x + self._left, y + self._top

    def spaces(self, mask: Mask) -> list[Space]:
        """In reading order."""
        first = max((mask & -mask).bit_length() - 1, 0)
        digits, found, at = bin(mask >> first)[::-1], [], -1
        while (at := digits.find("1", at + 1)) >= 0:
            y, x = divmod(first + at, self.width)
            found.append((x + self._left, y + self._top))
        return found

    def moved(self, mask: Mask, dx: int, dy: int) -> Mask:
        shift = dy * self.width + dx
        return mask << shift if shift >= 0 else mask >> -shift
