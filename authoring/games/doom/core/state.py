"""All that can change on a map during a game."""

from typing import NamedTuple

from authoring.games.doom.core.pieces import PieceId
from authoring.grid import Size, Space, rectangle


class Figure(NamedTuple):
    """A marine or a monster, and where it stands."""

    id: PieceId
    """Its piece's id, or any unused one for a figure that is not listed in the mission."""
    at: Space
    size: Size = (1, 1)
    monster_id: str | None = None
    """None for a marine."""

    @property
    def spaces(self) -> tuple[Space, ...]:
        return rectangle(self.at, self.size)


class State(NamedTuple):
    """Small and hashable. Two states are equal whatever order of moves led to them."""

    absent: frozenset[PieceId] = frozenset()
    """The pieces that are off the map. An open door is one of them."""
    active: frozenset[PieceId] = frozenset()
    """Teleporters that are active, and portals that are face up."""
    figures: frozenset[Figure] = frozenset()
    keys: frozenset[str] = frozenset()
    """The ids of the keys that the marines have won."""

    def without(self, *ids: PieceId) -> "State":
        """With these pieces and figures taken off the map. This is how a door opens."""
        figures = frozenset(figure for figure in self.figures if figure.id not in ids)
        return self._replace(absent=self.absent.union(ids), figures=figures)

    def with_pieces(self, *ids: PieceId) -> "State":
        """With these pieces back on the map, a door closed."""
        return self._replace(absent=self.absent.difference(ids))

    def with_active(self, *ids: PieceId) -> "State":
        return self._replace(active=self.active.union(ids))

    def with_figure(self, figure: Figure) -> "State":
        """With a figure put down, or moved."""
        others = self.without(figure.id).figures
        return self._replace(absent=self.absent - {figure.id}, figures=others | {figure})
