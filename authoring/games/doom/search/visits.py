"""Finds the pieces that no marine gets to in any play."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from authoring.board.masks import Mask
from authoring.games.doom.core.pieces import DoorPiece, Piece, PieceId
from authoring.games.doom.search.graph import PlayGraph
from authoring.games.doom.search.merging import Node
from authoring.games.doom.search.searches import Searches

_LOOK_FURTHER = 200  # moves after a find, before it is worth starting again with less to look for


class Missed(NamedTuple):
    """Pieces that are on the map at some time and that no marine gets to."""

    pieces: list[Piece]
    graph: PlayGraph
    """All that the marines can do, if there are such pieces."""


def missed(searches: Searches, marines: int, pieces: Iterable[Piece]) -> Missed:
    """Wins are ignored, so a piece beyond the finish line is not missed."""
    script, dependencies = searches.script, searches.dependencies(marines)
    placed, absent = script.placed_by(script.triggers), searches.referee(marines).setup.state.absent
    visits = _Visits(piece for piece in pieces if piece.id in placed or piece.id not in absent)
    left, users = visits.left, [t for t in dependencies.triggers if t.verb == "use"]
    # Most pieces are simply walked to, which a glance at the smallest slice shows.
    part, is_a_glance = dependencies.slice(watched=left, winners=(), with_losses=False), True
    while True:
        graph = searches.new_graph(marines, part, ignores_wins=True)
        is_whole = visits.follow(graph, is_a_glance=is_a_glance)
        if not left or (is_whole and not is_a_glance):
            return Missed([piece for id, piece in left.items() if id in visits.seen], graph)
        users = [t for t in users if not left.keys().isdisjoint(script.subjects(t))]
        escorted = list(filter(script.escort_steps, left))
        part = dependencies.slice(users, left, escorted, winners=(), with_losses=False)
        part, is_a_glance = replace(part, singled_out=part.singled_out.union(left)), False


class _Visits:
    """A marine gets to a piece if he stands on it, steps onto it, or uses it."""

    def __init__(self, pieces: Iterable[Piece]) -> None:
        self.left = {piece.id: piece for piece in pieces}
        self.seen: set[PieceId] = set()
        """The pieces that are on the map at some time."""

    def follow(self, graph: PlayGraph, *, is_a_glance: bool) -> bool:
        """True if it saw the whole graph. It stops soon after a find; at a glance, soon anyway."""
        patience, known = _LOOK_FURTHER if is_a_glance else None, set[Node]()
        for source, transition in graph.explore(towards=()):
            node, (move, there, *_) = transition.arrival.node, transition.attempt
            found = [move.thing] if move.kind in ("use", "open") else []
            if move.kind == "step" and source:
                found += self._under(graph, source, there)
            if node not in known:
                known.add(node)
                found += (
                    id for spaces, _ in {*node.squad} for id in self._under(graph, node, spaces)
                )
                self.seen.update(id for id, _ in self._spaces(graph, node))
            if [self.left.pop(id) for id in found if id in self.left] and patience is None:
                patience = _LOOK_FURTHER
            if not self.left or patience == 0:
                return False
            patience = patience and patience - 1
        return True

    def _under(self, graph: PlayGraph, node: Node, marine: Mask) -> list[PieceId]:
        return [id for id, spaces in self._spaces(graph, node) if spaces & marine]

    def _spaces(self, graph: PlayGraph, node: Node) -> Iterator[tuple[PieceId, Mask]]:
        """Each piece that is on the map, and the spaces on which a marine has got to it."""
        state = node.world.state
        position = graph.search.referee.events.position(state)
        escorts = dict(zip(graph.search.merger.escorts, node.escorts, strict=True))
        for id, piece in self.left.items():
            if isinstance(piece, DoorPiece):  # a way out is of use only when it is open
                if spaces := position.mask([piece]) & position.ground.spaces:
                    yield id, spaces if id in state.absent else 0
            elif position.has(piece):
                yield id, escorts.get(id) or position.mask([position.now(piece)])
