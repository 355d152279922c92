"""The things that a mission puts on its map, and whether they may be where they are."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

from authoring.findings import FieldPath
from authoring.games.doom.documents import Monster, Token, Weapon
from authoring.grid import Edge, Size, Space, rectangle, turned_size
from authoring.packs.pack import Pack
from authoring.phrases import nearest
from authoring.render.picture import Color, DoorMark, Mark


class Footing(Enum):
    """What a piece may be on."""

    GROUND = auto()
    AIR = auto()
    """Also impassable terrain."""
    ANY_TERRAIN = auto()


@dataclass(frozen=True, eq=False)
class Piece:
    mark: Mark
    name: str
    """What messages call it: "the objective token"."""
    must_be_reached: bool = False
    gives: tuple[str, ...] = ()
    """The ids of the tokens that marines get here."""
    footing: Footing = Footing.GROUND
    fills: Literal["obstacle", "barrel"] | None = None
    monster: Monster | None = None

    @property
    def spaces(self) -> tuple[Space, ...]:
        return self.mark.spaces

    @property
    def at(self) -> Space:
        return self.mark.spaces[0]

    @property
    def path(self) -> FieldPath:
        return self.mark.path

    @property
    def role(self) -> str:
        return self.mark.role


@dataclass(frozen=True, eq=False)
class PlacedDoor:
    path: FieldPath
    edges: tuple[Edge, ...]
    lock: Color | None
    closes_exit: bool = False
    """True if it stands on an exit that joins no tile, so that no figure passes it."""
    is_way_out: bool = False

    @property
    def spaces(self) -> tuple[Space, ...]:
        return tuple(space for edge in self.edges for space in edge)

    @property
    def key(self) -> str | None:
        may_open = self.is_way_out or not self.closes_exit
        return f"{self.lock}-key" if self.lock and may_open else None

    @property
    def mark(self) -> DoorMark:
        label = f"{self.lock} locked door" if self.lock else "door"
        return DoorMark(self.edges, label + " (way out)" * self.is_way_out, self.lock, self.path)


@dataclass(frozen=True)
class Misplacement:
    reason: str
    spaces: tuple[Space, ...]
    culprits: tuple[Space, ...] = ()


def symbol_for(document: Token | Weapon | Monster) -> str:
    """Its own symbol, else the start of a one-word name, else the name's initials."""
    words = document.name.split() or ["?"]
    made = words[0][:3] if len(words) == 1 else "".join(word[0] for word in words[:3])
    symbol = document.symbol or (made if isinstance(document, Monster) else made.lower())
    # A wide or invisible character would push the rest of its row out of line.
    narrow = "".join(c if c.isprintable() and c < "\u1100" else "?" for c in symbol[:3])
    return f"{narrow:^3}"


def token_piece(pack: Pack, id: str, path: FieldPath, spaces: tuple[Space, ...]) -> Piece:
    document = pack.get(Token, id) or pack.get(Weapon, id)
    if document is None:
        # Take a slip for what it was meant to be, so that it is reported only once.
        meant = nearest(id, pack.ids("token")) if not pack.entry("token", id) else None
        mark = Mark("token", spaces, " ? ", f"unknown token {id}", "grey", path)
        return Piece(mark, f"the {id} token", gives=(id, meant) if meant else (id,))
    color: Color = document.color if isinstance(document, Token) else "yellow"
    mark = Mark("token", spaces, symbol_for(document), document.name, color, path)
    return Piece(mark, f"the {id} token", must_be_reached=True, gives=(id,))


def figure_piece(
    monster: Monster | None, id: str, path: FieldPath, at: Space, rotate: int, footing: Footing
) -> Piece:
    if monster is None:
        mark = Mark("figure", (at,), " ? ", f"unknown figure {id}", "grey", path)
        return Piece(mark, f"the {id}", footing=Footing.ANY_TERRAIN)
    size: Size = turned_size(monster.size, rotate)
    mark = Mark("figure", rectangle(at, size), symbol_for(monster), monster.name, "purple", path)
    return Piece(mark, f"the {id}", footing=footing, monster=monster)


def start_piece(index: int, at: Space) -> Piece:
    return Piece(
        Mark("start", (at,), " @ ", "marine start", "green", ("starts", index)), "the start"
    )
