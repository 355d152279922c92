"""Sorts a mission's doors and pieces into those that stand and those that are misplaced."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from authoring.board.board import Board
from authoring.games.doom.core.pieces import (
    DoorPiece,
    FigurePiece,
    Piece,
    PropPiece,
    StartPiece,
    TerrainPiece,
    ZonePiece,
)
from authoring.games.doom.core.presence import Presence
from authoring.grid import Edge, Space, Terrain, edges_of

_SOLID = (Terrain.BLOCKING, Terrain.IMPASSABLE)
_P = TypeVar("_P", bound=Piece)


class Misplacement(NamedTuple):
    """Where a piece goes wrong. With no terrain, prop or edge, the space is off the map."""

    space: Space
    terrain: Terrain | None = None
    prop: PropPiece | None = None
    edge: Edge | None = None
    """A barrier inside a large base."""


class Placement:
    """A misplaced piece is reported once, and has no effect on movement or sight.

    Every tile counts as laid. Terrain, props and doors are in the way only if they are there at
    setup, and so are figures.
    """

    def __init__(
        self, board: Board, doors: Iterable[DoorPiece], pieces: Iterable[Piece], presence: Presence
    ) -> None:
        self._board, self._presence = board, presence
        self.doors: list[DoorPiece] = []
        self.doors_at: dict[Edge, list[DoorPiece]] = {}
        """Doors share an edge only if they are not there at setup together."""
        self.misplaced_doors: dict[DoorPiece, Edge] = {}
        """A door, and its first edge that is not a free one between two spaces."""
        self.pieces: list[Piece] = []
        self.misplaced: dict[Piece, Misplacement] = {}
        self.overlapping: dict[FigurePiece, FigurePiece] = {}
        """A figure, and the earlier one that it stands on."""
        self._solid_at: dict[Space, list[TerrainPiece]] = {}
        self._fillers_at: dict[Space, list[PropPiece]] = {}
        self._figures_at: dict[Space, list[FigurePiece]] = {}
        pieces = sorted(pieces, key=_order_of_laying)
        terrain = sum(isinstance(piece, TerrainPiece) for piece in pieces)
        for piece in pieces[:terrain]:
            self._add_piece(piece)
        for door in doors:
            self._add_door(door)
        for piece in pieces[terrain:]:
            self._add_piece(piece)

    def ground_under(self, piece: Piece, space: Space) -> Terrain | None:
        """The terrain of a space, with the solid terrain that is laid there before the piece."""
        printed = self._board.terrain.get(space)
        if space in self._solid_at and printed not in _SOLID:
            laid = self._in_the_way(self._solid_at[space], piece)
            return laid.terrain if laid else printed
        return printed

    def _in_the_way(self, others: Iterable[_P], piece: Piece) -> _P | None:
        return next((o for o in others if self._presence.is_there_with(o.id, piece.id)), None)

    def _laid_together(self, others: Iterable[_P], piece: Piece) -> _P | None:
        return self._in_the_way(others, piece) if self._presence.squads_at_setup(piece.id) else None

    def _add_door(self, door: DoorPiece) -> None:
        for edge in door.edges:
            is_free = door.closes_exit or self._board.for_steps.is_open(*edge)
            if self._solid_at and not door.closes_exit:
                is_free &= all(self.ground_under(door, at) not in _SOLID for at in edge)
            if not is_free or (
                edge in self.doors_at and self._laid_together(self.doors_at[edge], door)
            ):
                self.misplaced_doors[door] = edge
                return
        self.doors.append(door)
        for edge in door.edges:
            self.doors_at.setdefault(edge, []).append(door)

    def _add_piece(self, piece: Piece) -> None:
        if isinstance(piece, TerrainPiece | ZonePiece):
            problem = self._problem_with_area(piece)
        else:
            problem = self._problem_with_ground(piece) or self._problem_with_base(piece)
        if problem:
            self.misplaced[piece] = problem
            return
        if isinstance(piece, FigurePiece):
            others = [other for at in piece.spaces for other in self._figures_at.get(at, ())]
            if others and (earlier := self._laid_together(others, piece)):
                self.overlapping[piece] = earlier
                return
            _note(piece, self._figures_at)
        elif isinstance(piece, PropPiece) and piece.is_barrier:
            _note(piece, self._fillers_at)
        elif isinstance(piece, TerrainPiece) and piece.terrain in _SOLID:
            _note(piece, self._solid_at)
        self.pieces.append(piece)

    def _problem_with_area(self, piece: TerrainPiece | ZonePiece) -> Misplacement | None:
        """It may cover solid spaces, but a zone needs one that can be entered."""
        for space in piece.spaces:
            if space not in self._board.terrain:
                return Misplacement(space)
        if isinstance(piece, ZonePiece):
            kinds = (self.ground_under(piece, at) for at in piece.spaces)
            if all(kind in _SOLID for kind in kinds):
                return Misplacement(piece.at, self.ground_under(piece, piece.at))
        return None

    def _problem_with_ground(self, piece: Piece) -> Misplacement | None:
        allowed = piece.may_stand_on if isinstance(piece, FigurePiece) else ()
        for space in piece.spaces:
            terrain = self.ground_under(piece, space)
            if terrain is None or (terrain in _SOLID and terrain not in allowed):
                return Misplacement(space, terrain)
            if space in self._fillers_at and (
                prop := self._in_the_way(self._fillers_at[space], piece)
            ):
                # A token may lie under a barrel, to be had once that is shot away.
                fills = isinstance(piece, PropPiece) and piece.is_barrier
                if prop.role == "obstacle" or fills or isinstance(piece, FigurePiece | StartPiece):
                    return Misplacement(space, prop=prop)
        return None

    def _problem_with_base(self, piece: Piece) -> Misplacement | None:
        if len(piece.spaces) == 1:
            return None
        for space in piece.spaces:
            for edge in edges_of(space)[1:3]:
                if edge[1] in piece.spaces and (
                    not self._board.ignoring_terrain.is_open(*edge)
                    or self._in_the_way(self.doors_at.get(edge, ()), piece)
                ):
                    return Misplacement(space, edge=edge)
        return None


def _note(piece: _P, at_spaces: dict[Space, list[_P]]) -> None:
    for space in piece.spaces:
        at_spaces.setdefault(space, []).append(piece)


def _order_of_laying(piece: Piece) -> int:
    """Terrain and what fills a space go down first, wherever the file lists them."""
    if isinstance(piece, PropPiece):
        return {"obstacle": 1, "barrel": 2}.get(piece.role, 3)
    return 0 if isinstance(piece, TerrainPiece) else 3
