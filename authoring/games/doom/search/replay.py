"""Turns a way through the graph of merged states into single moves, which the referee makes."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple, TypeAlias

from authoring.board.masks import Mask
from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.core.position import Position
from authoring.games.doom.core.state import marine_id
from authoring.games.doom.script.game_state import GameState, Outcome
from authoring.games.doom.script.referee import Move, Referee, standing_spaces, steps, walks
from authoring.games.doom.search.merging import EMPTY_HANDED, Merger, Node
from authoring.games.doom.search.regions import first, singles
from authoring.games.doom.search.transitions import Transition
from authoring.grid import Space


class PlayedMove(NamedTuple):
    move: Move
    before: GameState
    outcome: Outcome


Play: TypeAlias = list[PlayedMove]


class _StuckError(Exception):
    """A loop that the author has silenced keeps a move from ending."""


def act_out(
    referee: Referee, merger: Merger, legs: Iterable[tuple[Node | None, Transition]]
) -> Play:
    """The referee has the whole script, so triggers that the search left out fire too."""
    actor = _Actor(referee, merger)
    try:
        for node, transition in legs:
            actor.follow(node, transition)
    except _StuckError:
        pass
    return actor.play


class _Actor:
    def __init__(self, referee: Referee, merger: Merger) -> None:
        self._referee, self._merger, self._game = referee, merger, referee.new_game
        self._numbering = referee.setup.numbering
        self._regions: dict[PieceId, Mask] = {}
        self._merged = referee.setup
        """The map as the search sees it, with the plain doors open."""
        self.play: Play = []

    @property
    def _position(self) -> Position:
        return self._referee.events.position(self._game.state)

    def follow(self, node: Node | None, transition: Transition) -> None:
        move, arrival = transition.attempt.move, transition.arrival
        if node is None:
            self._make(move._replace(spaces=self._starts(arrival.marines)), transition)
            return
        self._merged = self._referee.events.position(node.world.state)
        marines = self._cast(node, transition)
        for token, haunt, wanted in zip(
            self._merger.escorts, node.escorts, arrival.escorts, strict=False
        ):
            is_moved = move.kind == "escort" and token == move.thing
            self._lead(token, haunt, transition.attempt.origin if is_moved else wanted & haunt)
        for number, (marine, wanted) in enumerate(zip(marines, arrival.marines, strict=True)):
            if number != transition.actor and (goal := wanted & self._regions[marine]):
                self._walk(marine, goal, goal.__and__)
        if transition.actor is not None:
            move = self._get_ready(marines[transition.actor], transition)
        self._make(move, transition)

    def _starts(self, wanted: Iterable[Mask]) -> tuple[Space, ...]:
        starts, chosen = self._referee.setup.starts, list[Space]()
        for spaces in wanted if starts else ():
            fitting = [at for at in starts if self._numbering.mask([at]) & spaces]
            chosen.append(min(fitting or starts, key=chosen.count))
        return tuple(chosen)

    def _cast(self, node: Node, transition: Transition) -> list[PieceId]:
        """Which marine is which of the node's. The one who moved last moves again if he can."""
        state, last = self._game.state, self.play[-1].move.marine
        free = sorted(map(marine_id, range(state.marines)), key=lambda id: id != last)
        cast: dict[int, PieceId] = {}
        for number in sorted(range(len(free)), key=lambda number: number != transition.actor):
            region, load = node.squad[number]
            free.remove(
                marine := next(
                    id
                    for id in free
                    if (state.load_of(id) or EMPTY_HANDED) == load
                    if self._where(id) & region or not (region or self._where(id))
                )
            )
            cast[number], self._regions[marine] = marine, region
        return [cast[number] for number in sorted(cast)]

    def _get_ready(self, marine: PieceId, transition: Transition) -> Move:
        """Walks to where the move can be made, and says what it is."""
        assert transition.actor is not None
        (move, _, origin, _), arrival = transition.attempt, transition.arrival
        wanted, thing = arrival.marines[transition.actor], move.thing
        if move.kind == "step":
            self._walk(marine, wanted, lambda _: origin & self._leading_to(wanted))
            here = self._where(marine)
            way = self._space(here), self._space(steps(self._position, here) & wanted)
            return Move("step", marine, thing, way)
        assert thing
        if move.kind == "escort":
            goal = transition.attempt.token
            if arrival.escorts:
                goal = goal & arrival.escorts[self._merger.escorts.index(thing)] or goal
            return self._ready_to_escort(
                marine, thing, self._escort_route(move, origin, goal), wanted
            )
        is_held = self._game.state.load_of(marine) == thing
        self._walk(
            marine,
            wanted
            if is_held
            else self._merged.mask([self._position.now(self._merged.map.by_id[thing])]),
            lambda _: (
                wanted if is_held else wanted & standing_spaces(self._position, move.kind, thing)
            ),
        )
        return Move(move.kind, marine, thing)

    def _make(self, move: Move, expected: Transition | None = None) -> None:
        assert self._referee.allows(self._game, move), move
        outcomes: Iterable[Outcome] = self._referee.play(self._game, move).outcomes
        if expected:
            node = expected.arrival.node
            fitting = (each for each in outcomes if self._merger.node_of(each.game) == node)
            # Many ways to end are one node, so the triggers tell which was meant.
            outcomes = sorted(fitting, key=lambda each: not {*expected.fired} <= {*each.fired})
        for outcome in islice(outcomes, 1):
            self.play.append(PlayedMove(move, self._game, outcome))
            self._game = outcome.game
            return
        raise _StuckError

    # Walking

    def _where(self, marine: PieceId) -> Mask:
        figure = self._game.state.figure(marine)
        return self._referee.map.footprint(figure) if figure else 0

    def _space(self, spaces: Mask) -> Space:
        return self._numbering.spaces(first(spaces))[0]

    def _leading_to(self, targets: Mask, position: Position | None = None) -> Mask:
        position = position or self._position
        found = position.for_steps.step(targets)
        for sources, ends in position.jumps:
            found |= sources if ends & targets else 0
        return found

    def _rings(self, position: Position, origins: Mask, within: Mask) -> Iterator[Mask]:
        while origins:
            yield origins
            within &= ~origins
            origins = steps(position, origins) & within

    def _distance(self, position: Position, origins: Mask, goal: Mask, within: Mask) -> int | None:
        rings = enumerate(self._rings(position, origins, within))
        return next((number for number, ring in rings if ring & goal), None)

    def _walk(self, marine: PieceId, aim: Mask, goal: Callable[[Mask], Mask]) -> None:
        """To a space of `goal(region)`, which may grow as he opens plain doors towards `aim`."""
        region = self._regions[marine]
        while not self._walk_to(marine, goal(region)):
            here, position, options = self._where(marine), self._position, []
            for door in position.doors:
                sides = position.mask([door]) & region
                there = self._distance(position, here, sides, region)
                if door not in self._merged.doors and there is not None:
                    on = self._distance(self._merged, sides, aim, -1)
                    options.append(
                        (
                            there + (len(self._numbering.spaces(region)) if on is None else on),
                            door.id,
                            sides,
                        )
                    )
            _, id, sides = min(options)
            self._walk_to(marine, sides)
            self._make(Move("open", marine, id))

    def _walk_to(self, marine: PieceId, goal: Mask) -> bool:
        position, rings = self._position, []
        for ring in self._rings(position, self._where(marine), self._regions[marine]):
            rings.append(ring)
            if ring & goal:
                break
        else:
            return False
        way = [first(rings[-1] & goal)]
        for ring in rings[-2::-1]:
            way.append(first(ring & self._leading_to(way[-1], position)))
        for leg in pairwise(map(self._space, way[::-1])):
            self._make(Move("step", marine, self._game.state.load_of(marine), leg))
        return True

    # Escorting

    def _lead(self, token: PieceId, haunt: Mask, goal: Mask) -> None:
        """Escorts a token within the spaces that are all as good."""
        position = self._position
        here = position.mask_at(position.now(position.map.by_id[token]).at)
        rings, passages = [], self._merged.for_steps
        for ring in passages.rings(goal, haunt) if goal else ():
            if ring & here:
                break
            rings.append(ring)
        else:
            return
        for ring in reversed(rings):
            near = here | self._merged.for_sight.step(here)
            marine = min(
                self._regions,
                key=lambda id: (not self._regions[id] & near, id != self.play[-1].move.marine, id),
            )
            there = first(passages.step(here) & ring)
            self._make(self._ready_to_escort(marine, token, [here, there], -1))
            here = there

    def _escort_route(self, move: Move, start: Mask, goal: Mask) -> list[Mask]:
        """A shortest way, whose last step alone sets off what the move does."""
        events, game, triggers = self._referee.events, self._game, self._referee.script.triggers

        def heard(way: Iterable[Space]) -> list[int]:
            origin, target = way
            calls = events.step(game.state, origin, target, None, move.thing, is_escort=True)
            numbers = [call.trigger for call in calls]
            return numbers if any(events.can_fire(game, triggers[n]) for n in numbers) else []

        wanted, ways, seen = heard(move.spaces), [[start]], start
        for way in ways:
            for there in singles(walks(self._merged, way[-1])):
                triggered = heard(map(self._space, (way[-1], there)))
                if there & goal and self._merger.among(triggered) == self._merger.among(wanted):
                    return [*way, there]
                if not (self._merger.among(triggered) or there & seen):
                    ways.append([*way, there])
                    seen |= there
        raise _StuckError

    def _ready_to_escort(
        self, marine: PieceId, token: PieceId, way: list[Mask], wanted: Mask
    ) -> Move:
        def goal(_: Mask) -> Mask:
            is_clear = all(walks(self._position, one) & other for one, other in pairwise(way))
            return wanted & standing_spaces(self._position, "escort", token) if is_clear else 0

        self._walk(marine, way[-1], goal)
        return Move("escort", marine, token, tuple(map(self._space, way)))
