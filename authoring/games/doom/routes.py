"""A small figure's steps and what they cost; and, where there is no way, what stops it."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from authoring.board.board import Board, Passages
from authoring.board.movement import Step, Ways
from authoring.games.doom.pieces import PlacedDoor
from authoring.games.doom.placement import Placement
from authoring.games.doom.reach import Jump, steps_through
from authoring.grid import DIRECTIONS, Space, Terrain, edge_between, edges_of, edges_round, xy
from authoring.phrases import listed
from authoring.scene import Route

# Added to a step's cost, so that a way takes it only if there is no other.
_LAST_RESORT = 1_000_000


@dataclass(frozen=True)
class Obstruction:
    reason: str
    spaces: tuple[Space, ...] = ()


@dataclass(eq=False)
class Mover:
    """How one kind of small figure gets about."""

    board: Board
    placement: Placement
    passages: Passages
    """With every door open."""
    free: AbstractSet[Space]
    door_cost: int
    openable: Collection[PlacedDoor]
    jumps: Sequence[Jump] = ()
    difficult_cost: int = 1
    why_locked: str = "its key cannot be won"

    def route(self, origin: Space, target: Space) -> Route:
        way = self.ways.cheapest([origin], target)
        if way is None:
            stop = self.obstruction([origin], target)
            return Route(None, notes=(stop.reason,), culprits=stop.spaces)
        path = way[1]
        spent = tuple(cost % _LAST_RESORT for cost in self.ways.running_costs(path))
        return Route(spent[-1], tuple(path), tuple(self._notes(path)), spent=spent)

    def costs_from(self, *origins: Space) -> dict[Space, int]:
        return {at: cost % _LAST_RESORT for at, cost in self.ways.costs_from(*origins).items()}

    @cached_property
    def ways(self) -> Ways[Space]:
        return Ways(sorted(self.free), self._steps)

    def obstruction(self, origins: Sequence[Space], target: Space) -> Obstruction:
        """The first thing in the way, on the way that has the fewest and slightest."""
        for space in (target, *origins):
            if space not in self.free:
                return Obstruction(f"no figure can stand at {xy(space)}", (space,))
        way = self._forced_ways.cheapest(origins, target)
        if way is None:
            return Obstruction("its part of the map touches no part that can be reached")
        step = next((step for step in pairwise(way[1]) if step not in self._allowed), None)
        return self._explain(*step) if step else Obstruction("nothing is in the way")

    @cached_property
    def _allowed(self) -> set[tuple[Space, Space]]:
        return {(origin, target) for origin, target, _ in self._steps}

    @cached_property
    def _closed(self) -> Passages:
        return self.passages.without(self.placement.door_at)

    @cached_property
    def _steps(self) -> list[Step]:
        walked = [
            (origin, target, self._entry_cost(target) + (self.door_cost if door else 0))
            for origin in sorted(self.free)
            for target, door in self._steps_from(origin).items()
        ]
        jumped = [
            (source, target, self._entry_cost(target))
            for jump in self.jumps
            for source in jump.sources
            for target in jump.targets
            if source != target and source in self.free and target in self.free
        ]
        return walked + jumped

    def _steps_from(self, origin: Space) -> dict[Space, PlacedDoor | None]:
        """Each neighbour, with the door on this space's edge that must be opened for it."""
        steps: dict[Space, PlacedDoor | None] = dict.fromkeys(self._closed.neighbours(origin))
        doors = dict.fromkeys(filter(None, map(self.placement.door_at.get, edges_of(origin))))
        for door in doors:
            if door in self.openable and not door.closes_exit:
                steps = dict.fromkeys(steps_through(door, origin, self._closed), door) | steps
        return {target: door for target, door in steps.items() if target in self.free}

    def _entry_cost(self, space: Space) -> int:
        cost = 1 + self.difficult_cost * (self.board.terrain[space] is Terrain.DIFFICULT)
        return cost + _LAST_RESORT * (space in self.placement.filler_at)

    def _notes(self, path: Iterable[Space]) -> Iterator[str]:
        for origin, target in pairwise(path):
            steps = self._steps_from(origin)
            jump = next(
                (j for j in self.jumps if origin in j.sources and target in j.targets), None
            )
            if jump and (target not in steps or steps[target]):
                yield f"{jump.verb} from {xy(origin)} to {xy(target)}"
            elif door := steps[target]:
                yield f"opens the {f'{door.lock} ' if door.lock else ''}door at {xy(origin)}"
            if target in self.placement.filler_at:
                yield f"goes through the barrel at {xy(target)}, which must be shot away first"

    @cached_property
    def _forced_ways(self) -> Ways[Space]:
        """Every step between touching spaces, forbidden ones priced by how hard they are."""
        terrain, steps = self.board.terrain, []
        for x, y in sorted(terrain):
            for dx, dy in DIRECTIONS:
                if (target := (x + dx, y + dy)) in terrain:
                    steps.append(((x, y), target, _LAST_RESORT * self._hardness((x, y), target)))
        return Ways(terrain, [*steps, *((a, b, 1) for a, b, _ in self._steps)])

    def _hardness(self, origin: Space, target: Space) -> int:
        is_diagonal = origin[0] != target[0] and origin[1] != target[1]
        if target in self.free and self.passages.allows_step(origin, target):
            return 1 + is_diagonal  # only a lock is in the way
        if not self.board.ignoring_terrain.allows_step(origin, target):
            return 9 + is_diagonal
        if not is_diagonal:
            return 4
        flanks = (origin[0], target[1]), (target[0], origin[1])
        return 3 if target in self.free and self.free.isdisjoint(flanks) else 5

    def _explain(self, origin: Space, target: Space) -> Obstruction:
        describe = self.placement.describe_barrier
        if filler := self.placement.filler_at.get(target):
            return Obstruction(f"the obstacle at {xy(filler.at)} is in the way", filler.spaces)
        if origin[0] == target[0] or origin[1] == target[1]:
            edge = edge_between(origin, target)
            if edge in self.placement.door_at:
                return Obstruction(f"{describe(edge)} never opens: {self.why_locked}", edge)
            is_solid = edge in self.board.unwalled and target not in self.free
            return Obstruction(f"{describe(edge)} is in the way", (target,) if is_solid else edge)
        flanks = tuple(sorted(((origin[0], target[1]), (target[0], origin[1]))))
        kinds = {self.board.terrain.get(flank) for flank in flanks}
        if kinds <= {Terrain.BLOCKING, Terrain.IMPASSABLE}:
            kind = listed(sorted(filter(None, kinds)))
            barriers = f"the {kind} spaces at {xy(flanks[0])} and {xy(flanks[1])}"
        else:
            corner = max(origin[0], target[0]), max(origin[1], target[1])
            closed = [edge for edge in edges_round(corner) if edge not in self._closed.edges]
            barriers = listed(dict.fromkeys(map(describe, closed)))
        return Obstruction(
            f"{barriers} touch at a corner, and figures cannot squeeze between", flanks
        )
