"""What a mission takes from the box, against what the box holds."""

from collections.abc import Iterator
from dataclasses import dataclass

from authoring.findings import FieldPath
from authoring.games.doom.documents import DoomMission, Token, Weapon
from authoring.model.document import Document
from authoring.model.tile import Tile
from authoring.packs.pack import Pack


@dataclass(frozen=True)
class Stock:
    """One kind of piece in the box."""

    name: str
    """In the plural, as messages say it."""
    count: int | None
    """None if there is no known limit."""
    is_verified: bool = True


def stock_of(pack: Pack, document: Document | None, field: str, name: str) -> Stock:
    """The number in a document's field, for as many boxes as the pack has."""
    count = getattr(document, field, None)
    if document is None or count is None:
        return Stock(name, None)
    return Stock(name, count * pack.boxes_of(document), field not in document.unverified)


def tile_stock(pack: Pack, id: str) -> Stock:
    return stock_of(pack, pack.get(Tile, id), "copies", f"copies of the tile {id}")


def token_stock(pack: Pack, id: str) -> Stock:
    token = pack.get(Token, id)
    field = "count" if token else "tokens"
    return stock_of(pack, token or pack.get(Weapon, id), field, f"{id} tokens")


def tiles_and_tokens(mission: DoomMission, pack: Pack) -> Iterator[tuple[FieldPath, Stock]]:
    for index, tile in enumerate(mission.tiles):
        yield ("tiles", index), tile_stock(pack, tile.tile)
    for index, token in enumerate(mission.tokens):
        yield ("tokens", index), token_stock(pack, token.token)
