"""The findings on a script, from trying every move in every state. Nothing is merged."""

from collections import Counter, defaultdict
from itertools import combinations_with_replacement
from typing import NamedTuple

from tests.script.plain_map import IN_HAND, PlainMap
from tests.script.plain_state import NO_LOAD, State, for_marines, put_down, taken_off, triggers_of
from tests.script.plain_triggers import NEXT_ROUND, SETTLE, Call, Runner, TooLargeError, Won

RULES = (
    *("never-placed", "trigger-loop", "supply", "unreachable", "unwinnable"),
    *("dead-end", "ends-at-once", "trigger-never-fires"),
)
MOST_STATES = 6_000
ROOT = "root"


class Move(NamedTuple):
    kind: str
    state: State
    """As the move itself leaves it, before any trigger."""
    tasks: tuple = ()
    reaches: tuple = ()
    """The things that it steps onto or uses."""


class Moves(Runner):
    def moves(self, state):
        if state == ROOT:
            yield from self._setups()
            return
        table = self.table(state)
        for n, (at, load) in enumerate(state.marines):
            others = state.marines[:n] + state.marines[n + 1 :]
            near = {at, *table.ground.in_range[at]}
            yield from self._steps(state, table, at, load, others)
            yield from self._uses(state, table, at, load, near)
            yield from self._attacks(state, table, at)
            for door in table.on["doors"]:
                if at in door.spaces and self.can_open(state, door):
                    yield Move("open", taken_off(state, [door]), self.opening(door))
            for token in table.on["tokens"]:
                if token.entry.get("carry") and load == NO_LOAD and at in table.spaces[token]:
                    marines = tuple(sorted((*others, (at, token.number))))
                    yield Move("pick up", put_down(state, token, IN_HAND)._replace(marines=marines))
                if token.entry.get("escort") and near.intersection(table.spaces[token]):
                    yield from self._escorts(state, token, token.entry["escort"])
        yield Move("end round", state, (*self.event("round-end"), SETTLE, NEXT_ROUND))
        yield from self._chances(state)

    def _setups(self):
        laid = [thing for thing in self.things if not thing.entry.get("later")]
        starts = self.mission.get("counters", {}).values()
        state = State(
            marines=(),
            absent=frozenset(thing.number for thing in self.map.things if thing not in laid),
            active=frozenset(thing.number for thing in laid if thing.entry.get("active")),
            counters=tuple(for_marines(start, self.marines) for start in starts),
        )
        spaces = self.listed_starts if self.mission.get("starts") else self.respawn_spaces
        for chosen in combinations_with_replacement(sorted(spaces(state)), self.marines):
            placed = state._replace(marines=tuple((at, NO_LOAD) for at in chosen))
            yield Move("setup", placed, (*self.event("setup"), SETTLE, NEXT_ROUND))

    def can_open(self, state, door):
        if door.entry.get("sealed") or (self.is_2016 and door in self.map.outer_doors):
            return False
        return "lock" not in door.entry or f"{door.entry['lock']}-key" in state.keys

    def _jumps(self, state, table, at):
        ends = table.on["teleporters"]
        colors = {end.entry.get("color") for end in ends if at in table.spaces[end]}
        if self.is_2016:
            ends = [end for end in ends if end.number in state.active]
        spaces = {table.spaces[end][0] for end in ends if end.entry.get("color") in colors}
        return spaces & table.ground.walkable - {at}

    def _steps(self, state, table, at, load, others):
        token = None if load == NO_LOAD else self.map.things[load]
        for to in table.ground.steps[at] | self._jumps(state, table, at):
            there = [thing for thing in table.at[to] if thing.field != "doors"]
            after = state._replace(marines=tuple(sorted((*others, (to, load)))))
            for thing in there:
                if thing.keys:
                    after = after._replace(keys=after.keys | thing.keys)
                if thing.field == "teleporters" and self.is_2016:
                    after = after._replace(active=after.active | {thing.number})
            yield Move("step", after, self._arrival(table, at, to, token), there)

    def _arrival(self, table, at, to, token, by_marine=True):
        """The event of one step, by a marine, a token or both."""

        def entered(name):
            left, found = (
                [t for t in table.at[space] if name in t.names and t.field != "doors"]
                for space in (at, to)
            )
            return found[0] if found and not left else None

        calls = []
        for trigger in self.triggers:
            if trigger.verb == "enter" and by_marine and (thing := entered(trigger.name)):
                calls.append(Call(trigger, thing, to))
            is_brought = trigger.verb == "bring" and token and trigger.name in token.names
            if is_brought and entered(trigger.zone):
                calls.append(Call(trigger, token, to))
        return tuple(calls)

    def _uses(self, state, table, at, load, near):
        names = {t.name for t in self.triggers if t.verb == "use" and self.can_fire(state, t)}
        for thing, spaces in table.spaces.items() if names else ():
            is_near = at in spaces if thing.field == "doors" else near.intersection(spaces)
            if thing.names & names and (is_near or thing.number == load):
                event = self.event("use", thing.names, thing, spaces[0] if spaces else at)
                yield Move("use", state, event, (thing,))

    def _attacks(self, state, table, at):
        for figure in table.on["figures"]:
            if table.ground.sees(at).intersection(table.spaces[figure]):
                yield Move("frag", taken_off(state, [figure]), self.fragging(figure, table))

    def _escorts(self, state, token, steps):
        table = self.table(state)
        (at,) = table.spaces[token]
        for to in table.ground.steps.get(at, ()):
            after, event = put_down(state, token, to), self._arrival(table, at, to, token, False)
            yield Move("escort", after, event)
            if steps > 1 and not any(self.can_fire(after, call.trigger) for call in event):
                yield from self._escorts(after, token, steps - 1)

    def _chances(self, state):
        for frags in range(self.most_frags + 1):
            if frags != state.frags:
                yield Move("chance", state._replace(frags=frags))
        victims = [{"marine"}, {"demon"}]
        if not self.is_2016 or any(thing.field == "portals" for thing in self.things):
            victims += [{"demon", t.id} for t in self.map.things if t.field == "figures"]
        for names in victims:
            yield Move("chance", state, self.event("frag", names))


