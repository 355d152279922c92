"""Opening, creating, copying, renaming and deleting the pack's documents."""

from collections.abc import Callable, Iterator
from functools import partial

from authoring.editing import documents
from authoring.editing.session import label_of
from authoring.errors import DoomkitError
from authoring.findings import FieldPath, Finding
from authoring.model.answer import BoxAnswer
from authoring.model.header import PackHeader
from authoring.model.tile import Tile
from authoring.packs.files import Entry
from authoring.source.patching import with_line
from authoring.workspace.starting import slug
from tui.form.documents import edit_fields
from tui.map.display import MapDisplay
from tui.tile.screen import TileScreen
from tui.widgets.dialogs import Choice, Picker, Prompt, QuestionDialog
from tui.widgets.panels import ListPanel
from tui.work_screen import Job


class Library:
    """The list of the pack's documents, and the dialogs that it leads to."""

    def __init__(self, screen: MapDisplay) -> None:
        self._screen, self._session = screen, screen.session
        self._listed: set[tuple[str, str]] = set()

    def choices(self, *, everything: bool) -> list[Choice[Job]]:
        """The pack's own documents; with `everything`, also those that it builds on."""
        session, kinds = self._session, self._session.pack.game.kinds
        map_kind = session.game.map_model.kind
        first = [kind for kind in (map_kind, Tile.kind) if kind in kinds]
        choices = list(self._commands()) if everything else []
        for kind in dict.fromkeys([*first, *kinds]):
            noun = kinds[kind].noun or kind
            if kind in (PackHeader.kind, BoxAnswer.kind):
                continue
            opener = self.open if kind == map_kind or not everything else self._ask_what_to_do
            own = [entry for entry in session.pack.entries() if entry.kind == kind]
            for index, entry in enumerate([*own, *(self._bundled(kind) if everything else ())]):
                note = entry.id if index < len(own) else f"{entry.id} · bundled"
                job = partial(opener, entry)
                is_open = self._screen.bench is not None and entry is self._screen.bench.draft.entry
                label = f"{label_of(entry)}{' ◄' * is_open}"
                choices.append(Choice(job, label, note if everything else "", noun.capitalize()))
            if everything or kind in first:
                new = partial(self.new, kind)
                choices.append(Choice(new, f"+ New {noun}", "", noun.capitalize()))
        if not everything:
            choices.append(Choice(self.browse, "Cards and more…"))
        return choices

    def list_in(self, panel: ListPanel[Choice[Job]]) -> None:
        """It scrolls to a document that is new."""
        choices = self.choices(everything=False)
        was, self._listed = self._listed, {(c.group, c.label.removesuffix(" ◄")) for c in choices}
        panel.list(choices)
        if was and len(new := self._listed - was) == 1:
            panel.bring_into_view(lambda row: (row.group, row.label.removesuffix(" ◄")) in new)

    def browse(self) -> None:
        picker = Picker(self._session.pack.header.title, self.choices(everything=True))
        self._screen.ask(picker, lambda choice: choice.value())

    def open(self, entry: Entry, focus: FieldPath = ()) -> None:
        if entry.kind == self._session.game.map_model.kind:
            self._screen.open_map(documents.adopt(self._session, entry))
        elif entry.kind == Tile.kind:
            self.open_tile(entry, str(focus[1]) if len(focus) > 1 else "A")
        else:
            edit_fields(self._screen, entry, focus=focus)

    def open_tile(self, entry: Entry, face: str) -> None:
        is_bundled = not self._session.owns(entry)
        screen = TileScreen(self._session, documents.adopt(self._session, entry), face.upper())
        if is_bundled:
            screen.message = "This is now your pack's own copy, which replaces the bundled one.", ""
        self._screen.app.push_screen(screen)

    def new(self, kind: str) -> None:
        session = self._session
        noun = session.pack.game.kinds[kind].noun or kind

        def create(name: str) -> None:
            first = len(session.files.done)
            id = documents.free_id(session, kind, slug(name))
            entry = documents.create(session, kind, id, name)
            if kind in (session.game.map_model.kind, Tile.kind):
                return self.open(entry)
            return edit_fields(self._screen, entry, first_step=first)

        self._screen.ask(Prompt(f"New {noun}", "What is it called?", f"New {noun}"), create)

    def copy(self, entry: Entry) -> None:
        def copy(name: str) -> None:
            id = documents.free_id(self._session, entry.kind, slug(name))
            self.open(documents.duplicate(self._session, entry, id, name))

        prompt = Prompt("Copy", "What is the copy called?", f"{label_of(entry)} copy")
        self._screen.ask(prompt, copy)

    def rename(self, entry: Entry) -> None:
        def rename(name: str) -> str:
            id = slug(name) or entry.id
            if id != entry.id:
                id = documents.free_id(self._session, entry.kind, id)
            self._screen.renamed(entry, documents.rename(self._session, entry, id, name))
            return f"Its id is now {id}."

        text = "The id changes with the name. Every reference to it is updated."
        self._screen.ask(Prompt("Rename", text, label_of(entry)), rename)

    def delete(self, entry: Entry) -> None:
        def delete(_: str) -> str:
            documents.delete(self._session, entry)
            return f"Deleted {label_of(entry)}; ctrl+z brings it back."

        question = QuestionDialog("Delete", f"Take {label_of(entry)} out of the pack?", "Delete")
        self._screen.ask(question, delete)

    def retype(self, finding: Finding) -> None:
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
        self._screen.ask(Prompt(heading, text, old, may_be_empty=True), retype)

    def _commands(self) -> Iterator[Choice[Job]]:
        screen, header = self._screen, self._session.pack.files[0].entries[:1]
        names = "details", "copy_map", "rename_map", "delete_map", "print", "translate"
        for action in screen.offered(*names):
            yield Choice(screen.job_for(action), action.label, action.key, "Do")
        for entry in header:
            yield Choice(partial(edit_fields, screen, entry), "Pack title and settings", "", "Do")

    def _bundled(self, kind: str) -> list[Entry]:
        pack = self._session.pack
        entries = (pack.entry(kind, id) for id in pack.ids(kind) if (kind, id) not in pack.own)
        return list(filter(None, entries))

    def _ask_what_to_do(self, entry: Entry) -> None:
        jobs: dict[str, Callable[[Entry], None]] = {"Open": self.open, "Copy": self.copy}
        text = "It is bundled. Opening it makes a copy in your pack, which replaces it there."
        if self._session.owns(entry):
            jobs |= {"Rename": self.rename, "Delete": self.delete}
            text = f"It is in {entry.file.path.name}."
        self._screen.ask(QuestionDialog(label_of(entry), text, *jobs), lambda a: jobs[a](entry))
