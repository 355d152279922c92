"""What `doomkit box` reads into a pack's box, and writes out of it."""

from pathlib import Path
from typing import NamedTuple

from authoring.box import other_boxes, wording
from authoring.box.box_file import Updates, empty_box, store, with_updates
from authoring.box.priorities import Agenda
from authoring.box.unknowns import unknowns_of
from authoring.editing.session import Session
from authoring.errors import DoomkitError
from authoring.packs.folders import absolute, is_yaml
from authoring.packs.pack import Pack
from authoring.phrases import counted, shown_path
from authoring.workspace.outputs import write_outputs

_SHEETS = (".xlsx", ".csv", ".tsv", ".txt")


class Imported(NamedTuple):
    updates: Updates
    overwritten: list[str]
    """A line for each answer that took the place of another."""


def bring_in(session: Session, path: Path | None, *, mine: bool) -> Imported:
    """Saves all the answers, or raises DoomkitError and saves none."""
    before = session.pack.derived(unknowns_of)
    other_boxes.keep_when_saved(session)
    if mine and (offer := other_boxes.on_offer(session)):
        store(session, "add your answers", offer)
    if path and (updates := _read(path, session.pack)):
        store(session, f"import {path.name}", updates)
    session.files.save()
    changed, overwritten = {}, []
    for key, now in session.pack.derived(unknowns_of).items():
        was = before[key]
        if differences := now.news_since(was):
            changed[key] = differences
            overwritten += [f"{now.title} is traced anew"] if now.face and was.given else []
            overwritten += [
                f"{now.title}, {q.full_label.lower()}: {q.write(was.given[q.path])} is now "
                + q.write(differences[q.path])
                for q in now.questions
                if q.path in differences and q.path in was.given
            ]
    return Imported(changed, overwritten)


def export(session: Session, agenda: Agenda, path: Path, force: bool) -> str:
    """Returns what the file holds, in a few words."""
    pack = session.pack
    if is_yaml(path.name):
        data, words = _as_one_file(pack, path)
    elif path.suffix.lower() in _SHEETS:
        from authoring.box import sheet  # openpyxl is slow to import

        data = sheet.sheet_bytes(path, rows := sheet.rows_for(agenda.everything))
        words = f"{counted(len(rows), 'question')}. Fill in the column {sheet.ANSWER!r}"
    else:
        raise DoomkitError(f"end the name {shown_path(path)} in .xlsx, .csv or .yaml")

    def objection(existing: Path) -> str:
        try:
            if not (news := _read(existing, pack)):
                return ""
            cause = f"has {wording.answers(news)} that differ from those in your box"
        except DoomkitError:
            cause = "exists, and cannot be imported as it is"
        return f"{cause}; import it first, choose another name, or replace it with --force"

    write_outputs({path: data}, pack, objection=None if force else objection)
    return words


def _as_one_file(pack: Pack, path: Path) -> tuple[bytes, str]:
    """With the answers of every box that the pack requires."""
    updates = {key: u.given for key, u in pack.derived(unknowns_of).items() if u.given}
    if not updates:
        raise DoomkitError("your box has no answers yet, so there is nothing to give away")
    box = other_boxes.opened(empty_box(absolute(path), pack))
    return with_updates(box.files[0].source, box, updates).to_bytes(), wording.answers(updates)


def _read(path: Path, pack: Pack) -> Updates:
    if is_yaml(path.name) or path.is_dir():
        return other_boxes.answers_in(path, pack)
    if path.suffix.lower() not in _SHEETS:
        raise DoomkitError(
            f"cannot import {shown_path(path)}: save a spreadsheet as .xlsx or .csv; a box is .yaml"
        )
    from authoring.box.sheet import read_sheet

    return read_sheet(path, pack)
