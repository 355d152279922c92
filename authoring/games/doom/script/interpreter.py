"""Runs triggers in their order, until none fires or something must be decided."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from authoring import limits
from authoring.board.ways import spread
from authoring.games.doom.model.triggers import Effect
from authoring.games.doom.script.changes import Aftermath, Changes, Drop
from authoring.games.doom.script.effects import unit_of
from authoring.games.doom.script.effects.unit import EffectUnit
from authoring.games.doom.script.events import Events
from authoring.games.doom.script.game_state import Call, GameState, Happening, Outcome, Result
from authoring.games.doom.script.script import LiveTrigger

_NOT_TESTING = 1_000_000


class _Instruction(NamedTuple):
    """An effect, and where to go on. `random` and `choose` have a place for each list."""

    effect: Effect
    unit: EffectUnit
    following: tuple[int | None, ...]


class Cascade(NamedTuple):
    """Triggers in the middle of their work. It is hashable, and can be taken up again."""

    game: GameState
    waiting: tuple[Call, ...] = ()
    drops: tuple[Drop, ...] = ()
    call: Call = Call(-1)
    """The one whose effects are being run."""
    instruction: int | None = None
    testing: int = _NOT_TESTING
    """The next of the triggers with no event, while they are being tested."""
    is_changed: bool = True
    """Whether something has fired since they were last tested."""


class Pause(NamedTuple):
    """Where a run stops. With no options and no loop, it has settled."""

    run: Cascade
    log: tuple[Happening, ...]
    options: tuple[Cascade, ...] = ()
    """A run for each list of `effect`; or, with no effect, for each space of a dropped token."""
    effect: Effect | None = None
    loop: frozenset[int] = frozenset()


class _LoopWatch:
    """Sees a run come back to a place where it has been, by Brent's method."""

    def __init__(self) -> None:
        self._mark: Cascade | None = None
        self._since, self._next = 0, 32  # most runs end sooner, and need no mark

    def loop(
        self, game: GameState, waiting: int, now: Callable[[], Cascade], log: list[Happening]
    ) -> frozenset[int]:
        """The triggers that fire over and over, if any do."""
        mark, since = self._mark, None
        if mark and waiting > limits.WAITING_TRIGGERS:
            since = len(log) // 2
        elif mark and (len(mark.waiting), mark.game) == (waiting, game) and mark == now():
            since = self._since
        elif len(log) >= self._next:
            self._mark, self._since, self._next = now(), len(log), 2 * len(log)
        return frozenset(() if since is None else Outcome(game, tuple(log[since:])).fired)


