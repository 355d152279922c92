"""Small modal screens: a question, a line of text, a choice from a list, a page to read."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Button, Input, OptionList, Static
from textual.widgets.option_list import Option

from authoring.editing.hand import Held
from tui.looks import inks_for, visible
from tui.map_view import Preview

_T = TypeVar("_T")


def button(label: str, name: str, *, primary: bool = False, classes: str = "") -> Button:
    made = Button(
        Text(visible(label)),
        "primary" if primary else "default",
        name=name,
        compact=True,
        classes=classes,
    )
    made.active_effect_duration = 0  # it would be deaf to a second click for that long
    return made


def words(text: str, classes: str = "") -> Static:
    return Static(Text(visible(text)), classes=classes)


class Dialog(ModalScreen[_T | None]):
    """Escape gives None."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "cancel", "Cancel", priority=True)]

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading = heading

    def frame(self) -> Vertical:
        box = Vertical(classes="dialog")
        box.border_title = Text(visible(self.heading))
        return box

    def finish(self, result: _T | None) -> None:
        if self.is_active:
            self.dismiss(result)

    def action_cancel(self) -> None:
        self.finish(None)

    @on(Button.Pressed, ".cancel")
    def _cancel_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        self.action_cancel()


class Question(Dialog[str]):
    """Gives the label of the answer."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,up", "app.focus_previous", show=False),
        Binding("right,down", "app.focus_next", show=False),
    ]

    def __init__(self, heading: str, text: str, *answers: str, cancel: str = "Cancel") -> None:
        super().__init__(heading)
        self._text, self._answers, self._cancel = text, answers, cancel

    def compose(self) -> ComposeResult:
        with self.frame():
            yield words(self._text)
            with Horizontal(classes="buttons"):
                for answer in self._answers:
                    yield button(answer, answer, primary=answer == self._answers[0], classes="yes")
                yield button(self._cancel, "cancel", classes="cancel")

    @on(Button.Pressed, ".yes")
    def _answer(self, event: Button.Pressed) -> None:
        self.finish(event.button.name)


class Prompt(Dialog[str]):
    def __init__(self, heading: str, text: str, value: str = "", *, may_be_empty: bool = False):
        super().__init__(heading)
        self._text, self._value, self._may_be_empty = text, value, may_be_empty

    def compose(self) -> ComposeResult:
        with self.frame():
            yield words(self._text)
            yield Input(
                visible(self._value), compact=True, max_length=0 if self._may_be_empty else 500
            )
            with Horizontal(classes="buttons"):
                yield button("OK", "ok", primary=True, classes="yes")
                yield button("Cancel", "cancel", classes="cancel")

    @on(Input.Submitted)
    @on(Button.Pressed, ".yes")
    def _submit(self) -> None:
        text = self.query_one(Input).value
        if self._may_be_empty or text.strip():
            self.finish(text if self._may_be_empty else text.strip())


@dataclass(frozen=True)
class Choice(Generic[_T]):
    value: _T
    label: str
    note: str = ""
    group: str = ""
    piece: Held | None = None
    """What the preview shows."""
    is_faded: bool = False


def option_rows(
    choices: Sequence[Choice[_T]], widget: OptionList
) -> tuple[list[Option], list[Choice[_T] | None]]:
    """The options of a list with a heading over each group, and the choice that each stands for."""
    inks = inks_for(widget.app.current_theme)
    options: list[Option] = []
    rows: list[Choice[_T] | None] = []
    for index, choice in enumerate(choices):
        if choice.group and (index == 0 or choices[index - 1].group != choice.group):
            options.append(Option(inks.text((choice.group, "bold accent")), disabled=True))
            rows.append(None)
        row = Table.grid(expand=True, padding=(0, 0, 0, 1))
        row.add_column(no_wrap=True, overflow="ellipsis", ratio=1)
        row.add_column(no_wrap=True, justify="right")
        label = Text(" " * bool(choice.group) + visible(" ".join(choice.label.split("\n"))))
        label.stylize("dim" if choice.is_faded else "")
        row.add_row(label, Text(visible(choice.note), "dim"))
        options.append(Option(row))
        rows.append(choice)
    return options, rows


class Picker(Dialog[Choice[_T]]):
    """Typing narrows the list."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "list('cursor_up')", show=False, priority=True),
        Binding("down", "list('cursor_down')", show=False, priority=True),
        Binding("pageup", "list('page_up')", show=False, priority=True),
        Binding("pagedown", "list('page_down')", show=False, priority=True),
    ]

    def __init__(self, heading: str, choices: Sequence[Choice[_T]], first: int | None = None):
        super().__init__(heading)
        self._choices = choices
        self._first = None if first is None else choices[first]
        self._rows: list[Choice[_T] | None] = []
        self._typed: str | None = None
        self.set_class(any(choice.piece for choice in choices), "previewing")

    def compose(self) -> ComposeResult:
        with self.frame():
            yield Input(placeholder="Type to search, ↑ ↓ to choose, enter to take", compact=True)
            with Horizontal(classes="choices"):
                yield OptionList(compact=True)
                yield Preview()
            with Horizontal(classes="buttons"):
                yield button("Cancel", "cancel", classes="cancel")

    def on_mount(self) -> None:
        self.query_one(OptionList).can_focus = False
        self._fill()

    async def action_list(self, action: str) -> None:
        await self.query_one(OptionList).run_action(action)

    @on(Input.Changed)
    def _fill(self) -> None:
        typed, options = self.query_one(Input).value.lower(), self.query_one(OptionList)
        if typed == self._typed:
            return
        self._typed = typed
        found = [
            choice
            for choice in self._choices
            if all(
                w in f"{choice.label} {choice.note} {choice.group}".lower() for w in typed.split()
            )
        ]
        rows, self._rows = option_rows(found, options)
        options.set_options(rows)
        if found:
            best = min(found, key=lambda c: (c.is_faded, typed not in c.label.lower()))
            best = self._first if self._first and not typed else best
            options.highlighted = next(n for n, row in enumerate(self._rows) if row is best)
        else:
            self.query_one(Preview).show(None)

    @on(OptionList.OptionHighlighted)
    def _preview(self) -> None:
        choice = self._highlighted()
        self.query_one(Preview).show(choice.piece.picture if choice and choice.piece else None)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        index = event.style.meta.get("option")
        if index is not None and index < len(self._rows) and self._rows[index]:
            self.query_one(OptionList).highlighted = index

    @on(Input.Submitted)
    @on(OptionList.OptionSelected)
    def _take(self) -> None:
        self._fill()
        if choice := self._highlighted():
            self.finish(choice)

    def _highlighted(self) -> Choice[_T] | None:
        index = self.query_one(OptionList).highlighted
        return None if index is None else self._rows[index]


class Page(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark,enter", "cancel", show=False)]

    def __init__(self, heading: str, *parts: RenderableType, classes: str = "") -> None:
        super().__init__(heading)
        self._parts = parts
        self.set_classes(classes)

    def compose(self) -> ComposeResult:
        with self.frame():
            with VerticalScroll():
                yield from map(Static, self._parts)
            with Horizontal(classes="buttons"):
                yield button("Close", "cancel", classes="cancel")
