"""Turns the guide's advice into a place to go for one marine."""

from collections.abc import Container
from typing import NamedTuple

from authoring.board.masks import Mask, union
from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.search.guide import Advice, Errand
from authoring.games.doom2016.bots import routes
from authoring.games.doom2016.bots.routes import FAR, Distances
from authoring.games.doom2016.play.rules import tokens
from authoring.games.doom2016.play.table import Fighter, Tabletop

_FOR_ONE = ("pick-up", "escort")
"""A second marine adds nothing to these."""
_LONGEST_SHOT = 8
_WEAPON_DETOUR = 8
"""The most steps that a marine goes out of his way for one."""


class Task(NamedTuple):
    errand: Errand | None
    spaces: Mask
    """Where to stand."""
    way: Distances


class Tasks:
    """For one marine, in one state of the game."""

    def __init__(
        self, table: Tabletop, marine: Fighter, advice: Advice, read: Container[object]
    ) -> None:
        """`read` are the things that bear on winning, which he does not pick up for himself."""
        self._read = read
        self._table, self._marine, self._gait = table, marine, table.gait(marine)
        self._load = table.game.state.load_of(marine.id)
        setbacks = [errand for errand in advice.setbacks if errand.load == self._load]
        self.avoid = union(errand.spaces for errand in setbacks if errand.kind == "step")
        self.spared = {
            errand.thing for errand in advice.setbacks if errand.kind in ("open", "frag")
        }
        """The doors that must stay shut, and the demons that must stay alive."""
        doors = routes.doors_for(table, marine).items()
        self.doors = {n: poses for n, poses in doors if PieceId("doors", n) not in self.spared}
        self._teleports = routes.teleports(table)
        self._links = self._teleports + routes.through(self.doors)
        names = advice.quarry
        prey = [d for d in table.demons if names and not names.isdisjoint(("demon", d.profile.id))]
        prey = [demon for demon in prey if demon.id.field != "figures"]  # the guide knows those
        self.errands = [e for e in advice.errands if not (e.needs_clearing and prey)]
        self.errands += [Errand("frag", demon.id, self._load) for demon in prey]
        self.prey = {errand.thing for errand in self.errands if errand.kind == "frag"}

    def way_to(self, spaces: Mask, *, through_doors: bool = True) -> Distances:
        links = self._links if through_doors else self._teleports
        return routes.distances(self._gait, spaces & self._gait.free, links, self.avoid)

    def chosen(self) -> Task:
        """His errand; or a weapon or a health pack that is not far out of his way."""
        table, origin = self._table, self._marine.base
        task = chosen = self.nearest(origin) or Task(None, origin, self.way_to(origin))
        is_urgent = task.errand is not None and task.errand.kind in ("use", "pick-up", "step")
        direct, least = task.way.at(origin), 0
        near = table.field.within(origin, _WEAPON_DETOUR) & ~table.occupied(self._marine)
        for id, at in table.things.pick_ups.items():
            if at & near and (most := self.detour_for(id)):
                way = self.way_to(at, through_doors=False)
                if way.at(origin) <= (min(most, direct + 1) if is_urgent else most):
                    detour = way.at(origin) + (task.way.at(at) - direct if self.errands else 0)
                    if detour - most <= least:
                        chosen, least = Task(None, at, way), detour - most
        return chosen

    def detour_for(self, id: PieceId) -> int:
        """0 for what he should leave."""
        gift, marine = self._table.scenario.pick_ups.get(id), self._marine
        if not gift or id in self._read:
            return 0
        if isinstance(gift, int):
            return marine.damage if marine.damage >= min(gift - 1, marine.health / 2) else 0
        return _WEAPON_DETOUR

    def nearest(self, origin: Mask) -> Task | None:
        """His own errand; or one of another's, to be at hand."""
        tasks = [task for errand in self.errands if (task := self._task(errand, origin))]
        own = [task for task in tasks if self._is_for(task, origin, self._load)]
        if mine := self._unclaimed(own, origin) or own:
            return min(mine, key=lambda task: task.way.at(origin))
        others = [self._beside(task) for task in tasks]
        return min(others, key=lambda task: task.way.at(origin), default=None)

    def hunt(self, origin: Mask, demons: list[Fighter]) -> Task | None:
        table = self._table
        # A demon may be out of reach, and in sight only once a door is open.
        for field, range_ in (
            (table.field, 1),
            (table.field, _LONGEST_SHOT),
            (table.things.with_doors_open, _LONGEST_SHOT),
        ):
            lines = union(field.line_of_fire(demon.base, range_) for demon in demons)
            if (way := self.way_to(lines)).at(origin) < FAR:
                return Task(None, lines, way)
        return None

    def _is_for(self, task: Task, origin: Mask, load: PieceId | None) -> bool:
        errand = task.errand
        if not errand or errand.load != load:
            return False
        return errand.kind != "step" or bool(origin & (errand.region | errand.spaces))

    def _beside(self, task: Task) -> Task:
        """Near where it is done, but not in the way."""
        field = self._table.field
        spaces = field.within(task.spaces, 3) & ~field.within(task.spaces, 1) or task.spaces
        return Task(None, spaces, self.way_to(spaces))

    def _task(self, errand: Errand, origin: Mask) -> Task | None:
        table, thing = self._table, errand.thing
        if errand.kind == "frag":
            hunt = self.hunt(origin, [demon for demon in table.demons if demon.id == thing])
            return hunt and hunt._replace(errand=errand)
        if errand.kind == "escort" and (door := self._door_ahead(errand)):
            errand = errand._replace(kind="open", thing=door)
        spaces = spaces_of(table, errand)
        if errand.kind == "step" and origin & spaces:  # he must leave it to enter it
            spaces = self._gait.step(spaces) & ~spaces
        way = self.way_to(spaces)
        return Task(errand, spaces, way) if way.at(origin) < FAR else None

    def escort_way(self, token: PieceId, goal: Mask, avoid: Mask = 0) -> Distances:
        """An escorted token walks through the doors that marines open, and never teleports."""
        gait = self._table.field.gait((1, 1), False, True)
        if goal & self._table.things.spaces(token):  # it must leave the zone to enter it
            goal = gait.step(goal) & ~goal & ~avoid
        return routes.distances(gait, goal, routes.through(self.doors), avoid & ~goal)

    def _door_ahead(self, escort: Errand) -> PieceId | None:
        """The closed door that would stop the token in this round."""
        assert escort.thing
        table, way = self._table, self.escort_way(escort.thing, escort.spaces)
        here, steps = (
            table.things.spaces(escort.thing),
            table.scenario.script.escort_steps(escort.thing),
        )
        walk = routes.distances(table.field.gait((1, 1), False, True), here, ())
        for number, sides in self.doors.items():
            if walk.at(sides) < steps and walk.at(sides) + 2 + way.at(sides) <= way.at(here):
                return PieceId("doors", number)
        return None

    def _unclaimed(self, tasks: list[Task], origin: Mask) -> list[Task]:
        """The marines share out the errands for one, the nearest pairs first."""
        single = [task for task in tasks if task.errand and task.errand.kind in _FOR_ONE]
        if not single or len(tasks) < 2:
            return tasks
        table, state = self._table, self._table.game.state
        pairs = sorted(
            (task.way.at(origin if marine is self._marine else marine.base), number, index)
            for number, marine in enumerate(table.marines)
            if marine is self._marine
            or (marine.is_on_map and state.load_of(marine.id) == self._load)
            for index, task in enumerate(single)
        )
        claims: dict[int, PieceId | None] = {}
        for _, number, index in pairs:
            errand = single[index].errand
            if errand and number not in claims and errand.thing not in claims.values():
                claims[number] = errand.thing
                if table.marines[number] is self._marine:
                    return [single[index]]
        return [task for task in tasks if task not in single]


def spaces_of(table: Tabletop, errand: Errand) -> Mask:
    """Where a marine stands to do it. None is known for a frag."""
    thing = errand.thing
    if errand.kind == "step" or not thing:
        return errand.spaces
    if errand.kind == "use":
        return tokens.using_spaces(table, thing) & errand.spaces
    if errand.kind == "escort":
        return table.field.within(table.things.spaces(thing), 1)
    return 0 if errand.kind == "frag" else table.things.spaces(thing)
