"""A form drawn from a model, with each problem beside its field."""

import asyncio
import copy
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual import events, on, work
from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, HorizontalGroup, VerticalGroup, VerticalScroll
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Button, Input, Static, TextArea

from authoring.editing.entries import Values
from authoring.editing.forms import Form, is_yes, shown, values_for
from authoring.editing.session import label_of
from authoring.findings import FieldPath, Finding, Severity
from authoring.model.walk import Field, Holds
from authoring.packs.pack import Pack
from tui.background import in_thread
from tui.themes import SIGNS, scheme_for, visible
from tui.widgets.dialogs import Choice, Dialog, Picker, QuestionDialog, button, caption

Review = Callable[[Values], list[Finding]]
"""Runs the checks on the form's values. It is called on another thread."""


def picker_for(field: Field, pack: Pack, now: object) -> Picker[str | int | None]:
    """The words or ids that a field may hold, each with the name of its document."""
    choices: list[Choice[str | int | None]] = []
    for value in values_for(field, pack):
        entry = next(filter(None, (pack.entry(k, str(value)) for k in field.refers_to)), None)
        name = label_of(entry) if entry else str(value)
        choices.append(Choice(value, name, "" if name == str(value) else str(value)))
    if field.default is None and not field.is_required:
        choices.append(Choice(None, "(none)"))
    current = (n for n, c in enumerate(choices) if shown(c.value).lower() == shown(now).lower())
    return Picker(field.label or "Choose", choices, next(current, None) if now else None)


class FormRow(VerticalGroup):
    """One value of the form, and below it what is wrong with it."""

    class Changed(Message):
        pass

    def __init__(self, form: Form, path: FieldPath, field: Field) -> None:
        super().__init__()
        self.form, self.path, self.field = form, path, field
        self._text = ""
        self._problem = Static(classes="problem")

    def compose(self) -> ComposeResult:
        field, key = self.field, self.path[-1]
        holder = self.form.field(self.path[:-1])
        with HorizontalGroup(classes="line"):
            if holder.name and holder.name.holds is Holds.CHOICE:
                yield button(f"{key} ▼", "rename", classes="value key")
            elif holder.name:
                yield caption(str(key), "label")
            elif isinstance(key, int):
                yield caption(f"{key + 1}.", "number")
            else:
                yield caption(field.label + " *" * field.is_required, "label")
            with VerticalGroup(classes="control"):
                yield from self._controls()
                self._problem = Static(classes="problem")
                yield self._problem
            if holder.item or field.holds is Holds.OTHER:
                yield button("×", "remove", classes="remove")

    def show_problem(self, text: Text | None) -> None:
        if self._problem.content != (text or ""):  # or each letter would lay out the whole form
            self._problem.update(text or "")
            self._problem.display = text is not None

    def _controls(self) -> Iterator[Widget]:
        form, path, field = self.form, self.path, self.field
        value = form.value(path)
        self._text = visible(shown(value))
        if field.holds is Holds.PART:
            yield from (FormRow(form, (*path, part.key), part) for part in form.fields(path))
        elif field.item:
            keys = range(len(value)) if isinstance(value, list) else value
            for key in keys if isinstance(value, dict if field.name else list) else ():
                yield FormRow(form, (*path, key), field.item)
            yield button("+ Add", "add", classes="add")
        elif field.holds is Holds.FLAG:
            is_on = field.default if value is None else is_yes(value)
            yield button("[x] yes" if is_on else "[ ] no", "toggle", classes="value")
        elif field.holds is Holds.CHOICE:
            text = self._text or shown(field.default) or "(none)"
            yield button(f"{text} ▼", "choose", classes="value")
        elif field.holds is Holds.PROSE:
            yield TextArea(self._text, compact=True, highlight_cursor_line=False)
        elif field.holds is Holds.OTHER:
            yield caption(self._text)
        else:
            yield Input(self._text, placeholder=shown(field.default), compact=True)

    @on(Input.Changed)
    @on(TextArea.Changed)
    def _typed(self, event: Input.Changed | TextArea.Changed) -> None:
        event.stop()
        text = event.value if isinstance(event, Input.Changed) else event.text_area.text
        if text != self._text:
            self._text = text
            self.form.type_in(self.path, text)
            self.post_message(self.Changed())

    async def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        form, path, name = self.form, self.path, event.button.name
        if name in ("choose", "rename"):
            field = self.field if name == "choose" else form.field(path[:-1]).name
            assert field
            now = form.value(path) if name == "choose" else path[-1]
            picker = picker_for(field, form.pack, now)
            self.app.push_screen(picker, partial(self._chosen, event.button))
        elif name == "toggle":
            is_on = not str(event.button.label).endswith("yes")
            form.set(path, is_on)
            event.button.label = Text("[x] yes" if is_on else "[ ] no")
            self.post_message(self.Changed())
        elif name == "add":
            form.add(path)
            self.post_message(FormScreen.Reshaped(self, to_last=True))
        else:
            form.remove(path)
            self.post_message(FormScreen.Reshaped(self._holder()))

    def _chosen(self, pressed: Button, choice: Choice[str | int | None] | None) -> None:
        if choice is None:
            return
        if pressed.name == "rename":
            self.form.rename(self.path, str(choice.value))
            self.post_message(FormScreen.Reshaped(self._holder()))
        else:
            self.form.set(self.path, choice.value)
            pressed.label = Text(visible(f"{shown(choice.value) or '(none)'} ▼"))
            self.post_message(self.Changed())

    def _holder(self) -> "FormRow | None":
        return next((node for node in self.ancestors if isinstance(node, FormRow)), None)


