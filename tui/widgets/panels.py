"""The title bar, and the parts that side panels are made of."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from rich.text import Text
from textual import events
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from authoring.render.legend import legend_entries
from authoring.render.picture import MapPicture, Overlay
from tui.themes import ColorScheme
from tui.widgets.dialogs import Choice, RowList, option_rows

_T = TypeVar("_T")
_V = TypeVar("_V")
_W = TypeVar("_W", bound=Widget)


def title_bar() -> Widget:
    return Horizontal(Static(id="title"), Static(id="verdict"), id="top")


def titled(widget: _W, title: str) -> _W:
    widget.border_title = title
    return widget.add_class("panel")


class ListPanel(RowList, Generic[_T]):
    """A list with a title. Each row stands for a value, or for None if it is a heading."""

    def __init__(self, id: str, title: str) -> None:
        super().__init__(id=id, classes="panel")
        self.border_title = title
        self.when_chosen: Callable[[_T], None] = lambda _: None
        self.when_pointed_at: Callable[[_T], None] = lambda _: None
        self._values: Sequence[_T | None] = ()
        self._state: object = None
        self._looks: object = None

    def is_stale(self, *state: object) -> bool:
        """True if `state` differs from that of the last call, so the list must be filled again."""
        was, self._state = self._state, (*state, self.app.theme)
        return was != self._state

    def fill(self, options: Sequence[Option], values: Sequence[_T | None]) -> None:
        highlighted, scrolled = self.highlighted, self.scroll_y
        self._values, self._looks = values, None
        self.set_options(options)
        if highlighted is not None and highlighted < len(values) and self.has_focus:
            self.highlighted = highlighted
        self.scroll_to(y=scrolled, animate=False)

    def list(self: "ListPanel[Choice[_V]]", choices: Sequence[Choice[_V]]) -> None:
        """Rows that look as they did are not drawn again, which takes long if they are many."""
        looks = [(c.label, c.note, c.group, c.is_faded) for c in choices], self.app.theme
        if looks == self._looks:
            fresh = iter(choices)
            self._values = [row and next(fresh) for row in self._values]
        else:
            self.fill(*option_rows(choices, self))
            self._looks = looks

    def point_at(self, is_wanted: Callable[[_T | None], bool]) -> None:
        self.highlighted = next((n for n, row in enumerate(self._values) if is_wanted(row)), None)

    def bring_into_view(self, is_wanted: Callable[[_T], bool]) -> None:
        """Scrolls to the first such row, without leaving it highlighted."""

        def scroll() -> None:
            if not self.has_focus:
                with self.prevent(OptionList.OptionHighlighted):
                    self.point_at(lambda row: row is not None and is_wanted(row))
                    self.highlighted = None

        self.call_after_refresh(scroll)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        self._report(self.when_chosen, event.option_index)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        event.stop()
        self._report(self.when_pointed_at, event.option_index)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._report(self.when_pointed_at, event.style.meta.get("option"))

    def on_focus(self) -> None:
        if self.highlighted is None:
            self.action_first()

    def on_blur(self) -> None:
        self.highlighted = None

    def _report(self, listener: Callable[[_T], None], index: int | None) -> None:
        if index is not None and index < len(self._values) and (value := self._values[index]):
            listener(value)


def legend(picture: MapPicture, scheme: ColorScheme) -> Text:
    """What each sign on the map means."""
    entries = legend_entries(picture, Overlay())
    lines = (scheme.text((sample, style), f" {meaning}") for sample, style, meaning in entries)
    key = Text("\n", no_wrap=True, overflow="ellipsis")
    return key.join(lines)
