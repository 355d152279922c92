"""The list of strings. It draws only the rows that show, since a catalog may have thousands."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from authoring.editing.translating import TranslationDraft
from authoring.i18n.messages import Message
from authoring.phrases import one_line
from tui.themes import scheme_for
from tui.translation.texts import STATE_SIGNS


class StringList(ScrollView, can_focus=True):
    """Some of a draft's strings, under the titles of their documents."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", show=False),
        Binding("home", "move(-1000000)", show=False),
        Binding("end", "move(1000000)", show=False),
        Binding("enter", "choose", show=False),
    ]

    def __init__(self, when_chosen: Callable[[int], object]) -> None:
        super().__init__(id="strings", classes="panel")
        self._when_chosen = when_chosen
        self._draft: TranslationDraft | None = None
        self._shown: Sequence[int] = ()
        self._rows: list[tuple[int, bool]] = []
        """For each row, the index of its string, and whether it is the title above that."""
        self._pointed = 0

    def show(self, draft: TranslationDraft, shown: Sequence[int], index: int) -> None:
        messages = draft.messages
        if not self._draft or self._draft.messages is not messages or self._shown is not shown:
            self._rows = _rows(messages, shown)
            self.virtual_size = Size(0, len(self._rows))
        self._draft, self._shown = draft, shown
        self._point_at(self._pointed if self.has_focus and self._pointed in shown else index)

    def render_line(self, y: int) -> Strip:
        row, width, style = y + self.scroll_offset.y, self.size.width, self.rich_style
        if self._draft is None or row >= len(self._rows):
            return Strip.blank(width, style)
        index, is_title = self._rows[row]
        message, sign = self._draft.messages[index], STATE_SIGNS[self._draft.states[index]]
        piece = (one_line(message.title), "bold accent")
        if not is_title:
            look = "bold reverse" if index == self._pointed else ""
            piece = f" {sign} {one_line(message.source.text[:200])}", look
        text = scheme_for(self.app.current_theme).text(piece)
        text.truncate(self.scrollable_content_region.width, overflow="ellipsis", pad=True)
        return Strip(text.render(self.app.console)).apply_style(style).crop_extend(0, width, style)

    def action_move(self, step: int) -> None:
        at = self._shown.index(self._pointed) + step if self._pointed in self._shown else 0
        self._point_at(self._shown[max(0, min(at, len(self._shown) - 1))])

    def action_choose(self) -> None:
        self._when_chosen(self._pointed)

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and (row := offset.y + self.scroll_offset.y) < len(self._rows):
            self._pointed = self._rows[row][0]
            self.action_choose()

    def on_resize(self) -> None:
        self._reveal()

    def _point_at(self, index: int) -> None:
        was, self._pointed = self._pointed, index
        if was != index:
            self.call_after_refresh(self._reveal)
        self.refresh()

    def _reveal(self) -> None:
        if (self._pointed, False) in self._rows:
            row = self._rows.index((self._pointed, False))
            self.scroll_to_region(Region(0, max(row - 1, 0), 1, 3), animate=False)


def _group(message: Message) -> object:
    return message.entry, type(message)


def _rows(messages: Sequence[Message], shown: Sequence[int]) -> list[tuple[int, bool]]:
    rows: list[tuple[int, bool]] = []
    for index in shown:
        if not rows or _group(messages[rows[-1][0]]) != _group(messages[index]):
            rows.append((index, True))
        rows.append((index, False))
    return rows
