"""The pieces of a DOOM 2004 scenario, and the areas that walls and doors divide it into."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from authoring.board.rays import Lines, Rays
from authoring.games.doom.core.map import DoomMap
from authoring.games.doom.core.pieces import (
    EncounterPiece,
    GoalPiece,
    Piece,
    PieceId,
    PropPiece,
    TeleporterPiece,
)
from authoring.games.doom.model.documents import Monster
from authoring.games.doom2004.model.cards import Invader, Token2004
from authoring.games.doom2004.model.mission import Area, Scenario
from authoring.grid import Space, rectangle, turned_size, xy


@dataclass(frozen=True, eq=False)
class MapArea:
    """A part of the map that is revealed as one."""

    spaces: frozenset[Space]
    described: Area | None = None
    """What the scenario says of it, if anything."""
    number: int | None = None
    """Its place in the scenario's `areas`, from 1."""

    @property
    def id(self) -> str:
        return (self.described and self.described.id) or str(self.number or xy(min(self.spaces)))


class Map2004(DoomMap):
    mission: Scenario
    has_ways_out = True
    monster_model = Invader

    @staticmethod
    def lines_of_sight(rays: Rays, origin: Space) -> Lines:
        return rays.by_centres(origin)

    @staticmethod
    def health_of(monster: Monster) -> int | None:
        return monster.wounds if isinstance(monster, Invader) else None

    def _list_pieces(self) -> Iterator[Piece]:
        mission = self.mission
        for n, teleporter in enumerate(mission.teleporters):
            yield TeleporterPiece(PieceId("teleporters", n), (teleporter.at,), teleporter.color)
        for n, goal in enumerate(mission.goals):
            yield GoalPiece(PieceId("goals", n), (goal.at,), goal.id)
        for n, each in enumerate(mission.encounters):
            yield EncounterPiece(PieceId("encounters", n), (each.at,), each.id, each.gives)
        for n, placed in enumerate(mission.tokens):
            id, token = PieceId("tokens", n), self.pack.get(Token2004, placed.token)
            size = turned_size((token.length if token else 1, 1), placed.rotate)
            if token and token.role != "equipment":
                yield PropPiece(id, rectangle(placed.at, size), token, token.role)
            else:
                yield self._token(id, placed.token, rectangle(placed.at, size))
        for n, figure in enumerate(mission.figures):
            piece = self._figure(PieceId("figures", n), figure.figure, figure.at, figure.rotate)
            yield replace(piece, color=figure.color)

    @cached_property
    def area_at(self) -> dict[Space, MapArea]:
        board, areas = self.board, dict[Space, MapArea]()
        passages = board.ignoring_terrain.without(self.placement.doors_at)
        numbering = board.numbering
        named = [(area.at, area, n) for n, area in enumerate(self.mission.areas, start=1)]
        for at, described, number in (*named, *((at, None, None) for at in board.terrain)):
            if at in board.terrain and at not in areas:
                spaces = frozenset(numbering.spaces(passages.flood(numbering.mask([at]))))
                areas |= dict.fromkeys(spaces, MapArea(spaces, described, number))
        return {at: areas[at] for at in board.terrain}
