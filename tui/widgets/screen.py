"""The base class of every screen and dialog."""

from typing import TypeVar

from textual import events, on
from textual.screen import Screen

_T = TypeVar("_T")
_WIDTHS = [(0, "-narrow"), (104, "-medium"), (136, "-wide")]
_HEIGHTS = [(0, "-short"), (36, "-tall")]


class SizedScreen(Screen[_T]):
    """Has a CSS class for the window's width and one for its height, from the start.

    Textual alone would style and lay out a new screen three times: for a form, most of a second.
    """

    HORIZONTAL_BREAKPOINTS = _WIDTHS
    VERTICAL_BREAKPOINTS = _HEIGHTS
    _is_new = True

    @on(events.Compose)
    def _take_size_classes(self) -> None:
        for steps, cells in zip((_WIDTHS, _HEIGHTS), self.app.size, strict=True):
            self.add_class([name for least, name in steps if cells >= least][-1])

    @on(events.ScreenResume)
    def _keep_first_styles(self, event: events.ScreenResume) -> None:
        if self._is_new:
            self._is_new = event.refresh_styles = False
