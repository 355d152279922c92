"""The pieces of a DOOM 2016 mission."""

from collections.abc import Iterator
from functools import cached_property

from authoring.board.rays import Lines, Rays
from authoring.games.doom.core.map import DoomMap
from authoring.games.doom.core.pieces import Piece, PieceId, PortalPiece, TeleporterPiece
from authoring.games.doom.model.documents import Monster, ScriptCard
from authoring.games.doom2016.core.objectives import runs_script
from authoring.games.doom2016.model.cards import Demon, Objective, Threat
from authoring.games.doom2016.model.mission import Mission
from authoring.grid import Space, Terrain


class Map2016(DoomMap):
    mission: Mission
    has_ways_out = False
    monster_model = Demon

    @staticmethod
    def lines_of_sight(rays: Rays, origin: Space) -> Lines:
        return rays.by_corners(origin)

    @staticmethod
    def health_of(monster: Monster) -> int | None:
        return monster.health if isinstance(monster, Demon) else None

    def _list_pieces(self) -> Iterator[Piece]:
        mission = self.mission
        for n, teleporter in enumerate(mission.teleporters):
            yield TeleporterPiece(PieceId("teleporters", n), (teleporter.at,))
        for n, portal in enumerate(mission.portals):
            yield PortalPiece(PieceId("portals", n), (portal.at,), portal.tier)
        for n, token in enumerate(mission.tokens):
            yield self._token(PieceId("tokens", n), token.token, (token.at,))
        for n, figure in enumerate(mission.figures):
            yield self._figure(PieceId("figures", n), figure.figure, figure.at, figure.rotate)

    def _active_at_setup(self) -> Iterator[PieceId]:
        mission = self.mission
        yield from (
            PieceId("teleporters", n) for n, t in enumerate(mission.teleporters) if t.active
        )
        yield from (PieceId("portals", n) for n, p in enumerate(mission.portals) if p.face_up)

    @cached_property
    def script_cards(self) -> dict[str, ScriptCard]:
        return {
            field: card
            for field, card in self._cards.items()
            if not isinstance(card, Objective) or runs_script(card, self.mission)
        }

    @cached_property
    def _cards(self) -> dict[str, ScriptCard]:
        objective = self.pack.get(Objective, self.mission.objective)
        cards = {"objective": objective, "threat": self.pack.get(Threat, self.mission.threat)}
        return {field: card for field, card in cards.items() if card}

    @property
    def has_all_cards(self) -> bool:
        return len(self._cards) == bool(self.mission.objective) + bool(self.mission.threat)

    def can_summon(self, marines: int) -> bool:
        return any(portal.exists_with(marines) for portal in self.mission.portals)

    def _also_stands_on(self, monster: Monster) -> tuple[Terrain, ...]:
        if monster.is_large:
            return tuple(Terrain)
        return (Terrain.IMPASSABLE,) if isinstance(monster, Demon) and monster.flying else ()
