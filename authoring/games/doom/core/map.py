"""A mission's map, compiled once for all the states that a game on it can be in."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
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
    ZonePiece,
)
from authoring.games.doom.core.placement import Placement
from authoring.games.doom.core.presence import Presence
from authoring.games.doom.core.state import Figure, State
from authoring.games.doom.model.documents import (
    DoomMission,
    MapEntry,
    Monster,
    ScriptCard,
    Token,
    Weapon,
)
from authoring.grid import Size, Space, Terrain, rectangle, turned_size
from authoring.packs.pack import Pack
from authoring.spelling import nearest


class Ground:
    """The tiles and terrain that are on the table. They seldom change, so states share this."""

    def __init__(
        self, map: "DoomMap", absent: frozenset[PieceId], moved: Mapping[PieceId, Space]
    ) -> None:
        board, self._doors, self._look = map.board, map.placement.doors, map.lines_of_sight
        laid = [p.moved_to(moved.get(p.id, p.at)) for p in map.terrain if p.id not in absent]
        tiles = {n: tile.shape for n, tile in map.layout.tiles.items() if tile.id not in absent}
        self.lacks_tiles = len(tiles) < len(map.layout.tiles)
        board = Assembly(tiles).numbered(board.numbering) if self.lacks_tiles else board
        self.board = board = board.overlaid((piece.spaces, piece.terrain) for piece in laid)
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
        self.presence = Presence(mission)
        self.marked = self.presence.marked
        self.layout = Layout(mission, pack)
        self.board = self.layout.most_open_board if is_lenient else self.layout.assembly.board
        """With every tile laid."""
        self.grounds: dict[object, Ground] = {}
        self._footprints: dict[tuple[Space, Size], Mask] = {}

    @abstractmethod
    def _list_pieces(self) -> Iterable[Piece]:
        """Everything but tiles, doors, terrain, zones and starts, lowest first."""

    @staticmethod
    @abstractmethod
    def lines_of_sight(rays: Rays, origin: Space) -> Lines:
        """The lines by which this game judges sight."""

    @staticmethod
    @abstractmethod
    def health_of(monster: Monster) -> int | None:
        """The damage from a script that frags it, if that is known."""

    def _active_at_setup(self) -> Iterable[PieceId]:
        return ()

    @property
    def script_cards(self) -> dict[str, ScriptCard]:
        """The cards whose scripts join the mission's, by the field that names each."""
        return {}

    @property
    def has_all_cards(self) -> bool:
        """False if a card that may hold a script is unknown or broken."""
        return True

    def can_summon(self, marines: int) -> bool:
        """Whether the invader can bring on figures that the mission does not list."""
        return True

    def entry(self, id: PieceId) -> MapEntry:
        """What the mission says of a piece. A start has the defaults."""
        return self.presence.entry(id)

    @cached_property
    def lenient(self) -> Self:
        """The same map with every unverified fact at its kindest.

        A fault that it does not have is one that a correction could remove.
        """
        return type(self)(self.mission, self.pack, is_lenient=True)

    @property
    def has_kinder_twin(self) -> bool:
        """Whether the ground of `lenient` differs."""
        one, other = self.board, self.layout.most_open_board
        return (one.terrain, one.unwalled, one.edge_terrain) != (
            other.terrain,
            other.unwalled,
            other.edge_terrain,
        )

    @cached_property
    def pieces(self) -> list[Piece]:
        """All but tiles and doors, lowest first, and misplaced ones included."""
        mission = self.mission
        return [
            *(
                TerrainPiece(PieceId("terrain", n), rectangle(t.at, t.size), Terrain(t.kind))
                for n, t in enumerate(mission.terrain)
            ),
            *(
                ZonePiece(PieceId("zones", n), rectangle(zone.at, zone.size))
                for n, zone in enumerate(mission.zones)
            ),
            *(StartPiece(PieceId("starts", n), (at,)) for n, at in enumerate(mission.starts)),
            *self._list_pieces(),
        ]

    @cached_property
    def placement(self) -> Placement:
        exits = {edge for way in self.layout.open_exits for edge in way.edges}
        doors = []
        for number, door in enumerate(self.mission.doors):
            id, edges = PieceId("doors", number), door.edges()
            sides, closes = tuple(at for edge in edges for at in edge), exits.issuperset(edges)
            is_way_out = closes and self.has_ways_out
            doors.append(DoorPiece(id, sides, edges, door.lock, closes, is_way_out, door.sealed))
        return Placement(self.board, doors, self.pieces, self.presence)

    @cached_property
    def by_id(self) -> dict[PieceId, Piece]:
        """Every piece, tile and door, misplaced ones included."""
        placement = self.placement
        doors = sorted((*placement.doors, *placement.misplaced_doors), key=lambda door: door.id)
        return {piece.id: piece for piece in (*self.layout.tiles.values(), *doors, *self.pieces)}

    @cached_property
    def by_kind(self) -> dict[type[Piece], list[Piece]]:
        """The pieces that are not misplaced."""
        kinds: dict[type[Piece], list[Piece]] = {}
        for piece in (*self.placement.doors, *self.placement.pieces):
            kinds.setdefault(type(piece), []).append(piece)
        return kinds

    @cached_property
    def keys(self) -> frozenset[str]:
        """The ids of the keys that its doors need."""
        return frozenset(door.key for door in self.placement.doors if door.key)

    @cached_property
    def monster_ids(self) -> list[str]:
        """Every kind of figure that the invader has."""
        return self.pack.ids(self.monster_model.kind)

    @cached_property
    def terrain(self) -> list[TerrainPiece]:
        return [piece for piece in self.placement.pieces if isinstance(piece, TerrainPiece)]

    @cached_property
    def door_edges(self) -> dict[DoorPiece, Passages]:
        return {d: Passages.of(self.board.numbering, d.edges) for d in self.placement.doors}

    @cached_property
    def setup(self) -> State:
        """The state in which a game begins, with the most marines."""
        return self.setup_for(self.mission.squads[-1])

    def setup_for(self, marines: int) -> State:
        """As the entries say, before any trigger fires."""
        return self.state_without(self.presence.absent_at_setup(marines), marines)

    def state_without(self, absent: frozenset[PieceId], marines: int) -> State:
        """With every other piece on the map as its entry says."""
        figures = (p for p in self.placement.pieces if isinstance(p, FigurePiece))
        return State(
            absent,
            frozenset(self._active_at_setup()),
            frozenset(Figure(p.id, *p.pose, p.monster_id) for p in figures if p.id not in absent),
            marines=marines,
        )

    @cached_property
    def _ground_ids(self) -> frozenset[PieceId]:
        return frozenset(piece.id for piece in (*self.layout.tiles.values(), *self.terrain))

    def ground(self, state: State) -> Ground:
        absent = state.absent & self._ground_ids
        moved = state.moved and frozenset(p for p in state.moved if p[0] in self._ground_ids)
        if (absent, moved) not in self.grounds:
            self.grounds[absent, moved] = Ground(self, absent, dict(moved))
        return self.grounds[absent, moved]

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
