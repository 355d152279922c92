"""Small modal screens: a question, a line of text, a choice from a list, a page to read."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from rich.console import RenderableType
from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Button, Input, OptionList, Static
from textual.widgets.option_list import Option

from authoring.editing.placing import Held
from tui.themes import scheme_for, visible
from tui.widgets.list_row import ListRow
from tui.widgets.map_view import PiecePreview
from tui.widgets.screen import SizedScreen

_T = TypeVar("_T")


def button(label: str, name: str, *, primary: bool = False, classes: str = "") -> Button:
    made = Button(Text(visible(label)), name=name, compact=True, classes=classes)
    made.variant = "primary" if primary else "default"
    made.active_effect_duration = 0  # or it would ignore a quick second click
    return made


def caption(text: str, classes: str = "") -> Static:
    return Static(Text(visible(text)), classes=classes)


class Dialog(ModalScreen[_T | None], SizedScreen[_T | None]):
    """A framed box over the screen. Its result is None if it is cancelled."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "cancel", "Cancel", priority=True)]

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading = heading

    def frame(self) -> Vertical:
        box = Vertical(classes="dialog")
        box.border_title = Text(visible(self.heading))
        return box

    def buttons(self, *answers: str, cancel: str = "Cancel") -> Horizontal:
        yes = (button(each, each, primary=each == answers[0], classes="yes") for each in answers)
        return Horizontal(*yes, button(cancel, "cancel", classes="cancel"), classes="buttons")

    def finish(self, result: _T | None) -> None:
        if self.is_active:
            self.dismiss(result)

    def action_cancel(self) -> None:
        self.finish(None)

    @on(Button.Pressed, ".cancel")
    def _cancel_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        self.action_cancel()


class QuestionDialog(Dialog[str]):
    """A text with buttons. Its result is the label of the pressed one."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,up", "app.focus_previous", show=False),
        Binding("right,down", "app.focus_next", show=False),
    ]

    def __init__(self, heading: str, text: str, *answers: str, cancel: str = "Cancel") -> None:
        super().__init__(heading)
        self._text, self._answers, self._cancel = text, answers, cancel

    def compose(self) -> ComposeResult:
        with self.frame():
            yield caption(self._text)
            yield self.buttons(*self._answers, cancel=self._cancel)

    @on(Button.Pressed, ".yes")
    def _answer(self, event: Button.Pressed) -> None:
        self.finish(event.button.name)


class Prompt(Dialog[str]):
    """Asks for one line of text."""

    def __init__(self, heading: str, text: str, value: str = "", *, may_be_empty: bool = False):
        super().__init__(heading)
        self._text, self._value, self._may_be_empty = text, value, may_be_empty

    def compose(self) -> ComposeResult:
        with self.frame():
            yield caption(self._text)
            longest = 0 if self._may_be_empty else 500
            yield Input(visible(self._value), compact=True, max_length=longest)
            yield self.buttons("OK")

    @on(Input.Submitted)
    @on(Button.Pressed, ".yes")
    def _submit(self) -> None:
        text = self.query_one(Input).value
        if self._may_be_empty or text.strip():
            self.finish(text if self._may_be_empty else text.strip())


@dataclass(frozen=True)
class Choice(Generic[_T]):
    """One row of a list, and the value that it stands for."""

    value: _T
    label: str
    note: str = ""
    group: str = ""
    piece: Held | None = None
    """What the preview shows."""
    is_faded: bool = False

    def mentions(self, word: str) -> bool:
        return word in f"{self.label} {self.note} {self.group}".lower()


class RowList(OptionList):
    """Textual's paging fails in a list that a tiny window has left no room for."""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self.scrollable_content_region) or not action.startswith("page_")


