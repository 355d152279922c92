"""What a DOOM 2016 mission takes from the box."""

from collections.abc import Iterator

from authoring.findings import FieldPath
from authoring.games.doom.views.supply import Stock, once_for_a_pack, stock_of, tiles_and_tokens
from authoring.games.doom2016.core.map import Map2016
from authoring.games.doom2016.model.cards import BoxContents2016, Demon
from authoring.packs.pack import Pack


@once_for_a_pack
def box_stock(pack: Pack, field: str) -> Stock:
    """Of `doors`, `portals` or `teleporters`."""
    return stock_of(pack, pack.get(BoxContents2016, "box"), field, field)


@once_for_a_pack
def figure_stock(pack: Pack, id: str) -> Stock:
    return stock_of(pack, pack.get(Demon, id), "figures", f"{id} figures")


def pieces_taken(map: Map2016) -> Iterator[tuple[FieldPath, Stock]]:
    mission, pack = map.mission, map.pack
    yield from tiles_and_tokens(mission, pack)
    for field in ("doors", "portals", "teleporters"):
        stock = box_stock(pack, field)
        yield from (((field, index), stock) for index in range(len(getattr(mission, field))))
    for index, figure in enumerate(mission.figures):
        yield ("figures", index), figure_stock(pack, figure.figure)
