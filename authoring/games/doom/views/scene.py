"""A position as the commands, the editor and the printer ask about it."""

from collections.abc import Collection, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Self

from authoring.errors import DoomkitError
from authoring.games.doom.core.position import Position
from authoring.games.doom.views import wording
from authoring.games.doom.views.picture import picture_of
from authoring.games.doom.views.routes import RouteFinder, large_route
from authoring.grid import Space, xy
from authoring.packs.pack import require
from authoring.phrases import counted_any, listed, sentence
from authoring.render.picture import MapPicture
from authoring.scene import Route, Sighting, Sightline

if TYPE_CHECKING:
    from authoring.board.tracing import Blocker
    from authoring.games.doom.views.openings import Openings


class DoomScene:
    """Puts the core's answers into pictures and words. Its routes ignore figures."""

    def __init__(self, position: Position) -> None:
        self.position, self.pack = position, position.map.pack
        self.unassembled = wording.why_unassembled(position.map.layout)

    def with_marines(self, marines: int) -> Self:
        """The set-up for another number of marines."""
        map = self.position.map
        if marines not in map.mission.squads:
            whom = counted_any(map.mission.squads, "marine")
            raise DoomkitError(f"this mission is for {whom}, not {marines}")
        return type(self)(self.position.after(map.setup_for(marines)))

    @cached_property
    def picture(self) -> MapPicture:
        return picture_of(self.position)

    @cached_property
    def openings(self) -> "Openings[Position]":
        from authoring.games.doom.views.openings import Openings

        return Openings(self.position)

    @cached_property
    def opened_up(self) -> Self:
        """With all that the script can open, clear or bring. Without any, the scene itself."""
        return type(self)(self.openings.position) if self.openings.all else self

    def remarks(self) -> list[str]:
        openings = self.openings
        doors = (each for each in openings.all if each.piece.id.field == "doors")
        return wording.lock_order(openings.position) + [sentence(openings.until(d)) for d in doors]

    @cached_property
    def marine_routes(self) -> RouteFinder:
        return RouteFinder(self.position, self.position.for_routes.marine)

    def route(self, origin: Space, target: Space) -> Route:
        def find(position: Position) -> Route:
            known = {self.position: self, self.opened_up.position: self.opened_up}
            scene = known.get(position) or type(self)(position)
            return scene.marine_routes.route(origin, target)

        return self.openings.route(find)

    def route_as(self, figure: str, origin: Space, target: Space) -> Route:
        """The cheapest way for a figure of the invader's, by its id."""
        monster = require(self.pack, self.position.map.monster_model, figure)

        def find(position: Position) -> Route:
            empty = position.without_figures
            if monster.is_large:
                return large_route(empty.large_monster(monster.size), origin, target)
            finder = RouteFinder(empty, empty.small_monster(monster), "only marines can unlock it")
            return finder.route(origin, target)

        return self.openings.route(find)

    def costs_from(self, *origins: Space) -> Mapping[Space, int]:
        return self.marine_routes.mover.costs_from(*origins)

    def sight_from(self, origin: Space, among: Collection[Space] | None = None) -> list[Sighting]:
        position, numbering = self.position, self.position.numbering
        visible, covered = position.field_of_view(origin)
        visible &= position.open_spaces & ~numbering.mask([origin])
        visible &= -1 if among is None else numbering.mask(among)
        in_cover, seen = set(numbering.spaces(covered)), []
        for distance, ring in enumerate(position.range_rings(origin)):
            for at in numbering.spaces(ring & visible):
                seen.append(Sighting(at, distance, at in in_cover if position.has_cover else None))
            if not (visible := visible & ~ring):
                break
        return sorted(seen, key=lambda sighting: sighting.at)

    def sightline(self, origin: Space, target: Space) -> Sightline:
        from authoring.board.tracing import spaces_under

        position, board = self.position, self.position.board
        verdict = position.trace(origin, target)
        trace, stop = verdict.trace, verdict.trace.blocker
        line = "the line between their centres"
        if position.has_cover:
            line = "a line from the best corner"
            if not verdict.visible:
                line = "no line between their corners is clear, and the direct one"
        walled = [at for edge in stop.edges for at in edge] if stop else []
        solid = [at for at in walled if at in board.terrain and at not in board.standable]
        culprits = (stop.space,) if stop and stop.space else tuple(dict.fromkeys(solid))
        edges = stop.edges if stop else ()
        reason = f"{line} {self._describe(stop)}" if stop else "nothing is in the way"
        return Sightline(
            verdict.visible,
            position.range(origin, target),
            verdict.cover if position.has_cover else None,
            "; ".join((reason, *map(self.openings.until, self.openings.at(edges, culprits)))),
            tuple(spaces_under(trace.start, trace.end, board.terrain)),
            culprits,
            edges,
        )

    def _describe(self, stop: "Blocker") -> str:
        position = self.position
        if stop.space is not None:
            name, _ = wording.occupant(stop.space, position) or ("difficult terrain", None)
            return f"passes through {name} at {xy(stop.space)}"
        on_map = [edge for edge in stop.edges if not position.board.terrain.keys().isdisjoint(edge)]
        barriers = list(dict.fromkeys(wording.barrier(edge, position) for edge in on_map))
        if stop.how == "slips through":
            return f"is shut out by {listed(barriers[:2])}"
        return f"{stop.how} {barriers[0]}"
