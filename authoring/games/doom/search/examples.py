"""Questions that one example settles: a loop, a crowded map, a trigger that fires, a way to win.

Where there is none, proving so on a slice without the marines' wins is often far quicker. More can
happen in such a game, never less.
"""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.script.referee import Move, Referee
from authoring.games.doom.script.script import LiveTrigger
from authoring.games.doom.search.graph import Legs, PlayGraph
from authoring.games.doom.search.merging import Node
from authoring.games.doom.search.replay import lead_up_to
from authoring.games.doom.search.searches import Searches
from authoring.games.doom.search.transitions import Transition
from authoring.games.doom.search.walking import Play

_GLANCE = 600  # moves to try before looking for a proof that there is no example
_IN_ORDER = 3_000  # moves to try in the order that finds a shortest example


class Loop(NamedTuple):
    triggers: frozenset[int]
    squads: list[int]
    play: Play
    move: Move
    """The move after the play that sets it off."""


class Crowd(NamedTuple):
    """Pieces that are on the map together."""

    pieces: tuple[PieceId, ...]
    play: Callable[[], Play]


def first_loop(searches: Searches) -> Loop | None:
    """Of all loops, the one with the earliest trigger."""
    found = []
    for marines in searches.squads:
        dependencies = searches.dependencies(marines)
        if not (suspects := dependencies.may_loop()):
            continue
        if not searches.whole_graph(marines, dependencies.slice(suspects, winners=())).search.loops:
            continue
        graph = searches.whole_graph(marines, dependencies.slice(suspects), exact=True)
        for (number, triggers), (node, move) in graph.search.loops.items():
            if number == marines:
                found.append((min(triggers), marines, triggers, graph, node, move))
    if not found:
        return None
    earliest, _, triggers, graph, node, move = min(found, key=lambda each: each[:2])
    squads = sorted({each[1] for each in found if each[0] == earliest})
    legs = [*graph.way_to(graph.number_of(node)), (node, move)]
    referee = Referee(searches.script, searches.referee(graph.marines).setup)
    return Loop(triggers, squads, *lead_up_to(referee, graph.search.merger, legs))


def crowds(searches: Searches, marines: int, pieces: Collection[PieceId], most: int) -> list[Crowd]:
    """Sets of more than `most` of the pieces: the largest, and that with the earliest entries."""
    dependencies = searches.dependencies(marines)
    script = searches.script
    placed = script.placed_by(dependencies.triggers)
    can_grow = any(id in pieces or id.field == "tiles" for id in placed)

    # A token that is taken along does not leave with its tile.
    loads = [
        id for id in pieces if script.is_a(script.map.by_id[id], "load") and dependencies.crushing
    ]

    def found_in(
        graph: PlayGraph, moves: Iterator[tuple[Node | None, Transition]]
    ) -> Iterator[Crowd]:
        for source, transition in moves:
            node = transition.arrival.node
            if source and not can_grow:
                return
            there = (*graph.search.referee.events.present(node.world.state, pieces),)
            if len(there) > most and not node.world.winner:
                yield Crowd(there, partial(_play_to, searches, graph, node, _having(graph, there)))

    def extremes(found: Collection[Crowd]) -> list[Crowd]:
        return [max(found, key=lambda c: len(c.pieces)), min(found, key=lambda c: c.pieces[most])]

    def measure(found: Collection[Crowd]) -> tuple[int, PieceId]:
        largest, earliest = extremes(found)
        return len(largest.pieces), earliest.pieces[most]

    loose = searches.new_graph(marines, dependencies.slice((), pieces, loads, winners=()))
    if not (possible := list(found_in(loose, loose.explore()))):
        return []
    part, found = dependencies.slice((), pieces, loads), list[Crowd]()
    near, far = searches.new_graph(marines, part), searches.new_graph(marines, part)
    for graph, moves in (
        (near, islice(near.explore(), _IN_ORDER)),
        (far, far.explore(towards=())),
    ):
        for crowd in found_in(graph, moves):
            found = extremes([*found, crowd])
            if measure(found) == measure(possible):
                return found
    return found


