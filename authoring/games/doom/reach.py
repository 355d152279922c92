"""Where marines can get to, and the order in which the locks open on the way."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from authoring.board.board import Board, Passages
from authoring.board.movement import regions
from authoring.games.doom.pieces import Piece, PlacedDoor
from authoring.games.doom.placement import Placement
from authoring.grid import DIRECTIONS, Space, edges_of


@dataclass(frozen=True)
class Jump:
    """One step from any of the sources to any of the targets, as between teleporters."""

    sources: tuple[Space, ...]
    targets: tuple[Space, ...]
    verb: str = "teleports"


@dataclass(frozen=True)
class Reach:
    spaces: frozenset[Space]
    keys: dict[str, Piece]
    """The keys won, in the order of winning, each with the piece that gave it."""


def steps_through(door: PlacedDoor, origin: Space, closed: Passages) -> list[Space]:
    """Where opening a door leads from a space that has it on its edge, and nothing else does."""
    x, y = origin
    near = {edge for dx, dy in DIRECTIONS for edge in edges_of((x + dx, y + dy))}
    opened = Passages({edge for edge in near if edge in closed.edges or edge in door.edges})
    return [to for to in opened.neighbours(origin) if not closed.allows_step(origin, to)]


class Walk:
    """The regions that a small figure can walk about in, and the doors between them."""

    def __init__(self, board: Board, placement: Placement) -> None:
        self._placement = placement
        fillers = placement.filler_at
        self.obstacles = {at for at, piece in fillers.items() if piece.fills == "obstacle"}
        self.free = free = board.standable - self.obstacles
        # A plain door parts nothing, unless obstacles leave it open from one side only.
        gates = [d for d in placement.doors if (d.lock or self.obstacles) and not d.closes_exit]
        closed = board.for_steps.without(edge for door in gates for edge in door.edges)
        self._region_of = region_of = regions(free, self._links(closed))
        self._gates = [
            (door, region_of[at], region_of[to])
            for door in gates
            for at in free.intersection(door.spaces)
            for to in free.intersection(steps_through(door, at, closed))
        ]

    def reach(
        self,
        origins: Iterable[Space],
        jumps: Sequence[Jump] = (),
        is_unlocked: Callable[[PlacedDoor], bool] = lambda _: False,
    ) -> Reach:
        """Spreads from the origins, picking keys up, until nothing more opens."""
        region_of = self._region_of
        reached = {region_of[at] for at in origins if at in region_of}
        wanted = {door.key for door in self._placement.doors}
        givers = [p for p in self._placement.pieces if wanted.intersection(p.gives)]
        keys: dict[str, Piece] = {}
        while True:
            before = len(reached), len(keys)
            for giver in givers:
                if region_of.get(giver.at) in reached:
                    keys |= {key: giver for key in giver.gives if key in wanted and key not in keys}
            for door, near, far in self._gates:
                if near in reached and (not door.key or door.key in keys or is_unlocked(door)):
                    reached.add(far)
            for jump in jumps:
                if any(region_of.get(at) in reached for at in jump.sources):
                    reached.update(region_of[at] for at in jump.targets if at in region_of)
            if before == (len(reached), len(keys)):
                return Reach(frozenset(at for at in self.free if region_of[at] in reached), keys)

    def _links(self, closed: Passages) -> Iterable[tuple[Space, Space]]:
        """Straight steps connect whatever diagonal ones do, except between obstacles."""
        if not self.obstacles:
            return closed.edges
        free = self.free
        links = [(one, other) for one, other in closed.edges if one in free and other in free]
        beside = {(x + dx, y + dy) for x, y in self.obstacles for dx, dy in DIRECTIONS} & free
        return links + [(at, to) for at in beside for to in closed.neighbours(at) if to in free]
