"""Where figures can get at set-up, judged so that one mistake gives one finding."""

from collections.abc import Collection
from functools import cached_property, lru_cache, partial

from authoring.board.footprints import Poses
from authoring.board.masks import Mask
from authoring.games.doom.core.movement import Reach
from authoring.games.doom.core.pieces import DoorPiece, StartPiece, TeleporterPiece
from authoring.games.doom.core.position import Position
from authoring.games.doom.script.kindest import script_of
from authoring.grid import Size, Space


class Reachable:
    """A door that a trigger opens counts as unlocked. So does one whose key is nowhere, since
    `missing-key` reports it."""

    def __init__(self, setup: Position) -> None:
        self._setup, self._can_approach, map = setup, dict[Size, Poses](), setup.map
        shut = [door for door in map.placement.doors if door.key or door.is_sealed]
        self._has_locks = bool(shut)
        forced = script_of(map).forced_doors if shut else set()
        given = {id for piece in map.pieces for id in piece.gives} if shut else set()
        self.keyless_doors = [
            d for d in shut if d.key and d.key not in given and d.id not in forced
        ]
        self._shut = {d for d in shut if d.id not in forced and d not in self.keyless_doors}
        self.is_judged = bool(setup.starts) and not any(
            isinstance(piece, StartPiece | TeleporterPiece) or map.keys.intersection(piece.gives)
            for piece in map.placement.misplaced
        )

    @cached_property
    def is_one_room(self) -> bool:
        """Whether a marine can walk from any space to any other."""
        setup = self._setup
        start = setup.numbering.mask(setup.starts[:1])
        return (
            not (self._has_locks or setup.filler_at)
            and setup.board.for_steps.flood(start, setup.walkable) == setup.walkable
        )

    @cached_property
    def _reach(self) -> Reach:
        if self.is_one_room:
            return Reach(self._setup.walkable, {})
        return self._setup.reach(lambda door: door not in self._shut)

    @property
    def spaces(self) -> Mask:
        return self._reach.spaces

    def any_of(self, spaces: Collection[Space]) -> bool:
        return self.is_judged and bool(self._reach.spaces & self._setup.numbering.mask(spaces))

    def opens(self, door: DoorPiece) -> bool:
        return door not in self._shut or door.key in self._reach.keys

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
        on_foot = (
            setup.walkable if self.is_one_room else board.for_steps.flood(starts, setup.walkable)
        )
        return bool(on_foot & setup.numbering.mask(origins))


reachable = lru_cache(maxsize=2)(Reachable)
"""Several rules ask about the same set-up, and about its lenient twin."""
