"""A form drawn from a model, with each problem beside its field."""

import asyncio
import copy
from collections.abc import Callable, Iterable, Iterator
from typing import ClassVar

from rich.text import Text
from textual import events, on, work
from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, HorizontalGroup, VerticalGroup, VerticalScroll
from textual.widget import Widget
from textual.widgets import Button, Input, Static, TextArea

from authoring.editing.entries import Values
from authoring.editing.form_order import is_bookkeeping
from authoring.editing.forms import Form
from authoring.editing.group_grid import GroupGrid
from authoring.findings import FieldPath, Finding, Severity
from tui.background import in_thread
from tui.form.group_grid import GRID_HELP, GridRow, GroupGridView
from tui.form.row import FormRow, show_or_hide
from tui.themes import SIGNS, scheme_for
from tui.widgets.dialogs import Dialog, QuestionDialog, button, caption

Review = Callable[[Values], list[Finding]]
"""Runs the checks on the form's values. It is called on another thread."""
_Problem = tuple[FieldPath, Severity, str]
_ABOUT_THE_ID = ("schema", "duplicate-id", "shadowed-id")
"""Any other finding at an id is about the whole document."""
_FRAME, _TALL_FRAME = 6, 12
"""The rows round the fields. A tall window keeps some for findings, and a margin."""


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
        self._overall = Static(classes="problem overall")
        self._room = 0
        self.wants_saving = False

    def compose(self) -> ComposeResult:
        with self.frame():
            with HorizontalGroup(id="body"):
                with VerticalScroll(can_focus=False, id="rows"):
                    yield from self._rows()
                yield from self.beside_rows()
            yield VerticalGroup(self._overall, classes="for-findings" if self._review else "")
            yield caption("", "help")
            with Horizontal(classes="buttons"):
                yield caption("tab next field · ctrl+s OK and save", "keys")
                yield from self.more_buttons()
                yield button("OK", "ok", primary=True, classes="yes")
                yield button("Cancel", "cancel", classes="cancel")

    def beside_rows(self) -> Iterable[Widget]:
        return ()

    def more_buttons(self) -> Iterable[Widget]:
        return ()

    def values_changed(self) -> None:
        """Called at first, and after each change."""

    def on_mount(self) -> None:
        self._check()
        self._go_to(self._focus)

    def action_walk(self, step: int) -> None:
        """Up and down go from field to field, once they have reached the end of a longer text."""
        area = self.focused
        if isinstance(area, TextArea):
            wraps = area.navigator
            at_end = wraps.is_last_wrapped_line if step > 0 else wraps.is_first_wrapped_line
            if not at_end(area.cursor_location):
                raise SkipAction
        if isinstance(area, GroupGridView) and area.can_step(step):
            raise SkipAction
        (self.focus_next if step > 0 else self.focus_previous)()

    @on(Button.Pressed, ".yes")
    @on(Input.Submitted)
    def _accept(self) -> None:
        self.action_accept(False)

    def action_accept(self, and_save: bool) -> None:
        new = [at for at in self.form.problems() if at not in self._old_problems]
        if new:
            self._go_to(new[0])
            self.query_one(".help", Static).update("Fix the marked field first, or cancel.")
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
        rows = [node for node in event.widget.ancestors if isinstance(node, FormRow)]
        # Not by :focus-within, which Textual does not look at again when the focus moves.
        for label in self.query(".label"):
            label.set_class(label.parent is not None and label.parent.parent in rows, "current")
        help = next((row.field.help for row in rows if row.field.help), "")
        help = GRID_HELP if isinstance(event.widget, GroupGridView) else help
        self.query_one(".help", Static).update(Text(help), layout=False)

    @on(Button.Pressed, ".fold")
    def _fold_pressed(self) -> None:
        self._show_bookkeeping(not self.has_class("-bookkeeping"))

    def _show_bookkeeping(self, is_shown: bool) -> None:
        self.set_class(is_shown, "-bookkeeping")
        for fold in self.query(".fold").results(Button):
            fold.label = Text(self._fold_label())

    def _fold_label(self) -> str:
        keys = ", ".join(field.key for field in self.form.fields() if is_bookkeeping(field))
        return f"{'▼' if self.has_class('-bookkeeping') else '►'} Bookkeeping: {keys}"

    @on(FormRow.Reshaped)
    async def _reshape(self, event: FormRow.Reshaped) -> None:
        if row := event.row:
            await row.recompose()
            inner = [each for each in row.query(FormRow) if each.path[:-1] == row.path]
            self._focus_in(inner[-1] if inner and event.to_last else row)
        else:
            rows = self.query_one("#rows")
            await rows.remove_children()
            await rows.mount_all(self._rows())
            self._go_to(event.focus)
        self._check()

    @on(FormRow.Changed)
    def _check(self) -> None:
        problems = self.form.problems()
        self._show_problems((at, Severity.ERROR, text) for at, text in problems.items())
        self.values_changed()
        self.workers.cancel_group(self, "review")
        if self._review and not problems:
            self._run_review(self._review, copy.deepcopy(self.form.data))

    @work(exclusive=True, group="review")
    async def _run_review(self, review: Review, data: Values) -> None:
        await asyncio.sleep(0.2)
        found = await in_thread("review", lambda _: review(data))
        self._show_problems((_place_of(each), each.severity, each.message) for each in found)

    def _show_problems(self, problems: Iterable[_Problem]) -> None:
        """A row shows its first problem. One that has no row stands below them all."""
        scheme, by_row = scheme_for(self.app.current_theme), dict[FormRow | None, dict[str, Text]]()
        for at, severity, message in problems:
            row, (sign, style) = self._unfolded_row_for(at), SIGNS[severity]
            place = row.place_name(at) if isinstance(row, GridRow) else ""
            text = scheme.text((f"{sign} {place}{message}", style))
            by_row.setdefault(row, {}).setdefault(place, text)
        texts = {row: Text("\n").join(lines.values()) for row, lines in by_row.items()}
        for row in self.walk_children(FormRow):
            row.show_problem(texts.get(row))
        show_or_hide(self._overall, texts.get(None))
        self._fit_rows()

    def on_resize(self) -> None:
        self._fit_rows()

    def _fit_rows(self) -> None:
        """They get all the height that the frame, the findings and the buttons leave."""
        taken = _TALL_FRAME if self.has_class("-tall") else _FRAME + 2 * self._overall.display
        if (room := max(self.app.size.height - taken, 1)) != self._room:
            self._room = room
            for part in self.query("#body, #rows, CardPreview"):
                part.styles.max_height = room

    def _rows(self) -> Iterator[Widget]:
        has_fold = False
        for field in self.form.fields():
            if is_bookkeeping(field) and not has_fold:
                has_fold = True
                yield button(self._fold_label(), "fold", classes="fold")
            grid = GroupGrid.of(self.form, (field.key,))
            yield (
                GridRow(self.form, (field.key,), grid) if grid else FormRow(self.form, (field.key,))
            )

    def _unfolded_row_for(self, path: FieldPath) -> FormRow | None:
        rows = [row for row in self.query(FormRow) if row.path == path[: len(row.path)]]
        if any(row.has_class("bookkeeping") for row in rows):
            self._show_bookkeeping(True)
        return max(rows, key=lambda row: len(row.path), default=None)

    def _go_to(self, path: FieldPath) -> None:
        row = self._unfolded_row_for(path)
        if isinstance(row, GridRow):
            row.point_at(path)
        self._focus_in(row or self)

    def _focus_in(self, holder: Widget) -> None:
        self.set_focus(next(iter(holder.query("Input, TextArea, Button, GroupGridView")), None))


def _place_of(finding: Finding) -> FieldPath:
    return () if finding.path == ("id",) and finding.rule not in _ABOUT_THE_ID else finding.path
