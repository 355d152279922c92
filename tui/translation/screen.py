"""A source text and its translation side by side, with hints, findings and the card."""

from dataclasses import replace
from pathlib import Path

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Static, TextArea

from authoring.editing.files import UndoStep
from authoring.editing.session import Session
from authoring.editing.translating import TranslationDraft
from authoring.editing.translation_search import ShownStrings, StringFilter, filters
from authoring.errors import DoomkitError
from authoring.i18n.labels import placeholders
from authoring.i18n.languages import described
from authoring.i18n.memory import Suggestion
from authoring.i18n.messages import LabelMessage, Message
from authoring.i18n.plurals import CATEGORIES, examples
from authoring.i18n.progress import TranslationState
from authoring.i18n.units import Unit
from authoring.model.icons import icon_names
from authoring.phrases import counted, sentence
from tui.form.card_preview import CardPreview
from tui.translation import actions, texts
from tui.translation.dialogs import FindDialog, ReplaceDialog
from tui.translation.languages import choose_language, choose_second_language, open_draft
from tui.translation.string_list import StringList
from tui.widgets.actions import Action, KeyBar, bindings
from tui.widgets.dialogs import Choice, MenuPicker
from tui.widgets.panels import title_bar, titled
from tui.work_screen import WorkScreen


def _area(title: str, id: str | None = None) -> TextArea:
    return titled(TextArea(compact=True, highlight_cursor_line=False, id=id), title)


