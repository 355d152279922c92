"""Sorts a mission's doors and pieces into those that stand and those that are misplaced."""

from collections.abc import Iterable
from collections.abc import Set as AbstractSet

from authoring.board.board import Board
from authoring.games.doom.documents import Door
from authoring.games.doom.pieces import Footing, Misplacement, Piece, PlacedDoor
from authoring.grid import Edge, Space, Terrain, edges_of, xy


class Placement:
    """A misplaced thing is left out of the geometry."""

    def __init__(
        self,
        board: Board,
        doors: Iterable[Door],
        pieces: Iterable[Piece],
        exits: AbstractSet[Edge],
        has_ways_out: bool,
    ) -> None:
        """`exits` are the edges of the exits that join no tile."""
        self._board = board
        self.doors: list[PlacedDoor] = []
        self.door_at: dict[Edge, PlacedDoor] = {}
        self.misplaced_doors: dict[PlacedDoor, Misplacement] = {}
        self.pieces: list[Piece] = []
        self.misplaced: dict[Piece, Misplacement] = {}
        self.overlapping: dict[Piece, Piece] = {}
        """A figure, and the earlier one that it stands on."""
        self.filler_at: dict[Space, Piece] = {}
        self.figure_at: dict[Space, Piece] = {}
        for index, door in enumerate(doors):
            closes = exits >= set(door.edges())
            path = "doors", index
            self._add_door(
                PlacedDoor(path, door.edges(), door.lock, closes, closes and has_ways_out)
            )
        # What fills a space goes down first, wherever the file lists it.
        for piece in sorted(pieces, key=lambda piece: (piece.fills != "obstacle", not piece.fills)):
            self._add_piece(piece)

    def describe_barrier(self, edge: Edge) -> str:
        """What closes an edge, as a message names it."""
        board, between = self._board, f"between {xy(edge[0])} and {xy(edge[1])}"
        if door := self.door_at.get(edge):
            return f"the {door.lock or 'closed'} door {between}"
        if edge not in board.unwalled:
            return f"the wall {between}"
        for kind in (Terrain.BLOCKING, Terrain.IMPASSABLE):
            if spaces := [space for space in edge if board.terrain[space] is kind]:
                return f"the {kind} space at {xy(spaces[0])}"
            if board.edge_terrain.get(edge) is kind:
                return f"the {kind} edge {between}"
        return f"the edge {between}"

    def _add_door(self, door: PlacedDoor) -> None:
        open_edges = door.edges if door.closes_exit else self._board.for_steps.edges
        for edge in door.edges:
            if edge in self.door_at or edge not in open_edges:
                off_map = [space for space in edge if space not in self._board.terrain]
                reason = f"it lies on {self.describe_barrier(edge)}"
                if off_map and edge not in self.door_at:
                    reason = f"there is no space at {xy(off_map[0])}"
                self.misplaced_doors[door] = Misplacement(reason, edge)
                return
        self.doors.append(door)
        self.door_at.update(dict.fromkeys(door.edges, door))

    def _add_piece(self, piece: Piece) -> None:
        if problem := self._problem_with_ground(piece) or self._problem_with_base(piece):
            self.misplaced[piece] = problem
            return
        if piece.role == "figure":
            if taken := [space for space in piece.spaces if space in self.figure_at]:
                self.overlapping[piece] = self.figure_at[taken[0]]
                return
            self.figure_at.update(dict.fromkeys(piece.spaces, piece))
        if piece.fills:
            self.filler_at.update(dict.fromkeys(piece.spaces, piece))
        self.pieces.append(piece)

    def _problem_with_ground(self, piece: Piece) -> Misplacement | None:
        for space in piece.spaces:
            terrain, filler = self._board.terrain.get(space), self.filler_at.get(space)
            if terrain is None:
                reason = "is off the map"
            elif (terrain is Terrain.BLOCKING and piece.footing is not Footing.ANY_TERRAIN) or (
                terrain is Terrain.IMPASSABLE and piece.footing is Footing.GROUND
            ):
                reason = f"is on {terrain} terrain"
            elif filler and filler.fills == "obstacle":
                reason = "is on an obstacle"
            # A token may lie under a barrel, to be had once that is shot away.
            elif filler and (piece.fills or piece.role in ("figure", "start")):
                reason = "is on a barrel"
            else:
                continue
            where = f" with its space {xy(space)}" if len(piece.spaces) > 1 else ""
            return Misplacement(reason + where, (space,))
        return None

    def _problem_with_base(self, piece: Piece) -> Misplacement | None:
        if len(piece.spaces) == 1:
            return None
        for space in piece.spaces:
            for edge in edges_of(space)[1:3]:
                is_closed = edge in self.door_at or edge not in self._board.unwalled
                if edge[1] in piece.spaces and is_closed:
                    return Misplacement(f"straddles {self.describe_barrier(edge)}", piece.spaces)
        return None
