"""Creates, copies, renames and deletes whole documents."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from authoring.editing import following
from authoring.editing.faces import BLANK_FACE
from authoring.editing.session import Session, data_of
from authoring.editing.translation_keys import with_moved_keys
from authoring.errors import DoomkitError
from authoring.model.fields import Refers, canonical_id
from authoring.model.header import PackHeader
from authoring.model.schemas import ANY_DOCUMENT, schema_name
from authoring.model.tile import Tile
from authoring.model.walk import Marked, walk, whole
from authoring.packs.answered import AnsweredEntry
from authoring.packs.files import Entry
from authoring.packs.folders import is_excluded
from authoring.packs.paths import lies_inside
from authoring.phrases import quoted
from authoring.source.file import SourceFile
from authoring.source.markers import holds_nothing, schema_comment_of
from authoring.source.patching import (
    Change,
    Put,
    Remove,
    Rename,
    document_text,
    patched,
    with_document,
    without_document,
)
from authoring.source.writing import Unquoted, mapping_lines

_NAMES = ("title", "name")
_SCHEMA_NAME = re.compile(r"[\w-]+\.schema\.json")
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def free_id(session: Session, kind: str, wanted: str) -> str:
    """The wanted id, numbered if the pack sees a document of that name already."""
    wanted, taken = wanted or kind, set(session.pack.ids(kind))
    return next(id for n in count(1) if (id := f"{wanted}-{n}" if n > 1 else wanted) not in taken)


def create(session: Session, kind: str, id: str, label: str) -> Entry:
    fields = session.pack.game.kinds[kind].model_fields
    values = {"kind": kind, "id": id} | {key: label for key in _NAMES if key in fields}
    template = {Tile.kind: {"faces": {"A": BLANK_FACE}}, **session.game.map_tools.templates}.get(
        kind, {}
    )
    text = "\n".join(mapping_lines({**values, **template})) + "\n"
    return _add(session, f"create the {kind} {id}", kind, id, text)


def duplicate(session: Session, entry: Entry, id: str, label: str) -> Entry:
    """A copy under another id and name, with the comments that the original has."""
    changes: list[Change] = [Put(("id",), id), Remove(("replaces",)), *_naming(entry, label)]
    return _add(session, f"copy the {entry.kind} {entry.id}", entry.kind, id, _text(entry, changes))


def adopt(session: Session, entry: Entry) -> Entry:
    """The pack's own document of this name: for a bundled one, a new copy that replaces it."""
    if session.owns(entry):
        return entry
    text = _text(entry, [Put(("replaces",), True, after="id")])
    return _add(session, f"copy the {entry.kind} {entry.id} here", entry.kind, entry.id, text)


def rename(session: Session, entry: Entry, id: str, label: str | None = None) -> Entry:
    """References, scripts and translations follow, as does a file named after the id."""
    pack, path = session.pack, entry.file.path
    is_new_id = canonical_id(id) != entry.id
    if is_new_id and (entry.kind, canonical_id(id)) in pack.own:
        raise DoomkitError(f"the pack has a {entry.kind} {quoted(id)} already")
    own: list[Change] = [Put(("id",), id)] if is_new_id else []
    own += _naming(entry, label) if label else []
    texts: dict[Path, SourceFile | None] = {path: patched(entry.file.source, entry.position, own)}
    if is_new_id:
        edits, moves = following.for_document(session, entry, id)
        for other, changes in _references(session, entry, id):
            edits[other] = [*changes, *edits.get(other, ())]
        following.with_edits(texts, edits)
        texts |= with_moved_keys(session, [*moves, (entry.kind, entry.id, canonical_id(id))])
        moved, renamed = path.with_stem(_file_stem(id)), texts[path]
        if renamed and _may_move(session, entry) and _is_free(session, moved):
            texts |= {path: None, moved: replace(renamed, path=moved)}
    session.files.change(f"rename the {entry.kind} {entry.id}", texts)
    return session.pack.own.get((entry.kind, canonical_id(id))) or entry


def delete(session: Session, entry: Entry) -> None:
    if entry.kind == PackHeader.kind or not session.owns(entry):
        raise DoomkitError(f"the {entry.kind} {entry.id} cannot be deleted from this pack")
    rest = without_document(entry.file.source, entry.position)
    left = None if holds_nothing(rest) and not rest.path.is_symlink() else rest
    session.files.change(f"delete the {entry.kind} {entry.id}", {entry.file.path: left})


