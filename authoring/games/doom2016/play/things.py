"""The tokens, teleporters, portals and zones that are on the map in one state."""

from collections.abc import Iterable
from functools import cached_property

from authoring.board.masks import Mask, union
from authoring.games.doom.core.pieces import (
    PieceId,
    PortalPiece,
    TeleporterPiece,
    TokenPiece,
)
from authoring.games.doom.core.state import State
from authoring.games.doom2016.core.position import Position2016
from authoring.games.doom2016.play.battlefield import Battlefield
from authoring.games.doom2016.play.scenario import Scenario2016


class Things:
    """It is made anew when the state changes, so each answer is worked out on first use."""

    def __init__(self, scenario: Scenario2016, state: State) -> None:
        self._scenario, self._state = scenario, state
        self.field = scenario.battlefields.of(state)
        self._is_plain = not (
            state.moved or state.carried or self.field.position.ground.lacks_tiles
        )

    @cached_property
    def position(self) -> Position2016:
        return self._scenario.setup.after(self._state)

    @cached_property
    def with_doors_open(self) -> Battlefield:
        doors = (door.id for door in self.field.doors)
        return self._scenario.battlefields.of(self._state.without(*doors))

    def spaces(self, id: PieceId) -> Mask:
        """Those of a piece that lies on the map; 0 for one that is absent or carried."""
        if self._is_plain and id.field != "figures":
            return 0 if id in self._state.absent else self._scenario.battlefields.spaces_of(id)
        position, piece = self.position, self._scenario.map.by_id[id]
        if not position.has(piece) or any(id == token for token, _ in self._state.carried):
            return 0
        return position.mask([position.now(piece)]) & position.ground.spaces

    def _lying(self, ids: Iterable[PieceId]) -> dict[PieceId, Mask]:
        absent = self._state.absent
        return {id: at for id in ids if id not in absent and (at := self.spaces(id))}

    @cached_property
    def teleporters(self) -> dict[PieceId, Mask]:
        return self._lying(self._scenario.listed(TeleporterPiece))

    @cached_property
    def active(self) -> Mask:
        """The spaces of the active teleporters."""
        active = (at for id, at in self.teleporters.items() if id in self._state.active)
        return union(active) & self.field.walkable

    @cached_property
    def portals(self) -> dict[PieceId, Mask]:
        return self._lying(self._scenario.listed(PortalPiece))

    @cached_property
    def pick_ups(self) -> dict[PieceId, Mask]:
        """Weapons, health packs and tokens to carry."""
        scenario = self._scenario
        ids = scenario.listed(TokenPiece)
        return self._lying(
            i for i in ids if i in scenario.pick_ups or scenario.script.is_carried(i)
        )

    @cached_property
    def escorted(self) -> dict[PieceId, Mask]:
        scenario = self._scenario
        return self._lying(filter(scenario.script.escort_steps, scenario.listed(TokenPiece)))

    @cached_property
    def keys(self) -> dict[str, Mask]:
        """Where the keys lie that the marines lack."""
        found: dict[str, Mask] = {}
        if wanted := self._scenario.map.keys - self._state.keys:
            for id, at in self._lying(self._scenario.listed(TokenPiece)).items():
                if (key := self._scenario.map.by_id[id].document_id) in wanted:
                    found[key] = found.get(key, 0) | at
        return found

    @cached_property
    def zones(self) -> Mask:
        """Where a step may set a trigger off."""
        scenario = self._scenario
        names = (trigger.zone for trigger in scenario.events.triggers("enter", "bring"))
        ids = [id for name in names for id in scenario.script.named(name, "place")]
        is_moving = any(id.field == "figures" for id in ids)
        return -1 if is_moving else union(self._lying(ids).values())

    @cached_property
    def eventful(self) -> Mask:
        """Where something may happen when a marine arrives."""
        return union(self.teleporters.values()) & ~self.active | union(self.keys.values())
