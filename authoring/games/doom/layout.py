"""A mission's tiles, looked up and laid out."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from authoring import limits
from authoring.board.board import Board
from authoring.board.tiles import Assembly, Opening, Shape, shape_of
from authoring.games.doom.documents import DoomMission
from authoring.grid import Box, Edge, Space, Terrain, edges_of
from authoring.model.tile import Face, Tile
from authoring.packs.pack import Pack
from authoring.phrases import listed, quoted


@dataclass(frozen=True, eq=False)
class LaidTile:
    index: int
    """Its place in the mission's `tiles`."""
    tile: Tile
    face_name: str
    face: Face
    shape: Shape

    @property
    def label(self) -> str:
        """`05A`, as the game's books write it, or `pump-room A`."""
        if self.tile.id.isdigit():
            return self.tile.id + self.face_name
        return f"{self.tile.id} {self.face_name}" if len(self.tile.faces) > 1 else self.tile.id

    def doubts(self, aspect: str) -> bool:
        return aspect in self.face.unverified or "faces" in self.tile.unverified


class Layout:
    def __init__(self, mission: DoomMission, pack: Pack) -> None:
        self.mission = mission
        self.tiles: dict[int, LaidTile] = {}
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
            reach = Box.around((placed.at, mission.tiles[0].at)).size
            if spaces > limits.MAP_SPACES or max(reach) > limits.MAP_SIDE:
                self.too_large_at = index
                break
            self.tiles[index] = LaidTile(index, tile, placed.face, face, shape.moved(placed.at))
        self.assembly = Assembly({index: laid.shape for index, laid in self.tiles.items()})

    @property
    def unassembled(self) -> str:
        if self.missing:
            placed = self.mission.tiles[self.missing[0]]
            return f"face {placed.face} of the tile {quoted(placed.tile)} is unknown or broken"
        if self.too_large_at is not None:
            return "the map is past the limits of size"
        if overlaps := self.assembly.overlaps:
            one, other = (self.tiles[at].label for at in (overlaps[0].later, overlaps[0].earlier))
            return f"the tiles {one} and {other} overlap"
        return ""

    def tile_at(self, space: Space) -> LaidTile | None:
        index = self.assembly.tile_at.get(space)
        return None if index is None else self.tiles[index]

    @cached_property
    def loose_exits(self) -> list[tuple[LaidTile, Opening]]:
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

    def doubt(self, *aspects: str, at: Iterable[Space] | None = None) -> str:
        """Names the unverified `terrain` or `exits` of the tiles at some spaces, or of all."""
        tiles = (
            list(self.tiles.values()) if at is None else list(filter(None, map(self.tile_at, at)))
        )
        phrases = []
        for aspect in aspects:
            if labels := dict.fromkeys(laid.label for laid in tiles if laid.doubts(aspect)):
                noun = "exit layout" if aspect == "exits" else aspect
                phrases.append(f"the {noun} of {listed(labels, most=4)}")
        return " or ".join(phrases)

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
                could_open.setdefault(edge, set()).add(laid.index)
        unwalled.update(edge for edge, tiles in could_open.items() if len(tiles) == 2)
        return Board(terrain, unwalled, edge_terrain)
