"""Painting one face: what the tile editor and My box have in common."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from authoring.editing.faces import FaceDraft
from authoring.editing.session import Session
from authoring.grid import Side, Space, xy
from authoring.model.tile import NO_SPACE
from authoring.source.patching import Put
from tui.action_screen import shifted_arrows
from tui.widgets.actions import Action, KeyBar
from tui.widgets.map_layers import GlyphCache, MapLayers
from tui.widgets.map_view import MapView
from tui.widgets.panels import legend, title_bar, titled
from tui.work_screen import MOVES, SHIFTED_LETTERS, WorkScreen

_BRUSHES = (
    (".", "1,full_stop", "Floor"),
    ("~", "2,tilde", "Difficult"),
    ("#", "3,number_sign", "Blocking"),
    ("x", "4,x", "Impassable"),
    (NO_SPACE, "5,minus,delete,backspace", "No space"),
)
_SIDE_KEYS: dict[Side, str] = {"north": "w", "west": "a", "south": "s", "east": "d"}
EDGES = [
    Action("edge", key, side.capitalize(), f"Change the space's {side} edge", (side,))
    for side, key in _SIDE_KEYS.items()
]
CONFIRMING = (
    Action("confirm", "t", "Terrain", "Mark the terrain as verified", ("terrain",)),
    Action("confirm", "e", "Exits", "Mark the exits as verified", ("exits",)),
)


def painting(keys: str) -> Sequence[Action]:
    """The actions on spaces. `keys` paint with the last brush."""
    brushes = (Action("brush", k, name, f"Paint: {name.lower()}", (m,)) for m, k, name in _BRUSHES)
    again = Action("paint", keys, "Paint", "Paint with the last brush")
    return *MOVES, *shifted_arrows("stroke"), *brushes, again


class FacePainter(WorkScreen):
    """Paints the spaces, edges and exits of a face. A subclass says where the changes go."""

    GUIDE = (
        ("arrows", "Move the cursor. With shift, paint while you move."),
        SHIFTED_LETTERS,
        ("mouse", "Click or drag to paint with the highlighted brush. Click an edge to change it."),
    )
    view: MapView

    def __init__(self, session: Session, draft: FaceDraft) -> None:
        super().__init__(session, MapView())
        self.draft = draft
        self.cursor: Space = (0, 0)
        self.brush = "~"
        self._is_stroking = False

    def change_face(self, what: str, changes: Iterable[Put]) -> None:
        """Stores the changes, and brings `draft` up to date."""
        raise NotImplementedError

    def left_panels(self) -> ComposeResult:
        return ()

    def compose(self) -> ComposeResult:
        yield title_bar()
        with Horizontal(id="middle"):
            if panels := list(self.left_panels()):
                yield Vertical(*panels, id="left")
            with Vertical(id="centre"):
                yield KeyBar("overlays")
                yield self.view
                yield Static(id="status")
            with Vertical(id="right"):
                yield titled(Static(id="key"), "Key")
        yield KeyBar("keys")

    def label_for(self, action: Action) -> str | None:
        if action.method == "confirm":
            face = self.draft.face
            is_sure = face is not None and action.arguments[0] not in face.unverified
            return f"[{'x' if is_sure else ' '}] {action.label} verified" if face else None
        return action.label

    def draw_face(self, advice: str, own_actions: Sequence[Action]) -> None:
        draft = self.draft
        glyphs = self.view.shown.glyphs
        if glyphs.picture is not draft.picture:
            glyphs = GlyphCache(draft.picture)
        self.write("#key", legend(draft.picture, self.scheme), layout=True)
        self.view.show(MapLayers(glyphs, cursor=self.cursor), follow=not self._is_stroking)
        terrain = draft.picture.board.terrain.get(self.cursor, "no space")
        head = (xy(self.cursor), "bold accent"), f" {terrain}  ", self.message
        self.write("#status", self.scheme.text(*head, (f"\n{advice}", "cyan")))
        brushes = self.offered(*(f"brush {mark}" for mark, _, _ in _BRUSHES))
        self.query_one("#overlays", KeyBar).show(brushes, lit=f"brush {self.brush}")
        edges = self.offered(*(f"edge {side}" for side in _SIDE_KEYS))
        rows = [
            [*self.offered("paint"), *(replace(a, label=f"{a.label} edge") for a in edges)],
            own_actions,
            self.offered("back", "undo", "redo", "save", "quit", "zoom", "help"),
        ]
        self.query_one("#keys", KeyBar).show(*rows)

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
        self.change_face(f"the space {xy(self.cursor)}", changes)
        self.do_step(*shift)
        self.view.pan(*shift)

    def do_edge(self, side: Side, space: Space | None = None) -> None:
        self.change_face("an edge", self.draft.next_edge(space or self.cursor, side))

    def do_confirm(self, aspect: str) -> None:
        self.change_face("what is verified", self.draft.confirm(aspect))

    def do_zoom(self) -> None:
        self.view.zoom()
