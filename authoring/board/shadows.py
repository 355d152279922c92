"""The spaces that lie between two others, so that cover can be judged with a few operations."""

from functools import lru_cache
from typing import NamedTuple

from authoring.board.masks import Mask, Numbering
from authoring.grid import Corner, Space, corners_of


class _Shadow(NamedTuple):
    """What four lines pass, from one corner of a space to the corners of another."""

    crossed: Mask
    above: Mask
    """The upper one of two spaces that a line runs between."""
    left: Mask


class Shadows:
    """It answers for one pair of spaces what `RaysPast` does for all, where the area often moves.

    A shadow depends only on how far apart the two spaces are.
    """

    def __init__(self, numbering: Numbering) -> None:
        self._numbering, self._width = numbering, numbering.width
        self._at_offset = lru_cache(4096)(self._cast)

    def is_clear(self, origin: Space, corner: int, target: Space, area: Mask) -> bool:
        """Whether the lines from a corner of the origin stay out of the inside of an area."""
        (x, y), (to_x, to_y) = origin, target
        crossed, above, left = self._at_offset(to_x - x, to_y - y, corner)
        area >>= self._numbering.number((min(x, to_x) - 1, min(y, to_y) - 1))
        return not area & (crossed | above & area >> self._width | left & area >> 1)

    def _cast(self, dx: int, dy: int, corner: int) -> _Shadow:
        """The space with the number 0 is one up and to the left of the box round the two."""
        x, y = 1 + max(-dx, 0), 1 + max(-dy, 0)
        (x0, y0), crossed, above, left = corners_of((x, y))[corner], 0, 0, 0
        for x1, y1 in corners_of((x + dx, y + dy)):
            if y0 == y1:
                above |= self._mask([(n, y0 - 1) for n in range(min(x0, x1), max(x0, x1))])
            elif x0 == x1:
                left |= self._mask([(x0 - 1, n) for n in range(min(y0, y1), max(y0, y1))])
            else:
                crossed |= self._mask(_crossed(*sorted([(x0, y0), (x1, y1)])))
        return _Shadow(crossed, above, left)

    def _mask(self, spaces: list[Space]) -> Mask:
        return sum(1 << y * self._width + x for x, y in spaces)


def _crossed(start: Corner, end: Corner) -> list[Space]:
    """The spaces whose inside a slanting line passes, from left to right."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    spaces = []
    for column in range(across):
        low, high = sorted((column * down, (column + 1) * down))
        spaces += [(x + column, y + row) for row in range(low // across, -(-high // across))]
    return spaces
