"""Moves translations to the keys that renaming gives their texts."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeAlias

from authoring.editing.session import Session
from authoring.errors import DoomkitError
from authoring.i18n.languages import as_language
from authoring.i18n.locations import locale_folder, po_files
from authoring.i18n.po.file import parse_po
from authoring.i18n.renaming import with_renamed_keys
from authoring.source.file import SourceFile, decode

Move: TypeAlias = tuple[str, str, str]
"""The start of some keys, the part that follows it now, and the part that will."""


def with_moved_keys(session: Session, moves: Sequence[Move]) -> dict[Path, SourceFile | None]:
    """The catalogs that change, also unsaved ones. An unreadable one stops the renaming."""
    if not moves:
        return {}
    pack, files = session.pack, session.files
    folder = locale_folder(pack)
    unsaved = [path for path in files.unsaved if (path.parent, path.suffix) == (folder, ".po")]
    changed: dict[Path, SourceFile | None] = {}
    for source in filter(None, map(files.get, dict.fromkeys([*po_files(pack), *unsaved]))):
        path, refusal = source.path, "the id stays, since its translations could not follow"
        if source.failure:
            raise DoomkitError(f"{refusal}: {path.name}: {source.failure.message}")
        try:
            po = parse_po(path, source.to_bytes(), as_language(path.stem) or pack.header.language)
        except DoomkitError as problem:
            raise DoomkitError(f"{refusal}: {problem}") from None
        renamed = po
        for move in moves:
            renamed = with_renamed_keys(renamed, *move)
        if renamed is not po:
            changed[path] = decode(path, renamed.to_bytes())
    return changed
