"""Sight from one space to many, by an exact integer walk along each line.

`tracing` answers for single lines with shapely, and can say what is in the way. Both settle
grid corners with `Passages.joins`, and a property test holds them to the same answers.
"""

from collections.abc import Set as AbstractSet
from functools import lru_cache
from math import gcd
from typing import TypeAlias

from authoring.board.board import Passages
from authoring.grid import Corner, Space, corners_of

_Stretch: TypeAlias = tuple[Space, Space]
"""A line inside one space (named twice), or along the edge between two."""


@lru_cache(maxsize=4096)
def _spaces_crossed(dx: int, dy: int) -> tuple[Space, ...]:
    """The spaces under a slanting line from corner 0,0 to the next grid corner that it meets."""
    step_x, step_y = (1 if dx > 0 else -1), (1 if dy > 0 else -1)
    x, y = min(step_x, 0), min(step_y, 0)
    spaces, across, down = [(x, y)], 1, 1
    for _ in range(abs(dx) + abs(dy) - 2):
        if across * abs(dy) < down * abs(dx):
            x, across = x + step_x, across + 1
        else:
            y, down = y + step_y, down + 1
        spaces.append((x, y))
    return tuple(spaces)


class CornerSight:
    """What one space sees by lines from corner to corner."""

    def __init__(self, passages: Passages, origin: Space) -> None:
        self._passages = passages
        self._origin = origin
        self._corners = corners_of(origin)
        self._lines: dict[tuple[Corner, Corner], list[_Stretch] | None] = {}

    def sees(self, target: Space) -> bool:
        return any(
            self._clear_line(start, end, target) is not None
            for end in corners_of(target)
            for start in self._corners
        )

    def has_cover(self, target: Space, shade: AbstractSet[Space]) -> bool:
        """`shade` is the area that gives cover to a line that runs inside it."""
        ends = corners_of(target)
        for start in self._corners:
            if start in ends and self._passages.joins(self._origin, target, start):
                return False
            lines = (self._clear_line(start, end, target) for end in ends)
            if all(
                line is not None and not any(a in shade and b in shade for a, b in line)
                for line in lines
            ):
                return False
        return True

    def _clear_line(self, start: Corner, end: Corner, target: Space) -> list[_Stretch] | None:
        if (start, end) not in self._lines:
            self._lines[start, end] = self._walk(start, end)
        line = self._lines[start, end]
        if line is None:
            return None
        last = line[-1][0] if line else self._origin
        return line if self._passages.joins(last, target, end) else None

    def _walk(self, start: Corner, end: Corner) -> list[_Stretch] | None:
        """The line from the origin's corner up to `end`; None if something stops it first."""
        (x, y), passages, current = start, self._passages, self._origin
        legs = gcd(end[0] - x, end[1] - y)
        line: list[_Stretch] = []
        if not legs:
            return line
        dx, dy = (end[0] - x) // legs, (end[1] - y) // legs
        for _ in range(legs):
            if dx and dy:
                for index, (offset_x, offset_y) in enumerate(_spaces_crossed(dx, dy)):
                    space = x + offset_x, y + offset_y
                    if not (
                        passages.is_open(current, space)
                        if index
                        else passages.joins(current, space, (x, y))
                    ):
                        return None
                    line.append((space, space))
                    current = space
            else:
                # Along an open edge the spaces on both sides are joined, so either will do.
                space = x + min(dx, 0), y + min(dy, 0)
                edge = ((space[0], y - 1) if dx else (x - 1, space[1])), space
                if edge not in passages.edges or not passages.joins(current, space, (x, y)):
                    return None
                line.append(edge)
                current = edge[0]
            x, y = x + dx, y + dy
        return line


def sees_by_centres(
    passages: Passages, origin: Space, target: Space, filled: AbstractSet[Space]
) -> bool:
    """One line from centre to centre, which may not enter a filled space on the way."""
    (x, y), across, down = origin, 0, 0
    width, height = abs(target[0] - x), abs(target[1] - y)
    step_x, step_y = (1 if target[0] > x else -1), (1 if target[1] > y else -1)
    while (x, y) != target:
        previous = x, y
        # Which grid line comes next; zero where the line meets both at a corner.
        lead = (2 * across + 1) * height - (2 * down + 1) * width
        if lead <= 0:
            x, across = x + step_x, across + 1
        if lead >= 0:
            y, down = y + step_y, down + 1
        if not passages.allows_step(previous, (x, y)) or ((x, y) != target and (x, y) in filled):
            return False
    return True
