"""What a report needs to know of the mission: its names, triggers, pick-ups and landmarks."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from authoring.games.doom.core import pieces
from authoring.games.doom.core.pieces import Piece, PieceId, TokenPiece
from authoring.games.doom.script.script import Script
from authoring.games.doom.views.wording import plain_thing, thing
from authoring.games.doom2016.core.position import Position2016
from authoring.games.doom2016.model.cards import Ability, SetCard
from authoring.grid import Space
from authoring.model.document import Document

NEAR = 2
"""The range within which a frag counts for a landmark."""
# Of landmarks that are equally near, the first kind is named.
_LANDMARKS = (pieces.DoorPiece, pieces.TeleporterPiece, pieces.TokenPiece, pieces.PortalPiece)


@dataclass(frozen=True)
class HotSpot:
    name: str
    """Such as `the door at 8,13`."""
    frags: int


class MissionIndex:
    def __init__(self, setup: Position2016, gifts: Collection[PieceId]) -> None:
        """`gifts` are the tokens that the engine lets a marine take for a weapon or for health."""
        self.setup, self.map, self._gifts = setup, setup.map, gifts
        self.mission, self.pack = self.map.mission, self.map.pack
        self._script = Script(self.map)

    def name(self, model: type[Document], id: str) -> str:
        document = self.pack.get(model, id)
        return document.label if document else id

    def card_names(self, keys: Iterable[str]) -> list[str]:
        """For keys such as `weapon.rifle.cards.burst`: each card, with its parts in brackets."""
        parts: dict[str, list[str]] = {}
        for key in keys:
            kind, id, *path = key.split(".")
            entry = self.pack.entry(kind, id)
            document = entry and self.pack.document(entry)
            names = parts.setdefault(document.label if document else id, [])
            if path:
                names.append(_part_name(getattr(document, path[0], ()), path[-1]))
        return [name + f" ({', '.join(own)})" * bool(own) for name, own in parts.items()]

    def triggers(self, *squads: int) -> list[str]:
        """The ids of those that are run with any of these numbers of marines."""
        run = (each for each in self._script.triggers if any(map(each.exists_with, squads)))
        return list(dict.fromkeys(each.id for each in run))

    def pickups(self, *squads: int) -> list[TokenPiece]:
        """The tokens that a marine may take, with any of these numbers of marines."""
        tokens = (piece for piece in self.map.pieces if isinstance(piece, TokenPiece))
        return [each for each in tokens if self._is_pickup(each) and self._exists(each, *squads)]

    def _is_pickup(self, piece: TokenPiece) -> bool:
        return piece.id in self._gifts or self._script.is_carried(piece.id)

    def _exists(self, piece: Piece, *squads: int) -> bool:
        return any(map(self.map.entry(piece.id).exists_with, squads))

    def absent(self, *squads: int) -> frozenset[PieceId]:
        """The entries that exist with none of these numbers of marines."""
        marked = self.map.marked.items()
        return frozenset(id for id, entry in marked if not any(map(entry.exists_with, squads)))

    def called(self, piece: Piece) -> str:
        """Such as `the Health pack at 4,10`."""
        if isinstance(piece, pieces.TeleporterPiece) and not self.map.entry(piece.id).label:
            return plain_thing(piece)  # it may be active or not
        return thing(piece, self._open_map)

    def hot_spot(self, frags: Counter[Space], *squads: int) -> HotSpot | None:
        """The landmark with the most frags near it."""
        best: tuple[int, int] = 0, 0
        found = None
        for piece, ranges in self._ranges.items():
            near = [(count, ranges[at]) for at, count in frags.items() if at in ranges]
            score = sum(count for count, _ in near), -sum(count * far for count, far in near)
            if score > best and self._exists(piece, *squads):
                best, found = score, piece
        return HotSpot(self.called(found), best[0]) if found else None

    @cached_property
    def _open_map(self) -> Position2016:
        """With every tile laid, and no door or marker in the way."""
        markers = (*self.map.placement.doors, *self.map.terrain)
        return self.setup.all_but(frozenset(piece.id for piece in markers))

    @cached_property
    def _ranges(self) -> dict[Piece, dict[Space, int]]:
        """For each landmark, the range to each space near it."""
        position, ranges = self._open_map, {}
        for kind in _LANDMARKS:
            for piece in self.map.by_kind.get(kind, ()):
                rings = islice(position.for_sight.rings(position.mask([piece])), NEAR + 1)
                ranges[piece] = {
                    at: far
                    for far, ring in enumerate(rings)
                    for at in position.numbering.spaces(ring)
                }
        return ranges


def _part_name(parts: Iterable[Ability | SetCard], handle: str) -> str:
    for index, part in enumerate(parts):
        own = part.handle(index) if isinstance(part, SetCard) else part.id or str(index + 1)
        if own == handle:
            return part.name or handle
    return handle
