"""The file that holds a pack's answers: finding it, starting it, and writing to it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any, TypeAlias

from authoring.box.cards import FOLLOW_THE_TEXT
from authoring.box.questions import SAME, CardQuestion, FactPath
from authoring.box.unknowns import Unknown, unknowns_of
from authoring.editing.session import Session, data_of
from authoring.errors import DoomkitError
from authoring.model.answer import BoxAnswer, answer_id, subject_of
from authoring.model.header import FORMAT
from authoring.packs.files import Entry, PackFile
from authoring.packs.folders import is_one_file_pack
from authoring.packs.pack import Pack
from authoring.packs.paths import lies_inside
from authoring.phrases import shown_path
from authoring.source.file import SourceFile
from authoring.source.patching import Put, patched, value_at, with_document, without_document
from authoring.source.writing import field_lines, indented, inline
from authoring.workspace.opening import in_one_line

BOX_ID = "my-box"
Updates: TypeAlias = Mapping[str, Mapping[FactPath, Any]]
"""New answers, by the key of their unknown. None takes an answer out."""
_FIRST_LINE = "# What an owner has read off the printed game. 'doomkit box' lists what is left.\n"


def box_path(session: Session) -> Path:
    """Where the pack's box is, or will be. It is in the pack's folder, so it goes with the pack."""
    pack = session.pack
    for each in (pack, *pack.required):
        if each.id == BOX_ID and each.is_one_file and lies_inside(pack.folder, each.path):
            return each.path
    names = (f"{BOX_ID}{f'-{number}' * (number > 1)}.yaml" for number in count(1))
    paths = (pack.folder / name for name in names)
    return next(p for p in paths if not (s := session.files.get(p)) or _is_a_box(s, pack))


def is_in_use(session: Session) -> bool:
    """Whether the pack has a box, and requires it."""
    path = box_path(session)
    return any(each.path == path for each in (session.pack, *session.pack.required))


def store(session: Session, label: str, updates: Updates) -> None:
    """One step to undo. The first answer starts the box, and makes the pack require it."""
    pack, path, files = session.pack, box_path(session), session.files
    if pack.header.base:
        raise DoomkitError("a base pack has no box; start a pack with 'doomkit new FOLDER'")
    source = files.get(path) or empty_box(path, pack)
    texts = {path: with_updates(source, pack, updates)}
    if not is_in_use(session):
        requires = [path.name, *pack.header.requires]  # the first wins
        header = pack.files[0].source
        texts[header.path] = patched(header, 0, [Put(("requires",), requires, after="game")])
    first = len(files.done)
    files.change(label, texts)
    unknowns = pack.derived(unknowns_of)
    if cause := next(_mistakes(session.pack, [unknowns[key] for key in updates], path), None):
        files.drop_last_steps(first)
        raise DoomkitError(cause)


def empty_box(path: Path, pack: Pack) -> SourceFile:
    header = {"kind": "pack", "format": FORMAT, "id": BOX_ID, "title": "My box"}
    return SourceFile(path, _FIRST_LINE + _text_of(header | {"game": pack.game.id}))


def with_updates(source: SourceFile, pack: Pack, updates: Updates) -> SourceFile:
    """Whatever else the file holds stays as it is, with its comments."""
    unknowns = pack.derived(unknowns_of)
    by_answer: dict[str, list[str]] = {}
    for key in updates:
        by_answer.setdefault(answer_id(*unknowns[key].subject), []).append(key)
    entries = {
        e.id: e for e in PackFile(source, pack.game).entries[::-1] if e.kind == BoxAnswer.kind
    }
    added, emptied = [], []
    for id, keys in by_answer.items():
        entry = entries.get(id)
        data = data_of(entry) if entry else {"kind": BoxAnswer.kind, "id": id}
        for key in keys:
            _update(data, unknowns[key], updates[key])
        if data.keys() == {"kind", "id"}:
            emptied += [entry.position] if entry else []
        elif entry:
            source = patched(source, entry.position, [Put((), data)])
        else:
            added.append(_text_of(data))
    for position in sorted(emptied, reverse=True):
        source = without_document(source, position)
    return with_document(source, "---\n".join(added)) if added else source


def _update(data: dict[str, Any], unknown: Unknown, values: Mapping[FactPath, Any]) -> None:
    given = {path: v for path, v in {**unknown.given, **values}.items() if v is not None}
    after = replace(unknown, given=given)
    if unknown.face:
        return _set(data, ("facts", *unknown.face_path), values[unknown.face_path])
    unfinished = {question.field for question in after.open}
    for question in unknown.questions:
        value = given.get(question.path) if question in after.asked else None
        is_changed = value != unknown.given.get(question.path)
        if question.is_all_or_nothing:
            waits = question.field in unfinished
            _set(data, ("facts" if waits else "drafts", *question.path), None)
            _set(data, ("drafts" if waits else "facts", *question.path), value)
        elif is_changed or question.path in values:
            _set(data, ("facts", *question.path), None if value == SAME else value)
    for question in unknown.questions:
        _settle_new_card(data, question, after)
    fields = [q.field for q in unknown.questions if q.field not in unfinished]
    fields += FOLLOW_THE_TEXT if given.get(("text",)) == SAME else ()
    ours = {*FOLLOW_THE_TEXT, *(question.field for question in unknown.questions)}
    by_hand = [name for name in data.get("confirms") or () if name not in ours]
    confirms = [name for name in unknown.bundled.unverified if name in fields]
    return _set(data, ("confirms",), [*confirms, *by_hand] or None)


def _settle_new_card(data: dict[str, Any], question: CardQuestion, unknown: Unknown) -> None:
    """A card that doomkit lacks needs a name and a number, for as long as it has any answer."""
    path = "facts", *question.path[:2]
    if question.brings and (card := value_at(data, path)):
        is_answered = any(q.path in unknown.given for q in unknown.asked if q.path[:2] == path[1:])
        _set(data, path, {**question.brings, **card} if is_answered else None)


def _set(data: dict[str, Any], path: FactPath, value: object) -> None:
    """None takes the value out, with any mapping that is then empty."""
    key, *rest = path
    if rest:
        inner = data[key] if isinstance(data.get(key), dict) else {}
        _set(inner, tuple(rest), value)
        value = inner or None
    if value is None:
        data.pop(key, None)
    else:
        data[key] = value


def _mistakes(pack: Pack, unknowns: list[Unknown], path: Path) -> Iterator[str]:
    """Why the box's answers about these unknowns would not be used."""
    for answered in filter(None, (pack.answered.get(each.subject) for each in unknowns)):
        for entry in (each for each in answered.answers if each.file.path == path):
            yield from why_unusable(entry, pack)


def why_unusable(answer: Entry, pack: Pack) -> Iterator[str]:
    yield from map(in_one_line, answer.errors)
    answered = pack.answered.get(subject_of(answer.id))
    for fault in answered.outcome.faults.get(answer, ()) if answered else ():
        place = answer.place(fault.at if isinstance(fault.at, tuple) else ())
        yield f"{shown_path(place.file)}:{place.line}: {fault.message}"


def _is_a_box(source: SourceFile, pack: Pack) -> bool:
    entries = PackFile(source, pack.game).entries if is_one_file_pack(source) else ()
    header = data_of(entries[0]) if entries else {}
    return (header.get("id"), header.get("game")) == (BOX_ID, pack.game.id)


def _text_of(data: dict[str, Any]) -> str:
    return "\n".join(_lines(data)) + "\n"


def _lines(data: dict[str, Any]) -> Iterator[str]:
    """A line for each fact and for each card of a set, so that later answers go below."""
    for key, value in data.items():
        is_long = isinstance(value, dict) and all(isinstance(v, dict) for v in value.values())
        if is_long or key in ("facts", "drafts"):
            yield from (f"{inline(key)}:", *indented(list(_lines(value)), 2))
        else:
            yield from field_lines(key, value)