class Plays:
    """Every play with one number of marines, as a graph."""

    def __init__(self, map, marines, most_states, ignores_wins=False):
        self.rules = rules = Moves(map, marines, ignores_wins)
        self.arrivals = defaultdict(set)
        """For each state or win: where a move to it starts, its kind, and its first trigger."""
        self.fired, self.looping, self.touched = set(), set(), set()
        waiting = [ROOT]
        while waiting:
            state = waiting.pop()
            for move in rules.moves(state):
                cascade = rules.cascade(move.state, move.tasks)
                self.fired |= cascade.fired
                self.looping |= cascade.looping
                self.touched.update(move.reaches)
                for end in cascade.ends:
                    if isinstance(end, State) and end not in self.arrivals:
                        waiting.append(end)
                    self.arrivals[end].add((state, move.kind, cascade.first))
            if len(self.arrivals) > most_states:
                raise TooLargeError
        self.states = [end for end in self.arrivals if isinstance(end, State)]
        self.wins = [end for end in self.arrivals if isinstance(end, Won)]
        self.tables = {rules.table(state) for state in self.states}

    def leading_to_win(self, side):
        found, waiting = set(), [win for win in self.wins if win.side == side]
        while waiting:
            new = {state for state, _, _ in self.arrivals.get(waiting.pop(), ())} - found
            found |= new
            waiting += new
        return found

    def dead_ends(self):
        """The first trigger, or None, of each move that throws the game away."""
        can_win, can_lose = self.leading_to_win("marines"), self.leading_to_win("invader")
        return {
            first
            for state in self.states
            if state not in can_win
            for before, kind, first in self.arrivals[state]
            if before in can_win and kind != "chance"
            if not (kind == "end round" and state in can_lose)
        }

    def wins_at_once(self):
        return {w.trigger for w in self.wins for before, _, _ in self.arrivals[w] if before == ROOT}

    def over_supply(self):
        """In each state, the first thing too many of each stock."""
        for table in self.tables:
            used = Counter()
            for thing in table.on["tokens"] + table.on["figures"]:
                used[thing.id] += 1
                if used[thing.id] - 1 == thing.card.get("figures", thing.card.get("count")):
                    yield thing

    def never_reached(self):
        """Of the things that marines must get to, whether or not they come on the map."""
        rules = self.rules
        fields = "tokens", "teleporters", "encounters", "goals"
        ways_out = set() if rules.is_2016 else rules.map.outer_doors
        left = {t for t in rules.things if t.field in fields or t in ways_out} - self.touched
        left = {thing for thing in left if not thing.is_prop}
        for state in self.states:
            for at, _ in state.marines:
                left -= {thing for thing in rules.table(state).at[at] if thing.field != "doors"}
                for door in left & ways_out:
                    is_open = door.number in state.absent
                    if at in door.spaces and (is_open or rules.can_open(state, door)):
                        left.remove(door)
        return left


