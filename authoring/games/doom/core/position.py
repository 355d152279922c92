"""A map in one state: what is on it, where figures can go, and what they see."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from functools import cached_property, partial, reduce
from operator import or_
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Self, TypeVar

from authoring.board.footprints import BaseMove, Floor, Poses
from authoring.board.masks import Mask
from authoring.board.passages import Passages
from authoring.games.doom.core.large_movement import LargeMover
from authoring.games.doom.core.map import DoomMap
from authoring.games.doom.core.movement import Mover, Reach
from authoring.games.doom.core.pieces import (
    DoorPiece,
    FigurePiece,
    Piece,
    PropPiece,
    StartPiece,
    TeleporterPiece,
)
from authoring.games.doom.core.state import Figure, State
from authoring.games.doom.model.documents import Monster
from authoring.grid import Size, Space

if TYPE_CHECKING:
    from authoring.board.tracing import Tracer, Verdict

_P = TypeVar("_P", bound=Piece)


class FieldOfView(NamedTuple):
    visible: Mask
    covered: Mask = 0
    """The visible spaces that have cover."""


class Position(ABC):
    """Making one costs next to nothing, and each answer is worked out when it is first asked for.

    Each DOOM game fills in its own sight, teleporters and large moves.
    """

    door_cost: ClassVar[int]
    has_cover: ClassVar[bool]

    def __init__(self, map: DoomMap, state: State | None = None) -> None:
        """Without a state, it is the set-up."""
        self.map, self.state = map, map.setup if state is None else state
        self.ground = map.ground(self.state)
        self.board = self.ground.board
        self.numbering = self.board.numbering
        self._can_approach: dict[Size, Poses] = {}

    def after(self, state: State) -> Self:
        return type(self)(self.map, state)

    @cached_property
    def lenient(self) -> Self:
        """The set-up of `DoomMap.lenient`."""
        return type(self)(self.map.lenient)

    # What is on the map

    def has(self, piece: Piece) -> bool:
        """A piece is absent with its tile. A door is there while a tile on either side is."""
        if piece.id in self.state.absent:
            return False
        on_tiles = any if isinstance(piece, DoorPiece) else all
        return not self.ground.lacks_tiles or on_tiles(
            at in self.board.terrain for at in piece.spaces
        )

    def placed(self, kind: type[_P]) -> list[_P]:
        """The pieces of one kind that are on the map. A figure's piece is where the figure is."""
        pieces = self.map.by_kind.get(kind, [])
        if kind is FigurePiece:
            now = {figure.id: figure.spaces for figure in self.figures}
            pieces = [replace(piece, spaces=now[piece.id]) for piece in pieces if piece.id in now]
        return [piece for piece in pieces if isinstance(piece, kind) and self.has(piece)]

    def mask(self, pieces: Iterable[Piece]) -> Mask:
        return self.numbering.mask([space for piece in pieces for space in piece.spaces])

    @cached_property
    def figures(self) -> dict[Figure, Mask]:
        """With their spaces. A figure on an absent tile is absent with it."""
        masks = ((figure, self.map.footprint(figure)) for figure in sorted(self.state.figures))
        return {figure: mask for figure, mask in masks if not mask & ~self.ground.spaces}

    def occupied(self, by: Callable[[Figure], bool] = bool) -> Mask:
        return reduce(or_, (mask for figure, mask in self.figures.items() if by(figure)), 0)

    @cached_property
    def figure_at(self) -> dict[Space, Figure]:
        return {space: figure for figure in self.figures for space in figure.spaces}

    @cached_property
    def without_figures(self) -> Self:
        return self.after(self.state._replace(figures=frozenset()))

    @cached_property
    def with_doors_open(self) -> Self:
        return self.after(self.state.without(*(door.id for door in self.doors)))

    @cached_property
    def doors(self) -> dict[DoorPiece, Passages]:
        """The closed ones, with their edges."""
        return {door: edges for door, edges in self.map.door_edges.items() if self.has(door)}

    def closing(self, passages: Passages, doors: Iterable[DoorPiece] | None = None) -> Passages:
        """The passages, less those that these doors stand on; by default, every closed door."""
        for door in self.doors if doors is None else doors:
            passages -= self.doors[door]
        return passages

    @cached_property
    def filler_at(self) -> dict[Space, PropPiece]:
        """The obstacles and barrels."""
        return {at: prop for prop in self.placed(PropPiece) if prop.fills for at in prop.spaces}

    @cached_property
    def walkable(self) -> Mask:
        """Where a small figure can get to stand. A barrel can be shot away."""
        obstacles = (prop for prop in self.filler_at.values() if prop.role == "obstacle")
        return self.ground.standable & ~self.mask(obstacles)

    @cached_property
    def open_spaces(self) -> Mask:
        """Where a small figure can stand now, other figures aside."""
        return self.ground.standable & ~self.numbering.mask(self.filler_at)

    @property
    def starts(self) -> list[Space]:
        return [piece.at for piece in self.placed(StartPiece)]

    # Moving

    @abstractmethod
    def mover(self, opens: Callable[[DoorPiece], bool], monster: Monster | None = None) -> Mover:
        """A small monster, or else a marine, who can open some of the doors."""

    @abstractmethod
    def floor(self, closed: Iterable[DoorPiece] | None = None) -> Floor:
        """Where large bases can stand, with these doors closed; by default, those that are."""

    @abstractmethod
    def large_moves(self, floor: Floor, size: Size) -> Iterable[BaseMove]:
        """What a large base can do with one movement point."""

    def _enemies_of(self, monster: Monster | None) -> Mask:
        return self.occupied(lambda figure: bool(figure.monster_id) != bool(monster))

    def _reach(self, opens: Callable[[DoorPiece], bool]) -> Reach:
        givers = (piece for piece in self.map.placement.pieces if piece.gives and self.has(piece))
        return self.without_figures.mover(opens).reach(self.numbering.mask(self.starts), givers)

    def _can_open(self, door: DoorPiece) -> bool:
        return not door.key or door.key in self.state.keys

    @cached_property
    def marine(self) -> Mover:
        return self.mover(self._can_open)

    @cached_property
    def winnable_keys(self) -> dict[str, Piece]:
        """Those that marines can get to from their starts, in order, each with its giver."""
        return self._reach(self._can_open).keys if any(door.key for door in self.doors) else {}

    @cached_property
    def for_routes(self) -> Self:
        """Routes ignore figures, and pass a locked door if its key can be won."""
        keys = self.state.keys.union(self.winnable_keys)
        return self.after(self.state._replace(figures=frozenset(), keys=keys))

    @cached_property
    def reach(self) -> Reach | None:
        """Where marines can get, if a door that has no key anywhere is taken to be unlocked.

        None if a misplaced piece keeps it from being judged.
        """
        keys = {door.key for door in self.doors}
        if not self.starts or any(
            isinstance(piece, StartPiece | TeleporterPiece) or keys.intersection(piece.gives)
            for piece in self.map.placement.misplaced
        ):
            return None
        return self._reach(lambda door: self._can_open(door) or door in self.map.keyless_doors)

    def reaches(self, spaces: Collection[Space]) -> bool:
        return bool(self.reach and self.reach.spaces & self.numbering.mask(spaces))

    def unlocks(self, door: DoorPiece) -> bool:
        """Whether `reach` takes this door to open."""
        keys = self.reach.keys if self.reach else {}
        return self._can_open(door) or door.key in keys or door in self.map.keyless_doors

    def small_monster(self, monster: Monster) -> Mover:
        return self.mover(lambda door: not door.lock, monster)

    def large_monster(self, size: Size) -> LargeMover:
        floor = self.floor(door for door in self.doors if door.lock)
        return LargeMover(size, floor, self.large_moves, list(self.doors), self.door_cost)

    def is_stuck(self, origins: Collection[Space], poses: Poses) -> bool:
        """Whether a base in any of these poses never gets within range 1 of a start, with all
        doors open, although a small figure could walk there from one of the origins."""
        size, steps, starts = min(poses), self.board.for_steps, self.numbering.mask(self.starts)
        if size not in self._can_approach:
            floor = self.floor(())
            near = floor.touching(size, starts | self.board.for_sight.step(starts))
            # Every move can be made backwards too.
            self._can_approach[size] = floor.spread(near, partial(self.large_moves, floor))
        if self.reach is None or any(self._can_approach[size][s] & poses[s] for s in poses):
            return False
        return bool(steps.flood(starts, self.walkable) & self.numbering.mask(origins))

    # Looking

    @abstractmethod
    def sees(self, origin: Space) -> Mask:
        """Every space in sight, the origin and filled spaces included."""

    def field_of_view(self, origin: Space) -> FieldOfView:
        return FieldOfView(self.sees(origin))

    @abstractmethod
    def trace(self, origin: Space, target: Space) -> "Verdict":
        """Judges one line with shapely, which also says what is in the way."""

    @cached_property
    def for_sight(self) -> Passages:
        return self.closing(self.board.for_sight)

    def range_rings(self, origin: Space) -> Iterator[Mask]:
        """The spaces at range 0, then at range 1, and so on."""
        return self.for_sight.rings(self.numbering.mask([origin]))

    def range(self, origin: Space, target: Space) -> int | None:
        there = self.numbering.mask([target])
        return next((n for n, ring in enumerate(self.range_rings(origin)) if ring & there), None)

    def _third_figures(self, origin: Space, target: Space) -> set[Space]:
        """The spaces of every figure but those that stand at the two ends of a line."""
        ends = self.figure_at.get(origin), self.figure_at.get(target)
        return {space for space, figure in self.figure_at.items() if figure not in ends}

    @cached_property
    def _tracer(self) -> "Tracer":
        from authoring.board.tracing import Tracer

        return Tracer(self.board.terrain, self.for_sight)
