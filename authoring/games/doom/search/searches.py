"""The searches of one mission's script, and the work that they share."""

from collections.abc import Hashable
from functools import cache, cached_property

from authoring import limits
from authoring.budget import Budget
from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.core.position import Position
from authoring.games.doom.script.game_state import GameState, Result
from authoring.games.doom.script.referee import Move, Referee
from authoring.games.doom.script.script import Script
from authoring.games.doom.search.dependencies import Dependencies, Slice
from authoring.games.doom.search.graph import Legs, PlayGraph
from authoring.games.doom.search.pruning import pruned
from authoring.games.doom.search.replay import act_out
from authoring.games.doom.search.transitions import Search
from authoring.games.doom.search.walking import Play


class Searches:
    """They share one budget, so anything that is asked of them may raise SearchTooLongError."""

    def __init__(self, script: Script, setup: Position, limit: int | None = None) -> None:
        self.script, self.setup, self.squads = script, setup, setup.map.mission.squads
        things = len(script.triggers) + len(script.counters) + len(setup.map.by_id)
        weight = max(setup.numbering.size / 4000 + things / 120, 1)
        self.budget = Budget(limit or limits.SEARCH_STEPS, weight)
        self.dependencies = cache(self._dependencies)
        self._pruned: dict[Hashable, Slice] = {}
        self.opening = cache(self._opening)
        self._referees: dict[tuple[int, bool], Referee] = {}
        self._searches: dict[Hashable, Search] = {}
        self._graphs: dict[tuple[Search, int], PlayGraph] = {}

    def referee(self, marines: int, *, ignores_wins: bool = False) -> Referee:
        if (key := (marines, ignores_wins)) not in self._referees:
            setup = self.setup.after(self.setup.map.setup_for(marines))
            self._referees[key] = Referee(
                self.script, setup, None, self.budget, ignores_wins=ignores_wins
            )
        return self._referees[key]

    def pruned(self, marines: int, part: Slice) -> Slice:
        if (key := (marines, part, part.question)) not in self._pruned:
            setup = self.referee(marines).setup
            smaller = self._pruned[key] = pruned(
                part, self.dependencies(marines), setup, self.budget
            )
            self._pruned[marines, smaller, smaller.question] = smaller
        return self._pruned[key]

    def new_graph(self, marines: int, part: Slice, *, ignores_wins: bool = False) -> PlayGraph:
        """One that is still to be explored."""
        return PlayGraph(
            self._search(marines, self.pruned(marines, part), ignores_wins=ignores_wins), marines
        )

    def whole_graph(self, marines: int, part: Slice, *, exact: bool = False) -> PlayGraph:
        """Unless `exact`, it may be one of the same shape for another number of marines."""
        graph = self.new_graph(marines, part)
        return self.known(graph, exact=exact) or self.keep(graph.explored())

    def known(self, wanted: PlayGraph, *, exact: bool = False) -> PlayGraph | None:
        """A whole graph that can stand in for this one."""
        for (search, marines), graph in self._graphs.items():
            suits = marines == wanted.marines or (not exact and graph.holds_for_any_squad)
            if search is wanted.search and suits:
                return graph
        return None

    def keep(self, whole: PlayGraph) -> PlayGraph:
        self._graphs[whole.search, whole.marines] = whole
        return whole

    def act_out(self, graph: PlayGraph, legs: Legs) -> Play:
        """With every single step, and with the triggers that the graph's slice leaves out."""
        referee = Referee(self.script, self.referee(graph.marines).setup)
        return act_out(referee, graph.search.merger, legs)

    def _dependencies(self, marines: int) -> Dependencies:
        if len(self.script.triggers) > limits.SEARCHED_TRIGGERS:
            self.budget.spend(self.budget.limit + 1)
        return Dependencies(self.script, marines, self.budget)

    def _opening(self, marines: int) -> Result:
        """The setup, with no marines on the map."""
        referee = self.referee(marines)
        return referee.resolve(referee.new_game, Move("setup"))

    def _search(self, marines: int, part: Slice, *, ignores_wins: bool) -> Search:
        """Numbers of marines that the slice cannot tell apart share one."""
        dependencies, map, opening = (
            self.dependencies(marines),
            self.script.map,
            self.opening(marines),
        )
        counts = (each for t in part.triggers for each in t.conditions if each[0] == "marines")
        can_differ = dependencies.crushing or any(each.game.winner for each in opening.outcomes)
        key = (
            part,
            ignores_wins,
            marines if can_differ else 0,
            frozenset(self._kept(each.game, part) for each in opening.outcomes),
            (opening.loop, frozenset((*each.fired[:1],) for each in opening.outcomes)),
            tuple(least <= marines <= most for _, least, most in counts),
            tuple(
                entry.exists_with(marines) for id, entry in map.marked.items() if id in part.kept
            ),
            tuple(
                (*dependencies.written(t, e),) for t in part.triggers for e in t.effects if e.damage
            ),
            dependencies.changing & dependencies.ground,
            map.can_summon(marines),
        )
        if key not in self._searches:
            whole = self.referee(marines, ignores_wins=ignores_wins)
            # Where pieces are counted, the last twins go first, so that the first entries stay.
            order = sorted(map.by_id, reverse=True) if part.watched else self._nearest_first
            self._searches[key] = Search(whole, dependencies, part, self.budget, order)
        return self._searches[key]

    def _kept(self, game: GameState, part: Slice) -> Hashable:
        counters = zip(self.script.counters, game.counters, strict=True)
        state = game.state
        return (
            state.absent & part.kept,
            (state.active, state.moved, frozenset(f for f in state.figures if f.id in part.kept)),
            tuple(value for name, value in counters if name in part.kept),
            game.spent.intersection(trigger.number for trigger in part.triggers),
            (game.tallies, game.frags),
        )

    @cached_property
    def _nearest_first(self) -> list[PieceId]:
        """So that a play does not go further for a twin than it must."""
        setup, pieces = self.setup, self.script.map.by_id
        rings = list(setup.map.board.for_steps.rings(setup.numbering.mask(setup.starts)))

        def distance(id: PieceId) -> int:
            spaces = setup.mask_at(pieces[id].at)
            return next((n for n, ring in enumerate(rings) if ring & spaces), len(rings))

        return sorted(pieces, key=distance)
