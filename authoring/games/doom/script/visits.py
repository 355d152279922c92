"""Follows a search, to see which pieces marines get to."""

from collections.abc import Iterable, Iterator

from authoring.board.masks import Mask
from authoring.games.doom.core.pieces import DoorPiece, Piece, PieceId
from authoring.games.doom.script.graph import PlayGraph
from authoring.games.doom.script.merging import Node

_LOOK_FURTHER = 200  # moves after a find, before it is worth starting again with less to look for


class Visits:
    """A marine gets to a piece if he stands on it, steps onto it, or uses it."""

    def __init__(self, pieces: Iterable[Piece]) -> None:
        self.left = {piece.id: piece for piece in pieces}
        self.seen: set[PieceId] = set()
        """The pieces that are on the map at some time."""

    def follow(self, graph: PlayGraph, *, is_a_glance: bool) -> bool:
        """True if it saw the whole graph. It stops soon after a find; at a glance, soon anyway."""
        patience, known = _LOOK_FURTHER if is_a_glance else None, set[Node]()
        for source, transition in graph.explore(hastily=True):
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