def _having(graph: PlayGraph, pieces: tuple[PieceId, ...]) -> Callable[[Node], bool]:
    present = graph.search.referee.events.present
    return lambda node: (
        not node.world.winner and len(present(node.world.state, pieces)) == len(pieces)
    )


def unfired(searches: Searches) -> dict[LiveTrigger, PlayGraph | None]:
    """The triggers that fire in no play, each with a graph that shows it, if it exists at all."""
    fired, shown_by = set[int](), dict[LiveTrigger, PlayGraph]()
    triggers = searches.script.triggers
    for marines in searches.squads[::-1]:
        dependencies = searches.dependencies(marines)
        fired.update(() if dependencies.crushing else searches.opening(marines).fired)
        if asked := [trigger for trigger in dependencies.triggers if trigger.number not in fired]:
            together = searches.new_graph(marines, dependencies.slice(asked))
            _follow(together, {trigger.number for trigger in asked}, _GLANCE)
            fired |= together.search.fired
        for trigger in triggers:
            if trigger.number not in fired and trigger.exists_with(marines):
                graph, is_real = _try_to_fire(searches, trigger, marines)
                shown_by.setdefault(trigger, graph)
                fired.update(graph.search.fired if is_real else ())
    return {trigger: shown_by.get(trigger) for trigger in triggers if trigger.number not in fired}


def _try_to_fire(searches: Searches, trigger: LiveTrigger, marines: int) -> tuple[PlayGraph, bool]:
    """A graph in which it fires, or a whole one; and whether that graph has the marines' wins."""
    dependencies, wanted = searches.dependencies(marines), {trigger.number}
    graph = searches.new_graph(marines, part := dependencies.slice([trigger]))
    if trigger.verb == "setup":
        return graph.explored(setup_only=True), True
    if known := searches.known(graph):
        return known, True
    if _follow(graph, wanted, _GLANCE):
        return searches.keep(graph), True
    if not wanted <= graph.search.fired:
        loose = searches.new_graph(marines, dependencies.slice([trigger], winners=()))
        loose = searches.known(loose) or (searches.keep(loose) if _follow(loose, wanted) else loose)
        if not wanted <= loose.search.fired:
            return loose, False
        _follow(graph := searches.new_graph(marines, part), wanted)
    return graph, True


def _follow(graph: PlayGraph, wanted: set[int], most: int | None = None) -> bool:
    """Explores until the wanted triggers have fired. True if it saw the whole graph."""
    goals = [graph.search.referee.script.triggers[n] for n in wanted] if len(wanted) == 1 else []
    for count, _ in enumerate(graph.explore(towards=goals), start=1):
        if wanted <= graph.search.fired or count == most:
            return False
    return True


def winning_play(searches: Searches, marines: int) -> Play | PlayGraph:
    """A play with no needless move, though maybe not a shortest; or a whole graph with no win."""
    graph = searches.new_graph(marines, searches.dependencies(marines).slice())

    def is_won(node: Node) -> bool:
        return node.world.winner == "marines"

    for _, transition in graph.explore(towards=searches.script.winning("marines")):
        if is_won(transition.arrival.node):
            return _play_to(searches, graph, transition.arrival.node, is_won)
    return graph


def _play_to(
    searches: Searches, graph: PlayGraph, node: Node, suits: Callable[[Node], bool]
) -> Play:
    """For a graph that is not whole. It leaves out each move that the play can do without."""
    legs = graph.way_to(graph.number_of(node))
    for index in range(len(legs) - 1, 0, -1):
        legs = (index < len(legs) and _without(graph, legs, index, suits)) or legs
    return searches.act_out(graph, legs)


def _without(
    graph: PlayGraph, legs: Legs, index: int, suits: Callable[[Node], bool]
) -> Legs | None:
    kept, node = list(legs[:index]), legs[index][0]
    for _, wanted in legs[index + 1 :]:
        if node and suits(node):
            break
        options = [
            each
            for each in graph.search.transitions(node, graph.marines)
            if each.attempt.move == wanted.attempt.move
        ]
        if options:
            chosen = min(
                options,
                key=lambda each: (each.fired != wanted.fired, len({*each.arrival.node.squad})),
            )
            kept.append((node, chosen))
            node = chosen.arrival.node
    return kept if node and suits(node) else None
