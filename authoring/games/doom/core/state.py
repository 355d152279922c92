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
    moved: frozenset[tuple[PieceId, Space]] = frozenset()
    """Pieces that are not where their entries say, each with its top left space."""
    carried: frozenset[tuple[PieceId, PieceId]] = frozenset()
    """Tokens, each with the marine who carries it."""
    marines: int = 0
    """How many marines play."""

    def without(self, *ids: PieceId) -> "State":
        """With these pieces and figures taken off the map. This is how a door opens."""
        figures = frozenset(figure for figure in self.figures if figure.id not in ids)
        return self._put_back(ids)._replace(absent=self.absent.union(ids), figures=figures)

    def with_pieces(self, *ids: PieceId) -> "State":
        """With these pieces back on the map where their entries say, a door closed."""
        return self._put_back(ids)._replace(absent=self.absent.difference(ids))

    def with_active(self, *ids: PieceId) -> "State":
        return self._replace(active=self.active.union(ids))

    def with_figure(self, figure: Figure) -> "State":
        """With a figure put down, or moved."""
        others = (other for other in self.figures if other.id != figure.id)
        return self._replace(absent=self.absent - {figure.id}, figures=frozenset([*others, figure]))

    def with_piece_at(self, id: PieceId, at: Space) -> "State":
        """With a piece that is no figure put down on a space, or moved there."""
        state = self.with_pieces(id)
        return state._replace(moved=state.moved | {(id, at)})

    def with_carried(self, token: PieceId, marine: PieceId) -> "State":
        state = self._put_back((token,))
        return state._replace(carried=state.carried | {(token, marine)})

    def figure(self, id: PieceId | None) -> Figure | None:
        return next((figure for figure in self.figures if figure.id == id), None)

    def load_of(self, marine: PieceId) -> PieceId | None:
        """The token that a marine carries."""
        return next((token for token, carrier in self.carried if carrier == marine), None)

    def _put_back(self, ids: tuple[PieceId, ...]) -> "State":
        if not (self.moved or self.carried):
            return self
        return self._replace(
            moved=frozenset(pair for pair in self.moved if pair[0] not in ids),
            carried=frozenset(pair for pair in self.carried if pair[0] not in ids),
        )


def marine_id(number: int) -> PieceId:
    """Marines count from 0."""
    return PieceId("marines", number)
