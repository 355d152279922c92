"""The areas of a scenario: the parts that walls and doors divide its map into."""

from collections.abc import Iterable
from dataclasses import dataclass

from authoring.board.board import Board
from authoring.board.movement import regions
from authoring.games.doom2004.mission import Area
from authoring.grid import Edge, Space, xy


@dataclass(frozen=True, eq=False)
class MapArea:
    spaces: frozenset[Space]
    described: Area | None
    """What the scenario says of it, if anything."""
    number: int | None
    """Its place in the scenario's `areas`, from 1."""

    @property
    def id(self) -> str:
        return (self.described and self.described.id) or str(self.number or xy(min(self.spaces)))

    @property
    def label(self) -> str:
        if self.described is None:
            return f"the area round {xy(min(self.spaces))}"
        return f"area {self.number}" + (f" ({self.described.name})" if self.described.name else "")


def areas_by_space(
    board: Board, doors: Iterable[Edge], described: Iterable[Area]
) -> dict[Space, MapArea]:
    region_of = regions(board.terrain, board.ignoring_terrain.without(doors).edges)
    members: dict[int, list[Space]] = {}
    for space, region in region_of.items():
        members.setdefault(region, []).append(space)
    areas = {region: MapArea(frozenset(spaces), None, None) for region, spaces in members.items()}
    for number, area in enumerate(described, start=1):
        if area.at in region_of and areas[region := region_of[area.at]].described is None:
            areas[region] = MapArea(areas[region].spaces, area, number)
    return {space: areas[region] for space, region in region_of.items()}
