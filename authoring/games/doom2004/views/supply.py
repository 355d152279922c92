"""What a DOOM 2004 scenario takes from the box."""

from collections.abc import Iterator

from authoring.findings import FieldPath
from authoring.games.doom.views.supply import Stock, stock_of, tiles_and_tokens
from authoring.games.doom2004.core.map import Map2004
from authoring.games.doom2004.model.cards import MARINE_COLORS, BoxContents2004, Invader
from authoring.games.doom2004.views.scene import area_label
from authoring.packs.pack import Pack


def box_stock(pack: Pack, field: str, color: str | None = None) -> Stock:
    """Of `doors` or `encounters`; or, with a color, of `security_doors` or `teleporters`."""
    name = f"{color or ''} {field.replace('_', ' ')}".strip()
    return stock_of(pack, pack.get(BoxContents2004, "box"), field, name)


def figure_stock(pack: Pack, id: str, color: str | None = None) -> Stock:
    stock = stock_of(pack, pack.get(Invader, id), "figures", f"{id} figures")
    if color is None or stock.number is None:
        return stock
    return stock._replace(name=f"{color} {stock.name}", number=-(-stock.number // MARINE_COLORS))


def pieces_taken(map: Map2004) -> Iterator[tuple[FieldPath, Stock]]:
    mission, pack = map.mission, map.pack
    yield from tiles_and_tokens(mission, pack)
    for index, door in enumerate(mission.doors):
        yield (
            ("doors", index),
            box_stock(pack, "security_doors" if door.lock else "doors", door.lock),
        )
    for index, teleporter in enumerate(mission.teleporters):
        yield ("teleporters", index), box_stock(pack, "teleporters", teleporter.color)
    for index in range(len(mission.encounters)):
        yield ("encounters", index), box_stock(pack, "encounters")
    for index, figure in enumerate(mission.figures):
        for color in dict.fromkeys((figure.color, None)):
            stock = figure_stock(pack, figure.figure, color)
            if mission.areas:  # figures are reused from area to area
                area = map.area_at.get(figure.at)
                stock = stock._replace(area=area_label(area) if area else "no area")
            else:
                stock = stock._replace(
                    advice=f"{stock.advice}, or list 'areas': each is counted apart"
                )
            yield ("figures", index), stock
