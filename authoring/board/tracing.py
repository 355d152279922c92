"""Traces single sightlines with shapely, to say what is in the way, and where.

Every coordinate is a whole or half number, so shapely's predicates are exact. Importing this
module imports shapely: do so only where a line is to be traced.
"""

from collections.abc import Iterable
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, TypeAlias

import shapely

from authoring.board.passages import Passages
from authoring.grid import Box, Corner, Edge, Space, corners_of, edges_of, edges_round, ends_of

Point: TypeAlias = tuple[float, float]
_INSIDES_MEET = "T********"
_point = lru_cache(4096)(shapely.Point)  # making one takes longer than asking about it


@dataclass(frozen=True)
class Blocker:
    """The first thing in a line's way."""

    how: Literal["crosses", "runs along", "slips through", "enters"]
    edges: tuple[Edge, ...] = ()
    space: Space | None = None
    """The space that it enters."""


@dataclass(frozen=True)
class Trace:
    start: Point
    end: Point
    blocker: Blocker | None


@dataclass(frozen=True)
class Verdict:
    visible: bool
    cover: bool
    trace: Trace
    """The line that best shows why: a clear one, or one that is blocked or shaded."""

    @property
    def outcome(self) -> str:
        """The word for it in a mission's `sightlines`."""
        return "blocked" if not self.visible else "cover" if self.cover else "clear"


class Tracer:
    def __init__(self, spaces: Iterable[Space], passages: Passages) -> None:
        self._passages = passages
        around = {edge for space in spaces for edge in edges_of(space)}
        self._barriers = sorted(around - passages.edges)
        self._tree = shapely.STRtree(shapely.linestrings([ends_of(e) for e in self._barriers]))

    def by_corners(self, origin: Space, target: Space, shade: AbstractSet[Space]) -> Verdict:
        """Any clear line gives sight; four from one corner, all outside `shade`, deny cover."""
        fans = [
            [self._trace(origin, start, end, target) for end in corners_of(target)]
            for start in corners_of(origin)
        ]
        traces = sorted((trace for fan in fans for trace in fan), key=_length)
        clear = [trace for trace in traces if trace.blocker is None]
        if not clear:
            # The line between the centres shows the cause better than one that hugs a wall.
            straight = self.by_centres(origin, target, set()).trace
            return Verdict(False, False, straight if straight.blocker else traces[0])
        if clear[0].start == clear[0].end:
            return Verdict(True, False, clear[0])
        near = Box.around((origin, target)).grown(1, 1)
        area = sorted(filter(near.holds, shade))
        spoilt = [[_spoil(trace, area) for trace in fan] for fan in fans]
        best = min(spoilt, key=lambda fan: sum(trace.blocker is not None for trace in fan))
        failing = [trace for trace in best if trace.blocker]
        return Verdict(True, bool(failing), (failing or best)[0])

    def by_centres(self, origin: Space, target: Space, filled: AbstractSet[Space]) -> Verdict:
        start, end = ((x + 0.5, y + 0.5) for x, y in (origin, target))
        near = Box.around((origin, target))
        between = sorted(filter(near.holds, filled - {origin, target}))
        trace = _spoil(self._trace(origin, start, end, target), between)
        return Verdict(trace.blocker is None, False, trace)

    def _trace(self, origin: Space, start: Point, end: Point, target: Space) -> Trace:
        line = _point(start) if start == end else shapely.LineString((start, end))
        found: list[tuple[float, Blocker]] = []
        for index in sorted(self._tree.query(line, predicate="intersects")):
            edge, barrier = self._barriers[index], self._tree.geometries[index]
            distance = barrier.distance(_point(start))
            if start != end and line.relate_pattern(barrier, "1********"):
                found.append((distance, Blocker("runs along", (edge,))))
            elif start != end and line.crosses(barrier):
                found.append((distance, Blocker("crosses", (edge,))))
            for corner in ends_of(edge):
                if line.intersects(_point(corner)):
                    left = origin if corner == start else _space_from(corner, end, start)
                    entered = target if corner == end else _space_from(corner, start, end)
                    if not self._passages.joins(left, entered, corner):
                        joint = [e for e in edges_round(corner) if not self._passages.is_open(*e)]
                        found.append((distance + 0.5, Blocker("slips through", tuple(joint))))
        first = min(found, key=lambda pair: pair[0])[1] if found else None
        return Trace(start, end, first)


def _space_from(corner: Corner, tail: Point, head: Point) -> Space:
    """The space that a line enters from a corner; along a grid line, the south or east one."""
    return corner[0] - (head[0] < tail[0]), corner[1] - (head[1] < tail[1])


def _length(trace: Trace) -> float:
    return abs(complex(*trace.end) - complex(*trace.start))


def _spoil(trace: Trace, spaces: list[Space]) -> Trace:
    """A clear line is obstructed after all if it runs inside the area of these spaces."""
    if trace.blocker or not spaces or trace.start == trace.end:
        return trace
    line = shapely.LineString((trace.start, trace.end))
    boxes = {(x, y): shapely.box(x, y, x + 1, y + 1) for x, y in spaces}
    met = {space: box for space, box in boxes.items() if line.intersects(box)}
    if not met or not line.relate_pattern(shapely.union_all(list(met.values())), _INSIDES_MEET):
        return trace
    start = _point(trace.start)
    first = min(
        met,
        key=lambda at: (not line.relate_pattern(met[at], _INSIDES_MEET), met[at].distance(start)),
    )
    return Trace(trace.start, trace.end, Blocker("enters", space=first))


def spaces_under(start: Point, end: Point, spaces: Iterable[Space]) -> list[Space]:
    """The spaces that a line runs through or along, for drawing it on a grid."""
    if start == end:
        return []
    line = shapely.LineString((start, end))
    near = Box.around((int(x // 1), int(y // 1)) for x, y in (start, end)).grown(1, 1)
    return [
        (x, y)
        for x, y in filter(near.holds, spaces)
        if line.intersection(shapely.box(x, y, x + 1, y + 1)).length
    ]
