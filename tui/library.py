"""Opening, creating, copying, renaming and deleting the pack's documents."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from authoring.editing import documents
from authoring.editing.forms import Form, shown
from authoring.editing.kit import GRID
from authoring.editing.session import Snapshot, data_of, label_of
from authoring.errors import DoomkitError
from authoring.findings import FieldPath, Finding
from authoring.model.fields import canonical_id
from authoring.model.header import PackHeader
from authoring.model.tile import Tile
from authoring.packs.files import Entry
from authoring.source.patching import Put, patched, with_line
from authoring.workspace.starting import slug
from tui.checking import check_file
from tui.dialogs import Choice, Picker, Prompt, Question
from tui.form import FormScreen

if TYPE_CHECKING:
    from tui.map_screen import MapScreen
    from tui.work_screen import WorkScreen

Job = Callable[[], Any]
_NOT_IN_FORMS = ("faces", GRID, "format", "game", "base", "schemas", "checks")


def edit_fields(
    screen: "WorkScreen[Any]",
    entry: Entry,
    hidden: tuple[str, ...] = (),
    focus: FieldPath = (),
    first_step: int | None = None,
) -> Any:
    """A bundled document is copied into the pack, unless the form is cancelled or unchanged.

    So is all that was done since `first_step`, which is one step with the form's changes.
    """
    session = screen.session
    is_new = first_step is not None
    first = len(session.files.done) if first_step is None else first_step
    entry = documents.adopt(session, entry)
    model, old = session.pack.game.kinds[entry.kind], data_of(entry)
    form = Form(model, old, session.pack, (*_NOT_IN_FORMS, *hidden))
    heading = f"{(model.noun or model.kind).capitalize()}: {label_of(entry)}"
    review = partial(_review, session.snapshot(), entry)
    dialog = FormScreen(heading, form, review, focus or ("name" if "name" in old else "title",))

    def apply(data: dict[str, Any] | None) -> str:
        if data is None or not (form.has_changes or is_new):
            session.files.drop_last_steps(first)
            return screen.editor.save() if dialog.wants_saving else ""
        same_id = data | ({"id": old["id"]} if old.get("id") else {})
        try:
            changed = session.edit(entry, f"edit {label_of(entry)}", [Put((), same_id)])
            if (id := shown(data.get("id"))) and canonical_id(id) != changed.id:
                screen.follow(changed, documents.rename(session, changed, id))
        finally:
            session.files.join_last_steps(first)
        return screen.editor.save() if dialog.wants_saving else ""

    return screen.app.push_screen(dialog, lambda data: screen.attempt(apply, data))


def _review(snapshot: Snapshot, entry: Entry, data: dict[str, Any]) -> list[Finding]:
    try:
        source = patched(entry.file.source, entry.position, [Put((), data)])
    except DoomkitError:
        return []
    name = entry.kind, canonical_id(shown(data.get("id")))
    found = check_file(snapshot.with_file(source), source.path)
    return [finding for finding in found if finding.document == name]


class Library:
    def __init__(self, screen: "MapScreen") -> None:
        self._screen, self._session = screen, screen.session

    def choices(self, *, everything: bool) -> list[Choice[Job]]:
        """The pack's own documents; with `everything`, also those that it builds on."""
        session, kinds = self._session, self._session.pack.game.kinds
        map_kind = session.kit.model.kind
        first = [kind for kind in (map_kind, Tile.kind) if kind in kinds]
        choices = list(self._chores()) if everything else []
        for kind in dict.fromkeys([*first, *kinds]):
            noun = kinds[kind].noun or kind
            if kind == PackHeader.kind or not (everything or kind in first):
                continue
            own = [entry for entry in session.pack.entries() if entry.kind == kind]
            for entry in [*own, *(self._inherited(kind) if everything else ())]:
                note = entry.id if entry in own else f"{entry.id} · bundled"
                job = partial(
                    self.open if kind == map_kind or not everything else self._offer, entry
                )
                is_open = self._screen.bench is not None and entry is self._screen.bench.draft.entry
                label = f"{label_of(entry)}{' ◄' * is_open}"
                choices.append(Choice(job, label, note if everything else "", noun.capitalize()))
            choices.append(Choice(partial(self.new, kind), f"+ New {noun}", "", noun.capitalize()))
        if not everything:
            choices.append(Choice(self.browse, "Cards and more…"))
        return choices

    def browse(self) -> Any:
        picker = Picker(self._session.pack.header.title, self.choices(everything=True))
        return self._screen.ask(picker, lambda choice: choice.value())

    def open(self, entry: Entry, focus: FieldPath = ()) -> Any:
        if entry.kind == self._session.kit.model.kind:
            return self._screen.open_map(documents.adopt(self._session, entry))
        if entry.kind == Tile.kind:
            return self._screen.open_tile(entry, str(focus[1]) if len(focus) > 1 else "A")
        return edit_fields(self._screen, entry, focus=focus)

    def new(self, kind: str) -> Any:
        session = self._session
        noun = session.pack.game.kinds[kind].noun or kind

        def create(name: str) -> Any:
            first = len(session.files.done)
            id = documents.free_id(session, kind, slug(name))
            entry = documents.create(session, kind, id, name)
            if kind in (session.kit.model.kind, Tile.kind):
                return self.open(entry)
            return edit_fields(self._screen, entry, first_step=first)

        return self._screen.ask(Prompt(f"New {noun}", "What is it called?", f"New {noun}"), create)

    def copy(self, entry: Entry) -> Any:
        def copy(name: str) -> Any:
            id = documents.free_id(self._session, entry.kind, slug(name))
            return self.open(documents.duplicate(self._session, entry, id, name))

        prompt = Prompt("Copy", "What is the copy called?", f"{label_of(entry)} copy")
        return self._screen.ask(prompt, copy)

    def rename(self, entry: Entry) -> Any:
        def rename(name: str) -> str:
            wanted = slug(name) or entry.id
            id = (
                wanted
                if wanted == entry.id
                else documents.free_id(self._session, entry.kind, wanted)
            )
            self._screen.follow(entry, documents.rename(self._session, entry, id, name))
            return f"Its id is now {id}."

        text = "Its id follows the name, and so does everything that refers to it."
        return self._screen.ask(Prompt("Rename", text, label_of(entry)), rename)

    def delete(self, entry: Entry) -> Any:
        def delete(_: str) -> str:
            documents.delete(self._session, entry)
            return f"Deleted {label_of(entry)}; ctrl+z brings it back."

        question = Question("Delete", f"Take {label_of(entry)} out of the pack?", "Delete")
        return self._screen.ask(question, delete)

    def retype(self, finding: Finding) -> Any:
        """For a mistake that no form can show, such as a field that is given twice."""
        files = self._session.files
        source = files.get(finding.file)
        if source is None or finding.line > len(source.line_starts):
            raise DoomkitError("that finding is out of date")
        old = source.line_text(finding.line)

        def retype(line: str) -> None:
            new = with_line(source, finding.line, line if line.strip() else None)
            files.change(f"retype line {finding.line}", {source.path: new})

        text = f"{finding.message}\n{finding.help}\nRetype the line, or empty it to take it out."
        heading = f"{finding.file.name}, line {finding.line}"
        return self._screen.ask(Prompt(heading, text, old, may_be_empty=True), retype)

    def _chores(self) -> Iterator[Choice[Job]]:
        screen, header = self._screen, self._session.pack.files[0].entries[:1]
        for action in screen.offered(
            "details", "copy_map", "rename_map", "delete_map", "print", "translate"
        ):
            yield Choice(getattr(screen, f"do_{action.method}"), action.label, action.key, "Do")
        for entry in header:
            yield Choice(partial(edit_fields, screen, entry), "Pack title and settings", "", "Do")

    def _inherited(self, kind: str) -> list[Entry]:
        pack = self._session.pack
        entries = (pack.entry(kind, id) for id in pack.ids(kind) if (kind, id) not in pack.own)
        return list(filter(None, entries))

    def _offer(self, entry: Entry) -> Any:
        jobs: dict[str, Callable[[Entry], Any]] = {"Open": self.open, "Copy": self.copy}
        text = "It is bundled. Opening it makes a copy in your pack, which replaces it there."
        if self._session.owns(entry):
            jobs |= {"Rename": self.rename, "Delete": self.delete}
            text = f"It is in {entry.file.path.name}."
        return self._screen.ask(Question(label_of(entry), text, *jobs), lambda a: jobs[a](entry))
