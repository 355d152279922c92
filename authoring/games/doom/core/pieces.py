"""The things that a mission puts on the table."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

from authoring.board.footprints import Pose
from authoring.board.tiles import Shape
from authoring.colors import Color
from authoring.games.doom.model.documents import Monster, Primary, Token, Weapon
from authoring.grid import Box, Edge, Space, Terrain
from authoring.model.tile import Face, Tile


class PieceId(NamedTuple):
    """Names a piece in every state of a game. It is also the piece's path in its mission."""

    field: str
    """The mission's list, such as `doors`."""
    number: int
    """Its place in that list, from 0."""


@dataclass(frozen=True, eq=False)
class Piece:
    """One entry of a mission, with its documents looked up. It never changes during play."""

    id: PieceId
    spaces: tuple[Space, ...]

    @property
    def at(self) -> Space:
        return self.spaces[0]

    @property
    def gives(self) -> tuple[str, ...]:
        """The ids of the tokens that marines get here."""
        return ()

    @property
    def document_id(self) -> str:
        """The id of its token or its demon, if it is one."""
        return ""

    @property
    def is_barrier(self) -> bool:
        """Whether it is solid terrain, an obstacle or a barrel."""
        return False

    def moved_to(self, at: Space) -> Self:
        dx, dy = at[0] - self.at[0], at[1] - self.at[1]
        if not (dx or dy):
            return self
        return replace(self, spaces=tuple((x + dx, y + dy) for x, y in self.spaces))


@dataclass(frozen=True, eq=False)
class TilePiece(Piece):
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
        """Whether its `terrain` or its `exits` are unverified."""
        return aspect in self.face.unverified or "faces" in self.tile.unverified


@dataclass(frozen=True, eq=False)
class TerrainPiece(Piece):
    """Terrain that is laid over the tiles. Of two kinds on a space, the harder counts."""

    terrain: Terrain

    @property
    def is_barrier(self) -> bool:
        return self.terrain is not Terrain.DIFFICULT


@dataclass(frozen=True, eq=False)
class ZonePiece(Piece):
    """Spaces that triggers can name."""


@dataclass(frozen=True, eq=False)
class DoorPiece(Piece):
    """Its spaces are those on both sides."""

    edges: tuple[Edge, ...]
    lock: Primary | None
    closes_exit: bool
    """True if it stands on an exit that joins no tile, so that no figure passes it."""
    is_way_out: bool
    is_sealed: bool = False

    @property
    def has_handle(self) -> bool:
        """Whether a figure can open it, given its key."""
        return not self.is_sealed and (self.is_way_out or not self.closes_exit)

    @property
    def key(self) -> str | None:
        """The id of the token that unlocks it."""
        return f"{self.lock}-key" if self.lock and self.has_handle else None


class StartPiece(Piece):
    pass


@dataclass(frozen=True, eq=False)
class TeleporterPiece(Piece):
    color: Primary | None = None
    """In DOOM 2004, it leads to the other teleporter of this color."""


@dataclass(frozen=True, eq=False)
class PortalPiece(Piece):
    tier: Primary


@dataclass(frozen=True, eq=False)
class GoalPiece(Piece):
    own_id: str | None
    """The `id` that its entry has, if any."""


@dataclass(frozen=True, eq=False)
class EncounterPiece(Piece):
    own_id: str | None
    gifts: tuple[str, ...]

    @property
    def gives(self) -> tuple[str, ...]:
        return self.gifts


@dataclass(frozen=True, eq=False)
class TokenPiece(Piece):
    """Something that marines can pick up or use."""

    token_id: str
    token: Token | Weapon | None
    """None if the id names nothing."""
    meant: str | None = None
    """For an unknown id, the token that it is probably a misspelling of."""

    @property
    def gives(self) -> tuple[str, ...]:
        return (self.token_id, self.meant) if self.meant else (self.token_id,)

    @property
    def document_id(self) -> str:
        return self.token_id


@dataclass(frozen=True, eq=False)
class PropPiece(Piece):
    """Scenery. An obstacle or a barrel fills its spaces."""

    token: Token
    role: Literal["obstacle", "barrel", "waste", "duct"]

    @property
    def is_barrier(self) -> bool:
        return self.role in ("obstacle", "barrel")

    @property
    def document_id(self) -> str:
        return self.token.id


@dataclass(frozen=True, eq=False)
class FigurePiece(Piece):
    monster_id: str
    monster: Monster | None
    """None if the id names nothing."""
    may_stand_on: tuple[Terrain, ...] = ()
    """Besides floor and difficult terrain."""
    color: Color | None = None
    """In DOOM 2004, it is placed only if the marine of this color plays."""

    @property
    def document_id(self) -> str:
        return self.monster_id

    @property
    def pose(self) -> Pose:
        return self.at, Box.around(self.spaces).size
