"""What the mouse means on the map."""

from collections.abc import Callable
from functools import partial

from authoring.editing.draft import Thing
from authoring.editing.map_editor import MapEditor
from authoring.grid import Space
from tui.widgets.map_view import MapView, Spot
from tui.work_screen import Job


class MapMouse:
    """Turns presses, drags and clicks on the map into edits."""

    def __init__(self, view: MapView) -> None:
        self._view = view
        self._pressed_at: Space | None = None
        """Where the button went down, unless that press has put something down."""
        self._adds = False
        """True if shift or ctrl was held then."""
        self._before: Thing | None = None
        """What was selected before that press."""
        self._is_carrying = False
        self._put_down_at: Space | None = None

    def job_for(self, event: MapView.Pointed, bench: MapEditor, edit: Job) -> Job | None:
        """None if there is nothing to do."""
        spot = event.spot
        match event.how:
            case "hover":
                return partial(bench.hover, spot.space)
            case "press":
                self._adds = event.adds
                return partial(self._press, bench, spot)
            case "drag":
                return partial(self._drag, bench, spot.space)
            case "release" if self._is_carrying:
                return partial(self._drop, bench)
            case "release" if self._pressed_at:
                return partial(self._click, bench)
            case "double" if not (bench.held or event.adds) and spot.space != self._put_down_at:
                return edit
            case "right":
                return partial(self._turn, bench, spot)
        return None

    def _press(self, bench: MapEditor, spot: Spot) -> str:
        self._pressed_at = None
        if bench.held is None:
            self._pressed_at, self._before = spot.space, bench.selected
            self._put_down_at = self._put_down_at if self._put_down_at == spot.space else None
            self._point(bench, spot)
            return ""
        # A ghost that was turned or snapped under a resting pointer goes down as it is shown.
        if spot.space != bench.cursor or bench.held.is_door:
            bench.hover(spot.space, spot.edge)
        self._put_down_at = spot.space
        if bench.held.is_area and len(bench.held.spaces) == 1:
            bench.start_stretching()
            self._is_carrying = True
            return ""
        return self._keeping_place(bench, bench.put_down)

    def _point(self, bench: MapEditor, spot: Spot) -> None:
        """A group stays selected if the pointer is on it."""
        bench.go_to(spot.space, spot.edge)
        if not (self._adds or set(bench.stack) & set(bench.selection.things)):
            bench.group = None

    def _drag(self, bench: MapEditor, space: Space) -> str:
        if bench.held and bench.held.is_paint:
            bench.hover(space)
            return self._keeping_place(bench, bench.put_down)
        if self._pressed_at and not (bench.held or self._is_carrying):
            if bench.pointed and bench.pointed.is_painted and not self._adds:
                self._view.drag_table(self._pressed_at, space)
                return ""
            (bench.start_box if self._adds or not bench.pointed else bench.lift)()
            self._is_carrying = True
        if bench.held:
            bench.hover(space)
        elif self._is_carrying:
            bench.go_to(space)
        return ""

    def _click(self, bench: MapEditor) -> None:
        self._pressed_at = None
        if self._adds:
            bench.toggle(self._before)
        else:
            bench.group = None

    def _drop(self, bench: MapEditor) -> str:
        self._is_carrying, self._pressed_at = False, None
        try:
            return bench.put_down() if bench.held or bench.anchor else ""
        finally:
            if bench.held:
                bench.let_go()

    def _turn(self, bench: MapEditor, spot: Spot) -> str:
        self._adds = False
        if bench.held is None:
            self._point(bench, spot)
        return bench.rotate()

    def _keeping_place(self, bench: MapEditor, job: Callable[[], str]) -> str:
        """Painting to the west or north renumbers the grid, which must not slide away."""
        before, is_paint = bench.cursor, bench.held is not None and bench.held.is_paint
        message = job()
        if is_paint:
            self._view.pan(bench.cursor[0] - before[0], bench.cursor[1] - before[1])
        return message