def _may_move(session: Session, entry: Entry) -> bool:
    """A link is not renamed, because the new file would be a copy and not a link."""
    path = entry.file.path
    is_named_after = path.stem.lower() == entry.id and len(entry.file.entries) == 1
    return is_named_after and path != session.pack.path and not path.is_symlink()


def _is_free(session: Session, path: Path) -> bool:
    """Whether a new file there would be one of the pack's, and overwrite nothing."""
    pack = session.pack
    return (
        not is_excluded(path.relative_to(pack.folder), pack.header.exclude)
        and lies_inside(pack.folder, path)
        and session.files.get(path) is None
    )


def _naming(entry: Entry, label: str) -> list[Change]:
    fields = entry.file.game.kinds[entry.kind].model_fields
    return [Put((key,), label, after="id") for key in _NAMES if key in fields]


def _text(entry: Entry, changes: list[Change]) -> str:
    text = document_text(entry.file.source, entry.position)
    if isinstance(entry, AnsweredEntry):  # the copy starts with what the owner has answered
        changes = [Put((), _unquoted({"kind": entry.kind} | entry.outcome.data)), *changes]
    return patched(SourceFile(entry.file.path, text), 0, changes).text


def _unquoted(value: Any) -> Any:
    """Numbers and booleans are read as text, which would be written back in quotes."""
    if isinstance(value, dict):
        return {key: _unquoted(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_unquoted, value))
    return Unquoted(value) if re.fullmatch(r"0|[1-9][0-9]*|true|false", str(value)) else value


def _add(session: Session, label: str, kind: str, id: str, text: str) -> Entry:
    pack, files = session.pack, session.files
    if (kind, canonical_id(id)) in pack.own:
        raise DoomkitError(f"the pack has a {kind} {quoted(id)} already")
    if pack.is_one_file:
        # A schema comment covers one document, and the file's own may be for one kind.
        comment = schema_comment_of(source := pack.files[0].source)
        source = with_document(source, _SCHEMA_NAME.sub(schema_name(ANY_DOCUMENT), comment) + text)
    else:
        path = _new_path(session, kind, id)
        source = SourceFile(path, session.first_line(path.relative_to(pack.folder)) + text)
    files.change(label, {source.path: source})
    return session.pack.own[kind, canonical_id(id)]


def _new_path(session: Session, kind: str, id: str) -> Path:
    """A free path next to other documents of its kind, or else in the usual folder."""
    pack = session.pack
    is_map_or_tile = kind in (session.game.map_model.kind, Tile.kind)
    usual = pack.folder / (f"{kind}s" if is_map_or_tile else "cards")
    folder = next((entry.file.path.parent for entry in pack.entries() if entry.kind == kind), usual)
    nested = {header.parent for header in pack.nested}
    for place in (folder, pack.folder):
        for number in range(1, 1000):
            path = place / f"{_file_stem(id)}{f'-{number}' if number > 1 else ''}.yaml"
            if place not in nested - {pack.folder} and _is_free(session, path):
                return path
    raise DoomkitError("the pack's 'exclude' leaves no place for a new file")


def _file_stem(id: str) -> str:
    stem = re.sub(r"[^\w-]+", "-", canonical_id(id)).strip("-") or "document"
    return f"{stem}-file" if stem == "pack" or _WINDOWS_DEVICES.fullmatch(stem) else stem


def _references(
    session: Session, entry: Entry, id: str
) -> Iterator[tuple[Entry, list[Put | Rename]]]:
    """Read from the text, so that documents with mistakes in them follow too."""
    pack = session.pack

    def names_it(use: Marked[Refers]) -> bool:
        kind = next((kind for kind in use.marker.kinds if pack.entry(kind, entry.id)), None)
        is_text = isinstance(use.value, str)
        return kind == entry.kind and is_text and canonical_id(use.value) == entry.id

    for other in pack.entries():
        model = pack.game.kinds.get(other.kind)
        uses = filter(names_it, walk(whole(model), data_of(other), Refers)) if model else ()
        if changes := following.renaming(uses, id):
            yield other, changes
