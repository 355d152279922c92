"""The panels beside the map."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from rich.table import Table
from rich.text import Text
from textual import events
from textual.containers import Horizontal
from textual.message import Message
from textual.widget import Widget
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from authoring.editing.draft import Draft, Thing
from authoring.editing.fields import Holds
from authoring.editing.forms import is_yes, shown
from authoring.editing.hand import Held
from authoring.editing.kit import Stamp, Tray
from authoring.editing.moving import values_at
from authoring.findings import Finding
from authoring.render.legend import legend_entries
from authoring.render.picture import MapPicture, Overlay
from tui.dialogs import Choice, option_rows
from tui.looks import SIGNS, Inks, inks_for, visible

_W = TypeVar("_W", bound=Widget)


def title_bar() -> Widget:
    return Horizontal(Static(id="title"), Static(id="verdict"), id="top")


def titled(widget: _W, title: str) -> _W:
    widget.border_title = title
    return widget.add_class("panel")


class Panel(OptionList):
    """A titled list, each row of which stands for a value."""

    @dataclass
    class Chosen(Message):
        panel: "Panel"
        value: Any

        @property
        def control(self) -> "Panel":
            return self.panel

    class Pointed(Chosen):
        """The keys or the pointer have come to a row."""

    def __init__(self, id: str, title: str) -> None:
        super().__init__(id=id, classes="panel")
        self.border_title = title
        self._values: Sequence[Any] = ()
        self._state: object = None

    def is_stale(self, *state: object) -> bool:
        """Whether it was last filled from something else. The caller then fills it."""
        was, self._state = self._state, (*state, self.app.theme)
        return was != self._state

    def fill(self, options: Sequence[Option], values: Sequence[Any]) -> None:
        highlighted, scrolled = self.highlighted, self.scroll_y
        self._values = values
        self.set_options(options)
        if highlighted is not None and highlighted < len(values) and self.has_focus:
            self.highlighted = highlighted
        self.scroll_to(y=scrolled, animate=False)

    def list(self, choices: Sequence[Choice[Any]]) -> None:
        self.fill(*option_rows(choices, self))

    def point_at(self, is_wanted: Callable[[Any], bool]) -> None:
        self.highlighted = next((n for n, row in enumerate(self._values) if is_wanted(row)), None)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        self._report(self.Chosen, event.option_index)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        event.stop()
        self._report(self.Pointed, event.option_index)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._report(self.Pointed, event.style.meta.get("option"))

    def on_focus(self) -> None:
        if self.highlighted is None:
            self.action_first()

    def on_blur(self) -> None:
        self.highlighted = None

    def _report(self, message: type[Chosen], index: int | None) -> None:
        if index is not None and index < len(self._values) and self._values[index] is not None:
            self.post_message(message(self, self._values[index]))


def stamp_choices(
    draft: Draft, trays: Sequence[Tray], *, brief: bool = False
) -> list[Choice[Stamp]]:
    choices = []
    for tray in trays:
        for stamp in tray.stamps:
            left = "" if stamp.left is None else f"{stamp.left} left"
            if stamp.left is not None and stamp.left < 0:
                left = f"{-stamp.left} over"
            label = stamp.label.removeprefix(f"{tray.noun} ")
            parts = (stamp.note.split(", ")[-1], left) if brief else (stamp.note, f"{left:>7}")
            note = (", " if brief else "  ").join(filter(None, parts))
            choices.append(
                Choice(
                    stamp,
                    label,
                    note,
                    f"{tray.noun.capitalize()} ({tray.key})" if len(trays) > 1 else "",
                    Held.from_stamp(draft, stamp, (0, 0)),
                    is_faded=stamp.left is not None and stamp.left <= 0,
                )
            )
    return choices


def show_fields(panel: Panel, draft: Draft, thing: Thing | None) -> None:
    """Each row stands for the key of a field."""
    if not panel.is_stale(draft, thing):
        return None
    panel.border_title = Text(visible(thing.label if thing else "Nothing selected"))
    if thing is None or thing.is_painted:
        return panel.fill([], [])
    values, parts = values_at(draft, thing.path), draft.field(thing.path).parts
    keys = list(dict.fromkeys([*parts, *values]))
    rows = []
    for key in keys:
        value = values.get(key, parts[key].default if key in parts else None)
        text = " ".join(shown(value).split()) or "–"
        if key in parts and parts[key].holds is Holds.FLAG:
            text = "[x] yes" if is_yes(value) else "[ ] no"
        row = Text.assemble((f"{visible(key).replace('_', ' '):<10} ", "dim"), visible(text))
        row.truncate(max(panel.size.width, 28), overflow="ellipsis")
        rows.append(Option(row))
    return panel.fill(rows, keys)


def show_findings(panel: Panel, findings: Sequence[Finding], here: Sequence[Finding]) -> None:
    """Those of the open map come first, and the others say where they are."""
    if not panel.is_stale(findings, here):
        return
    inks = inks_for(panel.app.current_theme)
    ordered = [*here, *(finding for finding in findings if finding not in here)][:200]
    rows = []
    for finding in ordered:
        row = Table.grid(padding=(0, 1, 0, 0))
        row.add_column(width=1)
        row.add_column(overflow="fold")
        where = "" if finding in here else f"{finding.file.name}: "
        message = Text.assemble((visible(where), "dim"), visible(finding.message))
        row.add_row(inks.text(SIGNS[finding.severity]), message)
        rows.append(Option(row))
    nothing = Option(inks.text(("√ Nothing to mend.", "green")), disabled=True)
    panel.fill(rows or [nothing], ordered)


def key_to(picture: MapPicture, inks: Inks) -> Text:
    """What each sign on the map means."""
    entries = legend_entries(picture, Overlay())
    lines = (inks.text((sample, style), f" {meaning}") for sample, style, meaning in entries)
    key = Text("\n", no_wrap=True, overflow="ellipsis")
    return key.join(lines)
