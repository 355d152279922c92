"""A mission's tiles, looked up and laid out."""

from functools import cached_property

from authoring import limits
from authoring.board.board import Board
from authoring.board.tiles import Assembly, Opening, shape_of
from authoring.games.doom.core.pieces import PieceId, TilePiece
from authoring.games.doom.model.documents import DoomMission
from authoring.grid import Edge, Space, Terrain, edges_of
from authoring.model.tile import Tile
from authoring.packs.pack import Pack


class Layout:
    """A mission's tiles side by side, as far as they can be put together."""

    def __init__(self, mission: DoomMission, pack: Pack) -> None:
        self.mission = mission
        self.tiles: dict[int, TilePiece] = {}
        self.missing: list[int] = []
        """The tiles that are unknown or broken, or lack the face."""
        self.too_large_at: int | None = None
        """The tile at which the map passes its limits."""
        spaces = 0
        for index, placed in enumerate(mission.tiles):
            tile = pack.get(Tile, placed.tile)
            if tile is None or placed.face not in tile.faces:
                self.missing.append(index)
                continue
            face = tile.faces[placed.face]
            shape = shape_of(face, placed.rotate)
            spaces += len(shape.terrain)
            (x, y), (first_x, first_y) = placed.at, mission.tiles[0].at
            apart = max(abs(x - first_x), abs(y - first_y))
            if spaces > limits.MAP_SPACES or apart >= limits.MAP_SIDE:
                self.too_large_at = index
                break
            id, shape = PieceId("tiles", index), shape.moved(placed.at)
            self.tiles[index] = TilePiece(id, tuple(shape.terrain), tile, placed.face, face, shape)
        self.assembly = Assembly({index: laid.shape for index, laid in self.tiles.items()})

    @property
    def is_assembled(self) -> bool:
        return not (self.missing or self.too_large_at is not None or self.assembly.overlaps)

    def tile_at(self, space: Space) -> TilePiece | None:
        index = self.assembly.tile_at.get(space)
        return None if index is None else self.tiles[index]

    @cached_property
    def loose_exits(self) -> list[tuple[TilePiece, Opening]]:
        """The exits that are not joined along their whole length."""
        joints = self.assembly.joints
        return [
            (laid, way)
            for laid in self.tiles.values()
            for way in laid.shape.exits
            if not joints.issuperset(way.edges)
        ]

    @property
    def open_exits(self) -> list[Opening]:
        """The exits that face no tile."""
        return [way for _, way in self.loose_exits if self.faces_nothing(way)]

    def faces_nothing(self, way: Opening) -> bool:
        return self.assembly.tile_at.keys().isdisjoint(way.beyond)

    @cached_property
    def most_open_board(self) -> Board:
        """The board as it would be if every unverified terrain and exit were kind to us."""
        board = self.assembly.board
        terrain, unwalled = dict(board.terrain), set(board.unwalled)
        edge_terrain = dict(board.edge_terrain)
        could_open: dict[Edge, set[int]] = {}
        for laid in self.tiles.values():
            spaces = laid.shape.terrain
            edges = {edge for space in spaces for edge in edges_of(space)}
            inner = {edge for edge in edges if edge[0] in spaces and edge[1] in spaces}
            if laid.doubts("terrain"):
                terrain |= dict.fromkeys(spaces, Terrain.FLOOR)
                unwalled |= inner
                for edge in laid.shape.edge_terrain:
                    del edge_terrain[edge]
            exits = {edge for way in laid.shape.exits for edge in way.edges}
            for edge in edges - inner if laid.doubts("exits") else exits:
                could_open.setdefault(edge, set()).add(laid.id.number)
        unwalled.update(edge for edge, tiles in could_open.items() if len(tiles) == 2)
        return Board.of(terrain, unwalled, edge_terrain)
