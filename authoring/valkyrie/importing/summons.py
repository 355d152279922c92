"""The spawns that stand for a portal's groups. In a mission, those come from the invasion card."""

from collections import Counter
from collections.abc import Iterator
from typing import TypeAlias

from authoring import limits
from authoring.grid import Space
from authoring.valkyrie.format.scenario import Component
from authoring.valkyrie.importing.board import BoardPiece, ScenarioBoard
from authoring.valkyrie.importing.deeds import Deed, Deeds, MapChange, Summon, rewritten
from authoring.valkyrie.importing.figures import SpawnedFigures
from authoring.valkyrie.importing.flow import EventFlow

PortalGroup: TypeAlias = tuple[str, frozenset[tuple[str, int]]]
"""A tier, and how many of each demon."""

_NEAR = 2


class PortalSpawns:
    def __init__(self, flow: EventFlow, board: ScenarioBoard, figures: SpawnedFigures) -> None:
        self._flow, self._board, self._spawned = flow, board, figures
        self.portals: dict[Component, BoardPiece] = {}
        """By spawn: those that a click on a portal brings near it, and those that chance picks
        on its space. A unique monster is a figure of the mission."""
        portals = [piece for piece in board.pieces if piece.list == "portals"]
        for portal in portals:
            for spawn in filter(_is_plain_spawn, flow.reach(portal.components)):
                if self._distance(spawn, portal) <= _NEAR:
                    self._prefer(spawn, portal)
        self.are_clicked = bool(self.portals)
        by_space = {portal.fields["at"]: portal for portal in reversed(portals)}
        by_chance = (event for event in flow.reached if event.section.flag("randomevents"))
        for spawn in filter(_is_plain_spawn, flow.reach(by_chance, self._unless_asking)):
            if spawn.has_place and spawn.spot.space in by_space:
                self._prefer(spawn, by_space[spawn.spot.space])

    def _unless_asking(self, event: Component) -> list[Component]:
        return self._flow.following(event) if len(event.buttons) < 2 else []

    def _distance(self, spawn: Component, portal: BoardPiece) -> int:
        """A spawn that is not on the map belongs to whatever portal leads to it."""
        if not spawn.has_place or spawn.spot.space not in self._board.spaces:
            return _NEAR
        at: Space = portal.fields["at"]
        return max(abs(a - b) for a, b in zip(spawn.spot.space, at, strict=True))

    def _prefer(self, spawn: Component, portal: BoardPiece) -> None:
        other = self.portals.get(spawn)
        if other is None or self._distance(spawn, portal) < self._distance(spawn, other):
            self.portals[spawn] = portal

    def summoning(self, deeds: Deeds) -> Deeds:
        """With one `Summon` in place of a portal's spawns and of taking its token away."""

        def as_summons(some: Deeds) -> Iterator[Deed]:
            taken = {
                deed.component for deed in some if isinstance(deed, MapChange) and not deed.is_added
            }
            portals = [self._summoning_at(deed) for deed in some]
            for number, (deed, portal) in enumerate(zip(some, portals, strict=True)):
                if portal and portal not in portals[:number]:
                    is_used_up = isinstance(deed, Summon) and deed.is_used_up
                    yield Summon(portal, is_used_up or portal in taken)
                elif not (
                    portal or (isinstance(deed, MapChange) and deed.component in taken & {*portals})
                ):
                    yield deed

        return rewritten(deeds, as_summons)

    def _summoning_at(self, deed: Deed) -> Component | None:
        if isinstance(deed, MapChange) and deed.is_added and deed.component in self.portals:
            return self.portals[deed.component].components[0]
        return deed.portal if isinstance(deed, Summon) else None

    def groups(self) -> Counter[PortalGroup]:
        """A group is a run of spawns at one portal."""

        def following(spawn: Component) -> list[Component]:
            events = self._flow.following(spawn)[:1]
            return [each for each in events if self.portals.get(each) is self.portals[spawn]]

        later = {each for spawn in self.portals for each in following(spawn)}
        found = Counter[PortalGroup]()
        for first in (spawn for spawn in self.portals if spawn not in later):
            demons = Counter[str]()
            for spawn in self._flow.reach([first], following):
                if (demon := self._spawned.demon(spawn)) and (number := self._figures(spawn)):
                    demons[demon[0].id] = min(demons[demon[0].id] + number, limits.GROUP_FIGURES)
            if demons:
                found[self.portals[first].fields["tier"], frozenset(demons.items())] += 1
        return found

    def _figures(self, spawn: Component) -> int:
        """With the most marines."""
        marks = self._spawned.marks(spawn).values()
        most = max((marines for squads in marks for marines in squads), default=0)
        return sum(most in squads for squads in marks)


def _is_plain_spawn(event: Component) -> bool:
    return event.kind == "Spawn" and not event.section.flag("unique")
