"""The names that a document's script uses, and those that the document gives."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import chain, count
from typing import Any, Self, TypeVar

from authoring.editing.session import data_of
from authoring.model.document import MapDocument, Part
from authoring.model.fields import Defines, Marker, NamesEntry, NameUse, Refers, canonical_id
from authoring.model.walk import Marked, fields_of, has_marker, walk, whole
from authoring.packs.files import Entry
from authoring.packs.pack import Pack

_M = TypeVar("_M", bound=Marker)


def called(name: str, found: Iterable[Marked[_M]]) -> list[Marked[_M]]:
    return [each for each in found if canonical_id(each.value) == name]


def list_of(found: Marked[Any]) -> str:
    """The field of the document that a name is given in, such as `doors` or `counters`."""
    return str(found.path[0])


class NamesIn:
    """Read from the values as they are written, so a document with mistakes has names too."""

    def __init__(self, model: type[Part], data: Mapping[str, Any]) -> None:
        self.model, self.data = model, data

    @classmethod
    def of(cls, entry: Entry) -> Self:
        return cls(entry.file.game.kinds[entry.kind], data_of(entry))

    @cached_property
    def used(self) -> list[Marked[NameUse]]:
        return self._marked(NameUse)

    @cached_property
    def defined(self) -> list[Marked[Defines]]:
        """Its tags and counters."""
        return self._marked(Defines)

    @cached_property
    def placed(self) -> list[Marked[NamesEntry]]:
        """The ids of its tokens and figures."""
        return self._marked(NamesEntry)

    @property
    def given(self) -> list[Marked[Any]]:
        return [*self.defined, *self.placed]

    @property
    def written(self) -> list[Marked[Any]]:
        """Every name but the ids of documents."""
        return [*self.used, *self.defined]

    @property
    def is_map(self) -> bool:
        return issubclass(self.model, MapDocument)

    def givers(self, use: Marked[NameUse]) -> list[Marked[Any]]:
        """The tags, ids and counters of this document that a name in a script stands for."""
        alike = called(canonical_id(use.value), self.given)
        return [each for each in alike if use.marker.takes(list_of(each))]

    def cards(self, pack: Pack) -> list[Entry]:
        """The cards whose scripts join its own."""
        found = (
            pack.entry(kind, canonical_id(use.value))
            for use in self._marked(Refers)
            for kind in use.marker.kinds
            if has_script(pack, kind)
        )
        return list(filter(None, found))

    def _marked(self, kind: type[_M]) -> list[Marked[_M]]:
        found = walk(whole(self.model), self.data, kind)
        return [each for each in found if isinstance(each.value, str) and each.value.strip()]


def free_name(wanted: str, taken: Container[str]) -> str:
    """`door`, or else `door-2`. A number at its end is replaced."""
    stem = re.sub(r"-\d+$", "", wanted)
    names = chain([wanted], (f"{stem}-{number}" for number in count(2)))
    return next(name for name in names if name not in taken)


def taken_names(names: NamesIn, pack: Pack) -> set[str]:
    """What a new tag or counter of a map must not be called, since it means something already."""
    documents = names, *map(NamesIn.of, names.cards(pack))
    found = {canonical_id(each.value) for d in documents for each in (*d.given, *d.used)}
    lists = (field.item for field in fields_of(names.model).values() if field.item)
    placing = filter(None, (item.part_with(NamesEntry) for item in lists))
    return found.union(id for part in placing for kind in part.refers_to for id in pack.ids(kind))


def scripted_entries(model: type[Part], data: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    """A document's triggers, less those that are only prose."""
    for key, field in fields_of(model).items():
        part, entries = field.item and field.item.model, data.get(key)
        if part and has_marker(part, NameUse) and isinstance(entries, list):
            for entry in (entry for entry in entries if isinstance(entry, dict)):
                if any(isinstance(value, list | dict) for value in entry.values()):
                    yield entry


def has_script(pack: Pack, kind: str) -> bool:
    return kind in pack.game.kinds and has_marker(pack.game.kinds[kind], NameUse)


def scripted(pack: Pack) -> dict[Entry, NamesIn]:
    """The pack's own missions, and its own cards that can have a script."""
    return {entry: NamesIn.of(entry) for entry in pack.entries() if has_script(pack, entry.kind)}


def offered(use: NameUse, names: NamesIn, pack: Pack) -> list[str]:
    """What may stand in a field. A card may go with any of the pack's missions."""
    others = map(NamesIn.of, names.cards(pack))
    if not names.is_map:
        others = map(NamesIn.of, (e for e in pack.entries() if _is_map(pack, e)))
    given = (each for document in (names, *others) for each in document.given)
    fitting = (canonical_id(each.value) for each in given if use.takes(list_of(each)))
    return [*(name for name in dict.fromkeys(fitting) if name not in use.reserved), *use.words]


def _is_map(pack: Pack, entry: Entry) -> bool:
    return has_script(pack, entry.kind) and issubclass(pack.game.kinds[entry.kind], MapDocument)
