"""What a mission takes from the box, against what the box holds."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from authoring.findings import Fault, FieldPath
from authoring.games.doom.model.documents import DoomMission, Token, Weapon
from authoring.model.document import Document
from authoring.model.tile import Tile
from authoring.packs.pack import Pack


class Stock(NamedTuple):
    """One kind of piece in the box."""

    name: str
    """In the plural, as messages say it."""
    number: int | None
    """None if there is no known limit."""
    is_verified: bool = True
    advice: str = "use fewer"
    area: str = ""
    """The part of the map that it is for, if each part has the whole stock."""


def stock_of(pack: Pack, document: Document | None, field: str, name: str) -> Stock:
    """The number in a document's field, for as many boxes as the pack has."""
    count = getattr(document, field, None)
    if document is None or count is None:
        return Stock(name, None)
    more = (
        "the pack's 'boxes'"
        if pack.is_from_the_box(document)
        else f"the {document.kind}'s '{field}'"
    )
    return Stock(
        name,
        count * pack.boxes_of(document),
        field not in document.unverified,
        f"use fewer, or raise {more}",
    )


def once_for_a_pack(find: Callable[[Pack, str], Stock]) -> Callable[[Pack, str], Stock]:
    """Every mission of a pack asks about the same few pieces."""

    def lookup(pack: Pack) -> Callable[[str], Stock]:
        return cache(partial(find, pack))

    return lambda pack, id: pack.derived(lookup)(id)


@once_for_a_pack
def tile_stock(pack: Pack, id: str) -> Stock:
    return stock_of(pack, pack.get(Tile, id), "copies", f"copies of the tile {id}")


@once_for_a_pack
def token_stock(pack: Pack, id: str) -> Stock:
    token = pack.get(Token, id)
    field = "count" if token else "tokens"
    return stock_of(pack, token or pack.get(Weapon, id), field, f"{id} tokens")


def tiles_and_tokens(mission: DoomMission, pack: Pack) -> Iterator[tuple[FieldPath, Stock]]:
    for index, tile in enumerate(mission.tiles):
        yield ("tiles", index), tile_stock(pack, tile.tile)
    for index, token in enumerate(mission.tokens):
        yield ("tokens", index), token_stock(pack, token.token)


class Shortage(NamedTuple):
    stock: Stock
    path: FieldPath
    """The first entry too many."""
    needed: int


def shortages(taken: Sequence[tuple[FieldPath, Stock]]) -> Iterator[Shortage]:
    paths: dict[Stock, list[FieldPath]] = {}
    for path, stock in taken:
        paths.setdefault(stock, []).append(path)
    for stock, own in paths.items():
        if stock.number is not None and len(own) > stock.number:
            yield Shortage(stock, own[stock.number], len(own))


def shortage(first: Shortage, needed: int, when: str) -> Fault:
    stock = first.stock
    where = f" in {stock.area}" if stock.area else ""
    return Fault(
        first.path,
        f"the mission needs {needed} {stock.name}{where}{when}, but there "
        f"{'is' if stock.number == 1 else 'are'} only {stock.number}",
        stock.advice,
        doubt="" if stock.is_verified else "that count",
    )


def group_faults(
    groups: Sequence[Mapping[str, int]], stock_for: Callable[[str], Stock]
) -> Iterator[Fault]:
    """A fault for each of a card's `groups` that has more figures than there are."""
    for index, group in enumerate(groups):
        stocks = [(stock_for(id), count) for id, count in group.items()]
        short = [(s, count) for s, count in stocks if s.number is not None and count > s.number]
        if short:
            stock, count = min(short, key=lambda pair: not pair[0].is_verified)
            yield Fault(
                ("groups", index),
                f"this group needs {count} {stock.name}, but the supply is {stock.number}",
                stock.advice,
                doubt="" if stock.is_verified else "that count",
            )
