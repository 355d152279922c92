"""How many movement points the invader's figures need to get next to a start."""

from collections.abc import Iterable, Mapping

from authoring.board.bases import Pose
from authoring.board.movement import Ways
from authoring.games.doom.documents import Monster
from authoring.games.doom.large_routes import LargeMover
from authoring.games.doom.routes import Mover
from authoring.games.doom.setup import Setup
from authoring.grid import Size, Space


class _Homing(LargeMover):
    def costs_to(self, size: Size, goal: Iterable[Space]) -> Mapping[Pose, int]:
        """For every pose at once, by searching backwards from those on the goal."""
        poses = self.floor.poses_touching(size, self.floor.anchors((1, 1)))
        backwards = (
            (moved, pose, 1 + self.door_cost * len(self._opened(pose, moved)))
            for pose in poses
            for moved in self.moves(self.floor, pose)
        )
        return Ways(poses, backwards).costs_from(*self.floor.poses_touching(size, goal))


class Approach:
    """Figures pay to open doors, never pass a locked one, and ignore each other."""

    def __init__(self, setup: Setup) -> None:
        self._setup, doors = setup, setup.placement.doors
        locked = [edge for door in doors if door.lock for edge in door.edges]
        self._large = _Homing(setup.floor(locked), setup.large_moves, doors, setup.door_cost)
        around = setup.for_sight.neighbours
        self._goal = {space for start in setup.starts for space in (start, *around(start))}
        self._movers: dict[str, Mover] = {}
        self._large_costs: dict[Size, Mapping[Pose, int]] = {}

    def cost(self, monster: Monster, poses: Iterable[Pose]) -> int | None:
        """From the best of these poses; None if there is no way."""
        if monster.is_large:
            if monster.size not in self._large_costs:
                self._large_costs[monster.size] = self._large.costs_to(monster.size, self._goal)
            by_pose = self._large_costs[monster.size]
            return min((by_pose[pose] for pose in poses if pose in by_pose), default=None)
        if monster.id not in self._movers:
            self._movers[monster.id] = self._setup.small_monster(monster)
        return cheapest(self._movers[monster.id].costs_from(*(at for at, _ in poses)), self._goal)


def cheapest(costs: Mapping[Space, int], spaces: Iterable[Space]) -> int | None:
    return min((costs[at] for at in spaces if at in costs), default=None)
