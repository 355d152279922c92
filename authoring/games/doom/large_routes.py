"""The cheapest way for a large base."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from authoring.board.bases import Floor, Pose
from authoring.board.movement import Ways
from authoring.games.doom.pieces import PlacedDoor
from authoring.grid import Size, Space, rectangle, xy
from authoring.scene import Route


@dataclass(frozen=True)
class LargeMover:
    floor: Floor
    """With the doors that it can open left out."""
    moves: Callable[[Floor, Pose], Iterable[Pose]]
    doors: Sequence[PlacedDoor]
    door_cost: int

    def route(self, size: Size, origin: Space, target: Space) -> Route:
        """From its top left on `origin` until any of its spaces is on `target`."""
        base = f"a {size[0]}x{size[1]} base"
        starts = [pose for pose in self.floor.poses_touching(size, [origin]) if pose[0] == origin]
        if not starts:
            return Route(None, notes=(f"{base} has no room with its top left at {xy(origin)}",))
        poses, steps = list(starts), []
        known = set(poses)
        for pose in poses:
            for moved in self.moves(self.floor, pose):
                steps.append((pose, moved, 1 + self.door_cost * len(self._opened(pose, moved))))
                if moved not in known:
                    known.add(moved)
                    poses.append(moved)
        ways = Ways(poses, steps)
        costs = ways.costs_from(*starts)
        ends = [pose for pose in self.floor.poses_touching(size, [target]) if pose in costs]
        way = ways.cheapest(starts, min(ends, key=costs.__getitem__)) if ends else None
        if way is None:
            return Route(None, notes=(f"every way there is locked, or too narrow for {base}",))
        cost, path = way
        notes = [
            f"opens the door at {xy(door.spaces[0])}"
            for step in pairwise(path)
            for door in self._opened(*step)
        ]
        spent = tuple(ways.running_costs(path))
        return Route(cost, tuple(at for at, _ in path), tuple(notes), spent=spent)

    def _opened(self, before: Pose, after: Pose) -> list[PlacedDoor]:
        """The doors that a move crosses, and that the base was not already astride."""
        old = set(rectangle(*before))
        both = old.union(rectangle(*after))
        return [
            door
            for door in self.doors
            if any(map(both.issuperset, door.edges)) and not any(map(old.issuperset, door.edges))
        ]
