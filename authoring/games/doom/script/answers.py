"""What `check` and `solve` ask about all the ways to play a mission.

Each question is put to the slice of the script that it rests on. One that an example settles stops
at the first; the others search the whole graph.
"""

from collections.abc import Collection, Hashable, Iterator
from dataclasses import replace
from functools import cache, cached_property
from typing import NamedTuple

from authoring import limits
from authoring.board.masks import Mask
from authoring.budget import Budget
from authoring.errors import SearchTooLongError
from authoring.games.doom.core.pieces import Piece, PieceId
from authoring.games.doom.core.position import Position
from authoring.games.doom.script.dependencies import Dependencies, Slice
from authoring.games.doom.script.game_state import GameState, Result
from authoring.games.doom.script.graph import BEFORE_SETUP, Link, PlayGraph
from authoring.games.doom.script.referee import Move, Referee
from authoring.games.doom.script.replay import Play, act_out
from authoring.games.doom.script.script import LiveTrigger, Script
from authoring.games.doom.script.search import Search
from authoring.games.doom.script.visits import Visits


class Loop(NamedTuple):
    triggers: frozenset[int]
    squads: list[int]
    play: Play
    move: Move
    """The move after the play that sets it off."""


class DeadEnd(NamedTuple):
    squads: list[int]
    graph: PlayGraph
    """For the first of `squads`."""
    link: Link


class Missed(NamedTuple):
    """Pieces that are on the map at some time and that no marine gets to."""

    pieces: list[Piece]
    graph: PlayGraph
    """All that the marines can do, if there are such pieces."""


