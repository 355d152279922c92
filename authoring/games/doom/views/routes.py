"""Tells a figure's cheapest way in words; and, where there is none, what stops it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from authoring.board.ways import Ways
from authoring.games.doom.core.large_movement import LargeMover
from authoring.games.doom.core.movement import LAST_RESORT, Jump, Mover
from authoring.games.doom.core.position import Position
from authoring.games.doom.views.wording import barrier
from authoring.grid import DIRECTIONS, Space, Terrain, edge_between, edges_round, xy
from authoring.phrases import listed
from authoring.scene import Route


class Obstruction(NamedTuple):
    """What keeps a figure from getting somewhere."""

    reason: str
    spaces: tuple[Space, ...] = ()


@dataclass
class RouteFinder:
    """Explains the ways of one kind of small figure."""

    position: Position
    mover: Mover
    why_locked: str = "its key cannot be won"

    def route(self, origin: Space, target: Space) -> Route:
        ways = self.mover.ways
        if (way := ways.cheapest([origin], target)) is None:
            stop = self.obstruction([origin], target)
            return Route(None, notes=(stop.reason,), culprits=stop.spaces)
        spent = tuple(cost % LAST_RESORT for cost in ways.running_costs(way[1]))
        return Route(spent[-1], tuple(way[1]), tuple(self._notes(way[1])), spent=spent)

    def obstruction(self, origins: Sequence[Space], target: Space) -> Obstruction:
        """The first thing in the way, on the way that has the fewest and slightest."""
        for space in (target, *origins):
            if space not in self._free:
                return Obstruction(f"no figure can stand at {xy(space)}", (space,))
        if (way := self._forced_ways.cheapest(origins, target)) is None:
            return Obstruction("its part of the map touches no part that can be reached")
        step = next((step for step in pairwise(way[1]) if step not in self._allowed), None)
        return self._explain(*step) if step else Obstruction("nothing is in the way")

    @cached_property
    def _free(self) -> set[Space]:
        return set(self.position.numbering.spaces(self.mover.free))

    @cached_property
    def _allowed(self) -> set[tuple[Space, Space]]:
        return {(origin, target) for origin, target, _ in self.mover.steps}

    def _notes(self, path: Sequence[Space]) -> Iterator[str]:
        for origin, target in pairwise(path):
            by = self.mover.steps_from(origin)[target].by
            if isinstance(by, Jump):
                verb = "crawls through the ducts" if by.by_duct else "teleports"
                yield f"{verb} from {xy(origin)} to {xy(target)}"
            elif by:
                yield f"opens the {f'{by.lock} ' if by.lock else ''}door at {xy(origin)}"
            if target in self.position.filler_at:
                yield f"goes through the barrel at {xy(target)}, which must be shot away first"

    @cached_property
    def _forced_ways(self) -> Ways[Space]:
        """Every step between touching spaces, forbidden ones priced by how hard they are."""
        terrain, steps = self.position.board.terrain, []
        for x, y in sorted(terrain):
            for dx, dy in DIRECTIONS:
                if (target := (x + dx, y + dy)) in terrain:
                    steps.append(((x, y), target, LAST_RESORT * self._hardness((x, y), target)))
        return Ways(terrain, [*steps, *((a, b, 1) for a, b, _ in self.mover.steps)])

    def _hardness(self, origin: Space, target: Space) -> int:
        is_diagonal = origin[0] != target[0] and origin[1] != target[1]
        if target in self._free and self.mover.passages.allows_step(origin, target):
            return 1 + is_diagonal  # only a lock is in the way
        if not self.position.board.ignoring_terrain.allows_step(origin, target):
            return 9 + is_diagonal
        if not is_diagonal:
            return 4
        flanks = (origin[0], target[1]), (target[0], origin[1])
        return 3 if target in self._free and self._free.isdisjoint(flanks) else 5

    def _explain(self, origin: Space, target: Space) -> Obstruction:
        position, board = self.position, self.position.board
        if prop := position.filler_at.get(target):
            return Obstruction(f"the obstacle at {xy(prop.at)} is in the way", prop.spaces)
        if origin[0] == target[0] or origin[1] == target[1]:
            edge = edge_between(origin, target)
            if door := position.door_at(edge):
                why = "no figure can open it" if door.is_sealed else self.why_locked
                return Obstruction(f"{barrier(edge, position)} never opens: {why}", edge)
            is_solid = edge in board.unwalled and target not in self._free
            spaces = (target,) if is_solid else edge
            return Obstruction(f"{barrier(edge, position)} is in the way", spaces)
        flanks = tuple(sorted(((origin[0], target[1]), (target[0], origin[1]))))
        kinds = {board.terrain.get(flank) for flank in flanks}
        if kinds <= {Terrain.BLOCKING, Terrain.IMPASSABLE}:
            kind = listed(sorted(filter(None, kinds)))
            barriers = f"the {kind} spaces at {xy(flanks[0])} and {xy(flanks[1])}"
        else:
            corner = max(origin[0], target[0]), max(origin[1], target[1])
            closed = [edge for edge in edges_round(corner) if not self.mover.closed.is_open(*edge)]
            barriers = listed(dict.fromkeys(barrier(edge, position) for edge in closed))
        reason = f"{barriers} touch at a corner, and figures cannot squeeze between"
        return Obstruction(reason, flanks)


def large_route(mover: LargeMover, origin: Space, target: Space) -> Route:
    """From a base's top left on `origin`, until any of its spaces is on `target`."""
    base, mask = f"a {mover.size[0]}x{mover.size[1]} base", mover.floor.numbering.mask
    starts = [pose for pose in mover.poses_on(mask([origin])) if pose[0] == origin]
    if not starts:
        return Route(None, notes=(f"{base} has no room with its top left at {xy(origin)}",))
    ways = mover.ways_from(starts)
    costs = ways.costs_from(*starts)
    ends = [pose for pose in mover.poses_on(mask([target])) if pose in costs]
    way = ways.cheapest(starts, min(ends, key=costs.__getitem__)) if ends else None
    if way is None:
        return Route(None, notes=(f"every way there is locked, or too narrow for {base}",))
    cost, path = way
    opened = (door for step in pairwise(path) for door in mover.opened(*step))
    notes = tuple(f"opens the door at {xy(door.at)}" for door in opened)
    return Route(cost, tuple(at for at, _ in path), notes, spent=tuple(ways.running_costs(path)))
