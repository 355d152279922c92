"""Regions, distances and cheapest ways, by networkx.

networkx takes a fifth of a second to import, so it is imported only when needed.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, Generic, TypeAlias, TypeVar

from authoring.grid import Space

if TYPE_CHECKING:
    pass

_Node = TypeVar("_Node", bound=Hashable)
Step: TypeAlias = tuple[Space, Space, int]
"""From, to, and what it costs."""


def regions(nodes: Iterable[_Node], links: Iterable[tuple[_Node, _Node]]) -> dict[_Node, int]:
    """For each node, a number that it shares with exactly those it is connected to."""
    import networkx

    graph: networkx.Graph[_Node] = networkx.Graph()
    graph.add_nodes_from(nodes)
    graph.add_edges_from(links)
    groups = networkx.connected_components(graph)
    return {node: number for number, group in enumerate(groups) for node in group}


def step_counts(
    origin: _Node, neighbours: Callable[[_Node], Iterable[_Node]], most: int | None = None
) -> dict[_Node, int]:
    """The fewest steps to each node, up to `most`. With no graph to build, it is cheap."""
    counts, queue = {origin: 0}, [origin]
    for node in queue:
        if counts[node] == most:
            break
        for other in neighbours(node):
            if other not in counts:
                counts[other] = counts[node] + 1
                queue.append(other)
    return counts


class Ways(Generic[_Node]):
    """The steps that one kind of figure may take."""

    def __init__(self, spaces: Iterable[_Node], steps: Iterable[tuple[_Node, _Node, int]]) -> None:
        import networkx

        self._graph: networkx.DiGraph[_Node] = networkx.DiGraph()
        self._graph.add_nodes_from(spaces)
        # Of two steps between the same spaces, the cheaper comes last and stays.
        self._graph.add_weighted_edges_from(sorted(steps, key=lambda step: -step[2]))

    def costs_from(self, *origins: _Node) -> Mapping[_Node, int]:
        """The cost from the nearest origin to each space that can be reached."""
        import networkx

        sources = [origin for origin in origins if origin in self._graph]
        if not sources:
            return {}
        costs = networkx.multi_source_dijkstra_path_length(self._graph, sources)
        return {space: int(cost) for space, cost in costs.items()}

    def step_counts_from(self, origin: _Node, most: int | None = None) -> Mapping[_Node, int]:
        """The fewest steps to each space, whatever they cost."""
        import networkx

        if origin not in self._graph:
            return {}
        return dict(networkx.single_source_shortest_path_length(self._graph, origin, most))

    def cheapest(self, origins: Iterable[_Node], target: _Node) -> tuple[int, list[_Node]] | None:
        """The cost and the spaces of a cheapest way, both ends included."""
        import networkx

        sources = [origin for origin in origins if origin in self._graph]
        if not sources or target not in self._graph:
            return None
        try:
            cost, path = networkx.multi_source_dijkstra(self._graph, sources, target)
        except networkx.NetworkXNoPath:
            return None
        assert isinstance(path, list) and not isinstance(cost, dict)
        return int(cost), path

    def running_costs(self, path: Sequence[_Node]) -> list[int]:
        """What a way has cost so far, at each of its nodes."""
        return [0, *accumulate(int(self._graph[a][b]["weight"]) for a, b in pairwise(path))]
