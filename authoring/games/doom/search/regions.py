"""Parts a map into the regions within which a figure can move with nothing happening."""

from collections.abc import Iterable, Sequence

from authoring.board.masks import Mask, first
from authoring.board.passages import Passages
from authoring.budget import Budget


def parts(spaces: Mask, cuts: Iterable[Mask]) -> list[Mask]:
    """Splits spaces so that each part lies wholly inside or outside each cut."""
    found = [spaces] if spaces else []
    for cut in cuts:
        if cut & spaces and ~cut & spaces:
            found = [half for part in found for half in (part & cut, part & ~cut) if half]
    return found


class Regions:
    """A region is connected both ways, and lies wholly inside or outside each cut.

    A space that is not free is a region by itself. Each is worked out when it is first needed.
    """

    def __init__(
        self,
        passages: Passages,
        free: Mask,
        cuts: Sequence[Mask],
        budget: Budget,
        links: Sequence[Mask] = (),
        *,
        diagonals: bool = True,
    ) -> None:
        """The spaces of one link are each a step from the others."""
        self._passages, self._free, self._links = passages, free, links
        self.cuts, self._budget, self._diagonals = cuts, budget, diagonals
        self._known: list[Mask] = []
        self._splits: dict[Mask, list[tuple[Mask, Mask]]] = {}

    def split(self, spaces: Mask) -> list[tuple[Mask, Mask]]:
        """Each part of the spaces that lies in one region, with that region."""
        if spaces not in self._splits:
            found, left = [], spaces
            while left:
                region = self.around(first(left))
                found.append((left & region, region))
                left &= ~region
            self._splits[spaces] = found
        return self._splits[spaces]

    def around(self, space: Mask) -> Mask:
        if not space & self._free:
            return space
        region = next((known for known in self._known if known & space), 0)
        if not region:
            self._known.append(region := self._flood(space))
        return region

    def _flood(self, space: Mask) -> Mask:
        within, region, front = self._free, 0, space
        for cut in self.cuts:
            within &= cut if cut & space else ~cut
        while front:
            rings = list(self._passages.rings(front, within & ~region, diagonals=self._diagonals))
            self._budget.spend(1 + len(rings) / 4 + len(self.cuts) / 20)
            region |= sum(rings)
            front = 0
            for link in self._links:
                front |= link & within & ~region if link & region else 0
        return region
