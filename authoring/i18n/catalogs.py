"""A pack's catalogs: where they are, and how they are opened and saved."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from authoring.i18n.files import BrokenFileError, read_bytes
from authoring.i18n.label_list import is_label
from authoring.i18n.languages import are_compatible, as_language, described
from authoring.i18n.locations import catalog_path, catalog_paths
from authoring.i18n.messages import Message, borrowed_messages, label_messages, own_messages
from authoring.i18n.po.entries import PoEntry
from authoring.i18n.po.file import PoFile, new_po, parse_po
from authoring.i18n.units import Unit
from authoring.packs.pack import Pack

_parsed = lru_cache(maxsize=32)(parse_po)


@dataclass(frozen=True)
class Catalog:
    """One language of one pack. A change returns a new catalog, which is not yet saved."""

    pack: Pack
    path: Path
    po: PoFile
    saved: PoFile | None
    """The file as it is on disk; None if there is no file."""
    needed: Mapping[str, str] = field(default_factory=dict)
    """The keys of labels and other packs' texts to translate too, each with an example or ''."""

    @property
    def lang(self) -> str:
        return self.po.lang

    @property
    def units(self) -> dict[str, Unit]:
        return self.po.units

    def messages(self, *, with_base: bool = False) -> list[Message]:
        """The texts to translate: the pack's own, and others that are needed or have an entry."""
        messages = list(self.pack.derived(own_messages).values())
        keys = {*self.units, *self.needed}
        if with_base or any(":" in key for key in keys):
            borrowed = self.pack.derived(borrowed_messages).values()
            messages += [each for each in borrowed if with_base or each.key in keys]
        if any(map(is_label, keys)):
            messages += [m for m in self.pack.derived(label_messages).values() if m.key in keys]
        return [m for m in messages if m.needs_translating(self.lang) or m.key in self.units]

    def in_working_order(self, messages: Iterable[Message]) -> list[Message]:
        """The pack's own texts first, then the others in the order in which they are needed."""
        own, order = self.pack.derived(own_messages), {k: at for at, k in enumerate(self.needed)}
        return sorted(messages, key=lambda m: -1 if m.key in own else order.get(m.key, len(order)))

    def with_units(self, units: Iterable[Unit]) -> "Catalog":
        """Each unit replaces the entry with its key. A new key is inserted in the YAML's order."""
        waiting = {unit.key: unit for unit in units}
        if self.saved is None and not self.units:
            own = replace(self, needed={}).messages()
            waiting = {message.key: message.blank() for message in own} | waiting
        entries = [
            replace(entry, unit=waiting.pop(entry.unit.key), is_obsolete=False)
            if entry.unit.key in waiting and not entry.is_obsolete
            else entry
            for entry in self.po.entries
            # gettext refuses a key that is both in use and obsolete.
            if not (entry.is_obsolete and entry.unit.key in waiting)
        ]
        return self.with_entries(self._with_new_entries(entries, waiting))

    def with_entries(self, entries: Iterable[PoEntry]) -> "Catalog":
        return replace(self, po=self.po.with_entries(entries))

    def _with_new_entries(self, entries: list[PoEntry], new: dict[str, Unit]) -> list[PoEntry]:
        if not new:
            return entries
        keys = list(self.pack.derived(own_messages))
        if any(":" in key or is_label(key) for key in new):
            keys += [*self.pack.derived(borrowed_messages), *self.pack.derived(label_messages)]
        following: dict[str | None, list[PoEntry]] = {}
        last = None
        for key in keys:
            if key in new:
                following.setdefault(last, []).append(PoEntry(new[key]))
            elif key in self.units:
                last = key
        merged = following.pop(None, [])
        for entry in entries:
            merged += [entry, *([] if entry.is_obsolete else following.pop(entry.unit.key, []))]
        return merged

    @property
    def has_changed(self) -> bool:
        return self.saved is None or self.po.to_bytes() != self.saved.to_bytes()

    def save(self) -> None:
        from authoring.source.saving import write_atomically

        if self.has_changed:
            write_atomically(self.path, self.po.to_bytes())


def read_catalog(path: Path, lang: str) -> PoFile:
    return parse_catalog(path, read_bytes(path), lang)


def parse_catalog(path: Path, data: bytes, lang: str) -> PoFile:
    po = _parsed(path, data, lang)
    stated = as_language(po.stated_language)
    if stated and not are_compatible(stated, lang):
        line = po.line_of("Language")
        cause = f"the file is named for {described(lang)}, but says that it is {described(stated)}"
        raise BrokenFileError(path, line, cause, "rename it, or correct this line")
    return po


def open_catalog(pack: Pack, lang: str) -> Catalog:
    """Reads the catalog from disk, or returns an empty one."""
    path = catalog_path(pack, lang)
    po = read_catalog(path, lang) if lang in catalog_paths(pack) else None
    return Catalog(pack, path, po or new_po(pack.id, lang), po)
