"""What a space sees with any set of doors open, from answers that are worked out once."""

from collections.abc import Callable, Collection, Hashable, Mapping
from collections.abc import Set as AbstractSet
from functools import lru_cache, reduce
from operator import and_, or_
from typing import Generic, TypeVar

from authoring.board.masks import Mask
from authoring.board.passages import Passages
from authoring.board.rays import CACHE_BITS, Lines, Rays, RaysPast
from authoring.grid import Box, Edge, Space, ends_of

_Door = TypeVar("_Door", bound=Hashable)


class Sight(Generic[_Door]):
    """A line is clear if it is clear of each closed door, taken alone.

    So the lines are kept for the map with one door closed, and any state of the doors is a few
    of those put together. Doors that share a corner are taken together, since a line may pass
    either one but not between the two.
    """

    def __init__(
        self,
        passages: Passages,
        doors: Mapping[_Door, Collection[Edge]],
        look: Callable[[Rays, Space], Lines],
    ) -> None:
        """`passages` have every door open. `look` is the game's kind of line."""
        self._passages, self._doors, self._look = passages, doors, look
        self._numbering = passages.numbering
        self._groups: dict[frozenset[_Door], set[Space]] = {}
        for door, edges in doors.items():
            group, corners = frozenset([door]), {end for edge in edges for end in ends_of(edge)}
            for other in [other for other, ends in self._groups.items() if ends & corners]:
                group, corners = group | other, corners | self._groups.pop(other)
            self._groups[group] = corners
        keep = lru_cache(CACHE_BITS // self._numbering.size)
        self._rays, self._lines = lru_cache(64)(self._make_rays), keep(self._cast)
        self._horizon, self._lines_past = keep(self._find_horizon), keep(self._cast_past)

    def lines(self, origin: Space, opened: AbstractSet[_Door]) -> Lines:
        """The lines that no barrier stops, with these doors open and the others closed."""
        lines = self._lines(origin, frozenset())
        for group in self._horizon(origin)[2] if self._doors.keys() - opened else ():
            if closed := group - opened:
                lines = tuple(map(and_, lines, self._lines(origin, closed)))
        return lines

    def lines_past(self, origin: Space, area: Mask, figures: Collection[Mask]) -> Lines:
        """The lines that stay out of an area and of the figures, whatever else stops them.

        A figure is not in the way of a line that starts or ends on it.
        """
        near, own = self._horizon(origin)[1], self._numbering.mask([origin])
        others = frozenset(figure for figure in figures if figure & near and not figure & own)
        return self._lines_past(origin, area & near, others)

    def _make_rays(self, closed: frozenset[_Door]) -> Rays:
        return Rays(self._passages.without([e for door in closed for e in self._doors[door]]))

    def _cast(self, origin: Space, closed: frozenset[_Door]) -> Lines:
        return self._look(self._rays(closed), origin)

    def _find_horizon(self, origin: Space) -> tuple[Mask, Mask, list[frozenset[_Door]]]:
        """What the space sees with every door open, a box round that, and the doors in the box."""
        seen = reduce(or_, self._lines(origin, frozenset()))
        box = Box.around(self._numbering.spaces(seen)).grown(1, 1)
        doors = [group for group, ends in self._groups.items() if any(map(box.holds, ends))]
        return seen, self._numbering.rectangle(box), doors

    def _cast_past(self, origin: Space, area: Mask, figures: frozenset[Mask]) -> Lines:
        seen, near, _ = self._horizon(origin)
        crowd = reduce(or_, figures, 0)
        lines = self._look(RaysPast(self._numbering, near & ~area & ~crowd), origin)
        for figure in (figure for figure in figures if figure & seen):
            box = Box.around((origin, *self._numbering.spaces(figure))).grown(1, 1)
            free = self._numbering.rectangle(box) & ~area & (~crowd | figure)
            own = self._look(RaysPast(self._numbering, free), origin)
            lines = tuple(a & ~figure | b & figure for a, b in zip(lines, own, strict=True))
        return lines