def option_rows(
    choices: Sequence[Choice[_T]], widget: OptionList
) -> tuple[list[Option], list[Choice[_T] | None]]:
    """The options of a list with a heading over each group, and the choice that each stands for."""
    scheme = scheme_for(widget.app.current_theme)
    options: list[Option] = []
    rows: list[Choice[_T] | None] = []
    for index, choice in enumerate(choices):
        if choice.group and (index == 0 or choices[index - 1].group != choice.group):
            options.append(Option(scheme.text((choice.group, "bold accent")), disabled=True))
            rows.append(None)
        label = Text(" " * bool(choice.group) + visible(" ".join(choice.label.split("\n"))))
        label.stylize("dim" if choice.is_faded else "")
        note = Text(visible(" ".join(choice.note.split("\n"))), "dim")
        options.append(Option(ListRow(label, note)))
        rows.append(choice)
    return options, rows


class Picker(Dialog[Choice[_T]]):
    """Asks for one choice from a list. Typing narrows the list."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "list('cursor_up')", show=False, priority=True),
        Binding("down", "list('cursor_down')", show=False, priority=True),
        Binding("pageup", "list('page_up')", show=False, priority=True),
        Binding("pagedown", "list('page_down')", show=False, priority=True),
    ]

    def __init__(
        self,
        heading: str,
        choices: Sequence[Choice[_T]],
        first: int | None = None,
        cancel: str = "Cancel",
    ) -> None:
        super().__init__(heading)
        self._cancel = cancel
        self._choices = choices
        self._first = None if first is None else choices[first]
        self._rows: list[Choice[_T] | None] = []
        self.set_class(any(choice.piece for choice in choices), "previewing")

    def compose(self) -> ComposeResult:
        with self.frame():
            yield Input(placeholder="Type to search, ↑ ↓ to move, enter to choose", compact=True)
            with Horizontal(classes="choices"):
                yield RowList(compact=True)
                yield PiecePreview()
            yield self.buttons(cancel=self._cancel)

    def on_mount(self) -> None:
        self.query_one(OptionList).can_focus = False
        self._fill()

    async def action_list(self, action: str) -> None:
        await self.query_one(OptionList).run_action(action)

    def matching(self, typed: str) -> Sequence[Choice[_T]]:
        return [c for c in self._choices if all(map(c.mentions, typed.split()))]

    @on(Input.Changed)
    def _fill(self) -> None:
        typed, options = self.query_one(Input).value.lower(), self.query_one(OptionList)
        found = self.matching(typed)
        rows, self._rows = option_rows(found, options)
        options.set_options(rows)
        if found:
            best = min(found, key=lambda c: (c.is_faded, typed not in c.label.lower()))
            best = self._first if self._first and not typed else best
            options.highlighted = next(n for n, row in enumerate(self._rows) if row is best)
        else:
            self.query_one(PiecePreview).show(None)

    @on(OptionList.OptionHighlighted)
    def _preview(self) -> None:
        choice = self._highlighted()
        self.query_one(PiecePreview).show(choice.piece if choice else None)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        index = event.style.meta.get("option")
        if index is not None and index < len(self._rows) and self._rows[index]:
            self.query_one(OptionList).highlighted = index

    @on(Input.Submitted)
    @on(OptionList.OptionSelected)
    def _take(self) -> None:
        if choice := self._highlighted():
            self.finish(choice)

    def _highlighted(self) -> Choice[_T] | None:
        index = self.query_one(OptionList).highlighted
        return None if index is None else self._rows[index]


class MenuPicker(Picker[_T]):
    """Only as large as its choices, so that what is behind it still shows."""

    def frame(self) -> Vertical:
        box, choices = super().frame(), self._choices
        widest = max((len(each.label) + len(each.note) for each in choices), default=0)
        box.styles.width = min(max(widest + 9, len(self.heading) + 6, 52), 90)
        box.styles.height = len(choices) + len({each.group for each in choices} - {""}) + 4
        box.styles.max_height = "100%" if len(choices) < 40 else 16
        return box


class TextDialog(Dialog[None]):
    """A long text to scroll through, such as the help."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark,enter", "cancel", show=False)]

    def __init__(self, heading: str, *parts: RenderableType, classes: str = "") -> None:
        super().__init__(heading)
        self._parts = parts
        self.set_classes(classes)

    def compose(self) -> ComposeResult:
        with self.frame():
            with VerticalScroll():
                yield from map(Static, self._parts)
            yield self.buttons(cancel="Close")
