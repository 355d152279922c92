"""Runs a mission's triggers one small task at a time, down every branch."""

from itertools import combinations_with_replacement, product
from typing import NamedTuple

import networkx

from tests.script.plain_map import exists_with
from tests.script.plain_state import (
    NO_LOAD,
    Effect,
    State,
    Trigger,
    for_marines,
    put_down,
    taken_off,
    triggers_of,
    without,
)

LONGEST_QUEUE = 200
MOST_POINTS = 20_000
SETTLE, NEXT_ROUND, FINISH = "settle", "next round", "finish"


class TooLargeError(Exception):
    pass


class Won(NamedTuple):
    side: str
    trigger: int


class Call(NamedTuple):
    """The task of trying a trigger. An event is a tuple of these."""

    trigger: Trigger
    this: object = None
    where: tuple | None = None


class Do(NamedTuple):
    effect: Effect
    call: Call


class Point(NamedTuple):
    """A moment within a move."""

    state: State
    tasks: tuple
    queue: tuple = ()


class Cascade(NamedTuple):
    ends: list
    """Each is a `State` or a `Won`."""
    fired: set
    first: int | None
    looping: set


class Runner:
    """The script, for one number of marines."""

    def __init__(self, map, marines, ignores_wins=False):
        self.map, self.marines, self.ignores_wins = map, marines, ignores_wins
        self.mission, self.is_2016 = map.case.mission, map.case.game == "doom-2016"
        self.things = [thing for thing in map.things if exists_with(thing.entry, marines)]
        self.triggers = [t for t in triggers_of(self.mission) if exists_with(t.entry, marines)]
        self.counters = list(self.mission.get("counters", ()))
        self.watchers = self.event(None)
        self.last_round = max(self._highest("round") + 1, 1)
        self.most_frags = self._most_frags()
        self._cascades = {}

    def _highest(self, name):
        return max((n for t in self.triggers for n in t.bounds.get(name, {}).values()), default=-1)

    def _most_frags(self):
        """A number that no `if` can tell from any higher one, whatever is taken off it later."""
        most = self._highest("frags") + 1
        for trigger in self.triggers if most else ():
            for effect in trigger.all_effects:
                if (change := effect.entry.get("add", {}).get("frags", 0)) < 0:
                    most += 99 if trigger.entry.get("repeat") else -change
        return min(most, 99)

    def table(self, state):
        return self.map.table(state.absent, state.moved)

    def event(self, verb, names=(None,), this=None, where=None):
        triggers = (t for t in self.triggers if t.verb == verb and t.name in names)
        return tuple(Call(trigger, this, where) for trigger in triggers)

    def opening(self, door):
        return self.event("open", {"any", *door.names}, door, door.spaces[0])

    def fragging(self, figure, table):
        return self.event("frag", {"demon", *figure.names}, figure, table.spaces[figure][0])

    def _read(self, state, name):
        if name in self.counters:
            return state.counters[self.counters.index(name)]
        if name in ("round", "frags"):
            return getattr(state, name)
        if name == "marines":
            return self.marines
        table = self.table(state)
        return len(table.on["figures"] if name == "demons" else table.named(name))

    def _holds(self, state, trigger):
        for name, bounds in trigger.bounds.items():
            value = self._read(state, name)
            if not bounds.get("min", 0) <= value <= bounds.get("max", value):
                return False
        return True

    def can_fire(self, state, trigger):
        is_held = trigger in state.spent or trigger in state.latched
        return not is_held and self._holds(state, trigger)

    def _unlatched(self, state):
        if not state.latched:
            return state
        return state._replace(latched=frozenset(t for t in state.latched if self._holds(state, t)))

    def cascade(self, state, tasks):
        """All that can follow when a move has changed the state, and left these tasks."""
        if (state, tasks) not in self._cascades:
            start = Point(self._unlatched(state), (*tasks, SETTLE, FINISH))
            found = self._explore(start)
            drivers = {index for index in found.looping if self._is_needed(index, start)}
            self._cascades[state, tasks] = found._replace(looping=drivers or found.looping)
        return self._cascades[state, tasks]

    def _is_needed(self, index, start):
        """A trigger that only fires along with a loop is not one of those that set it off."""
        silenced = start.state.spent.union(t for t in self.triggers if t.index == index)
        return not self._explore(start._replace(state=start.state._replace(spent=silenced))).looping

    def _explore(self, start):
        following, firing, ends, waiting = {}, {}, [], [start]
        overflows = rejoins = False
        while waiting:
            point = waiting.pop()
            if point in following:
                rejoins = True
                continue
            following[point] = ()
            if not isinstance(point, Point):
                ends.append(point)
            elif len(point.queue) > LONGEST_QUEUE:
                overflows = True
            else:
                following[point], trigger = self._advance(point)
                waiting += following[point]
                if trigger:
                    firing[point] = trigger.index
            if len(following) > MOST_POINTS:
                raise TooLargeError
        endless = set()
        if rejoins:
            closed = networkx.attracting_components(networkx.DiGraph(following))
            endless.update(*(cycle for cycle in closed if len(cycle) > 1))
        if overflows and any(len(each) > 1 for each in following.values()):
            raise TooLargeError  # other lists may yet empty the queue
        if overflows:
            endless.update(point for point in firing if len(point.queue) > LONGEST_QUEUE // 2)
        # Nothing branches before a trigger fires, so all branches have the same first.
        first = next(iter(firing.values()), None)
        looping = {firing[point] for point in endless if point in firing}
        return Cascade(ends, set(firing.values()), first, looping)

    def _advance(self, point):
        """What can come of the next task, and the trigger that it fires."""
        state, task, rest, queue = point.state, point.tasks[0], point.tasks[1:], point.queue
        if isinstance(task, Call):
            state, fires = self._try(state, task)
            effects = [Do(effect, task) for effect in task.trigger.effects] if fires else ()
            return [Point(state, (*effects, *rest), queue)], task.trigger if fires else None
        if isinstance(task, Do):
            return list(self._do(state, task, rest, queue)), None
        if task == NEXT_ROUND:
            state = self._unlatched(state._replace(round=min(state.round + 1, self.last_round)))
            return [Point(state, self.event("round-start") + rest)], None
        if task == FINISH:
            return list(self._finish(state)), None
        if queue:
            return [Point(state, queue[0] + point.tasks, queue[1:])], None
        if any(self.can_fire(state, call.trigger) for call in self.watchers):
            return [Point(state, self.watchers + point.tasks)], None
        return [Point(state, rest)], None

    def _try(self, state, call):
        trigger, key = call.trigger, (call.trigger, call.this)
        if not self.can_fire(state, trigger):
            return state, False
        tally, others = dict(state.tallies).get(key, 0) + 1, without(state.tallies, {key})
        if tally < trigger.entry.get("times", 1):
            return state._replace(tallies=others | {(key, tally)}), False
        state = state._replace(tallies=others)
        if not trigger.entry.get("repeat"):
            return state._replace(spent=state.spent | {trigger}), True
        if not trigger.verb:
            return state._replace(latched=state.latched | {trigger}), True
        return state, True

    def _do(self, state, task, rest, queue):
        effect, call = task
        if effect.branches:
            for branch in effect.branches:
                yield Point(state, (*(Do(each, call) for each in branch), *rest), queue)
        elif effect.verb == "win" and not self.ignores_wins:
            yield Won(effect.value, call.trigger.index)
        else:
            changed, events = self._change(state, effect, call)
            for after, frags in self._falls(state, changed):
                yield Point(self._unlatched(after), rest, (*queue, *events, *frags))

    def _change(self, state, effect, call):
        """The state after one effect, and the events that it raises."""
        table = self.table(state)

        def meant(name):
            if name == "demons":
                return table.on["figures"]
            return [
                t for t in self.things if (t is call.this if name == "this" else name in t.names)
            ]

        def on_map(name, field):
            return [thing for thing in table.on[field] if thing in meant(name)]

        match effect.verb:
            case "place":
                where = call.where if "at" in effect.entry else None
                return self._place(state, meant(effect.value), where), []
            case "remove":
                return taken_off(state, meant(effect.value)), []
            case "open":
                doors = on_map(effect.value, "doors")
                return taken_off(state, doors), [self.opening(door) for door in doors]
            case "activate" if self.is_2016:
                numbers = {thing.number for thing in on_map(effect.value, "teleporters")}
                return state._replace(active=state.active | numbers), []
            case "summon":
                return taken_off(state, on_map(effect.value, "portals")), []
            case "damage":
                hit = on_map(effect.entry["to"], "figures")
                slain = [figure for figure in hit if effect.value >= self._health(figure)]
                return taken_off(state, slain), [self.fragging(each, table) for each in slain]
            case "add" | "set":
                return self._count(state, effect), []
        return state, []

    def _health(self, figure):
        printed = figure.card["health" if self.is_2016 else "wounds"]
        return for_marines(figure.entry.get("health", printed), self.marines)

    def _place(self, state, things, where):
        for thing in things:
            if thing.number in state.absent:
                state = state._replace(absent=state.absent - {thing.number})
                if thing.entry.get("active"):
                    state = state._replace(active=state.active | {thing.number})
                if where and thing.field not in ("tiles", "doors"):
                    state = put_down(state, thing, where)
        return state

    def _count(self, state, effect):
        values = dict(zip(self.counters, state.counters, strict=True), frags=state.frags, argent=0)
        for name, number in effect.value.items():
            value = values[name] + number if effect.verb == "add" else number
            values[name] = max(0, min(value, 99))
        counters = tuple(values[name] for name in self.counters)
        return state._replace(counters=counters, frags=min(values["frags"], self.most_frags))

    def _falls(self, before, state):
        """Frags the marines who have lost their footing, with each way to drop their tokens."""
        walkable, old_ground = self.table(state).ground.walkable, self.table(before).ground
        fallen = [(at, load) for at, load in state.marines if at not in walkable]
        state = state._replace(
            marines=tuple(marine for marine in state.marines if marine[0] in walkable),
            frags=min(state.frags + len(fallen), self.most_frags),
        )
        events = [self.event("frag", {"marine"}, where=at) for at, _ in fallen]
        drops = [
            [(self.map.things[load], to) for to in old_ground.nearest(at, walkable) or [at]]
            for at, load in fallen
            if load != NO_LOAD
        ]
        for choice in product(*drops):
            after = state
            for token, to in choice:
                after = put_down(after, token, to)
            yield after, events

    def _finish(self, state):
        """Marines return, and win the keys that they stand on."""
        table, missing = self.table(state), self.marines - len(state.marines)
        spaces = self.respawn_spaces(state) if missing else ()
        for back in combinations_with_replacement(spaces, missing if spaces else 0):
            marines = tuple(sorted((*state.marines, *((at, NO_LOAD) for at in back))))
            keys = state.keys.union(*(thing.keys for at, _ in marines for thing in table.at[at]))
            yield state._replace(marines=marines, keys=keys)

    def listed_starts(self, state):
        return self.table(state).ground.walkable & set(map(tuple, self.mission.get("starts", ())))

    def respawn_spaces(self, state):
        if not self.is_2016:
            return self.listed_starts(state)
        table = self.table(state)
        active = (each for each in table.on["teleporters"] if each.number in state.active)
        return table.ground.walkable & {table.spaces[each][0] for each in active}
