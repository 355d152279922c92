"""Where each move leads, for one slice of a script and one number of marines."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from authoring.board.masks import Mask
from authoring.budget import Budget
from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.core.state import Figure, marine_id
from authoring.games.doom.script.dependencies import Dependencies, Slice
from authoring.games.doom.script.game_state import GameState, Result
from authoring.games.doom.script.merging import EMPTY_HANDED, Arrival, Merger, Node
from authoring.games.doom.script.moves import Attempt, MoveFinder
from authoring.games.doom.script.referee import Move, Referee
from authoring.games.doom.script.regions import first, parts, singles

_STEPS_PER_MOVE = 4  # what a new move costs, besides its effects


class Transition(NamedTuple):
    attempt: Attempt
    actor: int | None
    """The place in the node's `squad` of the marine who moves."""
    fired: tuple[int, ...]
    """The triggers, in order."""
    arrival: Arrival


class Search:
    """It notes what it sees on the way: triggers that fire, loops, and spaces that are stood on."""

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
        self.referee = whole.with_only(part.triggers)
        self.merger = Merger(self.referee, dependencies, part, budget)
        self.moves = MoveFinder(self.referee, self.merger, dependencies, part, budget, order)
        self.fired: set[int] = set()
        self.loops: dict[frozenset[int], tuple[Node | None, Attempt, int | None]] = {}
        """The triggers of each loop, with the first move found that starts it."""
        self.has_crushed = False
        self._results: dict[object, tuple[Result, list[tuple[GameState, tuple[int, ...]]]]] = {}
        self._risky = {trigger.number for trigger in dependencies.crushing}
        self._risky.update(
            trigger.number
            for trigger in part.triggers
            for effect in trigger.effects
            if effect.at and set(self.merger.escorts) & set(whole.script.named(effect.place or ""))
        )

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
        if attempt.token and move.thing:
            escorts[self.merger.escorts.index(move.thing)] = attempt.token
        result, worlds = self._result(node.world, move)
        if not self._risky.isdisjoint(result.fired):
            yield from self._at_risk(node, attempt, actor, marines, loads, escorts)
            return
        self._note(result, node, attempt, actor)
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

    def _note(self, result: Result, node: Node, attempt: Attempt, actor: int | None) -> None:
        self.fired |= result.fired
        if result.loop:
            before = None if attempt.move.kind == "setup" else node
            self.loops.setdefault(result.loop, (before, attempt, actor))

    def _at_risk(
        self,
        node: Node,
        attempt: Attempt,
        actor: int | None,
        marines: list[Mask],
        loads: list[PieceId],
        escorts: list[Mask],
    ) -> Iterator[Transition]:
        """The move may take spaces away, so it is run with a marine in each place that differs."""
        hazards, numbering = self._hazards(node.world, attempt.move), self.whole.setup.numbering
        is_placed = any(effect.at for t in self.part.triggers for effect in t.effects)

        def places(spaces: Mask, *, minds_space: bool) -> list[Mask]:
            return [
                each
                for part in parts(spaces, hazards)
                for each in (
                    singles(part) if minds_space and any(map(part.__and__, hazards)) else [part]
                )
            ] or [0]

        for_marines = [
            places(spaces, minds_space=is_placed or load is not EMPTY_HANDED)
            for spaces, load in zip(marines, loads, strict=True)
        ]
        for_tokens = [
            [*singles(m)] or [0] if is_placed else places(m, minds_space=False) for m in escorts
        ]
        seen = set()
        for stands, tokens in product(product(*for_marines), list(product(*for_tokens))):
            self._budget.spend(1)
            if (key := (tuple(sorted(zip(stands, loads, strict=True))), tokens)) in seen:
                continue
            seen.add(key)
            ids = [marine_id(number) for number in range(len(stands))]
            state = node.world.state._replace(carried=frozenset())
            for id, spaces, load in zip(ids, stands, loads, strict=True):
                state = (
                    state.with_figure(Figure(id, numbering.spaces(first(spaces))[0]))
                    if spaces
                    else state
                )
                state = state if load is EMPTY_HANDED else state.with_carried(load, id)
            for token, spaces in zip(self.merger.escorts, tokens, strict=False):
                if spaces and token not in loads:
                    state = state.with_piece_at(token, numbering.spaces(first(spaces))[0])
            move = attempt.move._replace(marine=None if actor is None else ids[actor])
            self._budget.spend(2 * _STEPS_PER_MOVE)
            referee = self.whole if move.kind == "setup" else self.referee
            result = referee.resolve(node.world.with_state(state), move)
            self._note(result, node, attempt._replace(marine=stands[actor or 0]), actor)
            for outcome in result.outcomes:
                after = outcome.game.state
                left = [m if after.figure(id) else 0 for id, m in zip(ids, stands, strict=True)]
                self.has_crushed |= left != list(stands)
                for arrival in self.merger.arrivals(
                    self.merger.forget(outcome.game), left, loads, tokens
                ):
                    where = tuple(
                        b if a else s for a, b, s in zip(left, arrival.marines, stands, strict=True)
                    )
                    held = tuple(a & b or b for a, b in zip(arrival.escorts, tokens, strict=False))
                    yield Transition(
                        attempt, actor, (*outcome.fired,), Arrival(arrival.node, where, held)
                    )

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
                hazards += [setup.mask([piece.moved_to(at)]) for at in spots if effect.at]
        return hazards
