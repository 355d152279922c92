"""The tile editor's screen and actions."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from authoring.editing.entries import Values
from authoring.editing.faces import FaceDraft
from authoring.editing.forms import Form
from authoring.editing.session import Session, label_of
from authoring.errors import DoomkitError
from authoring.model.tile import Face
from authoring.packs.files import Entry
from authoring.phrases import sentence
from authoring.source.patching import Put
from tui.form.documents import edit_fields
from tui.form.screen import FormScreen
from tui.themes import SIGNS
from tui.tile.painter import CONFIRMING, EDGES, FacePainter, painting
from tui.widgets.actions import Action, bindings
from tui.work_screen import EVERYWHERE, ZOOM

_SECTIONS: dict[str, Sequence[Action]] = {
    "Spaces": painting("space,enter"),
    "Edges": EDGES,
    "The tile": (
        Action("face", "f", "Other face", "Turn the tile over"),
        *CONFIRMING,
        Action("details", "i", "Details", "Edit its name and number of copies"),
        Action("floor", "p", "Picture", "Give this face a picture, or choose its floor"),
        Action("back", "escape", "Back", "Go back to the map"),
    ),
    "The editor": (ZOOM, *EVERYWHERE),
}
_ADVICE = (
    "Paint spaces with 1 to 5. Click an edge, or press w a s d, to cycle it: wall, "
    "blocking, impassable, open. On the outline, that adds or removes an exit."
)


class TileScreen(FacePainter):
    """Edits either face of one of the pack's own tiles."""

    SECTIONS = _SECTIONS
    BINDINGS = bindings(SECTIONS)

    def __init__(self, session: Session, entry: Entry, face: str) -> None:
        super().__init__(session, FaceDraft(entry, face))

    @property
    def path(self) -> Path:
        return self.draft.entry.file.path

    def renamed(self, old: Entry, new: Entry) -> None:
        self.draft = FaceDraft(new, self.draft.name)

    def redraw(self) -> None:
        entry = self.session.find(self.draft.entry)
        if entry is None or entry.file.contents.failures:
            return self.do_back()
        if entry is not self.draft.entry:
            self.draft = FaceDraft(entry, self.draft.name)
        draft = self.draft
        title = f"Tile {label_of(entry)}, face {draft.name}"
        self.write_title(self.session.pack.header.title, title)
        mine = [f for f in self.editor.findings or () if self.session.entry_of(f) is entry]
        self.write_verdict(finding.severity for finding in mine)
        advice = _ADVICE if draft.exists else "The tile has no such face yet. Paint one."
        if mine:
            advice = f"{SIGNS[mine[0].severity][0]} {sentence(mine[0].message)}"
        own = self.offered("face", "confirm terrain", "confirm exits", "details", "floor")
        return self.draw_face(advice, own)

    def do_face(self) -> None:
        self.draft = FaceDraft(self.draft.entry, "B" if self.draft.name == "A" else "A")

    def do_details(self) -> None:
        edit_fields(self, self.draft.entry)

    def do_floor(self) -> None:
        if not self.draft.exists:
            raise DoomkitError("paint this face first")
        painted = Face.model_fields.keys() - {"floor", "picture"}
        form = Form(Face, self.draft.values, self.session.pack, painted)

        def apply(values: Values | None) -> str:
            if values is not None and form.has_changes:
                self.change_face("the floor", [Put(self.draft.path, values)])
            return self.editor.save() if dialog.wants_saving else ""

        dialog = FormScreen(f"Face {self.draft.name}", form, focus=("picture",))
        self.app.push_screen(dialog, lambda values: self.attempt(apply, values))

    def change_face(self, what: str, changes: Iterable[Put]) -> None:
        label = f"change {what} of the tile {self.draft.entry.id}"
        self.draft = FaceDraft(self.session.edit(self.draft.entry, label, changes), self.draft.name)
