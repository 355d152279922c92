"""Sorts a mission's doors and pieces into those that stand and those that are misplaced."""

from collections.abc import Iterable
from typing import NamedTuple

from authoring.board.board import Board
from authoring.games.doom.core.pieces import (
    DoorPiece,
    FigurePiece,
    Piece,
    PropPiece,
    StartPiece,
    TerrainPiece,
)
from authoring.grid import Edge, Space, Terrain, edges_of

_SOLID = (Terrain.BLOCKING, Terrain.IMPASSABLE)


class Misplacement(NamedTuple):
    """Where a piece goes wrong. With no prop and no edge, it is the terrain, or there is none."""

    space: Space
    prop: PropPiece | None = None
    edge: Edge | None = None
    """A barrier inside a large base."""


class Placement:
    """A misplaced piece is reported once, and has no effect on movement or sight."""

    def __init__(self, board: Board, doors: Iterable[DoorPiece], pieces: Iterable[Piece]) -> None:
        self._board = board
        self.doors: list[DoorPiece] = []
        self.door_at: dict[Edge, DoorPiece] = {}
        self.misplaced_doors: dict[DoorPiece, Edge] = {}
        """A door, and its first edge that is not a free one between two spaces."""
        self.pieces: list[Piece] = []
        self.misplaced: dict[Piece, Misplacement] = {}
        self.overlapping: dict[FigurePiece, FigurePiece] = {}
        """A figure, and the earlier one that it stands on."""
        self._filler_at: dict[Space, PropPiece] = {}
        self._figure_at: dict[Space, FigurePiece] = {}
        for door in doors:
            self._add_door(door)
        for piece in sorted(pieces, key=_obstacles_then_barrels):
            self._add_piece(piece)

    def _add_door(self, door: DoorPiece) -> None:
        for edge in door.edges:
            if edge in self.door_at or not (
                door.closes_exit or self._board.for_steps.is_open(*edge)
            ):
                self.misplaced_doors[door] = edge
                return
        self.doors.append(door)
        self.door_at.update(dict.fromkeys(door.edges, door))

    def _add_piece(self, piece: Piece) -> None:
        if problem := self._problem_with_ground(piece) or self._problem_with_base(piece):
            self.misplaced[piece] = problem
            return
        if isinstance(piece, FigurePiece):
            if taken := [space for space in piece.spaces if space in self._figure_at]:
                self.overlapping[piece] = self._figure_at[taken[0]]
                return
            self._figure_at.update(dict.fromkeys(piece.spaces, piece))
        if isinstance(piece, PropPiece) and piece.fills:
            self._filler_at.update(dict.fromkeys(piece.spaces, piece))
        self.pieces.append(piece)

    def _problem_with_ground(self, piece: Piece) -> Misplacement | None:
        allowed = piece.may_stand_on if isinstance(piece, FigurePiece) else ()
        # A token may lie under a barrel, to be had once that is shot away.
        needs_room = (
            isinstance(piece, FigurePiece | StartPiece) or _obstacles_then_barrels(piece) < 2
        )
        for space in piece.spaces:
            terrain, prop = self._board.terrain.get(space), self._filler_at.get(space)
            if terrain and isinstance(piece, TerrainPiece):
                continue
            if terrain is None or (terrain in _SOLID and terrain not in allowed):
                return Misplacement(space)
            if prop and (prop.role == "obstacle" or needs_room):
                return Misplacement(space, prop)
        return None

    def _problem_with_base(self, piece: Piece) -> Misplacement | None:
        if len(piece.spaces) == 1 or isinstance(piece, TerrainPiece):
            return None
        for space in piece.spaces:
            for edge in edges_of(space)[1:3]:
                is_closed = edge in self.door_at or not self._board.ignoring_terrain.is_open(*edge)
                if edge[1] in piece.spaces and is_closed:
                    return Misplacement(space, edge=edge)
        return None


def _obstacles_then_barrels(piece: Piece) -> int:
    """What fills a space goes down first, wherever the file lists it."""
    return {"obstacle": 0, "barrel": 1}.get(piece.role, 2) if isinstance(piece, PropPiece) else 2
