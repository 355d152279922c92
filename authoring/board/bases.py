"""Where the base of a large figure can stand."""

from collections.abc import Callable, Iterable
from collections.abc import Set as AbstractSet
from heapq import heappop, heappush
from typing import TypeAlias

from authoring.board.board import Passages
from authoring.grid import Size, Space, rectangle

Pose: TypeAlias = tuple[Space, Size]
"""A base's top left space, and its size as it is turned."""


class Floor:
    """A base stands on a rectangle of free spaces with no barrier inside it."""

    def __init__(self, free: AbstractSet[Space], passages: Passages) -> None:
        self.passages = passages
        links = [(a, b) for a, b in passages.edges if a in free and b in free]
        self._anchors: dict[Size, AbstractSet[Space]] = {
            (1, 1): free,
            (2, 1): {a for a, b in links if a[1] == b[1]},
            (1, 2): {a for a, b in links if a[0] == b[0]},
        }

    def anchors(self, size: Size) -> AbstractSet[Space]:
        """The top left spaces at which a base of this size fits."""
        if size not in self._anchors:
            # It fits where the bases one narrower, and those one shorter, fit side by side.
            width, height = size
            found = []
            if width > 2 or (width == 2 and height > 1):
                narrower = self.anchors((width - 1, height))
                found.append({(x, y) for x, y in narrower if (x + 1, y) in narrower})
            if height > 2 or (height == 2 and width > 1):
                shorter = self.anchors((width, height - 1))
                found.append({(x, y) for x, y in shorter if (x, y + 1) in shorter})
            self._anchors[size] = set.intersection(*found)
        return self._anchors[size]

    def poses_touching(self, size: Size, spaces: Iterable[Space]) -> list[Pose]:
        """Every way to stand, turned or not, with at least one space on one of `spaces`."""
        poses: list[Pose] = []
        touched = list(spaces)
        for turned in dict.fromkeys((size, (size[1], size[0]))):
            offsets = rectangle((0, 0), turned)
            near = {(x - dx, y - dy) for x, y in touched for dx, dy in offsets}
            poses += [(anchor, turned) for anchor in sorted(near & self.anchors(turned))]
        return poses


class Approach:
    """Whether a base can get onto any of some spaces. Every move must be reversible."""

    def __init__(self, goal: AbstractSet[Space], moves: Callable[[Pose], Iterable[Pose]]) -> None:
        self._goal = goal
        self._moves = moves
        self._known: dict[Pose, bool] = {}

    def succeeds(self, poses: Iterable[Pose]) -> bool:
        """From at least one of these poses."""
        return any(self._search(pose) for pose in poses)

    def _search(self, start: Pose) -> bool:
        # Heading for the goal first, most searches end after a few poses. All that one has
        # seen are connected, so they share its answer, and no pose is ever searched twice.
        goal_x, goal_y = min(self._goal, default=(0, 0))
        seen, queue, found = {start}, [(0, start)], False
        while queue:
            _, pose = heappop(queue)
            if pose in self._known or not self._goal.isdisjoint(rectangle(*pose)):
                found = self._known.get(pose, True)
                break
            for moved in self._moves(pose):
                if moved not in seen:
                    seen.add(moved)
                    (x, y), _ = moved
                    heappush(queue, (abs(x - goal_x) + abs(y - goal_y), moved))
        self._known.update(dict.fromkeys(seen, found))
        return found
