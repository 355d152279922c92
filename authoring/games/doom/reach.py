"""Where marines can get to, and the order in which the locks open on the way."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from authoring.board.board import Board
from authoring.board.movement import regions
from authoring.games.doom.pieces import Piece, PlacedDoor
from authoring.games.doom.placement import Placement
from authoring.grid import DIRECTIONS, Space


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


class Walk:
    """The regions that a small figure can walk about in, with every lock shut."""

    def __init__(self, board: Board, placement: Placement) -> None:
        self._placement = placement
        self._board = board
        self._locked = [door for door in placement.doors if door.lock and not door.is_way_out]
        self.obstacles = {
            at for at, piece in placement.filler_at.items() if piece.fills == "obstacle"
        }
        self.free = board.standable - self.obstacles
        self._region_of = regions(self.free, self._links(self._locked))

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
            shut = [d for d in self._locked if d.key not in keys and not is_unlocked(d)]
            for one, other in self._links_through_locks(shut):
                if region_of[one] in reached or region_of[other] in reached:
                    reached |= {region_of[one], region_of[other]}
            for jump in jumps:
                if any(region_of.get(at) in reached for at in jump.sources):
                    reached.update(region_of[at] for at in jump.targets if at in region_of)
            if before == (len(reached), len(keys)):
                return Reach(frozenset(at for at in self.free if region_of[at] in reached), keys)

    def _links(self, shut: list[PlacedDoor]) -> Iterable[tuple[Space, Space]]:
        """Straight steps connect whatever diagonal ones do, except between obstacles."""
        passages = self._board.for_steps.without(edge for door in shut for edge in door.edges)
        if not self.obstacles:
            return passages.edges
        free = self.free
        links = [(one, other) for one, other in passages.edges if one in free and other in free]
        beside = {(x + dx, y + dy) for x, y in self.obstacles for dx, dy in DIRECTIONS} & free
        return links + [(at, to) for at in beside for to in passages.neighbours(at) if to in free]

    def _links_through_locks(self, shut: list[PlacedDoor]) -> list[tuple[Space, Space]]:
        opened = [door for door in self._locked if door not in shut]
        if not opened:
            return []
        passages = self._board.for_steps.without(edge for door in shut for edge in door.edges)
        thresholds = [at for door in opened for at in door.spaces if at in self.free]
        return [(at, to) for at in thresholds for to in passages.neighbours(at) if to in self.free]
