"""A small figure's steps, what they cost, and where they lead."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from authoring.board.masks import Mask
from authoring.board.passages import Passages
from authoring.board.ways import Ways
from authoring.games.doom.core.pieces import DoorPiece, Piece
from authoring.grid import Space

LAST_RESORT = 1_000_000
"""Added to a step's cost, so that a way takes that step only if there is no other."""


class Jump(NamedTuple):
    """One step from any of the sources to any of the targets, as between teleporters."""

    sources: Sequence[Space]
    targets: Sequence[Space]
    by_duct: bool = False


class Reach(NamedTuple):
    spaces: Mask
    keys: dict[str, Piece]
    """The keys that are won on the way, in order, each with the piece that gives it."""


class Step(NamedTuple):
    """One step of a small figure."""

    cost: int
    by: DoorPiece | Jump | None
    """The door that it opens, or the jump that it takes."""


@dataclass(eq=False)
class Mover:
    """How one kind of small figure gets about in one state of the map."""

    passages: Passages
    """With every door open."""
    free: Mask
    doors: Mapping[DoorPiece, Passages]
    """The closed doors, with their edges."""
    opens: Callable[[DoorPiece], bool]
    door_cost: int
    tolls: Sequence[tuple[Mask, int]] = ()
    """Spaces that cost more to enter, and how much more."""
    crowd: Mask = 0
    """Spaces that cost 1 more to walk into, because an enemy stands there."""
    jumps: Sequence[Jump] = ()

    def __post_init__(self) -> None:
        self.closed = self._closing(self.doors)
        """With the closed doors closed."""
        mask = self.passages.numbering.mask
        self._jumps = [(mask(jump.sources), mask(jump.targets), jump) for jump in self.jumps]
        self._jump_prices = _split([(self.free, 1)], self.tolls)
        self._prices = _split(self._jump_prices, [(self.crowd, 1)])

    def rings(self, origins: Mask) -> Iterator[tuple[int, Mask]]:
        """Each cost in turn, with the spaces whose cheapest way from an origin costs that."""
        waiting, left, junctions = {0: origins}, self.free, (self.passages - self.closed).sides
        for sources, *_ in self._jumps:
            junctions |= sources
        while waiting:
            spent = min(waiting)
            if ring := waiting.pop(spent) & left:
                left ^= ring
                yield spent % LAST_RESORT, ring
                walked = self.closed.step(ring) & left
                for part, cost in self._prices:
                    if part & walked:
                        waiting[spent + cost] = waiting.get(spent + cost, 0) | part & walked
                for targets, cost, _ in self._shortcuts(ring) if ring & junctions else ():
                    if targets & left:
                        waiting[spent + cost] = waiting.get(spent + cost, 0) | targets

    def costs_from(self, *origins: Space) -> dict[Space, int]:
        numbering = self.passages.numbering
        rings = self.rings(numbering.mask(origins))
        return {space: cost for cost, ring in rings for space in numbering.spaces(ring)}

    def steps_from(self, origin: Space, *, on_foot: bool = False) -> dict[Space, Step]:
        """The cheapest single step to each space that has one."""
        numbering = self.passages.numbering
        here = numbering.mask([origin])
        walks = [(self.closed.step(here) & part, cost, None) for part, cost in self._prices]
        dearest_first = sorted([*walks, *self._shortcuts(here)], key=lambda step: step[1])[::-1]
        return {
            target: Step(cost, by)
            for targets, cost, by in dearest_first
            for target in numbering.spaces(targets & ~here)
            if not (on_foot and isinstance(by, Jump))
        }

    @cached_property
    def steps(self) -> list[tuple[Space, Space, int]]:
        """Every step, with its cost. Jumps come last, so a route walks if that is as cheap."""
        free = self.passages.numbering.spaces(self.free)
        asked = [(at, True) for at in sorted(free)]
        asked += [(at, False) for jump in self.jumps for at in jump.sources if at in free]
        return [
            (at, to, step.cost)
            for at, on_foot in asked
            for to, step in self.steps_from(at, on_foot=on_foot).items()
        ]

    @cached_property
    def ways(self) -> Ways[Space]:
        """The graph that gives whole routes. `rings` is far quicker for costs alone."""
        return Ways(self.passages.numbering.spaces(self.free), self.steps)

    def reach(self, origins: Mask, givers: Iterable[Piece] = ()) -> Reach:
        """All that can be reached, with any door whose key one of the givers has on the way."""
        wanted = {door.key for door in self.doors}
        givers = [giver for giver in givers if wanted.intersection(giver.gives)]
        # Only a lock, a seal or an obstacle in the doorway keeps a figure from passing a door.
        doors = self.doors.items()
        gates = [d for d, edges in doors if d.lock or d.is_sealed or edges.sides & ~self.free]
        passages, mask = self._closing(gates), self.passages.numbering.mask
        reached, before = passages.flood(origins & self.free, self.free), None
        keys: dict[str, Piece] = {}
        while before != (reached, len(keys)):
            before = reached, len(keys)
            for giver in (giver for giver in givers if mask([giver.at]) & reached):
                keys |= {key: giver for key in giver.gives if key in wanted and key not in keys}
            for door in (door for door in gates if door.key in keys or self.opens(door)):
                beyond = self._through(door, reached)
                reached |= passages.flood(beyond & self.free & ~reached, self.free & ~reached)
            for sources, targets, _ in self._jumps:
                beyond = targets if sources & reached else 0
                reached |= passages.flood(beyond & self.free & ~reached, self.free & ~reached)
        return Reach(reached, keys)

    def _closing(self, doors: Collection[DoorPiece]) -> Passages:
        east, south = self.passages.east, self.passages.south
        for door in doors:
            east, south = east & ~self.doors[door].east, south & ~self.doors[door].south
        return Passages(self.passages.numbering, east, south)

    def _through(self, door: DoorPiece, spaces: Mask) -> Mask:
        """One step from those of the spaces that have the door on an edge, once it is open."""
        edges, closed, passages = self.doors[door], self.closed, self.passages
        east, south = edges.east & passages.east, edges.south & passages.south
        opened = Passages(closed.numbering, closed.east | east, closed.south | south)
        return opened.step(spaces & edges.sides)

    def _shortcuts(self, spaces: Mask) -> Iterator[tuple[Mask, int, DoorPiece | Jump]]:
        """Where one step through a door or by a jump leads, and at what cost."""
        for door, edges in self.doors.items():
            if spaces & edges.sides and self.opens(door):
                beyond = self._through(door, spaces)
                yield from ((beyond & part, c + self.door_cost, door) for part, c in self._prices)
        for sources, targets, jump in self._jumps:
            if spaces & sources:
                yield from ((targets & part, cost, jump) for part, cost in self._jump_prices)


def _split(
    prices: list[tuple[Mask, int]], tolls: Iterable[tuple[Mask, int]]
) -> list[tuple[Mask, int]]:
    """Sets of spaces that each have one price, after the tolls are added."""
    for spaces, toll in tolls:
        if spaces and toll:
            dearer = [(part & spaces, price + toll) for part, price in prices]
            prices = [(part & ~spaces, price) for part, price in prices] + dearer
    return [(part, price) for part, price in prices if part]
