"""A form drawn from a model, with each problem beside its field."""

import asyncio
import copy
from collections.abc import Callable
from typing import ClassVar

from rich.text import Text
from textual import events, on, work
from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widget import Widget
from textual.widgets import Button, Input, Static, TextArea

from authoring.editing.entries import Values
from authoring.editing.forms import Form
from authoring.findings import FieldPath, Finding, Severity
from tui.background import in_thread
from tui.form.row import FormRow
from tui.themes import SIGNS, scheme_for
from tui.widgets.dialogs import Dialog, QuestionDialog, button, caption

Review = Callable[[Values], list[Finding]]
"""Runs the checks on the form's values. It is called on another thread."""


class FormScreen(Dialog[Values]):
    """A form, whose result is the new values. It refuses values that add a mistake."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "accept(True)", "Save", priority=True),
        Binding("up", "walk(-1)", show=False, priority=True),
        Binding("down", "walk(1)", show=False, priority=True),
    ]
    AUTO_FOCUS = ""

    def __init__(
        self, heading: str, form: Form, review: Review | None = None, focus: FieldPath = ()
    ) -> None:
        super().__init__(heading)
        self.form, self._review, self._focus = form, review, focus
        form.unfold(focus)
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

    @on(FormRow.Reshaped)
    async def _reshape(self, event: FormRow.Reshaped) -> None:
        if row := event.row:
            await row.recompose()
            inner = [each for each in row.query(FormRow) if each.path[:-1] == row.path]
            self._focus_in(inner[-1] if inner and event.to_last else row)
        else:
            rows = self.query_one(VerticalScroll)
            await rows.remove_children()
            await rows.mount_all(self._rows())
            self._focus_in(self._row_for(event.focus) or self)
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
        return [FormRow(self.form, (field.key,)) for field in self.form.fields()]

    def _row_for(self, path: FieldPath) -> FormRow | None:
        rows = (row for row in self.query(FormRow) if row.path == path[: len(row.path)])
        return max(rows, key=lambda row: len(row.path), default=None)

    def _focus_in(self, holder: Widget) -> None:
        self.set_focus(next(iter(holder.query("Input, TextArea, Button")), None))
