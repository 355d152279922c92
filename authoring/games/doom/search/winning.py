"""Whether the marines can win, how, and where they can get stuck."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from authoring.errors import SearchTooLongError
from authoring.games.doom.model.events import ROUND_MOMENTS
from authoring.games.doom.script.script import LiveTrigger
from authoring.games.doom.search.dependencies import Dependencies
from authoring.games.doom.search.graph import BEFORE_SETUP, Link, PlayGraph
from authoring.games.doom.search.relaxed import can_always_win
from authoring.games.doom.search.searches import Searches
from authoring.games.doom.search.walking import Play

_HEARD_IN = {
    "step": ("enter", "bring"),
    "escort": ("bring",),
    "end-round": ROUND_MOMENTS,
}


class DeadEnd(NamedTuple):
    squads: list[int]
    graph: PlayGraph
    """For the first of `squads`."""
    link: Link


class Winning:
    """For a script in which a trigger can make the marines win."""

    def __init__(self, searches: Searches) -> None:
        self._searches = searches

    def graph(self, marines: int, *, exact: bool = False) -> PlayGraph:
        """All that bears on who wins."""
        part = self._searches.dependencies(marines).slice()
        return self._searches.whole_graph(marines, part, exact=exact)

    @cached_property
    def _in_doubt(self) -> list[int]:
        """The most marines come first, since their graph is the one that may do for all."""
        return [n for n in self._searches.squads[::-1] if not can_always_win(self._searches, n)]

    def impossible_with(self) -> list[int]:
        """The numbers of marines with which no play wins."""
        return sorted(n for n in self._in_doubt if self.graph(n).won_by("marines") is None)

    def dead_end(self) -> DeadEnd | None:
        """The one at the earliest trigger that fires first in such a move."""
        squads = sorted(n for n in self._in_doubt if self.graph(n).dead_ends)
        graphs = [self.graph(marines) for marines in squads]
        by_graph: dict[PlayGraph, tuple[PlayGraph, Link]] = {}
        for marines, shared in zip(squads, graphs, strict=True):
            if shared not in by_graph:  # where one does for several, the fewest marines tell it
                by_graph[shared] = self._earliest_dead_end(marines)
        found = {marines: by_graph[shared] for marines, shared in zip(squads, graphs, strict=True)}
        if not found:
            return None
        earliest = min(_first_fired(link) for _, link in found.values())
        squads = [n for n, (_, link) in found.items() if _first_fired(link) == earliest]
        return DeadEnd(squads, *found[squads[0]])

    def at_once(self) -> Iterator[tuple[int, Play]]:
        """Each number of marines with each play that ends before the first move."""
        searches = self._searches
        for marines in searches.squads:
            dependencies, outcomes = (
                searches.dependencies(marines),
                searches.opening(marines).outcomes,
            )
            if dependencies.crushing or any(each.game.winner for each in outcomes):
                graph = searches.new_graph(marines, dependencies.slice())
                for transition in graph.search.transitions(None, marines):
                    if transition.arrival.node.world.winner:
                        yield marines, searches.act_out(graph, [(None, transition)])

    def _earliest_dead_end(self, marines: int) -> tuple[PlayGraph, Link]:
        """The slice leaves out triggers that do no harm, and yet one of them may fire first."""
        searches, graph = self._searches, self.graph(marines, exact=True)
        dependencies, best = searches.dependencies(marines), _earliest(graph)
        moves = {
            (link.move.kind, link.move.thing, link.fired[:1]): link for link in graph.dead_ends
        }
        rivals = {t for link in moves.values() for t in _rivals(dependencies, link, graph)}
        rivals.difference_update(graph.search.part.triggers)
        closer = Searches(searches.script, searches.setup, searches.budget.limit // 10)
        # Where a closer look costs too much, the dead end is still told, at a later trigger.
        with suppress(SearchTooLongError):
            if rivals:
                graph = closer.whole_graph(marines, dependencies.slice(rivals), exact=True)
                best = _earliest(graph)
            own = graph.search.moves.twins_triggers
            is_by_a_twin = any(_first_fired(link) in own for link in graph.dead_ends)
            for number in sorted(own) if is_by_a_twin else ():
                if number < _first_fired(best[1]):
                    part = dependencies.slice([*rivals, searches.script.triggers[number]])
                    other = _earliest(closer.whole_graph(marines, part, exact=True))
                    best = min(best, other, key=lambda found: _first_fired(found[1]))
        closer.budget.refill()  # telling the play repeats a few moves
        return best


def _first_fired(link: Link) -> float:
    return link.fired[0] if link.fired else float("inf")


def _earliest(graph: PlayGraph) -> tuple[PlayGraph, Link]:
    def order(link: Link) -> tuple[float, int]:
        return _first_fired(link), graph.cost_to(link.source) + link.cost

    return graph, min(graph.dead_ends, key=order)


def _rivals(dependencies: Dependencies, link: Link, graph: PlayGraph) -> Iterator[LiveTrigger]:
    """The triggers that could fire first in a move."""
    script, (kind, _, thing, *_) = dependencies.script, link.move
    things = graph.search.moves.twins_of(thing)
    is_by_event = bool(link.fired) and script.triggers[link.fired[0]].verb not in (
        "",
        "round-start",
    )
    for trigger in dependencies.triggers if link.source != BEFORE_SETUP else ():
        if trigger.verb == kind:
            is_rival = not things.isdisjoint(script.subjects(trigger))
        elif trigger.verb:
            is_rival = trigger.verb in _HEARD_IN.get(kind, ())
        else:
            changed = ["round"] if kind == "end-round" else things
            is_rival = not (is_by_event or dependencies.reads[trigger].isdisjoint(changed))
        if is_rival and not (is_by_event and trigger.number > link.fired[0]):
            yield trigger
