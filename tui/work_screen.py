"""What the screens for maps, tiles and translations have in common."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Protocol, cast

from textual.widget import Widget

from authoring.editing.session import Session
from authoring.findings import Finding, Severity
from authoring.packs.files import Entry
from authoring.phrases import counted
from tui.action_screen import HELP, THEME, ActionScreen
from tui.action_screen import MOVES as MOVES
from tui.action_screen import ZOOM as ZOOM
from tui.action_screen import Job as Job
from tui.themes import SIGNS
from tui.widgets.actions import Action

SHIFTED_LETTERS = "shift+i j k l", "The same as shift with up, left, down and right."
EVERYWHERE = (
    Action("undo", "ctrl+z", "Undo", "Undo the last change, even a saved one"),
    Action("redo", "ctrl+y", "Redo", "Make the change again"),
    Action("save", "ctrl+s", "Save", "Write every changed file"),
    Action("quit", "ctrl+q", "Quit", "Quit, asking first if anything is unsaved. Also ctrl+c"),
    HELP,
    Action("commands", "ctrl+p", "Commands", "Search everything that the editor can do"),
    THEME,
)


class Editor(Protocol):
    """What the screens need from the app."""

    findings: list[Finding] | None

    def after_change(self) -> None: ...
    def save(self, then: Callable[[], object] = ...) -> str: ...
    def ask_to_quit(self) -> None: ...


class WorkScreen(ActionScreen):
    """A screen that edits the pack."""

    def __init__(self, session: Session, view: Widget) -> None:
        super().__init__(view)
        self.session = session

    @property
    def editor(self) -> Editor:
        return cast(Editor, self.app)

    @property
    def path(self) -> Path | None:
        """The file that it shows."""
        raise NotImplementedError

    def renamed(self, old: Entry, new: Entry) -> None:
        """Called when a document has been renamed."""

    def after_job(self) -> None:
        self.editor.after_change()

    def title_note(self) -> str:
        return "● unsaved" if self.session.files.unsaved else ""

    def write_verdict(self, severities: Iterable[Severity] | None) -> None:
        found = list(severities or ())
        pieces = [
            (f" {sign} {counted(found.count(severity), severity)} ", style)
            for severity, (sign, style) in SIGNS.items()
            if severity in found
        ]
        if not {Severity.ERROR, Severity.WARNING}.intersection(found):
            pieces.insert(0, (" √ no problems ", "bold green"))
        pieces = [("checking… ", "dim")] if severities is None else pieces
        self.write("#verdict", self.scheme.text(*pieces))

    def do_undo(self) -> str:
        step = self.session.files.undo()
        return f"Undid: {step.label}." if step else "There is nothing to undo."

    def do_redo(self) -> str:
        step = self.session.files.redo()
        return f"Redid: {step.label}." if step else "There is nothing to redo."

    def do_save(self) -> str:
        return self.editor.save()

    def do_quit(self) -> None:
        self.editor.ask_to_quit()
