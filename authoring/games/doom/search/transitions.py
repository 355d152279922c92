"""Where each move leads, for one slice of a script and one number of marines."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from authoring.board.masks import Mask, singles
from authoring.budget import Budget
from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.core.state import Figure, marine_id
from authoring.games.doom.script.game_state import GameState, Result
from authoring.games.doom.script.referee import Move, Referee
from authoring.games.doom.search.dependencies import Dependencies, Slice
from authoring.games.doom.search.merging import EMPTY_HANDED, Arrival, Merger, Node
from authoring.games.doom.search.moves import Attempt, MoveFinder
from authoring.games.doom.search.regions import parts

_STEPS_PER_MOVE = 4  # what a new move costs, besides its effects


class Transition(NamedTuple):
    attempt: Attempt
    actor: int | None
    """The place in the node's `squad` of the marine who moves."""
    fired: tuple[int, ...]
    """The triggers, in order."""
    arrival: Arrival


class _Spread(NamedTuple):
    """The spaces where each marine and each escorted token may be, and what the marines carry."""

    marines: Sequence[Mask]
    loads: Sequence[PieceId]
    escorts: Sequence[Mask]


class Search:
    """It notes what it sees on the way: the triggers that fire, and loops."""

    def __init__(
        self,
        whole: Referee,
        dependencies: Dependencies,
        part: Slice,
        budget: Budget,
        order: Sequence[PieceId],
    ) -> None:
        """`whole` runs the setup, with every trigger."""
        self.whole, self.part, self._dependencies, self._budget = whole, part, dependencies, budget
        self.referee = whole.with_only(part.running)
        self.merger = Merger(self.referee, dependencies, part, budget)
        self.moves = MoveFinder(self.referee, self.merger, dependencies, part, budget, order)
        self.fired: set[int] = set()
        self.loops: dict[tuple[int, frozenset[int]], tuple[Node | None, Transition]] = {}
        """For a number of marines and the triggers of a loop, the first move found to start it."""
        self.has_crushed = False
        self._results: dict[object, tuple[Result, list[tuple[GameState, tuple[int, ...]]]]] = {}
        self._risky = {trigger.number for trigger in dependencies.crushing}
        self._risky.update(
            trigger.number
            for trigger in part.triggers
            for effect in trigger.effects
            if effect.at and set(self.merger.escorts) & set(whole.script.named(effect.place or ""))
        )

    @property
    def size(self) -> int:
        """How many moves it has worked out, and keeps."""
        return len(self._results)

    def transitions(self, node: Node | None, marines: int) -> Iterator[Transition]:
        """From a node, or from before the setup."""
        if node is None:
            starts = self.whole.setup.numbering.mask(self.whole.setup.starts)
            before = Node(self.whole.new_game, ((starts, EMPTY_HANDED),) * marines)
            yield from self._after(before, Attempt(Move("setup")), None)
        elif not node.world.winner:
            for actor, (region, load) in enumerate(node.squad):
                if region and (not actor or node.squad[actor - 1] != (region, load)):
                    for attempt in self.moves.for_marine(node, region, load):
                        yield from self._after(node, attempt, actor)
            for attempt in self.moves.for_nobody(node.world):
                yield from self._after(node, attempt, None)

    def _after(self, node: Node, attempt: Attempt, actor: int | None) -> Iterator[Transition]:
        move, escorts = attempt.move, list(node.escorts)
        marines, loads = map(list, zip(*node.squad, strict=True))
        if actor is not None:
            marines[actor] = attempt.marine
            loads[actor] = move.thing if move.kind == "pick-up" else loads[actor]
        before = node.world
        if attempt.token and move.thing:
            escorts[self.merger.escorts.index(move.thing)] = attempt.token
            if move.kind == "use":  # it stays where it was used
                at = self.whole.setup.numbering.space(attempt.token)
                before = before.with_state(before.state.with_piece_at(move.thing, at))
        result, worlds = self._result(before, move)
        if not self._risky.isdisjoint(result.fired):
            hazards = self._hazards(before, move)
            yield from self._at_risk(
                node, attempt, actor, _Spread(marines, loads, escorts), hazards
            )
            return
        self._note(result, node, attempt, actor, _Spread(marines, loads, escorts))
        for world, fired in worlds:
            for arrival in self.merger.arrivals(world, marines, loads, escorts):
                yield Transition(attempt, actor, fired, arrival)

    def _result(
        self, world: GameState, move: Move
    ) -> tuple[Result, list[tuple[GameState, tuple[int, ...]]]]:
        """The same wherever the marines are, so it is worked out once."""
        if (found := self._results.get((world, move))) is None:
            self._budget.spend(_STEPS_PER_MOVE)
            result = (self.whole if move.kind == "setup" else self.referee).resolve(world, move)
            worlds = [(self.merger.forget(each.game), (*each.fired,)) for each in result.outcomes]
            is_needed = not self._risky.isdisjoint(result.fired)
            found = result if is_needed else result._replace(outcomes=()), worlds
            self._results[world, move] = found
        return found

    def _note(
        self, result: Result, node: Node, attempt: Attempt, actor: int | None, spread: _Spread
    ) -> None:
        self.fired |= result.fired
        if result.loop:
            before = None if attempt.move.kind == "setup" else node
            endless = Transition(
                attempt, actor, (), Arrival(node, (*spread.marines,), (*spread.escorts,))
            )
            self.loops.setdefault((len(node.squad), result.loop), (before, endless))

    def _at_risk(
        self, node: Node, attempt: Attempt, actor: int | None, spread: _Spread, hazards: list[Mask]
    ) -> Iterator[Transition]:
        """The move may take spaces away, so it is run with a marine in each place that differs."""
        referee = self.whole if attempt.move.kind == "setup" else self.referee
        for exact in self._refined(spread, hazards):
            self._budget.spend(2 * _STEPS_PER_MOVE)
            marines, loads, escorts = exact
            result = referee.resolve(*self._example(node.world, attempt.move, actor, exact))
            self._note(result, node, attempt, actor, exact)
            for outcome in result.outcomes:
                stands = outcome.game.state.figure
                left = [spaces if stands(marine_id(n)) else 0 for n, spaces in enumerate(marines)]
                self.has_crushed |= left != list(marines)
                world = self.merger.forget(outcome.game)
                for arrival in self.merger.arrivals(world, left, loads, escorts):
                    # One who was fragged had to be where he was, not where he came back.
                    places = zip(left, arrival.marines, marines, strict=True)
                    held = zip(arrival.escorts, escorts, strict=False)
                    before = Arrival(
                        arrival.node,
                        tuple(now if lives else then for lives, now, then in places),
                        tuple(now & then or then for now, then in held),
                    )
                    yield Transition(attempt, actor, (*outcome.fired,), before)

    def _refined(self, spread: _Spread, hazards: list[Mask]) -> Iterator[_Spread]:
        """Each way to narrow it, so that all the spaces of a marine or token fare alike."""
        is_placing_here = any(effect.at for t in self.part.triggers for effect in t.effects)

        def narrowed(spaces: Mask, *, leaves_something: bool) -> Iterator[Mask]:
            for part in parts(spaces, hazards) or [0]:
                is_exact = leaves_something and any(part & hazard for hazard in hazards)
                yield from singles(part) if is_exact else [part]

        for_marines = [
            list(narrowed(spaces, leaves_something=is_placing_here or load is not EMPTY_HANDED))
            for spaces, load in zip(spread.marines, spread.loads, strict=True)
        ]
        for_tokens = [
            list(singles(spaces) if is_placing_here else parts(spaces, hazards)) or [0]
            for spaces in spread.escorts
        ]
        seen = set()
        for marines in product(*for_marines):
            self._budget.spend(1)
            if (squad := tuple(sorted(zip(marines, spread.loads, strict=True)))) not in seen:
                seen.add(squad)
                yield from (_Spread(marines, spread.loads, each) for each in product(*for_tokens))

    def _example(
        self, world: GameState, move: Move, actor: int | None, spread: _Spread
    ) -> tuple[GameState, Move]:
        """A game with each marine and token on one of its spaces, and the move in that game."""
        numbering, state = self.whole.setup.numbering, world.state._replace(carried=frozenset())
        arriving = None
        for number, (spaces, load) in enumerate(zip(spread.marines, spread.loads, strict=True)):
            if spaces:
                figure = Figure(marine_id(number), numbering.space(spaces))
                state = state.with_figure(figure)
                arriving = figure.at if number == actor else arriving
            if load is not EMPTY_HANDED:
                state = state.with_carried(load, marine_id(number))
        for token, spaces in zip(self.merger.escorts, spread.escorts, strict=False):
            if spaces and token not in spread.loads:
                state = state.with_piece_at(token, at := numbering.space(spaces))
                arriving = at if move.kind == "escort" and token == move.thing else arriving
        if arriving and move.kind in ("step", "escort"):
            move = move._replace(spaces=(move.spaces[0], arriving))
        marine = None if actor is None else marine_id(actor)
        return world.with_state(state), move._replace(marine=marine)

    def _hazards(self, world: GameState, move: Move) -> list[Mask]:
        """The sets of spaces that this move may take away."""
        setup, crushing = self.whole.setup, self._dependencies.crushing
        logs = (line for each in self._result(world, move)[0].outcomes for line in each.log)
        spots = {line.call.at for line in logs if line.call.at}
        hazards = []
        for trigger, effects in crushing.items():
            for effect, piece in effects:
                hazards.append(setup.mask([piece]))
                if effect.at and trigger.name == "marine":  # it falls wherever a marine did
                    return list(singles(setup.numbering.mask(setup.map.board.terrain)))
                # A marine's frag may lead to events that the run with no marines does not have.
                subjects = self.whole.script.subjects(trigger) if effect.at else ()
                position = self.whole.events.position(world.state)
                others = {position.now(setup.map.by_id[id]).at for id in subjects}
                hazards += [setup.mask([piece.moved_to(at)]) for at in spots | others if effect.at]
        return hazards