class Answers(NamedTuple):
    findings: set
    """Each finding of `RULES`, as (rule, path)."""
    winnable: dict
    """For each number of marines, whether some play wins."""


def plain_findings(case, most_states=MOST_STATES):
    answers = plain_answers(case, most_states)
    return answers and answers.findings


def plain_answers(case, most_states=MOST_STATES):
    """None if there are too many states."""
    map, triggers = PlainMap(case), triggers_of(case.mission)
    placed = {e.value for trigger in triggers for e in trigger.all_effects if e.verb == "place"}
    forgotten = [t for t in map.things if t.entry.get("later") and not t.names & placed]
    squads = case.mission.get("marines") or range(1, 5 if case.game == "doom-2016" else 4)
    try:
        games = [Plays(map, marines, most_states) for marines in squads]
        findings = _searched(games, triggers, most_states)
    except TooLargeError:
        return None
    return Answers(
        findings | {("never-placed", thing.path) for thing in forgotten},
        {plays.rules.marines: ROOT in plays.leading_to_win("marines") for plays in games},
    )


def _at_first(rule, indexes):
    return {(rule, ("triggers", index)) for index in sorted(indexes)[:1]}


def _searched(games, triggers, most_states):
    if looping := set().union(*(plays.looping for plays in games)):
        return _at_first("trigger-loop", looping)

    over = [thing for plays in games for thing in plays.over_supply()]
    errors = {("supply", min(t.path for t in over if t.id == thing.id)) for thing in over}
    unreachable = {("unreachable", t.path) for p in games for t in _unreachable(p, most_states)}
    winning = [t.index for t in triggers for e in t.all_effects if e.entry == {"win": "marines"}]
    if not unreachable and not all(ROOT in plays.leading_to_win("marines") for plays in games):
        errors |= _at_first("unwinnable", winning)
    if errors or unreachable:
        return errors | unreachable

    found = _at_first("ends-at-once", set().union(*(plays.wins_at_once() for plays in games)))
    if firsts := set().union(*(plays.dead_ends() for plays in games)):
        found |= _at_first("dead-end", firsts - {None} or winning)
    idle = {trigger.index for trigger in triggers}.difference(*(plays.fired for plays in games))
    return found | {("trigger-never-fires", ("triggers", index)) for index in idle}


def _unreachable(plays, most_states):
    # Playing on after a win only adds plays, so what has been reached stays reached.
    if plays.wins and plays.never_reached():
        plays = Plays(plays.rules.map, plays.rules.marines, most_states, ignores_wins=True)
    return [t for t in plays.never_reached() if any(t in table.spaces for table in plays.tables)]