class FormScreen(Dialog[Values]):
    """A form, whose result is the new values. It refuses values that add a mistake."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "accept(True)", "Save", priority=True),
        Binding("up", "walk(-1)", show=False, priority=True),
        Binding("down", "walk(1)", show=False, priority=True),
    ]
    AUTO_FOCUS = ""

    @dataclass
    class Reshaped(Message):
        row: FormRow | None
        to_last: bool = False

    def __init__(
        self, heading: str, form: Form, review: Review | None = None, focus: FieldPath = ()
    ) -> None:
        super().__init__(heading)
        self.form, self._review, self._focus = form, review, focus
        self._old_problems = form.problems()
        self.wants_saving = False

    def compose(self) -> ComposeResult:
        with self.frame():
            with VerticalScroll(can_focus=False):
                yield from self._rows()
            yield caption("", "help")
            with Horizontal(classes="buttons"):
                yield caption("tab next field · ctrl+s OK and save", "keys")
                yield button("OK", "ok", primary=True, classes="yes")
                yield button("Cancel", "cancel", classes="cancel")

    def on_mount(self) -> None:
        self._check()
        rows = [row for row in self.query(FormRow) if row.path == self._focus[: len(row.path)]]
        self._focus_in(rows[-1] if rows else self)

    def action_walk(self, step: int) -> None:
        """Up and down go from field to field, once they have reached the end of a longer text."""
        area = self.focused
        if isinstance(area, TextArea):
            wraps = area.navigator
            at_end = wraps.is_last_wrapped_line if step > 0 else wraps.is_first_wrapped_line
            if not at_end(area.cursor_location):
                raise SkipAction
        (self.focus_next if step > 0 else self.focus_previous)()

    @on(Button.Pressed, ".yes")
    @on(Input.Submitted)
    def _accept(self) -> None:
        self.action_accept(False)

    def action_accept(self, and_save: bool) -> None:
        new = [at for at in self.form.problems() if at not in self._old_problems]
        if new:
            self._focus_in(self._row_for(new[0]) or self)
            self.query_one(".help", Static).update("Mend the marked field first, or cancel.")
            self.app.bell()
        else:
            self.wants_saving = and_save
            self.finish(self.form.data)

    def action_cancel(self) -> None:
        if not self.form.has_changes:
            return self.finish(None)

        def answered(answer: str | None) -> None:
            if answer == "Keep them":
                self.action_accept(False)
            elif answer:
                self.finish(None)

        question = QuestionDialog(self.heading, "The form has changes.", "Keep them", "Drop them")
        self.app.push_screen(question, answered)
        return None

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        rows = (node for node in event.widget.ancestors if isinstance(node, FormRow))
        help = next((row.field.help for row in rows if row.field.help), "")
        self.query_one(".help", Static).update(Text(help), layout=False)

    @on(Reshaped)
    async def _reshape(self, event: Reshaped) -> None:
        if row := event.row:
            await row.recompose()
            inner = [each for each in row.query(FormRow) if each.path[:-1] == row.path]
            self._focus_in(inner[-1] if inner and event.to_last else row)
        else:
            rows = self.query_one(VerticalScroll)
            await rows.remove_children()
            await rows.mount_all(self._rows())
            self._focus_in(self)
        self._check()

    @on(FormRow.Changed)
    def _check(self) -> None:
        problems = self.form.problems()
        self._show_problems({at: (Severity.ERROR, text) for at, text in problems.items()})
        self.workers.cancel_group(self, "review")
        if self._review and not problems:
            self._run_review(self._review, copy.deepcopy(self.form.data))

    @work(exclusive=True, group="review")
    async def _run_review(self, review: Review, data: Values) -> None:
        await asyncio.sleep(0.2)
        found = await in_thread("review", lambda _: review(data))
        self._show_problems({each.path: (each.severity, each.message) for each in found[::-1]})

    def _show_problems(self, problems: dict[FieldPath, tuple[Severity, str]]) -> None:
        scheme = scheme_for(self.app.current_theme)
        by_row = {self._row_for(at): problem for at, problem in problems.items()}
        for row in self.walk_children(FormRow):
            severity, message = by_row.get(row, (Severity.NOTE, ""))
            sign, style = SIGNS[severity]
            row.show_problem(scheme.text((f"{sign} {message}", style)) if message else None)

    def _rows(self) -> list[FormRow]:
        return [FormRow(self.form, (field.key,), field) for field in self.form.fields()]

    def _row_for(self, path: FieldPath) -> FormRow | None:
        rows = (row for row in self.query(FormRow) if row.path == path[: len(row.path)])
        return max(rows, key=lambda row: len(row.path), default=None)

    def _focus_in(self, holder: Widget) -> None:
        self.set_focus(next(iter(holder.query("Input, TextArea, Button")), None))