class Interpreter:
    """The one place where triggers run. It decides nothing: `advance` stops at each choice."""

    def __init__(self, events: Events, changes: Changes | None = None) -> None:
        self.events, self.changes, self.budget = events, changes or Changes(events), events.budget
        self._triggers = events.script.triggers
        self._watchers = events.triggers("")
        self._latching = [trigger for trigger in self._watchers if trigger.entry.repeat]
        self._code: list[_Instruction] = []
        self._starts: dict[int, int | None] = {}

    def advance(self, run: Cascade, *, stepwise: bool = False) -> Pause:
        """With `stepwise` it also stops after each effect, which is then the last of its log."""
        game, _, drops, call, at, testing, is_changed = run
        waiting, log, watch = deque(run.waiting), list[Happening](), _LoopWatch()

        def now() -> Cascade:
            return Cascade(game, tuple(waiting), drops, call, at, testing, is_changed)

        game = self._unlatched(game)
        while not game.winner:
            if (has_stepped := stepwise and log and log[-1].effect) or drops:
                return Pause(now(), tuple(log), () if has_stepped else self._landings(now()))
            if at is not None:
                effect, unit, following = self._code[at]
                if effect.random or effect.choose:
                    options = tuple(now()._replace(instruction=each) for each in following)
                    return Pause(now(), tuple(log), options, effect)
                self.budget.spend(1 + len(self._latching))
                game, calls, fragged, drops = unit.apply(effect, game, call, self.changes)
                game, at = self._unlatched(game), following[0]
                waiting += calls
                log.append(Happening(call, effect, None, fragged))
                continue
            if testing < len(self._watchers):
                call, testing = Call(self._watchers[testing].number), testing + 1
            elif waiting:
                call = waiting.popleft()
            elif is_changed and self._watchers:
                self.budget.spend(len(self._watchers) // 4)
                testing, is_changed = 0, False
                continue
            else:
                break
            trigger = self._triggers[call.trigger]
            if not self.events.can_fire(game, trigger):
                continue
            game, fires = self._heard(game, trigger, call)
            if fires:
                at, is_changed = self._start_of(trigger), True
                log.append(Happening(call))
                if loop := watch.loop(game, len(waiting), now, log):
                    return Pause(now(), tuple(log), loop=loop)
        return Pause(Cascade(game), tuple(log))

    def resolve(self, begun: Aftermath) -> Result:
        """Every way in which a change to the game, and the events that it raised, can settle."""
        return self.resume(Cascade(begun.game, begun.calls, begun.drops))

    def resume(self, run: Cascade) -> Result:
        first = self.advance(run)
        if not (first.options or first.loop):
            outcome = Outcome(first.run.game, first.log)
            return Result((outcome,), frozenset(outcome.fired))
        return self._explore(first)

    def _explore(self, first: Pause) -> Result:
        pauses, logs = [first], {first.run: first.log}
        links: list[tuple[Cascade, Cascade | None, list[int]]] = []
        for pause in pauses:
            for number, option in enumerate(pause.options):
                self.budget.spend(2 + len(option.waiting) // 50 + len(logs[pause.run]) // 200)
                after = self.advance(option)
                is_cut_off = after.options and len(after.run.waiting) > limits.WAITING_TRIGGERS
                fired = Outcome(option.game, after.log).fired
                links.append((pause.run, None if is_cut_off else after.run, fired))
                if not (is_cut_off or after.run in logs):
                    picked = [Happening(option.call, pause.effect, number)] if pause.effect else []
                    logs[after.run] = (*logs[pause.run], *picked, *after.log)
                    pauses.append(after)
        ends = [pause.run for pause in pauses if not (pause.options or pause.loop)]
        every = frozenset(Outcome(first.run.game, first.log).fired).union(*(f for *_, f in links))
        loop = _closed_loops(links, ends).union(*(pause.loop for pause in pauses))
        return Result(tuple(Outcome(run.game, logs[run]) for run in ends), every, loop)

    def _heard(self, game: GameState, trigger: LiveTrigger, call: Call) -> tuple[GameState, bool]:
        """The game once a trigger that can fire has heard its event, and whether it fires now."""
        entry, key = trigger.entry, (trigger.number, call.this)
        if entry.times > 1:
            others = frozenset(tally for tally in game.tallies if tally[:2] != key)
            times = 1 + sum(tally[2] for tally in game.tallies - others)
            if times < entry.times:
                return game._replace(tallies=others | {(*key, times)}), False
            game = game._replace(tallies=others)
        if not (entry.repeat and entry.event):
            game = game._replace(spent=game.spent | {trigger.number})
        return game, True

    def _unlatched(self, game: GameState) -> GameState:
        for trigger in self._latching:
            if trigger.number in game.spent and not self.events.holds(game, trigger):
                game = game._replace(spent=game.spent - {trigger.number})
        return game

    def _landings(self, run: Cascade) -> tuple[Cascade, ...]:
        (token, spaces), state = run.drops[0], run.game.state
        states = [state.with_piece_at(token, at) for at in spaces] or [state]
        return tuple(run._replace(game=run.game.with_state(s), drops=run.drops[1:]) for s in states)

    def _start_of(self, trigger: LiveTrigger) -> int | None:
        if trigger.number not in self._starts:
            self._starts[trigger.number] = self._compile(trigger.entry.do or (), None)
        return self._starts[trigger.number]

    def _compile(self, effects: Sequence[Effect], then: int | None) -> int | None:
        for effect in reversed(effects):
            following = tuple(self._compile(branch, then) for branch in effect.branches)
            self._code.append(_Instruction(effect, unit_of(effect), following or (then,)))
            then = len(self._code) - 1
        return then


def _closed_loops(
    links: list[tuple[Cascade, Cascade | None, list[int]]], ends: Iterable[Cascade]
) -> frozenset[int]:
    """The triggers in any circle of choices that no choice leads out of."""
    can_end = spread(ends, ((after, before) for before, after, _ in links if after))
    stuck = [link for link in links if link[0] not in can_end]
    if not stuck:
        return frozenset()
    import networkx

    graph = networkx.DiGraph((before, after or before) for before, after, _ in stuck)
    closed = set().union(*networkx.attracting_components(graph))
    return frozenset().union(*(fired for before, _, fired in stuck if before in closed))
