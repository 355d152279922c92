"""How one kind of figure gets about, whatever its size.

A pose is one bit: that of the base's top left space, moved up by the size of the map if the base
is turned. So a set of poses is one mask, and for a small figure it is just a set of spaces.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeAlias

from authoring.board.footprints import BaseMove, Floor
from authoring.board.masks import Mask, Numbering
from authoring.board.passages import Passages
from authoring.grid import Size, Space

Spot: TypeAlias = tuple[int, ...]
"""A pose as a player reads it: x and y, and for a large figure the width and height too."""
_KEPT_POSES = 64


class Gait:
    """That of a small figure."""

    def __init__(
        self, passages: Passages, free: Mask, toll: Mask, *, minds_enemies: bool = True
    ) -> None:
        self.numbering: Numbering = passages.numbering
        self.free = free
        """The poses in which it can stand, other figures aside."""
        self.toll = toll
        """Those that cost 1 more to enter."""
        self.minds_enemies = minds_enemies
        """True if an enemy's space costs 1 more too."""
        self._passages = passages
        self.beside: Callable[[Mask], Mask] = lru_cache(_KEPT_POSES)(self.step)
        """`step` for one pose, which is asked for again and again."""

    def step(self, poses: Mask) -> Mask:
        """Where one step leads. Every step can also be taken back."""
        return self._passages.step(poses) & self.free

    def touching(self, spaces: Mask) -> Mask:
        """The poses that cover at least one of these spaces."""
        return spaces & self.free

    def base(self, pose: Mask) -> Mask:
        return pose

    def spot(self, pose: Mask) -> Spot:
        return self.numbering.space(pose)

    def pose(self, spot: Spot) -> Mask:
        """0 for a spot that is none of this figure's."""
        return 1 << self.numbering.number((spot[0], spot[1])) if len(spot) == 2 else 0

    def standing_at(self, at: Space, size: Size) -> Mask:
        return self.pose(at)


class LargeGait(Gait):
    def __init__(self, floor: Floor, size: Size, moves: Iterable[tuple[Size, BaseMove]]) -> None:
        numbering = floor.numbering
        self._floor, self._size = floor, size
        self._offsets = {size[::-1]: numbering.size, size: 0}
        self._blocks = {turned: numbering.block(turned) for turned in self._offsets}
        free = sum(floor.anchors(turned) << by for turned, by in self._offsets.items())
        super().__init__(floor.passages, free, 0, minds_enemies=False)
        shifts: dict[int, Mask] = {}
        for before, (sources, dx, dy, after) in moves:
            by = dy * numbering.width + dx + self._offsets[after] - self._offsets[before]
            shifts[by] = shifts.get(by, 0) | sources << self._offsets[before] & free
        self._shifts = [(poses, max(by, 0), max(-by, 0)) for by, poses in shifts.items() if poses]

    def step(self, poses: Mask) -> Mask:
        found = 0
        for sources, up, down in self._shifts:
            found |= (poses & sources) << up >> down
        return found

    def touching(self, spaces: Mask) -> Mask:
        poses = self._floor.touching(self._size, spaces)
        return sum(poses[turned] << by for turned, by in self._offsets.items())

    def base(self, pose: Mask) -> Mask:
        anchor, size = self._split(pose)
        return anchor * self._blocks[size]

    def spot(self, pose: Mask) -> Spot:
        anchor, size = self._split(pose)
        return *self.numbering.space(anchor), *size

    def pose(self, spot: Spot) -> Mask:
        if len(spot) != 4 or (by := self._offsets.get((spot[2], spot[3]))) is None:
            return 0
        return 1 << self.numbering.number((spot[0], spot[1])) + by

    def standing_at(self, at: Space, size: Size) -> Mask:
        return self.pose((*at, *size))

    def _split(self, pose: Mask) -> tuple[Mask, Size]:
        turned = pose >> self.numbering.size
        return (turned, self._size[::-1]) if turned else (pose, self._size)
