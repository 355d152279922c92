"""The spaces of a map, and which edges between them can be crossed."""

from collections.abc import Iterable, Mapping
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, field
from functools import cached_property

from authoring.grid import (
    DIAGONALS,
    SIDES,
    Corner,
    Edge,
    Space,
    Terrain,
    edges_of,
    edges_round,
    spaces_round,
)


@dataclass(frozen=True, eq=False)
class Passages:
    """The edges that are open for one purpose. Every other edge is a barrier."""

    edges: AbstractSet[Edge]

    def without(self, barriers: Iterable[Edge]) -> "Passages":
        return Passages(self.edges - set(barriers))

    def is_open(self, one: Space, other: Space) -> bool:
        return ((one, other) if one < other else (other, one)) in self.edges

    def joins(self, one: Space, other: Space, corner: Corner) -> bool:
        """Whether one can go round a corner, either way, from one of its spaces to another."""
        if one == other:
            return True
        ring, edges = spaces_round(corner), edges_round(corner)
        first, last = sorted((ring.index(one), ring.index(other)))
        is_open = self.edges.__contains__
        return all(map(is_open, edges[first:last])) or all(
            map(is_open, edges[last:] + edges[:first])
        )

    def allows_step(self, origin: Space, target: Space) -> bool:
        """A straight step needs an open edge; a diagonal one, two spaces that are joined."""
        is_open = self.is_open
        if origin[0] == target[0] or origin[1] == target[1]:
            return is_open(origin, target)
        one_way, other_way = (origin[0], target[1]), (target[0], origin[1])
        return (is_open(origin, one_way) and is_open(one_way, target)) or (
            is_open(origin, other_way) and is_open(other_way, target)
        )

    def neighbours(self, space: Space) -> list[Space]:
        """The spaces one step away, straight ones first."""
        x, y = space
        is_open = self.is_open
        straight = [at for dx, dy in SIDES.values() if is_open(space, at := (x + dx, y + dy))]
        return straight + [
            (x + dx, y + dy)
            for dx, dy in DIAGONALS
            if ((x + dx, y) in straight and is_open((x + dx, y), (x + dx, y + dy)))
            or ((x, y + dy) in straight and is_open((x, y + dy), (x + dx, y + dy)))
        ]


@dataclass(frozen=True, eq=False)
class Board:
    """A map with no doors or pieces on it."""

    terrain: Mapping[Space, Terrain]
    unwalled: AbstractSet[Edge]
    """Edges between two spaces that have no wall."""
    edge_terrain: Mapping[Edge, Terrain] = field(default_factory=dict)

    def spaces_of(self, *kinds: Terrain) -> set[Space]:
        return {space for space, terrain in self.terrain.items() if terrain in kinds}

    @cached_property
    def standable(self) -> set[Space]:
        return self.spaces_of(Terrain.FLOOR, Terrain.DIFFICULT)

    @cached_property
    def ignoring_terrain(self) -> Passages:
        return Passages(self.unwalled)

    @cached_property
    def for_sight(self) -> Passages:
        """Also for counting range, and for flying."""
        return self.ignoring_terrain.without(self._edges_of(Terrain.BLOCKING))

    @cached_property
    def for_steps(self) -> Passages:
        return self.for_sight.without(self._edges_of(Terrain.IMPASSABLE))

    def _edges_of(self, kind: Terrain) -> list[Edge]:
        lines = [edge for edge, terrain in self.edge_terrain.items() if terrain is kind]
        return lines + [edge for space in self.spaces_of(kind) for edge in edges_of(space)]
