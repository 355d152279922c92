"""A map in one state: what is on it, where figures can go, and what they see."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Self, TypeVar

from authoring.board.footprints import BaseMove, Floor
from authoring.board.masks import Mask, union
from authoring.board.passages import Passages
from authoring.games.doom.core.large_movement import LargeMover
from authoring.games.doom.core.map import DoomMap
from authoring.games.doom.core.movement import Jump, Mover, Reach
from authoring.games.doom.core.pieces import (
    DoorPiece,
    FigurePiece,
    Piece,
    PieceId,
    PropPiece,
    StartPiece,
    TerrainPiece,
    ZonePiece,
)
from authoring.games.doom.core.state import Figure, State
from authoring.games.doom.model.documents import Monster
from authoring.grid import Edge, Size, Space, Terrain

if TYPE_CHECKING:
    from authoring.board.tracing import Tracer, Verdict

_P = TypeVar("_P", bound=Piece)


class FieldOfView(NamedTuple):
    visible: Mask
    covered: Mask = 0
    """The visible spaces that have cover."""


class Position(ABC):
    """A map in one state. It is cheap to make, since each answer is worked out on first use.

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

    def after(self, state: State) -> Self:
        return type(self)(self.map, state)

    @cached_property
    def lenient(self) -> Self:
        """The same pieces, on `DoomMap.lenient`."""
        map, state = self.map.lenient, self.state
        figures = map.state_without(state.absent, state.marines).figures
        return type(self)(map, state._replace(figures=figures))

    def all_but(self, absent: frozenset[PieceId]) -> Self:
        """The same map with every other entry on it, whether later or not."""
        return self.after(self.map.state_without(absent, self.state.marines))

    # What is on the map

    def has(self, piece: Piece) -> bool:
        """A piece is absent with its tile. A door, a zone or terrain needs only one tile."""
        if piece.id in self.state.absent:
            return False
        if not self.ground.lacks_tiles or piece.id in dict(self.state.carried):
            return True
        on_tiles = map(self.board.terrain.__contains__, self.now(piece).spaces)
        is_spread = isinstance(piece, DoorPiece | ZonePiece | TerrainPiece)
        return any(on_tiles) if is_spread else all(on_tiles)

    def now(self, piece: _P) -> _P:
        """The piece, on the spaces where it is in this state. A carried one is with its marine."""
        if isinstance(piece, FigurePiece) and (figure := self.state.figure(piece.id)):
            spaces = figure.spaces
            return piece if spaces == piece.spaces else replace(piece, spaces=spaces)
        return piece.moved_to(self._moved[piece.id]) if piece.id in self._moved else piece

    @cached_property
    def _moved(self) -> dict[PieceId, Space]:
        carriers = ((token, self.state.figure(marine)) for token, marine in self.state.carried)
        return dict(self.state.moved) | {token: marine.at for token, marine in carriers if marine}

    def placed(self, kind: type[_P]) -> list[_P]:
        """The pieces of one kind that are on the map. Each is where it is now."""
        pieces = self.map.by_kind.get(kind, [])
        if kind is FigurePiece:
            standing = {figure.id for figure in self.figures}
            pieces = [self.now(piece) for piece in pieces if piece.id in standing]
        elif self.state.moved or self.state.carried:
            pieces = [self.now(piece) for piece in pieces]
        return [piece for piece in pieces if isinstance(piece, kind) and self.has(piece)]

    def mask(self, pieces: Iterable[Piece]) -> Mask:
        return self.numbering.mask([space for piece in pieces for space in piece.spaces])

    def mask_at(self, space: Space) -> Mask:
        return self.numbering.mask([space])

    @cached_property
    def figures(self) -> dict[Figure, Mask]:
        """With their spaces. A figure on an absent tile is absent with it."""
        masks = ((figure, self.map.footprint(figure)) for figure in sorted(self.state.figures))
        return {figure: mask for figure, mask in masks if not mask & ~self.ground.spaces}

    def occupied(self, by: Callable[[Figure], bool] = bool) -> Mask:
        return union(mask for figure, mask in self.figures.items() if by(figure))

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

    def door_at(self, edge: Edge) -> DoorPiece | None:
        """The closed door on an edge."""
        doors = self.map.placement.doors_at.get(edge, ())
        return next((door for door in doors if door in self.doors), None)

    def closing(self, passages: Passages, doors: Iterable[DoorPiece] | None = None) -> Passages:
        """The passages, less those that these doors stand on; by default, every closed door."""
        for door in self.doors if doors is None else doors:
            passages -= self.doors[door]
        return passages

    @cached_property
    def filler_at(self) -> dict[Space, PropPiece]:
        """The obstacles and barrels."""
        return {
            at: prop for prop in self.placed(PropPiece) if prop.is_barrier for at in prop.spaces
        }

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

    @property
    @abstractmethod
    def returning_spaces(self) -> Mask:
        """Where a marine comes back when a script has fragged him."""

    def nearest(self, origin: Space, among: Mask) -> Mask:
        """Those of some spaces that are at the least range. If walls shut all of them off, those
        that would be nearest with no walls."""
        if found := next((ring & among for ring in self.range_rings(origin) if ring & among), 0):
            return found
        x, y = origin
        apart = {at: max(abs(at[0] - x), abs(at[1] - y)) for at in self.numbering.spaces(among)}
        least = min(apart.values(), default=0)
        return self.numbering.mask([at for at in apart if apart[at] == least])

    def with_room(
        self, figure: Figure, may_stand_on: Iterable[Terrain], *, is_moved: bool
    ) -> Figure:
        """A figure that is about to be put down: on its spaces, or else the nearest free ones.

        One that is moved from its entry's place may also be too large for the new one.
        """
        taken, own = self.occupied(), self.map.footprint(figure)
        is_on_the_map = self.floor().anchors(figure.size) & self.mask_at(figure.at)
        if not taken & own and (figure.size == (1, 1) or is_on_the_map or not is_moved):
            return figure
        free = self.open_spaces | union(self.board.masks[kind] for kind in may_stand_on)
        anchors = Floor(free & ~taken, self.floor().passages).anchors(figure.size)
        spaces = self.numbering.spaces(self.nearest(figure.at, anchors))
        return figure._replace(at=spaces[0]) if spaces else figure

    # Moving

    @cached_property
    def for_steps(self) -> Passages:
        return self.closing(self.board.for_steps)

    @abstractmethod
    def teleports(self) -> list[Jump]:
        """The steps that marines can take by teleporter."""

    @cached_property
    def jumps(self) -> list[tuple[Mask, Mask]]:
        """`teleports`, as the spaces that each leads from and to."""
        mask = self.numbering.mask
        return [(mask(jump.sources), mask(jump.targets)) for jump in self.teleports()]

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

    def unlocked(self) -> Callable[[DoorPiece], bool]:
        """Tells which doors marines can open with the keys that they have."""
        keys = self.state.keys
        return lambda door: not door.is_sealed and (not door.key or door.key in keys)

    @cached_property
    def marine(self) -> Mover:
        return self.mover(self.unlocked())

    def reach(self, opens: Callable[[DoorPiece], bool]) -> Reach:
        """Where marines can get from their starts, winning keys on the way."""
        starts = self.numbering.mask(self.starts)
        return self.without_figures.mover(opens).reach(starts, self.givers)

    @property
    def givers(self) -> Iterator[Piece]:
        """The tokens and encounters on the map."""
        pieces = self.map.placement.pieces
        return (self.now(piece) for piece in pieces if piece.gives and self.has(piece))

    @cached_property
    def winnable_keys(self) -> dict[str, Piece]:
        return self.reach(self.unlocked()).keys if any(door.key for door in self.doors) else {}

    @cached_property
    def for_routes(self) -> Self:
        """Routes ignore figures, and pass a locked door if its key can be won."""
        keys = self.state.keys.union(self.winnable_keys)
        return self.after(self.state._replace(figures=frozenset(), keys=keys))

    def small_monster(self, monster: Monster) -> Mover:
        return self.mover(lambda door: not (door.lock or door.is_sealed), monster)

    def large_monster(self, size: Size) -> LargeMover:
        floor = self.floor(door for door in self.doors if door.lock or door.is_sealed)
        return LargeMover(size, floor, self.large_moves, list(self.doors), self.door_cost)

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
