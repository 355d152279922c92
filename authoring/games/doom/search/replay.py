"""Turns a way through the graph of merged states into single moves, which the referee makes."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import pairwise

from authoring.board.masks import Mask, first, singles
from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.core.position import Position
from authoring.games.doom.core.state import marine_id
from authoring.games.doom.script.game_state import Outcome
from authoring.games.doom.script.referee import Move, Referee, standing_spaces, steps, walks
from authoring.games.doom.search.graph import Legs
from authoring.games.doom.search.merging import EMPTY_HANDED, Merger, Node
from authoring.games.doom.search.transitions import Transition
from authoring.games.doom.search.walking import EndlessMoveError, Play, Walker, leading_to
from authoring.grid import Space


def act_out(referee: Referee, merger: Merger, legs: Legs) -> Play:
    """The referee has the whole script, so triggers that the search left out fire too."""
    actor = _Actor(referee, merger)
    with suppress(EndlessMoveError):
        for node, transition in legs:
            actor.follow(node, transition)
    return actor.play


def lead_up_to(referee: Referee, merger: Merger, legs: Legs) -> tuple[Play, Move]:
    """As `act_out`, but the last move is only made ready."""
    actor = _Actor(referee, merger)
    try:
        for node, transition in legs[:-1]:
            actor.follow(node, transition)
        return actor.play, actor.prepare(*legs[-1])
    except EndlessMoveError as sooner:  # the way there sets off another loop
        return actor.play, sooner.move


class _Actor(Walker):
    def __init__(self, referee: Referee, merger: Merger) -> None:
        super().__init__(referee)
        self._merger = merger
        self._pockets: dict[Mask, Mask] = {}

    def follow(self, node: Node | None, transition: Transition) -> None:
        def misfit(outcome: Outcome) -> tuple[bool, bool]:
            # Many ways to end are one node, so the triggers tell which was meant.
            is_elsewhere = self._merger.node_of(outcome.game) != transition.arrival.node
            return is_elsewhere, not {*transition.fired} <= {*outcome.fired}

        self.make(self.prepare(node, transition), misfit)

    def prepare(self, node: Node | None, transition: Transition) -> Move:
        """Brings marines and tokens to where the move needs them."""
        move, arrival = transition.attempt.move, transition.arrival
        if node is None:
            return move._replace(spaces=self._starts(arrival.marines))
        self.merged = self.referee.events.position(node.world.state)
        cut_off = self._merger.regions(node.world, EMPTY_HANDED).around
        pockets = self._merger.blocks(node.world).pockets.items()
        self._pockets = {
            spaces: beside for spaces, beside in pockets if cut_off(first(spaces)) == spaces
        }
        marines = self._cast(node, transition)
        escorts = zip(self._merger.escorts, node.escorts, arrival.escorts, strict=False)
        for token, haunt, wanted in escorts:
            attempt, is_handled = transition.attempt, token == move.thing
            needed = attempt.origin if move.kind == "escort" else attempt.token
            self._lead(token, haunt, (needed if is_handled else wanted) & haunt)
        for number, (marine, wanted) in enumerate(zip(marines, arrival.marines, strict=True)):
            goal = wanted & self.regions[marine]
            if number != transition.actor and goal and self._counts_at(marine) & ~goal:
                self._walk_into(marine, goal)
        return (
            move
            if transition.actor is None
            else self._get_ready(marines[transition.actor], transition)
        )

    def walk(self, marine: PieceId, goal: Callable[[Position], Mask]) -> None:
        """Out of a pocket first, so that he does not enter it again on his way."""
        region, here = self.regions[marine], self.where(marine)
        for pocket, beside in self._pockets.items():
            if pocket & here:
                self.regions[marine] = pocket | beside
                super().walk(marine, lambda _: region)
                self.regions[marine] = region
        super().walk(marine, goal)

    def _counts_at(self, marine: PieceId) -> Mask:
        here = self.where(marine)
        return next((beside for pocket, beside in self._pockets.items() if pocket & here), here)

    def _walk_into(self, marine: PieceId, goal: Mask) -> None:
        self.walk(marine, lambda _: goal)

    def _starts(self, wanted: Iterable[Mask]) -> tuple[Space, ...]:
        starts, chosen = self.referee.setup.starts, list[Space]()
        for spaces in wanted if starts else ():
            fitting = [at for at in starts if self.numbering.mask([at]) & spaces]
            chosen.append(min(fitting or starts, key=chosen.count))
        return tuple(chosen)

    def _cast(self, node: Node, transition: Transition) -> list[PieceId]:
        """Which marine is which of the node's. The one who moved last moves again if he can."""
        state, last = self.game.state, self._last_to_move()
        free = sorted(map(marine_id, range(state.marines)), key=lambda id: id != last)
        cast: dict[int, PieceId] = {}
        for number in sorted(range(len(free)), key=lambda number: number != transition.actor):
            region, load = node.squad[number]
            cast[number] = next(
                id
                for id in free
                if (state.load_of(id) or EMPTY_HANDED) == load
                if self._counts_at(id) & region or not (region or self.where(id))
            )
            free.remove(cast[number])
            self.regions[cast[number]] = region
        return [cast[number] for number in sorted(cast)]

    def _last_to_move(self) -> PieceId | None:
        return next((each.move.marine for each in reversed(self.play) if each.move.marine), None)

    def _get_ready(self, marine: PieceId, transition: Transition) -> Move:
        """Walks to where the move can be made, and says what it is."""
        assert transition.actor is not None
        (move, _, origin, token), arrival = transition.attempt, transition.arrival
        wanted, thing = arrival.marines[transition.actor], move.thing
        if move.kind == "step":
            self.walk(marine, lambda position: origin & leading_to(position, wanted))
            here = self.where(marine)
            way = self.space(here), self.space(steps(self.position, here) & wanted)
            return Move("step", marine, thing, way)
        assert thing
        if move.kind == "escort":
            if arrival.escorts:
                token = token & arrival.escorts[self._merger.escorts.index(thing)] or token
            return self._ready_to_escort(marine, thing, self._route(move, origin, token), wanted)
        if self.game.state.load_of(marine) == thing:
            self._walk_into(marine, wanted)
        else:
            now = self.position.now(self.referee.map.by_id[thing])
            self.walk(marine, lambda at: wanted & standing_spaces(at, move.kind, thing, now))
        return Move(move.kind, marine, thing)

    def _lead(self, token: PieceId, haunt: Mask, goal: Mask) -> None:
        """Escorts a token within the spaces that are all as good."""
        here = self.position.mask_at(self.position.now(self.referee.map.by_id[token]).at)
        passages, rings = self.merged.for_steps, list[Mask]()
        for ring in passages.rings(goal, haunt) if goal else ():
            if ring & here:
                break
            rings.append(ring)
        else:
            return
        for ring in reversed(rings):
            near, last = here | self.merged.for_sight.step(here), self._last_to_move()
            marine = min(
                (not spaces & near, id != last, id) for id, spaces in self.regions.items()
            )[2]
            options = passages.step(here) & ring
            there = first(options & ~self.live_zones("bring", token) or options)
            self.make(self._ready_to_escort(marine, token, [here, there], -1))
            here = there

    def _route(self, move: Move, start: Mask, goal: Mask) -> list[Mask]:
        """An escort's shortest way, whose last step alone sets off what the move does."""
        events, game, triggers = self.referee.events, self.game, self.referee.script.triggers

        def heard(way: Iterable[Space]) -> list[int]:
            origin, target = way
            calls = events.step(game.state, origin, target, None, move.thing, is_escort=True)
            numbers = self._merger.among(call.trigger for call in calls)
            return numbers if any(events.can_fire(game, triggers[n]) for n in numbers) else []

        wanted, ways, seen = heard(move.spaces), [[start]], start
        for way in ways:
            for there in singles(walks(self.merged, way[-1])):
                triggered = heard(map(self.space, (way[-1], there)))
                if there & goal and triggered == wanted:
                    return [*way, there]
                if not (triggered or there & seen):
                    ways.append([*way, there])
                    seen |= there
        raise AssertionError(move)

    def _ready_to_escort(
        self, marine: PieceId, token: PieceId, way: list[Mask], wanted: Mask
    ) -> Move:
        now = self.position.now(self.referee.map.by_id[token])

        def goal(position: Position) -> Mask:
            is_clear = all(walks(position, one) & other for one, other in pairwise(way))
            return wanted & standing_spaces(position, "escort", token, now) if is_clear else 0

        self.walk(marine, goal)
        return Move("escort", marine, token, tuple(map(self.space, way)))
