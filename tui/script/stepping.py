"""Steps through a play of the script on the map."""

from functools import partial

from authoring.editing.map_editor import MapEditor
from authoring.editing.tools import MapState
from authoring.games.doom.views.scripting.walkthrough import Walkthrough
from authoring.phrases import listed
from authoring.render.picture import Overlay
from tui.script.mode import MapMode
from tui.widgets.map_view import MapView
from tui.work_screen import Job


class SteppingMode(MapMode):
    """The cursor is free, and the overlays answer for the step that is shown."""

    keys = ("step_play -1", "step_play 1", "pin", "variant", "back")
    lets_pass = ("step", "overlay", "pin", "variant", "variants", "script", "save")

    def __init__(self, bench: MapEditor, walkthrough: Walkthrough) -> None:
        self._bench, self.walkthrough, self._is_closed = bench, walkthrough, False
        self.jobs = {"step_play": self._step, "back": self.give_way}
        bench.group = None
        bench.let_go()

    @property
    def is_over(self) -> bool:
        return self._is_closed or self._bench.draft is not self.walkthrough.draft

    def give_way(self) -> None:
        self._is_closed = True

    @property
    def state(self) -> MapState:
        return self.walkthrough.state

    @property
    def overlay(self) -> Overlay:
        return self.walkthrough.overlay

    def lines(self) -> list[tuple[str, str]]:
        fired = self.walkthrough.step.triggers
        return [(self.walkthrough.caption + f" It fires {listed(fired)}." * bool(fired), "bold")]

    def job_for(self, event: MapView.Pointed) -> Job | None:
        return partial(self._bench.go_to, event.spot.space) if event.how == "press" else None

    def go_to(self, number: int) -> None:
        """The cursor goes to where the step ends."""
        self.walkthrough.go_to(number)
        if way := self.walkthrough.step.way:
            self._bench.go_to(way[-1])

    def _step(self, by: int) -> None:
        self.go_to(self.walkthrough.number + by)
