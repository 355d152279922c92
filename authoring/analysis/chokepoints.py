"""Narrow places, and what happens to the map when one is blocked."""

from collections.abc import Collection, Iterable, Iterator
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from typing import TypeAlias

import networkx

from authoring.board.footprints import Floor
from authoring.board.passages import Passages
from authoring.board.ways import regions
from authoring.grid import DIAGONALS, Edge, Space, edges_round, ends_of, reading_order

Gate: TypeAlias = tuple[Edge, ...]
"""A straight run of open edges with a barrier at each end: somewhere that a door could stand."""
_Link: TypeAlias = tuple[Space, Space]

_CLOSE_BY = 2
_ROOM = (3, 3)
"""Two gates are one passage, unless this much open floor lies between them."""


@dataclass(frozen=True)
class Chokepoint:
    gate: Gate
    way_round: int | None
    """The fewest steps from one side to the other without it; None if it is the only way."""
    behind: frozenset[Space] = frozenset()
    """If it is the only way, the side that has no start, or else the smaller one."""

    @property
    def spaces(self) -> tuple[Space, ...]:
        """Those along its western or northern side."""
        return tuple(edge[0] for edge in self.gate)


class Narrows:
    """A map as a small figure walks it, counting steps whatever they cost."""

    def __init__(
        self,
        free: AbstractSet[Space],
        passages: Passages,
        starts: Collection[Space] = (),
        *,
        has_diagonals: bool = True,
    ) -> None:
        self._free, self._starts, mask = free, starts, passages.numbering.mask(free)
        self._passages = passages.among(mask)
        self._graph: networkx.Graph[Space] = networkx.Graph(sorted(self._passages.edges))
        for dx, dy in DIAGONALS[:2] if has_diagonals else ():
            # By the given passages, which let a figure squeeze between two filled spaces.
            sources = passages.stepping(dx, dy) & mask & passages.numbering.moved(mask, -dx, -dy)
            steps = (((x, y), (x + dx, y + dy)) for x, y in passages.numbering.spaces(sources))
            self._graph.add_edges_from(steps)

    def gates(self, widest: int) -> Iterator[Gate]:
        is_open = self._passages.edges.__contains__

        def touches_a_barrier(corner: Space) -> bool:
            return not all(map(is_open, edges_round(corner)))

        for first in sorted(self._passages.edges):
            if not touches_a_barrier(ends_of(first)[0]):
                continue
            (x, y), (other_x, other_y) = first
            dx, dy = other_y - y, other_x - x
            run: list[Edge] = []
            for step in range(widest):
                edge = (x + step * dx, y + step * dy), (other_x + step * dx, other_y + step * dy)
                if not is_open(edge):
                    break
                run.append(edge)
                if touches_a_barrier(ends_of(edge)[1]):
                    yield tuple(run)
                    break

    def held(self, gate: Gate) -> Chokepoint:
        """What is left when nobody can pass this gate."""
        graph, cut = self._graph, self._steps_through(gate)
        graph.remove_edges_from(cut)
        try:
            if networkx.has_path(graph, *gate[0]):
                lengths = (len(networkx.bidirectional_shortest_path(graph, *e)) - 1 for e in gate)
                return Chokepoint(gate, min(lengths))
            sides = [networkx.node_connected_component(graph, space) for space in gate[0]]
            far = min(sides, key=lambda side: (not side.isdisjoint(self._starts), len(side)))
            return Chokepoint(gate, None, frozenset(far))
        finally:
            graph.add_edges_from(cut)

    def _steps_through(self, gate: Gate) -> list[_Link]:
        thresholds = [space for edge in gate for space in edge]
        steps = [(at, to) for at in thresholds for to in self._graph[at]]
        allowed, shut = self._passages.allows_step, self._passages.without(gate)
        return [step for step in steps if allowed(*step) and not shut.allows_step(*step)]

    def one_for_each_passage(
        self, found: Iterable[Chokepoint], doors: Collection[Edge]
    ) -> list[Chokepoint]:
        """A corridor has many gates. This keeps its doors, or else its narrowest gate."""
        by_gate = {point.gate: point for point in found}
        shut = {edge for gate in by_gate for edge in gate}
        cell_of = regions(sorted(self._free), self._passages.edges - shut)
        numbering = self._passages.numbering
        floor = Floor(numbering.mask(self._free), self._passages.without(shut))
        rooms = {cell_of[at] for at in numbering.spaces(floor.anchors(_ROOM))}
        outlets: dict[int, set[Gate]] = {}
        for gate in by_gate:
            for edge in gate:
                for space in edge:
                    outlets.setdefault(cell_of[space], set()).add(gate)
        links = [
            (min(gates), max(gates))
            for cell, gates in outlets.items()
            if len(gates) == 2 and cell not in rooms
        ]
        passage_of = regions(by_gate, links)
        kept = [point for gate, point in by_gate.items() if gate[0] in doors]
        listed = {passage_of[point.gate] for point in kept}
        for point in sorted(by_gate.values(), key=lambda point: (len(point.gate), _worst(point))):
            if passage_of[point.gate] not in listed:
                listed.add(passage_of[point.gate])
                kept.append(point)
        return worst_first(p for p in kept if p.gate[0] in doors or not self._is_outdone(p, kept))

    def _is_outdone(self, point: Chokepoint, others: Iterable[Chokepoint]) -> bool:
        """Whether one that matters more lies close by."""
        near = {space for edge in point.gate for space in edge}
        for _ in range(_CLOSE_BY):
            near |= {to for at in near for to in self._graph[at]}
        return any(
            _worst(other)[:2] < _worst(point)[:2] and not all(map(near.isdisjoint, other.gate))
            for other in others
        )


def worst_first(points: Iterable[Chokepoint]) -> list[Chokepoint]:
    return sorted(points, key=_worst)


def _worst(point: Chokepoint) -> tuple[int, int, tuple[int, int]]:
    return -len(point.behind), -(point.way_round or 0), reading_order(point.spaces[0])
