"""A large base's moves, and what they cost."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from authoring.board.footprints import BaseMove, Floor, Pose
from authoring.board.masks import Mask
from authoring.board.ways import Ways
from authoring.games.doom.core.pieces import DoorPiece
from authoring.grid import Size, rectangle


@dataclass(frozen=True)
class LargeMover:
    """How a base of one size gets about in one state of the map."""

    size: Size
    floor: Floor
    """With the doors that it can open left out."""
    moves: Callable[[Floor, Size], Iterable[BaseMove]]
    doors: Sequence[DoorPiece]
    door_cost: int

    def poses_on(self, spaces: Mask) -> list[Pose]:
        return self.floor.listed(self.floor.touching(self.size, spaces))

    def ways_from(self, starts: Iterable[Pose]) -> Ways[Pose]:
        poses, steps = list(starts), []
        known = set(poses)
        for pose in poses:
            for moved, cost in self._steps_from(pose):
                steps.append((pose, moved, cost))
                if moved not in known:
                    known.add(moved)
                    poses.append(moved)
        return Ways(poses, steps)

    def costs_to(self, goal: Mask) -> Mapping[Pose, int]:
        """For every pose at once, by searching backwards from those on the goal."""
        poses = self.poses_on(self.floor.anchors((1, 1)))
        backwards = ((to, at, cost) for at in poses for to, cost in self._steps_from(at))
        return Ways(poses, backwards).costs_from(*self.poses_on(goal))

    def opened(self, before: Pose, after: Pose) -> list[DoorPiece]:
        """The doors that a move crosses, and that the base was not already astride."""
        old = set(rectangle(*before))
        both = old.union(rectangle(*after))
        return [
            door
            for door in self.doors
            if any(map(both.issuperset, door.edges)) and not any(map(old.issuperset, door.edges))
        ]

    @cached_property
    def _moves(self) -> dict[Size, list[BaseMove]]:
        return {size: list(self.moves(self.floor, size)) for size in (self.size, self.size[::-1])}

    def _steps_from(self, pose: Pose) -> Iterator[tuple[Pose, int]]:
        (x, y), size = pose
        number = self.floor.numbering.number((x, y))
        for sources, dx, dy, turned in self._moves[size]:
            if sources >> number & 1:
                moved = (x + dx, y + dy), turned
                yield moved, 1 + self.door_cost * len(self.opened(pose, moved))
