"""Where figures can get at set-up, judged so that one mistake gives one finding."""

from collections.abc import Collection
from functools import cached_property, lru_cache, partial

from authoring.board.footprints import Poses
from authoring.games.doom.core.movement import Reach
from authoring.games.doom.core.pieces import DoorPiece, StartPiece, TeleporterPiece
from authoring.games.doom.core.position import Position
from authoring.grid import Size, Space


class Reachable:
    """A door whose key is nowhere counts as unlocked, since `missing-key` reports it."""

    def __init__(self, setup: Position) -> None:
        self._setup, self._can_approach = setup, dict[Size, Poses]()
        given, keys = {id for p in setup.map.pieces for id in p.gives}, {d.key for d in setup.doors}
        self.keyless_doors = [door for door in setup.doors if door.key and door.key not in given]
        self.is_judged = bool(setup.starts) and not any(
            isinstance(piece, StartPiece | TeleporterPiece) or keys.intersection(piece.gives)
            for piece in setup.map.placement.misplaced
        )

    @cached_property
    def _reach(self) -> Reach:
        return self._setup.reach(
            lambda door: not door.is_sealed and (not door.key or door in self.keyless_doors)
        )

    def any_of(self, spaces: Collection[Space]) -> bool:
        return self.is_judged and bool(self._reach.spaces & self._setup.numbering.mask(spaces))

    def opens(self, door: DoorPiece) -> bool:
        has_key = not door.key or door.key in self._reach.keys or door in self.keyless_doors
        return has_key and not door.is_sealed

    def is_stuck(self, origins: Collection[Space], poses: Poses) -> bool:
        """Whether a base in these poses never gets within range 1 of a start, with all doors
        open, although a small figure could walk there from one of the origins."""
        setup, size = self._setup, min(poses)
        board, starts = setup.board, setup.numbering.mask(setup.starts)
        if size not in self._can_approach:
            floor = setup.floor(closed=())
            near = floor.touching(size, starts | board.for_sight.step(starts))
            # Every move can be made backwards too.
            self._can_approach[size] = floor.spread(near, partial(setup.large_moves, floor))
        if not self.is_judged or any(self._can_approach[size][s] & poses[s] for s in poses):
            return False
        return bool(board.for_steps.flood(starts, setup.walkable) & setup.numbering.mask(origins))


reachable = lru_cache(maxsize=2)(Reachable)
"""Several rules ask about the same set-up, and about its lenient twin."""
