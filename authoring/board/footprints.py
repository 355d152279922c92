"""Where the base of a large figure can stand, and how far it can get."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeAlias

from authoring.board.masks import Mask
from authoring.board.passages import Passages
from authoring.grid import Size, Space

Pose: TypeAlias = tuple[Space, Size]
"""A base's top left space, and its size as it is turned."""
Poses: TypeAlias = dict[Size, Mask]
"""Many poses: for each way that a base is turned, its top left spaces."""


class BaseMove(NamedTuple):
    """One kind of move that a large base can make."""

    sources: Mask
    """The top left spaces from which it can be made."""
    dx: int
    dy: int
    size: Size
    """How the base is turned afterwards."""


class Floor:
    """A base stands on a rectangle of free spaces with no barrier inside it."""

    def __init__(self, free: Mask, passages: Passages) -> None:
        self.passages, self.numbering = passages, passages.numbering
        links = passages.among(free)
        self._anchors = {(1, 1): free, (2, 1): links.east, (1, 2): links.south}

    def anchors(self, size: Size) -> Mask:
        """The top left spaces at which a base of this size fits."""
        if size not in self._anchors:
            # It fits where the bases one narrower, and those one shorter, fit side by side.
            (width, height), found = size, -1
            if width > 1:
                narrower = self.anchors((width - 1, height))
                found &= narrower & narrower >> 1
            if height > 1:
                shorter = self.anchors((width, height - 1))
                found &= shorter & shorter >> self.numbering.width
            self._anchors[size] = found
        return self._anchors[size]

    def touching(self, size: Size, spaces: Mask) -> Poses:
        """Every way to stand, turned or not, with at least one space on one of `spaces`."""
        poses = dict.fromkeys((size, (size[1], size[0])), 0)
        for turned in poses:
            near = spaces
            for _ in range(turned[0] - 1):
                near |= near >> 1
            for _ in range(turned[1] - 1):
                near |= near >> self.numbering.width
            poses[turned] = near & self.anchors(turned)
        return poses

    def listed(self, poses: Poses) -> list[Pose]:
        return [(at, size) for size in poses for at in sorted(self.numbering.spaces(poses[size]))]

    def bases(self, poses: Poses) -> Iterator[Mask]:
        """The spaces that each pose covers."""
        for size, left in poses.items():
            block = self.numbering.block(size)
            while left:
                yield block * (left & -left)
                left &= left - 1

    def spread(self, poses: Poses, moves: Callable[[Size], Iterable[BaseMove]]) -> Poses:
        """Every pose that some number of moves leads to."""
        reached, before, width = dict(poses), None, self.numbering.width
        shifts = ((size, move, move.dy * width + move.dx) for size in poses for move in moves(size))
        table = [
            (size, m.sources, max(by, 0), max(-by, 0), m.size)
            for size, m, by in shifts
            if m.sources
        ]
        while reached != before:
            before = dict(reached)
            for size, sources, up, down, turned in table:
                while new := (reached[size] & sources) << up >> down & ~reached[turned]:
                    reached[turned] |= new
        return reached
