"""A mission's map, compiled once for all the states that a game on it can be in."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import ClassVar, Self

from authoring.board.masks import Mask
from authoring.board.passages import Passages
from authoring.board.rays import Lines, Rays
from authoring.board.sight import Sight
from authoring.board.tiles import Assembly
from authoring.games.doom.core.layout import Layout
from authoring.games.doom.core.pieces import (
    DoorPiece,
    FigurePiece,
    Piece,
    PieceId,
    StartPiece,
    TerrainPiece,
    TokenPiece,
)
from authoring.games.doom.core.placement import Placement
from authoring.games.doom.core.state import Figure, State
from authoring.games.doom.model.documents import DoomMission, Monster, Token, Weapon
from authoring.grid import Size, Space, Terrain, rectangle, turned_size
from authoring.packs.pack import Pack
from authoring.spelling import nearest


class Ground:
    """The tiles and terrain that are on the table. They seldom change, so states share this."""

    def __init__(self, map: "DoomMap", absent: frozenset[PieceId]) -> None:
        board, self._doors, self._look = map.board, map.placement.doors, map.lines_of_sight
        laid = [piece for piece in map.terrain if piece.id not in absent]
        tiles = {n: tile.shape for n, tile in map.layout.tiles.items() if tile.id not in absent}
        self.lacks_tiles = len(tiles) < len(map.layout.tiles)
        if laid or self.lacks_tiles:
            board = Assembly(tiles).numbered(board.numbering) if self.lacks_tiles else board
            over = {at: each.terrain for each in laid for at in each.spaces if at in board.terrain}
            board = replace(board, terrain={**board.terrain, **over})
        self.board = board
        self.spaces = sum(board.masks.values())
        self.standable = board.masks[Terrain.FLOOR] | board.masks[Terrain.DIFFICULT]

    @cached_property
    def sight(self) -> Sight[PieceId]:
        return Sight(
            self.board.for_sight, {door.id: door.edges for door in self._doors}, self._look
        )


class DoomMap(ABC):
    """Every piece of a mission, with its place checked. Each game lists its own kinds."""

    has_ways_out: ClassVar[bool]
    monster_model: ClassVar[type[Monster]]

    def __init__(self, mission: DoomMission, pack: Pack, *, is_lenient: bool = False) -> None:
        self.mission, self.pack, self.is_lenient = mission, pack, is_lenient
        self.layout = Layout(mission, pack)
        self.board = self.layout.most_open_board if is_lenient else self.layout.assembly.board
        """With every tile laid."""
        self._grounds: dict[frozenset[PieceId], Ground] = {}
        self._footprints: dict[tuple[Space, Size], Mask] = {}

    @abstractmethod
    def _list_pieces(self) -> Iterable[Piece]:
        """Everything but tiles, doors and starts, lowest first."""

    @staticmethod
    @abstractmethod
    def lines_of_sight(rays: Rays, origin: Space) -> Lines:
        """The lines by which this game judges sight."""

    def _active_at_setup(self) -> Iterable[PieceId]:
        return ()

    @cached_property
    def lenient(self) -> Self:
        """The same map with every unverified fact at its kindest.

        A fault that it does not have is one that a correction could remove.
        """
        return type(self)(self.mission, self.pack, is_lenient=True)

    @cached_property
    def pieces(self) -> list[Piece]:
        """All but tiles and doors, lowest first, and misplaced ones included."""
        starts = enumerate(self.mission.starts)
        return [
            *(StartPiece(PieceId("starts", n), (at,)) for n, at in starts),
            *self._list_pieces(),
        ]

    @cached_property
    def placement(self) -> Placement:
        exits = {edge for way in self.layout.open_exits for edge in way.edges}
        doors = []
        for number, door in enumerate(self.mission.doors):
            id, edges = PieceId("doors", number), door.edges()
            sides, closes = tuple(at for edge in edges for at in edge), exits.issuperset(edges)
            doors.append(
                DoorPiece(id, sides, edges, door.lock, closes, closes and self.has_ways_out)
            )
        return Placement(self.board, doors, self.pieces)

    @cached_property
    def by_kind(self) -> dict[type[Piece], list[Piece]]:
        """The pieces that are not misplaced."""
        kinds: dict[type[Piece], list[Piece]] = {}
        for piece in (*self.placement.doors, *self.placement.pieces):
            kinds.setdefault(type(piece), []).append(piece)
        return kinds

    @cached_property
    def terrain(self) -> list[TerrainPiece]:
        return [piece for piece in self.placement.pieces if isinstance(piece, TerrainPiece)]

    @cached_property
    def door_edges(self) -> dict[DoorPiece, Passages]:
        return {d: Passages.of(self.board.numbering, d.edges) for d in self.placement.doors}

    @cached_property
    def setup(self) -> State:
        """The state in which a game begins."""
        figures = [piece for piece in self.placement.pieces if isinstance(piece, FigurePiece)]
        return State(
            active=frozenset(self._active_at_setup()),
            figures=frozenset(Figure(piece.id, *piece.pose, piece.monster_id) for piece in figures),
        )

    @cached_property
    def _ground_ids(self) -> frozenset[PieceId]:
        return frozenset(piece.id for piece in (*self.layout.tiles.values(), *self.terrain))

    def ground(self, state: State) -> Ground:
        absent = state.absent & self._ground_ids
        if absent not in self._grounds:
            self._grounds[absent] = Ground(self, absent)
        return self._grounds[absent]

    def footprint(self, figure: Figure) -> Mask:
        if (pose := (figure.at, figure.size)) not in self._footprints:
            self._footprints[pose] = self.board.numbering.mask(figure.spaces)
        return self._footprints[pose]

    def _token(self, id: PieceId, token_id: str, spaces: tuple[Space, ...]) -> TokenPiece:
        pack = self.pack
        token = pack.get(Token, token_id) or pack.get(Weapon, token_id)
        # A misspelt key still opens its door, so that the mistake is reported only once.
        is_misspelt = not (token or pack.entry(Token.kind, token_id))
        meant = nearest(token_id, pack.ids(Token.kind)) if is_misspelt else None
        return TokenPiece(id, spaces, token_id, token, meant)

    def _figure(self, id: PieceId, monster_id: str, at: Space, rotate: int) -> FigurePiece:
        monster = self.pack.get(self.monster_model, monster_id)
        if monster is None:
            return FigurePiece(id, (at,), monster_id, None, tuple(Terrain))
        if self.is_lenient and "size" in monster.unverified:
            monster = monster.model_copy(update={"size": (1, 1)})
        spaces = rectangle(at, turned_size(monster.size, rotate))
        return FigurePiece(id, spaces, monster_id, monster, self._also_stands_on(monster))

    def _also_stands_on(self, monster: Monster) -> tuple[Terrain, ...]:
        return ()
