"""Named actions. One table of them serves the keys, the key bar, the help and the palette."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from rich.style import Style
from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.widgets import Static

from tui.input.keyboard import on_every_layout
from tui.themes import ColorScheme, scheme_for

_KEY_NAMES = {
    "question_mark": "?",
    "escape": "esc",
    "delete": "del",
    "pageup": "pgup",
    "pagedown": "pgdn",
    "full_stop": ".",
    "tilde": "~",
    "number_sign": "#",
    "minus": "-",
    "plus": "+",
}
_ARROW_SIGNS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}


@dataclass(frozen=True)
class Action:
    """Something that the user can do on a screen, with its keys and its help."""

    method: str
    """The screen's `do_` method that carries it out."""
    keys: str
    """Textual's names for them, with commas between. The first is the one shown."""
    label: str
    help: str = ""
    """Without it, the action is left out of the help and the command palette."""
    arguments: tuple[object, ...] = ()
    on_map: bool = False
    """True if its keys mean something else while a list has the focus."""

    @property
    def key(self) -> str:
        first = self.keys.split(",")[0]
        return f"shift+{first.lower()}" if first.isupper() else _KEY_NAMES.get(first, first)

    @property
    def short_key(self) -> str:
        first = self.keys.split(",")[0]
        return (_KEY_NAMES | _ARROW_SIGNS).get(first, first).replace("ctrl+", "^")

    @property
    def name(self) -> str:
        return " ".join(map(str, (self.method, *self.arguments)))


def bindings(sections: Mapping[str, Sequence[Action]]) -> list[BindingType]:
    """All have priority over the keys of the widget that has the focus."""
    return [
        Binding(key, f"perform({action.name!r})", action.label, show=False, priority=True)
        for action in chain(*sections.values())
        for written in filter(None, action.keys.split(","))
        for key in on_every_layout(written)
    ]


class KeyBar(Static):
    """Rows of actions with their keys. Each can be clicked."""

    ALLOW_SELECT = False

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self._shown: object = None
        self._rows: Sequence[Sequence[Action]] = ()
        self._lit = ""

    def show(self, *rows: Sequence[Action], lit: str = "") -> None:
        """`lit` names the action to highlight."""
        self._rows, self._lit = rows, lit
        look = lit, self.size.width, scheme_for(self.app.current_theme)
        if (rows, look) != self._shown:
            self._shown = rows, look
            self.update(Text("\n").join(_row(tuple(row), *look) for row in rows), layout=False)

    def on_resize(self) -> None:
        self.show(*self._rows, lit=self._lit)

    async def on_click(self, event: events.Click) -> None:
        if name := event.style.meta.get("action"):
            await self.screen.run_action(f"perform({name!r}, True)")


@lru_cache(maxsize=64)
def _row(actions: tuple[Action, ...], lit: str, width: int, scheme: ColorScheme) -> Text:
    """A row that is too long loses its padding, and then its keys."""
    for gap, with_keys in (("  ", True), (" ", True), ("", True), ("", False)):
        row = Text(no_wrap=True, overflow="crop")
        for action in actions:
            key = action.key if len(gap) == 2 else action.short_key
            is_lit = action.name == lit
            item = scheme.text(
                (f" {key}" if with_keys and key else "", "bold accent"),
                (f" {action.label}{' ' * is_lit}", "bold accent" if is_lit else ""),
            )
            item.stylize(Style(reverse=is_lit, meta={"action": action.name}))
            row += item + gap[is_lit:]
        if row.cell_len <= width:
            break
    return row
