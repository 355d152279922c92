"""The dialogs for finding a string, and for replacing words in translations."""

from collections.abc import Sequence

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Button, Checkbox, Input, Static

from authoring.editing.translating import TranslationDraft
from authoring.editing.translation_search import Replacement, StringFilter, StringSearch
from authoring.i18n.units import Unit
from authoring.phrases import counted, one_line
from tui.themes import scheme_for
from tui.translation import texts
from tui.widgets.dialogs import Choice, Dialog, Picker, caption

_MOST_ROWS = 100
_MOST_PREVIEWED = 5
_ALL, _THIS = "Replace all", "Only this string"


class FindDialog(Picker[int | StringFilter]):
    """Its result is the index of a string, or a filter for all that were found."""

    def __init__(self, draft: TranslationDraft, index: int) -> None:
        super().__init__("Find in sources, translations and notes", ())
        self._draft, self._index, self._search = draft, index, StringSearch(draft)

    def matching(self, typed: str) -> Sequence[Choice[int | StringFilter]]:
        found = self._search.indexes(typed)
        start = 0 if typed.strip() else max(self._index - _MOST_ROWS // 2, 0)
        choices = [self._choice(index) for index in found[start : start + _MOST_ROWS]]
        self._first = next((each for each in choices if each.value == self._index), None)
        if typed.strip() and len(found) > 1:
            label = f"Show only these {len(found)} strings"
            choices.insert(0, Choice(self._search.as_filter(typed), label, is_faded=True))
        return choices

    def _choice(self, index: int) -> Choice[int | StringFilter]:
        message = self._draft.messages[index]
        source = texts.shortened(message.source.text, 38)
        label = f"{texts.STATE_SIGNS[self._draft.states[index]]} {source}"
        if unit := self._draft.units.get(message.key):
            label += f"  →  {texts.all_forms(unit.texts)[:200]}" * bool(unit.texts)
        return Choice(index, label, "", message.title)


class ReplaceDialog(Dialog[list[Unit]]):
    """Shows what would change while it is filled in. Its result is the changed units."""

    def __init__(self, units: Sequence[Unit], key: str, scope: str) -> None:
        """`key` is that of the open string, and `scope` says which strings `units` are."""
        super().__init__(f"Replace in {scope}")
        self._units, self._key = units, key
        self._changes: list[tuple[Unit, Unit]] = []

    def compose(self) -> ComposeResult:
        with self.frame():
            for label in ("Find", "Replace with"):
                yield Horizontal(caption(label, "label"), Input(compact=True), classes="row")
            options = (Checkbox(each, compact=True) for each in ("Match capitals", "Whole words"))
            yield Horizontal(caption("", "label"), *options, classes="row")
            yield Static(id="changes")
            yield self.buttons(_ALL, _THIS)

    def on_mount(self) -> None:
        self._preview()

    @on(Input.Changed)
    @on(Checkbox.Changed)
    def _preview(self) -> None:
        old, new = (each.value for each in self.query(Input))
        options = (each.value for each in self.query(Checkbox))
        self._changes = Replacement(old, new, *options).changes(self._units)
        scheme = scheme_for(self.app.current_theme)
        summary = f"{counted(len(self._changes), 'translation')} would change."
        lines = [scheme.text((summary if old else "Type what to look for, then tab.", "dim"))]
        for before, after in self._changes[:_MOST_PREVIEWED]:
            old, new = (one_line(texts.all_forms(each.texts)) for each in (before, after))
            lines.append(texts.changes_text(old, new, scheme, lead=2))
        self.query_one("#changes", Static).update(Text("\n").join(lines))
        for button in self.query(".yes").results(Button):
            button.disabled = not self._changed(button.name)

    @on(Input.Submitted)
    def _submit(self, event: Input.Submitted) -> None:
        if event.input is self.query(Input).first():
            self.focus_next()
        elif self._changes:
            self.finish(self._changed(_ALL))

    @on(Button.Pressed, ".yes")
    def _answer(self, event: Button.Pressed) -> None:
        self.finish(self._changed(event.button.name))

    def _changed(self, answer: str | None) -> list[Unit]:
        return [new for _, new in self._changes if answer == _ALL or new.key == self._key]
