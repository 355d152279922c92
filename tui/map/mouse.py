"""What the mouse means on the map."""

from collections.abc import Callable
from functools import partial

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
        self._is_carrying = False
        self._put_down_at: Space | None = None

    def job_for(self, event: MapView.Pointed, bench: MapEditor, edit: Job) -> Job | None:
        """None if there is nothing to do."""
        spot = event.spot
        match event.how:
            case "hover":
                return partial(bench.hover, spot.space)
            case "press":
                return partial(self._press, bench, spot)
            case "drag":
                return partial(self._drag, bench, spot.space)
            case "release" if self._is_carrying:
                return partial(self._drop, bench)
            case "double" if not bench.held and spot.space != self._put_down_at:
                return edit
            case "right":
                return partial(self._turn, bench, spot)
        return None

    def _press(self, bench: MapEditor, spot: Spot) -> str:
        self._pressed_at = None
        if bench.held is None:
            self._pressed_at = spot.space
            self._put_down_at = self._put_down_at if self._put_down_at == spot.space else None
            bench.go_to(spot.space, spot.edge)
            return ""
        # A ghost that was turned or snapped under a resting pointer goes down as it is shown.
        if spot.space != bench.cursor or bench.held.is_door:
            bench.hover(spot.space, spot.edge)
        self._put_down_at = spot.space
        return self._keeping_place(bench, bench.put_down)

    def _drag(self, bench: MapEditor, space: Space) -> str:
        if bench.held and bench.held.is_paint:
            bench.hover(space)
            return self._keeping_place(bench, bench.put_down)
        if self._pressed_at and not bench.held:
            if bench.selected is None or bench.selected.is_painted:
                self._view.drag_table(self._pressed_at, space)
                return ""
            bench.lift()
            self._is_carrying = True
        bench.hover(space)
        return ""

    def _drop(self, bench: MapEditor) -> str:
        self._is_carrying = False
        try:
            return bench.put_down() if bench.held else ""
        finally:
            if bench.held:
                bench.let_go()

    def _turn(self, bench: MapEditor, spot: Spot) -> str:
        if bench.held is None:
            bench.go_to(spot.space, spot.edge)
        return bench.rotate()

    def _keeping_place(self, bench: MapEditor, job: Callable[[], str]) -> str:
        """Painting to the west or north renumbers the grid, which must not slide away."""
        before, is_paint = bench.cursor, bench.held is not None and bench.held.is_paint
        message = job()
        if is_paint:
            self._view.pan(bench.cursor[0] - before[0], bench.cursor[1] - before[1])
        return message
