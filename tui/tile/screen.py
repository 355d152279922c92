"""The tile editor's screen and actions."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from authoring.editing.faces import FaceDraft
from authoring.editing.session import Session, label_of
from authoring.grid import Side, Space, xy
from authoring.model.tile import NO_SPACE
from authoring.packs.files import Entry
from authoring.phrases import sentence
from authoring.source.patching import Change
from tui.form.documents import edit_fields
from tui.themes import SIGNS
from tui.widgets.actions import Action, KeyBar, bindings
from tui.widgets.map_layers import GlyphCache, MapLayers
from tui.widgets.map_view import MapView
from tui.widgets.panels import legend, title_bar, titled
from tui.work_screen import EVERYWHERE, MOVES, SHIFTED_LETTERS, ZOOM, WorkScreen, shifted_arrows

_BRUSHES = (
    (".", "1,full_stop", "Floor"),
    ("~", "2,tilde", "Difficult"),
    ("#", "3,number_sign", "Blocking"),
    ("x", "4,x", "Impassable"),
    (NO_SPACE, "5,minus,delete,backspace", "No space"),
)
_SIDE_KEYS: dict[Side, str] = {"north": "w", "west": "a", "south": "s", "east": "d"}
_SECTIONS: dict[str, Sequence[Action]] = {
    "Spaces": (
        *MOVES,
        *shifted_arrows("stroke"),
        *(
            Action("brush", keys, name, f"Paint: {name.lower()}", (m,))
            for m, keys, name in _BRUSHES
        ),
        Action("paint", "space,enter", "Paint", "Paint with the last brush"),
    ),
    "Edges": [
        Action("edge", key, side.capitalize(), f"Change the space's {side} edge", (side,))
        for side, key in _SIDE_KEYS.items()
    ],
    "The tile": (
        Action("face", "f", "Other face", "Turn the tile over"),
        Action("confirm", "t", "Terrain", "Mark the terrain as verified", ("terrain",)),
        Action("confirm", "e", "Exits", "Mark the exits as verified", ("exits",)),
        Action("details", "i", "Details", "Edit its name and number of copies"),
        Action("back", "escape", "Back", "Go back to the map"),
    ),
    "The editor": (ZOOM, *EVERYWHERE),
}
_ADVICE = (
    "Paint spaces with 1 to 5. Click an edge, or press w a s d, to cycle it: wall, "
    "blocking, impassable, open. On the outline, that adds or removes an exit."
)


class TileScreen(WorkScreen):
    """Paints the spaces, edges and exits of either face of one tile."""

    SECTIONS = _SECTIONS
    GUIDE = (
        ("arrows", "Move the cursor. With shift, paint while you move."),
        SHIFTED_LETTERS,
        ("mouse", "Click or drag to paint with the highlighted brush. Click an edge to change it."),
    )
    BINDINGS = bindings(SECTIONS)
    view: MapView

    def __init__(self, session: Session, entry: Entry, face: str) -> None:
        super().__init__(session, MapView())
        self.draft = FaceDraft(entry, face)
        self.cursor: Space = (0, 0)
        self.brush = "~"
        self._is_stroking = False

    @property
    def path(self) -> Path:
        return self.draft.entry.file.path

    def compose(self) -> ComposeResult:
        yield title_bar()
        with Horizontal(id="middle"):
            with Vertical(id="centre"):
                yield KeyBar("overlays")
                yield self.view
                yield Static(id="status")
            with Vertical(id="right"):
                yield titled(Static(id="key"), "Key")
        yield KeyBar("keys")

    def renamed(self, old: Entry, new: Entry) -> None:
        self.draft = FaceDraft(new, self.draft.name)

    def label_for(self, action: Action) -> str | None:
        if action.method == "confirm":
            face = self.draft.face
            is_sure = face is not None and action.arguments[0] not in face.unverified
            return f"[{'x' if is_sure else ' '}] {action.label} verified" if face else None
        return action.label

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
        glyphs = self.view.shown.glyphs
        if glyphs.picture is not draft.picture:
            glyphs = GlyphCache(draft.picture)
        self.write("#key", legend(draft.picture, self.scheme), layout=True)
        self.view.show(MapLayers(glyphs, cursor=self.cursor), follow=not self._is_stroking)
        advice = _ADVICE if draft.exists else "The tile has no such face yet. Paint one."
        if mine:
            advice = f"{SIGNS[mine[0].severity][0]} {sentence(mine[0].message)}"
        terrain = draft.picture.board.terrain.get(self.cursor, "no space")
        head = (xy(self.cursor), "bold accent"), f" {terrain}  ", self.message
        self.write("#status", self.scheme.text(*head, (f"\n{advice}", "cyan")))
        brushes = self.offered(*(f"brush {mark}" for mark, _, _ in _BRUSHES))
        self.query_one("#overlays", KeyBar).show(brushes, lit=f"brush {self.brush}")
        edges = self.offered(*(f"edge {side}" for side in _SIDE_KEYS))
        rows = [
            [*self.offered("paint"), *(replace(a, label=f"{a.label} edge") for a in edges)],
            self.offered("face", "confirm terrain", "confirm exits", "details"),
            self.offered("back", "undo", "redo", "save", "quit", "zoom", "help"),
        ]
        self.query_one("#keys", KeyBar).show(*rows)
        return None

    def action_perform(self, name: str, by_mouse: bool = False) -> None:
        """A brush's key paints at once, but a click on its name only selects it."""
        action = self.actions[name]
        if by_mouse and action.method == "brush":
            self.attempt(setattr, self, "brush", action.arguments[0])
        else:
            super().action_perform(name, by_mouse)

    def on_map_view_pointed(self, event: MapView.Pointed) -> None:
        spot = event.spot
        if event.how == "press" and spot.side and not self.view.is_small:
            self.attempt(self.do_edge, spot.side, spot.space)
        elif event.how == "press" or (event.how == "drag" and self._is_stroking):
            self.cursor, self._is_stroking = spot.space, True
            self.attempt(self.do_paint)
        elif event.how == "release":
            self._is_stroking = False

    def do_step(self, dx: int, dy: int) -> None:
        self.cursor = self.cursor[0] + dx, self.cursor[1] + dy

    def do_stroke(self, dx: int, dy: int) -> None:
        self.do_paint()
        self.do_step(dx, dy)
        self.do_paint()

    def do_brush(self, mark: str) -> None:
        self.brush = mark
        self.do_paint()

    def do_paint(self) -> None:
        changes, shift = self.draft.paint(self.cursor, self.brush)
        self._change(f"the space {xy(self.cursor)}", changes)
        self.do_step(*shift)
        self.view.pan(*shift)

    def do_edge(self, side: Side, space: Space | None = None) -> None:
        self._change("an edge", self.draft.next_edge(space or self.cursor, side))

    def do_confirm(self, aspect: str) -> None:
        self._change("what is verified", self.draft.confirm(aspect))

    def do_zoom(self) -> None:
        self.view.zoom()

    def do_face(self) -> None:
        self.draft = FaceDraft(self.draft.entry, "B" if self.draft.name == "A" else "A")

    def do_details(self) -> None:
        edit_fields(self, self.draft.entry)

    def _change(self, what: str, changes: Iterable[Change]) -> None:
        label = f"change {what} of the tile {self.draft.entry.id}"
        self.draft = FaceDraft(self.session.edit(self.draft.entry, label, changes), self.draft.name)