class TranslationScreen(WorkScreen):
    """Edits the catalog of one language, one string at a time."""

    SECTIONS = actions.SECTIONS
    GUIDE = (
        ("tab", "Go to the next plural form, or to your note on this string."),
        ("f2 to f9", "Type an icon, or a label's {placeholder}. Those of the source come first."),
        ("", "  ".join(f"{sign} {state}" for state, sign in texts.STATE_SIGNS.items())),
    )
    BINDINGS = bindings(SECTIONS)
    AUTO_FOCUS = "#forms TextArea"
    view: TextArea

    def __init__(self, session: Session, desk: TranslationDraft) -> None:
        self._areas = [_area("") for _ in CATEGORIES]
        super().__init__(session, self._areas[0])
        self.desk = desk
        self.index = desk.next_open(-1) or 0
        self._notes = _area("Your note", "notes")
        self._list = StringList(lambda index: self.attempt(self._go_to, index))
        self._shown = ShownStrings(desk)
        self._second = ""
        self._suggestions: list[Suggestion] = []
        self._loaded: tuple[str, Unit] | None = None
        """The language and unit that the text areas were last filled from, or stored as."""
        self._typing: UndoStep | None = None
        """All that is typed into one string is one step to undo."""

    @property
    def path(self) -> Path:
        return self.desk.path

    @property
    def string(self) -> Message:
        return self.desk.messages[self.index]

    def compose(self) -> ComposeResult:
        yield title_bar()
        with Horizontal(id="middle"):
            with Vertical(id="left"):
                yield self._list
            with Vertical(id="centre"):
                yield Static(id="where")
                with Horizontal(id="pair"):
                    with VerticalScroll(can_focus=False):
                        yield titled(Static(id="source"), "Source")
                        yield titled(Static(id="second"), "")
                    with VerticalScroll(id="forms", can_focus=False):
                        yield from self._areas
                        yield self._notes
                with Horizontal(id="hints"):
                    yield titled(Static(id="glossary"), "Glossary")
                    yield titled(Static(id="problems"), "Findings")
                yield titled(Static(id="suggestions"), "Suggestions: ctrl+d takes one")
                yield Static(id="said")
            with Vertical(id="right"):
                yield titled(CardPreview("This text has no card to show.", can_focus=False), "Card")
        yield KeyBar("keys")

    def label_for(self, action: Action) -> str | None:
        if action.method == "icon":
            names = (code.strip("[]") for code in self._codes())
            return dict(enumerate(names)).get(int(str(action.arguments[0])))
        if action.method == "review":
            unit = self._typed()
            return ("Mark done" if unit.needs_review else "Mark unsure") if unit.texts else None
        return action.label

    def flush(self) -> None:
        if self._loaded and (unit := self._typed()) != self._loaded[1]:
            files = self.session.files
            goes_on = bool(files.done) and files.done[-1] is self._typing
            first = len(files.done) - goes_on
            self.desk.store(unit)
            files.join_last_steps(first)
            self._typing = next(iter(files.done[first:]), None)
            if self._catch_up():
                self._loaded = self.desk.lang, self.desk.unit(self.string)
            self.call_later(self.editor.after_change)

    def redraw(self) -> None:
        if not self._catch_up():
            return
        desk, string = self.desk, self.string
        if self._loaded != (desk.lang, desk.unit(string)):
            self._load()
        self.write_title(self.session.pack.header.title, described(desk.lang))
        done = desk.states.count(TranslationState.TRANSLATED)
        self.write("#verdict", self.scheme.text((f"{done} of {len(desk.states)} done ", "bold")))
        shown = f"{position} › " if (position := self._shown.position(self.index)) else ""
        where = (shown, "bold accent"), (string.where, "bold"), (f"  {string.key}", "dim")
        self.write("#where", self.scheme.text(*where))
        self.write("#said", self.scheme.text(self.message))
        self.write("#glossary", texts.glossary_text(desk.reviewer.mentions(string), self.scheme))
        self._list.border_title = "Strings" if self._shown.filter is None else "Strings, filtered"
        self._list.show(desk, self._shown.indexes, self.index)
        self._draw_references()
        self._draw_typed()

    @on(TextArea.Changed)
    def _text_changed(self) -> None:
        if self.app.is_running and self.is_active:
            self._draw_typed()

    def _draw_typed(self) -> None:
        desk, string, unit = self.desk, self.string, self._typed()
        source = texts.source_text(string, unit, desk.needed.get(string.key, ""), self.scheme)
        self.write("#source", source, layout=True)
        self.write("#problems", texts.findings_text(desk.problems(string, unit), unit, self.scheme))
        try:
            cards = desk.cards(string, unit)
            self.query_one(CardPreview).show(cards, desk.lang, self.session.pack)
            if self.has_class("-no-card") == bool(cards):  # styling the screen again is slow
                self.toggle_class("-no-card")
        except DoomkitError as problem:
            self.write("#said", self.scheme.text((sentence(str(problem)), "bold red")))
        self._draw_keys()

    def _draw_keys(self) -> None:
        rows = actions.key_rows(self.size.width)
        self.query_one(KeyBar).show(*(self.offered(*row) for row in rows))

    def on_resize(self) -> None:
        if self._loaded:
            self._draw_keys()

    def do_step(self, step: int) -> None:
        self._go_to(self._shown.step(self.index, step))

    def do_next_open(self) -> str:
        index = self.desk.next_open(self.index, self._shown.indexes)
        self._go_to(self.index if index is None else index)
        done = f"Every string{' that is shown' * bool(self._shown.filter)} is translated."
        return done if index is None else ""

    def do_find(self) -> None:
        def take(found: int | StringFilter) -> None:
            return self._go_to(found) if isinstance(found, int) else self._show_only(found)

        self.ask(FindDialog(self.desk, self.index), lambda choice: take(choice.value))

    def do_filter(self) -> None:
        choices = [Choice[StringFilter | None](None, "all strings", str(len(self.desk.messages)))]
        choices += [Choice(f, f.name, str(len(f.keys)), f.group) for f in filters(self.desk)]
        self.ask(MenuPicker("Show", choices), lambda choice: self._show_only(choice.value))

    def do_replace(self) -> None:
        def store(units: list[Unit]) -> str:
            label = f"replace in {counted(len(units), 'translation')}"
            self.desk.current().store(*units, label=label)
            return f"Changed {counted(len(units), 'translation')}; ctrl+z undoes it."

        keys = (self.desk.messages[index].key for index in self._shown.indexes)
        units = list(filter(None, map(self.desk.units.get, keys)))
        scope = "the translations that are shown" if self._shown.filter else "all translations"
        self.ask(ReplaceDialog(units, self.string.key, scope), store)

    def do_suggest(self) -> str:
        def take(suggestion: Suggestion) -> str:
            is_same = suggestion.percent == 100
            unit = replace(self.desk.unit(self.string), texts=suggestion.texts, previous=None)
            self.desk.current().store(replace(unit, needs_review=not is_same))
            return "" if is_same else "That is for a similar text: edit it, or press ctrl+r."

        if len(self._suggestions) < 2:
            return next(map(take, self._suggestions), "No similar text is translated yet.")
        choices = [
            Choice(each, texts.all_forms(each.texts), f"{each.percent}%")
            for each in self._suggestions
        ]
        self.ask(MenuPicker("Take a suggestion", choices), lambda choice: take(choice.value))
        return ""

    def do_review(self) -> None:
        unit = self.desk.unit(self.string)
        self.desk.current().store(replace(unit, needs_review=not unit.needs_review, previous=None))

    def do_copy_source(self) -> None:
        forms = dict(zip(self._areas, self.string.forms(self.desk.lang), strict=False))
        area = self._typing_in()
        area.insert(self.string.source.of_form(forms[area]))

    def do_icon(self, number: int) -> None:
        self._typing_in().insert(self._codes()[number])

    def do_language(self) -> None:
        def take(desk: TranslationDraft) -> None:
            self._shown = ShownStrings(desk)
            self._second = "" if self._second == desk.lang else self._second
            self._take(desk)

        choose_language(self, take)

    def do_second(self) -> None:
        def take(lang: str) -> None:
            self._second = lang

        choose_second_language(self, self.desk.lang, take)

    def do_base(self) -> None:
        self._take(open_draft(self.session, self.desk.lang, with_base=not self.desk.with_base))

    def do_update(self) -> str:
        return sentence(self.desk.current().update().summary)

    def _catch_up(self) -> bool:
        """Takes up changed files. If one cannot be read, goes back to the map and returns False."""
        try:
            self._take(self.desk.current())
        except DoomkitError as problem:
            self._loaded = None
            self.notify(sentence(str(problem)), severity="error", markup=False, timeout=10)
            self.do_back()
            return False
        return True

    def _take(self, desk: TranslationDraft) -> None:
        key, is_new = self.string.key, desk is not self.desk
        self.desk, self.index = desk, desk.indexes.get(key, 0)
        if is_new:
            self._show_only(self._shown.filter)

    def _go_to(self, index: int) -> None:
        self.index = index
        if index not in self._shown.indexes:
            self._show_only(None)
        self.set_focus(self.view)

    def _load(self) -> None:
        lang, unit = self._loaded = self.desk.lang, self.desk.unit(self.string)
        forms = dict(zip(self._areas, self.string.forms(lang), strict=False))
        self._typing = None
        for area in self._areas:
            area.display = area in forms
        for area, form in forms.items():
            area.border_title = f"After {examples(lang, form)}" if form else "Translation"
            area.load_text(unit.texts.get(form, ""))
            area.move_cursor(area.document.end)
        self._notes.load_text(unit.notes)
        self._suggestions = self.desk.suggestions(self.string)

    def _typed(self) -> Unit:
        forms = zip(self.string.forms(self.desk.lang), self._areas, strict=False)
        typed = {form: area.text for form, area in forms}
        return self.desk.retyped(self.string, typed, self._notes.text)

    def _typing_in(self) -> TextArea:
        return next((area for area in self._areas if area.has_focus), self.view)

    def _codes(self) -> list[str]:
        """What the function keys type: icons, or a label's placeholders."""
        string, icons = self.string, self.session.pack.icons
        if isinstance(string, LabelMessage):
            return placeholders(string.source.text)
        in_source = [name for name in icon_names(string.source.text) if name in icons]
        names = dict.fromkeys([*in_source, *icons])
        return [] if string.marker.icons == "none" else [f"[{name}]" for name in names]

    def _show_only(self, wanted: StringFilter | None) -> None:
        self._shown = ShownStrings(self.desk, wanted)
        self.index = self.index if self.index in self._shown.indexes else self._shown.indexes[0]

    def _draw_references(self) -> None:
        """The suggestions, and the second language."""
        self.query_one("#suggestions").display = bool(self._suggestions)
        suggested = texts.suggestions_text(self.string, self._suggestions, self.scheme)
        self.write("#suggestions", suggested, layout=True)
        panel = self.query_one("#second")
        panel.display = bool(self._second)
        if self._second:
            panel.border_title = described(self._second)
            try:
                text = texts.all_forms(self.desk.in_language(self.string, self._second))
                piece = (text, "") if text else ("Not translated.", "dim")
            except DoomkitError as problem:
                piece = sentence(str(problem)), "red"
            self.write("#second", self.scheme.text(piece), layout=True)
