"""Edits a whole document, such as a card, in a form."""

from functools import partial

from authoring.editing import documents, following
from authoring.editing.entries import Values
from authoring.editing.form_order import is_printed_as_cards
from authoring.editing.forms import Form, shown
from authoring.editing.script_names import NamesIn
from authoring.editing.session import Snapshot, data_of, label_of
from authoring.editing.tools import GRID
from authoring.errors import DoomkitError
from authoring.findings import FieldPath, Finding
from authoring.model.fields import canonical_id
from authoring.packs.files import Entry
from authoring.source.patching import Put, RenamedKey, patched
from tui.checking import check_file
from tui.form.card_screen import CardFormScreen
from tui.form.screen import FormScreen
from tui.work_screen import WorkScreen

_NOT_IN_FORMS = ("faces", GRID, "format", "game", "base", "schemas", "checks")


def edit_fields(
    screen: WorkScreen,
    entry: Entry,
    hidden: tuple[str, ...] = (),
    focus: FieldPath = (),
    first_step: int | None = None,
) -> None:
    """Opens the form. A bundled document is copied into the pack if the form changes it.

    The undo steps since `first_step` are joined with the form's, or dropped if it is cancelled.
    """
    session = screen.session
    is_new = first_step is not None
    first = len(session.files.done) if first_step is None else first_step
    entry = documents.adopt(session, entry)
    model, old = session.pack.game.kinds[entry.kind], data_of(entry)
    form = Form(model, old, session.pack, (*_NOT_IN_FORMS, *hidden))
    heading = f"{(model.noun or model.kind).capitalize()}: {label_of(entry)}"
    review = partial(_review, session.snapshot(), entry)
    kind = CardFormScreen if is_printed_as_cards(model) else FormScreen
    dialog = kind(heading, form, review, focus or ("name" if "name" in old else "title",))

    def apply(data: Values | None) -> str:
        if data is None or not (form.has_changes or is_new):
            session.files.drop_last_steps(first)
            return screen.editor.save() if dialog.wants_saving else ""
        same_id = data | ({"id": old["id"]} if old.get("id") else {})
        try:
            changed = session.edit(entry, f"edit {label_of(entry)}", [Put((), same_id)])
            for name in NamesIn(model, data).defined:
                if isinstance(name.value, RenamedKey):
                    before, was = NamesIn(model, old), name.value.was
                    following.after_renaming(session, changed, before, was, name.value)
                    changed = session.find(changed) or changed
            if (id := shown(data.get("id"))) and canonical_id(id) != changed.id:
                screen.renamed(changed, documents.rename(session, changed, id))
        finally:
            session.files.join_last_steps(first)
        return screen.editor.save() if dialog.wants_saving else ""

    screen.app.push_screen(dialog, lambda data: screen.attempt(apply, data))


def _review(snapshot: Snapshot, entry: Entry, data: Values) -> list[Finding]:
    try:
        source = patched(entry.file.source, entry.position, [Put((), data)])
    except DoomkitError:
        return []
    name = entry.kind, canonical_id(shown(data.get("id")))
    found = check_file(snapshot.with_file(source), source.path)
    return [finding for finding in found if finding.document == name]
