"""What printed rules call the things of a script, and what the map must show to match."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property

from authoring.games.doom.core.pieces import (
    DoorPiece,
    Piece,
    PieceId,
    TerrainPiece,
    TilePiece,
    ZonePiece,
)
from authoring.games.doom.model.documents import DoomMission, Monster, Token, Weapon
from authoring.games.doom.model.names import Names
from authoring.games.doom.model.triggers import Sort, Trigger
from authoring.games.doom.script.script import Script
from authoring.games.doom.views.picture import own_name
from authoring.model.fields import Defines, NamesEntry
from authoring.model.walk import marked
from authoring.packs.pack import Pack


def names_in(trigger: Trigger) -> Iterator[str]:
    """Each name of a thing or a counter that it uses, with the fixed words such as `this`."""
    return (use.value for use in marked(trigger, Names))


def _mere_tags(pack: Pack) -> set[str]:
    """The names that the pack's missions give, and that are not also those of a thing in them."""
    missions = pack.all(DoomMission)
    given = {use.value for mission in missions for use in marked(mission, Defines)}
    return given - {use.value for mission in missions for use in marked(mission, NamesEntry)}


class CardNames:
    """For a card by itself, which cannot know the labels of a mission."""

    def __init__(self, pack: Pack, monster_model: type[Monster], counters: Collection[str]) -> None:
        self._pack, self._models, self.counters = pack, (Token, Weapon, monster_model), counters

    def called(self, name: str, sort: Sort = "thing") -> dict[str, bool]:
        """What players call the things of a name, each with whether there are several."""
        return {self._document_name(name) or name: True}

    def are_doors(self, name: str) -> bool:
        """Whether it names only doors that are closed at setup."""
        return False

    def _document_name(self, id: str) -> str:
        if id in self._pack.base.header.later_ids and id in self._pack.derived(_mere_tags):
            return ""
        documents = (self._pack.get(model, id) for model in self._models)
        return next((document.label for document in documents if document), "")


class MapNames(CardNames):
    """A thing is called by its label, else a boss's name, its token or demon, or its tag."""

    def __init__(self, script: Script, hidden: Collection[PieceId] = ()) -> None:
        """The names of `hidden` things are used only where nothing else has the name."""
        self._script, self._map, self._hidden = script, script.map, hidden
        super().__init__(self._map.pack, self._map.monster_model, script.counters)

    def called(self, name: str, sort: Sort = "thing") -> dict[str, bool]:
        ids = self._script.named(name, sort)
        ids = tuple(id for id in ids if id not in self._hidden) or ids
        pieces = [self._map.by_id[id] for id in ids]
        # An id stands for every token or demon of its kind, so labels do only if all have one.
        is_by_kind = self._has_spares(name) or any(
            piece.document_id == name and not self._written(piece.id) for piece in pieces
        )
        groups: dict[str, list[Piece]] = {}
        for piece in pieces:
            is_kind = is_by_kind and piece.document_id == name
            called = (self._document_name(name) or name) if is_kind else self.name_of(piece.id)
            groups.setdefault(called, []).append(piece)
        has_spares = is_by_kind and sort == "figure" and self._has_spares(name)
        found = {called: has_spares or _are_several(some) for called, some in groups.items()}
        return found or super().called(name)

    def _has_spares(self, id: str) -> bool:
        """Whether the invader can summon figures of this demon that the mission does not list."""
        monster = self._pack.get(self._map.monster_model, id)
        can_summon = any(map(self._map.can_summon, self._map.mission.squads))
        return bool(monster and can_summon and monster.figures > len(self._script.named(id)))

    def are_doors(self, name: str) -> bool:
        pieces = self._script.names.get(name, [])
        return bool(pieces) and all(
            isinstance(each, DoorPiece) and not self._map.entry(each.id).later for each in pieces
        )

    def name_of(self, id: PieceId) -> str:
        """Empty for a thing with no label, tag, token or demon."""
        kind = self._map.by_id[id].document_id
        return self.caption(id) or self._document_name(kind) or kind

    def caption(self, id: PieceId) -> str:
        """What to write beside it on the map. Empty if the legend tells it apart."""
        tag, written = self._map.entry(id).tag, self._written(id)
        if written:
            needs_tag = tag and (tag in self._on_cards or len(self._tags_called[written]) > 1)
            return f"{written} ({tag})" if needs_tag and tag in self._used else written
        return tag if tag and (tag in self._on_cards or tag not in self._whole_kinds) else ""

    def _written(self, id: PieceId) -> str:
        """Its own label or name, or one that it shares with the others of its tag."""
        entry, piece = self._map.entry(id), self._map.by_id[id]
        if own := own_name(entry):
            return own
        shared = self._labels.get(entry.tag or "", {})
        for key in (id.field, piece.document_id), ("tiles", ""), ("zones", ""):
            if len(labels := shared.get(key, ())) == 1:
                return next(iter(labels))
        return ""

    @cached_property
    def _labels(self) -> dict[str, dict[tuple[str, str], set[str]]]:
        """For each tag, the labels that each kind of thing has."""
        labels: dict[str, dict[tuple[str, str], set[str]]] = {}
        for id, entry in self._map.marked.items():
            if entry.tag and entry.label and id in self._map.by_id:
                kind = id.field, self._map.by_id[id].document_id
                labels.setdefault(entry.tag, {}).setdefault(kind, set()).add(own_name(entry))
        return labels

    @cached_property
    def _tags_called(self) -> dict[str, set[str | None]]:
        """A label that several tags have does not tell which of them a rule means."""
        tags: dict[str, set[str | None]] = {}
        for id in self._map.by_id:
            tags.setdefault(self._written(id), set()).add(self._map.entry(id).tag)
        return tags

    @cached_property
    def _whole_kinds(self) -> set[str]:
        """The tags that are on every token or demon of a kind, and on nothing else."""
        names = self._script.names
        return {
            tag
            for tag, pieces in names.items()
            if pieces == names.get(pieces[0].document_id)
            and not any(self._written(piece.id) for piece in pieces)
        }

    @cached_property
    def _used(self) -> set[str]:
        return _names(trigger.entry for trigger in self._script.triggers)

    @cached_property
    def _on_cards(self) -> set[str]:
        """The tags that a card prints as they are."""
        cards = (c for c in self._map.script_cards.values() if not getattr(c, "text", ""))
        names = _names(trigger for card in cards for trigger in card.triggers)
        return {name for name in names if not self._document_name(name)}


def _names(triggers: Iterable[Trigger]) -> set[str]:
    return {name for trigger in triggers for name in names_in(trigger)}


def _are_several(pieces: list[Piece]) -> bool:
    """The parts of a room, a zone or a field of terrain read as one thing."""
    return len(pieces) > 1 and not any(
        isinstance(piece, TilePiece | ZonePiece | TerrainPiece) for piece in pieces
    )
