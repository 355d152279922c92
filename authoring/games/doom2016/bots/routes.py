"""Where a figure can go now, and how far each space is from where it wants to be."""

from functools import lru_cache
from typing import TypeAlias

from authoring.board.masks import Mask, first, singles, union
from authoring.games.doom2016.play.actions import GameAction
from authoring.games.doom2016.play.gait import Gait, Spot
from authoring.games.doom2016.play.rules import movement
from authoring.games.doom2016.play.table import Fighter, Tabletop

FAR = 1_000_000
Links: TypeAlias = tuple[tuple[Mask, Mask, int], ...]
"""Shortcuts: from any of some poses to any of some others, at a cost."""


class Walks:
    """All that a figure can reach with some movement points, with the doors as they are."""

    def __init__(self, table: Tabletop, figure: Fighter, points: int, avoid: Mask = 0) -> None:
        self._gait = gait = table.gait(figure)
        marines, demons = table.crowd(figure)
        self._enemies = enemies = (demons if figure.is_marine else marines) * gait.minds_enemies
        self._active = active = table.things.active & ~avoid if figure.is_marine else 0
        self.free = ~gait.touching(marines | demons)
        """The poses that no other figure is in the way of."""
        dear, dearest = gait.toll ^ enemies, gait.toll & enemies
        self.rings = rings = [figure.pose] + [0] * (points + 3)
        """The poses that cost 0, then those that cost 1, and so on."""
        self._within: list[Mask] = []
        left, seen, cheap, step = ~avoid | figure.pose, 0, ~(dear | dearest), gait.step
        for cost in range(points + 1):
            rings[cost] = ring = rings[cost] & left
            left, seen = left ^ ring, seen | ring
            self._within.append(seen)
            if ring and cost < points:
                onward = step(ring) if cost else gait.beside(ring)
                rings[cost + 1] |= onward & cheap
                rings[cost + 2] |= onward & dear
                if dearest:
                    rings[cost + 3] |= onward & dearest
                if ring & active:
                    rings[cost + 1] |= active & ~gait.toll
                    rings[cost + 2] |= active & gait.toll
        del rings[points + 1 :]

    def cut_to(self, points: int) -> "Walks":
        """With fewer points."""
        walks = Walks.__new__(Walks)
        cut = {"rings": self.rings[: points + 1], "_within": self._within[: points + 1]}
        walks.__dict__ = self.__dict__ | cut
        return walks

    def within(self, points: int) -> Mask:
        """Also the poses in which it could not stop."""
        return self._within[min(points, len(self._within) - 1)]

    def stops(self, points: int = FAR) -> list[Mask]:
        """Each pose in which it can stop, the cheapest first."""
        return [pose for ring in self.rings[: points + 1] for pose in singles(ring & self.free)]

    def cheapest(self, poses: Mask) -> tuple[int, Mask]:
        """The least cost, and those of the poses that have it."""
        for cost, ring in enumerate(self.rings):
            if ring & poses:
                return cost, ring & poses
        return FAR, 0

    def steps_to(self, pose: Mask) -> list[GameAction]:
        gait, steps, cost = self._gait, [], self.cheapest(pose)[0]
        while cost:
            steps.append(_step_to(gait.spot(pose)))
            cost -= 2 if pose & gait.toll else 1
            before = self.rings[cost] & self._active if pose & self._active else 0
            if not before:
                cost -= bool(pose & self._enemies)
                before = self.rings[cost] & gait.beside(pose)
            pose = first(before & self.free or before)
        return steps[::-1]


@lru_cache(4096)
def _step_to(spot: Spot) -> GameAction:
    return GameAction("step", at=spot)


class Distances:
    """To the nearest of some poses, figures aside. It is worked out as far as it is asked."""

    def __init__(self, gait: Gait, goal: Mask, links: Links = (), avoid: Mask = 0) -> None:
        self._gait, self._links, self._left = gait, links, ~avoid | goal
        self._junctions = union(sources for sources, _, _ in links)
        self._rings: list[Mask] = []
        self._waiting, self._last = (goal, 0), (0, FAR)

    def best(self, poses: Mask) -> tuple[int, Mask]:
        """The least distance, and those of the poses that have it."""
        for cost, ring in enumerate(self._rings):
            if ring & poses:
                return cost, ring & poses
        while ring := self._grow():
            if ring > 0 and ring & poses:
                return len(self._rings) - 1, ring & poses
        return FAR, poses

    def at(self, poses: Mask) -> int:
        if poses != self._last[0]:
            self._last = poses, self.best(poses)[0]
        return self._last[1]

    def within(self, cost: int) -> Mask:
        while len(self._rings) <= cost and self._grow():
            pass
        return sum(self._rings[: max(cost + 1, 0)])

    def _grow(self) -> Mask:
        """The next ring: 0 if there is no more, and -1 for an empty one."""
        ring, later = self._waiting
        ring &= self._left
        if not (ring or later):
            return 0
        self._rings.append(ring)
        self._left ^= ring
        gait = self._gait
        onward = gait.step(ring) & self._left
        soon, later = later | onward & ~gait.toll, onward & gait.toll
        for sources, targets, cost in self._links if ring & self._junctions else ():
            if ring & sources:
                soon, later = (soon | targets, later) if cost == 1 else (soon, later | targets)
        self._waiting = soon, later & self._left
        return ring or -1


distances = lru_cache(1024)(Distances)
"""The way to an objective is asked for again and again."""


def teleports(table: Tabletop) -> Links:
    """Backwards, as distances are worked out: a marine gets to an active one from any other."""
    things = table.things
    return ((things.active, union(things.teleporters.values()) & table.field.walkable, 1),)


def doors_for(table: Tabletop, figure: Fighter) -> dict[int, Mask]:
    """Each door that it may open, with the poses on both sides."""
    touching, doors = table.gait(figure).touching, table.field.doors.items()
    return {d.id.number: touching(at) for d, at in doors if movement.may_open(table, figure, d)}


def through(doors: dict[int, Mask]) -> Links:
    return tuple((poses, poses, 2) for poses in doors.values())