class Answers:
    """Any method may raise SearchTooLongError. They share one budget."""

    def __init__(self, script: Script, setup: Position, limit: int = limits.SEARCH_STEPS) -> None:
        self.script, self.setup, self.squads = script, setup, setup.map.mission.squads
        self.budget = Budget(limit)
        self.dependencies = cache(lambda marines: Dependencies(script, marines))
        self.missed = cache(self._missed)
        self._referees: dict[tuple[int, bool], Referee] = {}
        self._openings: dict[int, Result] = {}
        self._searches: dict[Hashable, Search] = {}
        self._graphs: dict[tuple[Search, int], PlayGraph] = {}
        self._fired: set[int] = set()

    def referee(self, marines: int, *, ignores_wins: bool = False) -> Referee:
        if (key := (marines, ignores_wins)) not in self._referees:
            setup = self.setup.after(self.setup.map.setup_for(marines))
            self._referees[key] = Referee(
                self.script, setup, None, self.budget, ignores_wins=ignores_wins
            )
        return self._referees[key]

    def play_to(self, graph: PlayGraph, node: int, then: Link | None = None) -> Play:
        """A shortest one, with every step."""
        setup = self.referee(graph.marines).setup
        return act_out(Referee(self.script, setup), graph.search.merger, graph.way_to(node, then))

    # The questions

    def loop(self) -> Loop | None:
        """Of all loops, the one with the earliest trigger."""
        found = []
        for marines in self.squads:
            if not (suspects := self.dependencies(marines).may_loop()):
                continue
            graph = self.whole_graph(
                marines, self.dependencies(marines).slice(suspects), exact=True
            )
            for triggers, (node, attempt, _) in graph.search.loops.items():
                if node is None or node in graph.nodes:
                    found.append((min(triggers), marines, triggers, graph, node, attempt.move))
        if not found:
            return None
        _, _, triggers, graph, node, move = min(found, key=lambda each: each[:2])
        squads = sorted({each[1] for each in found if each[0] == min(triggers)})
        return Loop(triggers, squads, self.play_to(graph, graph.number_of(node)), move)

    def states_with(self, marines: int, pieces: Collection[PieceId]) -> PlayGraph:
        """A graph that has every largest set of these pieces that is on the map between moves."""
        dependencies = self.dependencies(marines)
        placed = self.script.placed_by(dependencies.triggers)
        can_grow = any(id in pieces or id.field == "tiles" for id in placed)
        # The last twins go first, so that the first entries are the ones that stay.
        order = sorted(self.script.map.by_id, reverse=True)
        part = dependencies.slice(watched=pieces)
        graph = PlayGraph(
            Search(self.referee(marines), dependencies, part, self.budget, order), marines
        )
        return graph.explored(setup_only=not can_grow)

    def _missed(self, marines: int, pieces: tuple[Piece, ...]) -> Missed:
        """Wins are ignored. A piece is not missed if a marine stands on it or uses it."""
        dependencies, whole = self.dependencies(marines), self.referee(marines, ignores_wins=True)
        placed = self.script.placed_by(self.script.triggers)
        absent = whole.setup.state.absent
        visits = Visits(piece for piece in pieces if piece.id in placed or piece.id not in absent)
        left, users = visits.left, [t for t in dependencies.triggers if t.verb == "use"]
        # Most pieces are simply walked to, which a glance at the smallest slice shows.
        part, is_a_glance = dependencies.slice(watched=left, with_wins=False), True
        while True:
            graph = PlayGraph(Search(whole, dependencies, part, self.budget, self._order), marines)
            is_whole = visits.follow(graph, is_a_glance=is_a_glance)
            if not left or (is_whole and not is_a_glance):
                return Missed([piece for id, piece in left.items() if id in visits.seen], graph)
            users = [t for t in users if not left.keys().isdisjoint(self.script.subjects(t))]
            escorted = list(filter(self.script.escort_steps, left))
            part, is_a_glance = dependencies.slice(users, left, escorted, with_wins=False), False
            part = replace(part, singled_out=part.singled_out.union(left))

    def winning_graph(self, marines: int, *, exact: bool = False) -> PlayGraph:
        return self.whole_graph(marines, self.dependencies(marines).slice(), exact=exact)

    def unwinnable(self) -> list[int]:
        """The numbers of marines with which no play wins."""
        lost = (n for n in self.squads[::-1] if self.winning_graph(n).won_by("marines") is None)
        return sorted(lost)

    def winning_play(self, marines: int) -> Play | None:
        graph = self.winning_graph(marines, exact=True)
        end = graph.won_by("marines")
        return None if end is None else self.play_to(graph, end)

    def any_winning_play(self, marines: int) -> Play | None:
        """For a script that is too large for `winning_play`. It may not be a shortest."""
        graph = PlayGraph(self._search(marines, self.dependencies(marines).slice()), marines)
        for _, transition in graph.explore(hastily=True):
            if (node := transition.arrival.node).world.winner == "marines":
                return self.play_to(graph, graph.number_of(node))
        return None

    def dead_end(self) -> DeadEnd | None:
        """The one at the earliest trigger that fires first in such a move."""
        squads = [n for n in self.squads[::-1] if self.winning_graph(n).dead_ends][::-1]
        found = {n: self._earliest_dead_end(n) for n in squads}
        if not found:
            return None
        earliest = min(_first_fired(link) for _, link in found.values())
        squads = [n for n, (_, link) in found.items() if _first_fired(link) == earliest]
        return DeadEnd(squads, *found[squads[0]])

    def instant_wins(self) -> Iterator[tuple[int, Play]]:
        """Each number of marines with each play that ends before the first move."""
        for marines in self.squads:
            referee = self.referee(marines)
            can_crush = bool(self.dependencies(marines).crushing)
            if can_crush or any(each.game.winner for each in self._opening(marines).outcomes):
                graph = PlayGraph(
                    self._search(marines, self.dependencies(marines).slice()), marines
                )
                for transition in graph.search.transitions(None, marines):
                    if transition.arrival.node.world.winner:
                        yield marines, act_out(referee, graph.search.merger, [(None, transition)])

    def unfired(self) -> list[LiveTrigger]:
        for marines in self.squads[::-1]:
            dependencies = self.dependencies(marines)
            for trigger in self.script.triggers:
                if trigger.number not in self._fired and trigger.exists_with(marines):
                    self._try_to_fire(trigger, marines, dependencies.slice([trigger]))
        return [trigger for trigger in self.script.triggers if trigger.number not in self._fired]

    def graph_for(self, trigger: LiveTrigger, marines: int) -> PlayGraph:
        """All that bears on whether a trigger fires."""
        return self.whole_graph(marines, self.dependencies(marines).slice([trigger]))

    # Searches, and what they share

    def whole_graph(self, marines: int, part: Slice, *, exact: bool = False) -> PlayGraph:
        """Unless `exact`, it may be one of the same shape for another number of marines."""
        search = self._search(marines, part)
        for (other, number), graph in self._graphs.items():
            if other is search and (number == marines or (not exact and graph.holds_for_any_squad)):
                return graph
        graph = self._graphs[search, marines] = PlayGraph(search, marines).explored()
        self._fired |= search.fired
        return graph

    def _try_to_fire(self, trigger: LiveTrigger, marines: int, part: Slice) -> None:
        search = self._search(marines, part)
        known = (graph for (other, _), graph in self._graphs.items() if other is search)
        is_settled = any(each.marines == marines or each.holds_for_any_squad for each in known)
        graph = PlayGraph(search, marines)
        if trigger.verb == "setup":
            graph.explored(setup_only=True)
        elif not is_settled and all(
            trigger.number not in search.fired for _ in graph.explore(hastily=True)
        ):
            self._graphs[search, marines] = graph
        self._fired |= search.fired
        if not self.dependencies(marines).crushing:
            self._fired |= self._opening(marines).fired

    def _search(self, marines: int, part: Slice) -> Search:
        """Numbers of marines that the slice cannot tell apart share one."""
        referee, dependencies, map = (
            self.referee(marines),
            self.dependencies(marines),
            self.script.map,
        )
        pieces = sorted(id for id in part.kept if isinstance(id, PieceId))
        counts = (c for t in part.triggers for c in t.conditions if c[0] == "marines")
        key = (
            part,
            marines if dependencies.crushing else 0,
            frozenset(self._kept(each.game, part) for each in self._opening(marines).outcomes),
            self._opening(marines).loop,
            tuple(least <= marines <= most for _, least, most in counts),
            tuple(map.entry(id).exists_with(marines) for id in pieces if id in map.marked),
            tuple(dependencies.writes[trigger] for trigger in part.triggers),
            dependencies.changing & dependencies.ground,
            map.can_summon(marines),
        )
        if key not in self._searches:
            self._searches[key] = Search(referee, dependencies, part, self.budget, self._order)
        return self._searches[key]

    def _opening(self, marines: int) -> Result:
        """The setup, with no marines on the map."""
        if marines not in self._openings:
            referee = self.referee(marines)
            self._openings[marines] = referee.resolve(referee.new_game, Move("setup"))
        return self._openings[marines]

    def _kept(self, game: GameState, part: Slice) -> Hashable:
        counters = zip(self.script.counters, game.counters, strict=True)
        return (
            game.state.absent & part.kept,
            game.state.active,
            tuple(value for name, value in counters if name in part.kept),
            game.spent.intersection(trigger.number for trigger in part.triggers),
            game[3:],
        )

    @cached_property
    def _order(self) -> list[PieceId]:
        """Nearest the start first, so that a play does not walk further than it must."""
        setup, pieces = self.setup, self.script.map.by_id
        rings = list(setup.map.board.for_steps.rings(setup.numbering.mask(setup.starts)))

        def distance(id: PieceId) -> int:
            spaces: Mask = setup.mask([pieces[id]])
            return next((n for n, ring in enumerate(rings) if ring & spaces), len(rings))

        named = {
            id
            for t in self.script.triggers
            for id in self.dependencies(self.squads[-1]).reads.get(t, ())
        }
        return sorted(pieces, key=lambda id: distance(id) if id in named else 0)

    def _earliest_dead_end(self, marines: int) -> tuple[PlayGraph, Link]:
        """The slice leaves out triggers that do no harm, and yet one of them may fire first."""
        graph, dependencies = self.winning_graph(marines, exact=True), self.dependencies(marines)
        best = graph, _earliest(graph)
        rivals = {t for link in graph.dead_ends for t in _rivals(dependencies, link)}
        rivals.difference_update(graph.search.part.triggers)
        # Where a closer look costs too much, the dead end is still told, at a later trigger.
        closer = Answers(self.script, self.setup, self.budget.limit // 10)
        try:
            if rivals:
                graph = closer.whole_graph(marines, dependencies.slice(rivals), exact=True)
                best = graph, _earliest(graph)
            own = graph.search.moves.twins_triggers
            if any(link.fired[:1] and link.fired[0] in own for link in graph.dead_ends):
                for number in sorted(own):
                    if number < _first_fired(best[1]):
                        part = dependencies.slice([*rivals, self.script.triggers[number]])
                        graph = closer.whole_graph(marines, part, exact=True)
                        best = min(
                            best, (graph, _earliest(graph)), key=lambda b: _first_fired(b[1])
                        )
        except SearchTooLongError:
            pass
        return best


def _first_fired(link: Link) -> float:
    return link.fired[0] if link.fired else float("inf")


def _earliest(graph: PlayGraph) -> Link:
    return min(graph.dead_ends, key=lambda link: (_first_fired(link), graph.cost_to(link.source)))


def _rivals(dependencies: Dependencies, link: Link) -> Iterator[LiveTrigger]:
    """The triggers that could fire first in a move."""
    script, (kind, _, thing, *_) = dependencies.script, link.move
    verbs = {
        "step": ("enter", "bring"),
        "escort": ("bring",),
        "end-round": ("round-end", "round-start"),
    }
    is_by_event = bool(link.fired) and script.triggers[link.fired[0]].verb not in (
        "",
        "round-start",
    )
    for trigger in dependencies.triggers if link.source != BEFORE_SETUP else ():
        if trigger.verb == kind:
            is_rival = thing in script.subjects(trigger)
        elif trigger.verb:
            is_rival = trigger.verb in verbs.get(kind, ())
        else:
            reads = dependencies.reads[trigger]
            is_rival = not is_by_event and (thing or kind.replace("end-", "")) in reads
        if is_rival and not (is_by_event and trigger.number > link.fired[0]):
            yield trigger
