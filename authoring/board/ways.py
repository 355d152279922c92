"""Connected regions and cheapest ways, by networkx.

networkx takes a fifth of a second to import, so it is imported only when needed.
"""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import accumulate, pairwise
from typing import Generic, TypeVar

_Node = TypeVar("_Node", bound=Hashable)


def regions(nodes: Iterable[_Node], links: Iterable[tuple[_Node, _Node]]) -> dict[_Node, int]:
    """For each node, a number that it shares with exactly those it is connected to."""
    import networkx

    graph: networkx.Graph[_Node] = networkx.Graph()
    graph.add_nodes_from(nodes)
    graph.add_edges_from(links)
    groups = networkx.connected_components(graph)
    return {node: number for number, group in enumerate(groups) for node in group}


def spread(origins: Iterable[_Node], steps: Iterable[tuple[_Node, _Node]]) -> set[_Node]:
    """The origins, and all that the steps lead to. Every script asks, so it avoids the import."""
    following: dict[_Node, list[_Node]] = {}
    for one, other in steps:
        following.setdefault(one, []).append(other)
    found = set(origins)
    waiting = list(found)
    while waiting:
        new = set(following.get(waiting.pop(), ())) - found
        found |= new
        waiting += new
    return found


class Ways(Generic[_Node]):
    """The steps that one kind of figure may take. Each costs at least 1."""

    def __init__(self, spaces: Iterable[_Node], steps: Iterable[tuple[_Node, _Node, int]]) -> None:
        import networkx

        self._graph: networkx.DiGraph[_Node] = networkx.DiGraph()
        self._last_search: tuple[tuple[_Node, ...], dict[_Node, int]] = (), {}
        self._graph.add_nodes_from(spaces)
        # Of two steps between the same spaces, the cheaper comes last and stays.
        self._graph.add_weighted_edges_from(sorted(steps, key=lambda step: -step[2]))

    def costs_from(self, *origins: _Node) -> Mapping[_Node, int]:
        """The cost from the nearest origin to each space that can be reached."""
        import networkx

        if self._last_search[0] != origins:  # callers ask about many targets in a row
            sources = [origin for origin in origins if origin in self._graph]
            costs = (
                networkx.multi_source_dijkstra_path_length(self._graph, sources) if sources else {}
            )
            self._last_search = origins, {node: int(cost) for node, cost in costs.items()}
        return self._last_search[1]

    def cheapest(self, origins: Iterable[_Node], target: _Node) -> tuple[int, list[_Node]] | None:
        """The cost and the spaces of a cheapest way, both ends included."""
        costs = self.costs_from(*origins)
        if target not in costs:
            return None
        path = [target]
        while spent := costs[path[-1]]:
            arrivals = self._graph.pred[path[-1]].items()
            path.append(
                next(at for at, step in arrivals if costs.get(at) == spent - step["weight"])
            )
        return costs[target], path[::-1]

    def running_costs(self, path: Sequence[_Node]) -> list[int]:
        """What a way has cost so far, at each of its nodes."""
        return [0, *accumulate(int(self._graph[a][b]["weight"]) for a, b in pairwise(path))]
