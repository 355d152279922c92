"""Tracing one face of a bundled tile into the box."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from textual.app import ComposeResult

from authoring.box.walk import Walk
from authoring.source.patching import Put
from tui.box.steps import ALONG, Go, Stepper
from tui.tile.painter import CONFIRMING, EDGES, FacePainter, painting
from tui.widgets.actions import Action, bindings
from tui.work_screen import EVERYWHERE, ZOOM, Job

_SECTIONS: dict[str, Sequence[Action]] = {
    "My box": (
        Action("done", "enter", "It matches", "Say that it is now as printed, and go on"),
        *ALONG,
    ),
    "Spaces": painting("space"),
    "Edges": EDGES,
    "One thing at a time": CONFIRMING,
    "The editor": (ZOOM, *EVERYWHERE),
}
_ADVICE = (
    "Turn your tile until it lies like this. Paint its terrain with 1 to 5, and its edges and "
    "exits with w a s d or a click. Press enter when it matches."
)


class FaceScreen(FacePainter):
    """The tile editor, on a face of the printed game."""

    SECTIONS = _SECTIONS
    BINDINGS = bindings(SECTIONS)

    def __init__(self, walk: Walk, key: str, go: Go) -> None:
        super().__init__(walk.session, walk.face(key))
        self._walk, self._key = walk, key
        self._stepper = Stepper(self, walk, key, go)

    @property
    def path(self) -> Path | None:
        return None

    def left_panels(self) -> ComposeResult:
        yield self._stepper.panel

    def job_for(self, action: Action) -> Job:
        return self._stepper.job_for(action) or super().job_for(action)

    def label_for(self, action: Action) -> str | None:
        """Shorter, since this screen has more keys to show."""
        label = super().label_for(action)
        return label and label.removesuffix(" verified")

    def redraw(self) -> None:
        if (draft := self._walk.face(self._key)).values != self.draft.values:
            self.draft = draft
        self._stepper.draw()
        self.draw_face(
            _ADVICE,
            self.offered("done", "skip", "previous", "confirm terrain", "confirm exits"),
        )

    def change_face(self, what: str, changes: Iterable[Put]) -> None:
        for change in changes:
            if change.value != self.draft.values:
                self._walk.trace(self._key, change.value)
        self.draft = self._walk.face(self._key)

    def do_done(self) -> None:
        values = {name: v for name, v in self.draft.values.items() if name != "unverified"}
        self._walk.trace(self._key, values)
        self._stepper.do_skip()
