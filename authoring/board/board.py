"""The spaces of a map, with their terrain and the walls between them."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from authoring.board.masks import Mask, Numbering
from authoring.board.passages import Passages
from authoring.grid import Box, Edge, Space, Terrain

_SOFTEST_FIRST = (Terrain.FLOOR, Terrain.DIFFICULT, Terrain.IMPASSABLE, Terrain.BLOCKING)


@dataclass(frozen=True, eq=False)
class Board:
    """A map with no doors or pieces on it."""

    terrain: Mapping[Space, Terrain]
    ignoring_terrain: Passages
    edge_terrain: Mapping[Edge, Terrain]

    @classmethod
    def of(
        cls,
        terrain: Mapping[Space, Terrain],
        unwalled: Collection[Edge] = (),
        edge_terrain: Mapping[Edge, Terrain] | None = None,
    ) -> "Board":
        passages = Passages.of(Numbering(Box.around(terrain)), unwalled)
        return cls(terrain, passages, edge_terrain or {})

    def overlaid(self, patches: Iterable[tuple[Iterable[Space], Terrain]]) -> "Board":
        """With terrain laid over it. Of two kinds on a space, the one that stops more counts."""
        changed: dict[Space, Terrain] = {}
        for spaces, kind in patches:
            for at in filter(self.terrain.__contains__, spaces):
                changed[at] = max(kind, changed.get(at, self.terrain[at]), key=_SOFTEST_FIRST.index)
        return replace(self, terrain={**self.terrain, **changed}) if changed else self

    @property
    def unwalled(self) -> set[Edge]:
        """Edges between two spaces that have no wall."""
        return self.ignoring_terrain.edges

    def spaces_of(self, *kinds: Terrain) -> set[Space]:
        return {space for space, terrain in self.terrain.items() if terrain in kinds}

    @cached_property
    def standable(self) -> set[Space]:
        return self.spaces_of(Terrain.FLOOR, Terrain.DIFFICULT)

    @property
    def numbering(self) -> Numbering:
        return self.ignoring_terrain.numbering

    @cached_property
    def masks(self) -> dict[Terrain, Mask]:
        """The spaces of each kind of terrain."""
        kinds = set(self.terrain.values())
        if len(kinds) == 1:  # as on tiles whose terrain nobody has traced
            return dict.fromkeys(Terrain, 0) | {kinds.pop(): self.numbering.mask(self.terrain)}
        return {k: self.numbering.mask(self.spaces_of(k)) if k in kinds else 0 for k in Terrain}

    @cached_property
    def for_sight(self) -> Passages:
        """Also for counting range, and for flying."""
        return self._stopped_by(Terrain.BLOCKING, self.ignoring_terrain)

    @cached_property
    def for_steps(self) -> Passages:
        return self._stopped_by(Terrain.IMPASSABLE, self.for_sight)

    def _stopped_by(self, kind: Terrain, passages: Passages) -> Passages:
        edges = [edge for edge, terrain in self.edge_terrain.items() if terrain is kind]
        return passages.without(edges).among(~self.masks[kind])
