"""Moves all translations of a document to its new id, or of an entry to its new tag."""

from dataclasses import replace

from authoring.i18n.po.entries import PoEntry
from authoring.i18n.po.file import PoFile


def with_renamed_keys(po: PoFile, start: str, old_id: str, new_id: str) -> PoFile:
    """`start` is the part of the keys before the id, such as a kind.

    Retired entries move too. Returns `po` itself if no entry has such a key.
    """
    old, new = f"{start}.{old_id}.", f"{start}.{new_id}."
    moved = {
        index: _with_prefix(entry, old, new)
        for index, entry in enumerate(po.entries)
        if entry.unit.key.startswith(old)
    }
    if not moved:
        return po
    in_use = {entry.unit.key for entry in moved.values() if not entry.is_obsolete}
    taken = {(entry.unit.key, entry.unit.source.text) for entry in moved.values()}

    def retired_if_clashing(entry: PoEntry) -> PoEntry:
        """Retires an old entry that has the new id, if it clashes with a moved entry."""
        # gettext refuses two entries with one key and source, even if one is retired.
        if (entry.unit.key, entry.unit.source.text) in taken:
            return replace(_with_prefix(entry, new, old), is_obsolete=True)
        return replace(entry, is_obsolete=True) if entry.unit.key in in_use else entry

    return po.with_entries(
        moved.get(index) or retired_if_clashing(entry) for index, entry in enumerate(po.entries)
    )


def _with_prefix(entry: PoEntry, old: str, new: str) -> PoEntry:
    return replace(entry, unit=replace(entry.unit, key=new + entry.unit.key.removeprefix(old)))
