"""The log and the list of options."""

from collections.abc import Iterable, Mapping, Sequence

from rich.console import Console
from rich.text import Text
from textual import events
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets.option_list import Option

from authoring.findings import StyledLine
from authoring.games.doom2016.views.playing.options import PlayOption
from authoring.games.doom2016.views.playing.story import Passage
from tui.themes import ColorScheme, scheme_for
from tui.widgets.panels import ListPanel

_WIDTH = 29
"""Of a row of the list, without its key; see play.tcss."""
_CONSOLE = Console()
_FEW = 3
"""On a small screen, only a list as short as this has room for the texts of its cards."""
_STYLES = {
    "heading": "bold accent",
    "activate": "bold",
    "end": "bold accent",
    "frag": "bold red",
    "trigger": "cyan",
    "secret": "cyan",
    "branch": "cyan",
    "change": "cyan",
    "summon": "magenta",
    "place": "magenta",
    "event-card": "yellow",
    "draw": "dim",
}


def passage_text(passage: Passage, scheme: ColorScheme) -> Text:
    return scheme.text((passage.text, _STYLES.get(passage.event, "")))


def sections_text(sections: Mapping[str, Iterable[StyledLine]], scheme: ColorScheme) -> Text:
    parts = (
        Text("\n").join(scheme.text(*line) for line in ([(heading, "bold underline")], *lines))
        for heading, lines in sections.items()
    )
    return Text("\n\n").join(parts)


class LogPanel(Widget):
    """The end of the story, with a bar beside what is new. The wheel goes back in it."""

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__(id="log")
        self._passages: Sequence[Passage] = ()
        self._news = self._back = 0
        self._rows: list[Strip] | None = None

    def show(self, passages: Sequence[Passage], news: int) -> None:
        self._back *= passages == self._passages
        self._passages, self._news, self._rows = passages, news, None
        self.refresh()

    def on_resize(self) -> None:
        self._rows = None

    def on_mouse_scroll_up(self) -> None:
        self._scroll(1)

    def on_mouse_scroll_down(self) -> None:
        self._scroll(-1)

    def _scroll(self, passages: int) -> None:
        self._back = max(min(self._back + passages, len(self._passages) - 1), 0)
        self._rows = None
        self.refresh()

    async def on_click(self, event: events.Click) -> None:
        await self.screen.run_action("perform('log')")

    def render_line(self, y: int) -> Strip:
        if self._rows is None:
            self._rows = self._last_rows()
        row = self._rows[y] if y < len(self._rows) else Strip([])
        return row.adjust_cell_length(self.size.width).apply_style(self.rich_style)

    def _last_rows(self) -> list[Strip]:
        (width, height), console = self.size, self.app.console
        scheme, end = scheme_for(self.app.current_theme), len(self._passages) - self._back
        rows = []
        for passage in self._passages[max(end - height, 0) : end]:
            bar = scheme.text(("▌" if passage.action >= self._news else " ", "accent"))
            for number, line in enumerate(
                passage_text(passage, scheme).wrap(console, max(width - 3, 9))
            ):
                rows.append(Strip((bar + "  " * bool(number) + line).render(console)))
        return rows[-height:]


class OptionsPanel(ListPanel[PlayOption]):
    """What the player can do, and under it the cards in hand."""

    def __init__(self) -> None:
        super().__init__("options", "")

    def show(
        self,
        options: Sequence[PlayOption],
        hands: Mapping[str, Sequence[PlayOption]],
        *,
        is_roomy: bool,
    ) -> None:
        if not self.is_stale(options, hands, is_roomy):
            return
        scheme = scheme_for(self.app.current_theme)
        is_short = len(options) <= _FEW and not any(each.brief for each in options)
        rows = [Option(_row(each, scheme, is_roomy or is_short, each.is_open)) for each in options]
        values: list[PlayOption | None] = [*options]
        for title, cards in hands.items():
            heading = scheme.text("\n" * bool(rows), (title, "bold underline"))
            rows.append(Option(heading, disabled=True))
            rows += (Option(_row(each, scheme, is_roomy, True)) for each in cards)
            values += None, *cards
        self.highlighted = None
        self.scroll_home(animate=False, immediate=True)
        self.fill(rows, values)

    def point_at_first(self) -> None:
        self.point_at(lambda option: bool(option and option.is_open))

    def on_focus(self) -> None:
        self.point_at_first()


def _row(option: PlayOption, scheme: ColorScheme, has_text: bool, is_bright: bool) -> Text:
    """Laid out by hand, since Rich's tables take a tenth of a second for one list."""
    note = scheme.text((option.note, "dim"))
    label = scheme.text((option.label, "" if is_bright else "dim"))
    first, *rest = label.wrap(_CONSOLE, max(_WIDTH - note.cell_len - bool(note), 8))
    first.truncate(_WIDTH - note.cell_len, pad=True)
    for line in filter(None, (option.brief, option.text * has_text)):
        rest += scheme.text((line, "dim")).wrap(_CONSOLE, _WIDTH)
    key = scheme.text((f"{option.key * option.is_open:<2}", "bold accent"))
    return Text("\n  ").join([key + first + note, *rest])
