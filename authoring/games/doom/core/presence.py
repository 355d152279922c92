"""Which entries of a mission are on the map at setup, and with how many marines."""

from functools import cache

from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.model.documents import DoomMission, MapEntry
from authoring.model.walk import fields_of

_PLAIN = MapEntry.model_construct()


class Presence:
    """Most entries are simply there, so only the others are listed."""

    def __init__(self, mission: DoomMission) -> None:
        self._mission, self.squads = mission, mission.squads
        self.marked: dict[PieceId, MapEntry] = {
            PieceId(field, number): entry
            for field in _lists_of(type(mission))
            for number, entry in enumerate(getattr(mission, field))
            if entry.tag or entry.later or entry.marines or entry.label
        }
        """The entries that have a tag, a label, `later` or `marines`."""

    def entry(self, id: PieceId) -> MapEntry:
        return _PLAIN if id.field == "starts" else getattr(self._mission, id.field)[id.number]

    @property
    def later(self) -> list[PieceId]:
        """The entries that wait for a trigger, in the file's order."""
        return [id for id, entry in self.marked.items() if entry.later]

    def absent_at_setup(self, marines: int) -> frozenset[PieceId]:
        marked = self.marked.items()
        return frozenset(
            id for id, entry in marked if entry.later or not entry.exists_with(marines)
        )

    def squads_at_setup(self, id: PieceId) -> tuple[int, ...]:
        """The numbers of marines with which its entry lays a piece at setup."""
        entry = self.marked.get(id, _PLAIN)
        return () if entry.later else tuple(filter(entry.exists_with, self.squads))

    def is_there_with(self, early: PieceId, other: PieceId) -> bool:
        """Whether a piece is laid at setup, with some number of marines that has the other."""
        return any(map(self.marked.get(other, _PLAIN).exists_with, self.squads_at_setup(early)))


@cache
def _lists_of(model: type[DoomMission]) -> list[str]:
    """The mission's lists of map entries."""
    items = ((key, field.item and field.item.model) for key, field in fields_of(model).items())
    return [key for key, item in items if item and issubclass(item, MapEntry)]
