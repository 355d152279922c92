"""A source text and its translation side by side, with hints, findings and the card."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Static, TextArea

from authoring.editing.files import UndoStep
from authoring.editing.session import Session
from authoring.editing.translating import TranslationDraft
from authoring.errors import DoomkitError
from authoring.i18n.languages import described
from authoring.i18n.messages import Message
from authoring.i18n.plurals import CATEGORIES, examples
from authoring.i18n.progress import TranslationState
from authoring.i18n.units import Unit
from authoring.model.icons import icon_names
from authoring.phrases import sentence
from tui.form.card_preview import CardPreview
from tui.translation import texts
from tui.translation.languages import choose_language
from tui.widgets.actions import Action, KeyBar, bindings
from tui.widgets.dialogs import Choice, Picker
from tui.widgets.panels import ListPanel, title_bar, titled
from tui.work_screen import EVERYWHERE, WorkScreen

_ICON_KEYS = [f"f{number}" for number in range(2, 10)]
_SECTIONS: dict[str, Sequence[Action]] = {
    "Strings": (
        Action("next_open", "ctrl+n", "To do", "Go to the next untranslated or stale string"),
        Action("step", "pagedown,ctrl+down", "Next", "Go to the next string", (1,)),
        Action("step", "pageup,ctrl+up", "Back", "Go to the previous string", (-1,)),
        Action("find", "ctrl+f", "Find", "Choose a string from a list"),
    ),
    "This string": (
        Action("review", "ctrl+r", "Review", "Mark it as needing review, or as reviewed"),
        Action("copy_source", "ctrl+o", "Copy source", "Start from a copy of the source"),
        *(Action("icon", key, "Icon", "", (n,)) for n, key in enumerate(_ICON_KEYS)),
    ),
    "The catalog": (
        Action("language", "ctrl+l", "Language", "Translate into another language"),
        Action("base", "", "Base pack", "Show or hide the texts of the packs that this builds on"),
        Action("update", "", "Update", "Update the catalog for texts that were renamed or moved"),
        Action("back", "escape", "Map", "Go back to the map"),
    ),
    "The editor": (
        Action("panels", "ctrl+b", "Card", "Show or hide the side panels"),
        *(
            replace(action, keys=action.keys.removeprefix("question_mark,"))
            for action in EVERYWHERE
        ),
    ),
}


def _area(title: str, id: str | None = None) -> TextArea:
    return titled(TextArea(compact=True, highlight_cursor_line=False, id=id), title)


class TranslationScreen(WorkScreen):
    """Edits the catalog of one language, one string at a time."""

    SECTIONS = _SECTIONS
    GUIDE = (
        ("tab", "Go to the next plural form, or to your note on this string."),
        ("f2 to f9", "Type an icon. Those of the source come first."),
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
        self._list = ListPanel[Choice[int]]("strings", "Strings")
        self._list.when_chosen = lambda choice: self.attempt(self._go_to, choice.value)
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
                    with VerticalScroll(id="forms", can_focus=False):
                        yield from self._areas
                        yield self._notes
                with Horizontal(id="hints"):
                    yield titled(Static(id="glossary"), "Glossary")
                    yield titled(Static(id="problems"), "Findings")
                yield Static(id="said")
            with Vertical(id="right"):
                yield titled(CardPreview("This text is on no card.", can_focus=False), "Card")
        yield KeyBar("keys")

    def label_for(self, action: Action) -> str | None:
        if action.method == "icon":
            return dict(enumerate(self._icons())).get(int(str(action.arguments[0])))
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
        self.write("#where", self.scheme.text((string.where, "bold"), (f"  {string.key}", "dim")))
        self.write("#said", self.scheme.text(self.message))
        self.write("#glossary", texts.glossary_text(desk.reviewer.mentions(string), self.scheme))
        self._draw_list()
        self._draw_typed()

    @on(TextArea.Changed)
    def _text_changed(self) -> None:
        if self.app.is_running and self.is_active:
            self._draw_typed()

    def _draw_typed(self) -> None:
        desk, string, unit = self.desk, self.string, self._typed()
        self.write("#source", texts.source_text(string, unit, self.scheme), layout=True)
        self.write("#problems", texts.findings_text(desk.problems(string, unit), unit, self.scheme))
        try:
            self.query_one(CardPreview).show(desk.cards(string, unit), desk.lang, self.session.pack)
        except DoomkitError as problem:
            self.write("#said", self.scheme.text((sentence(str(problem)), "bold red")))
        rows = (
            [f"icon {number}" for number in range(len(_ICON_KEYS))],
            ["next_open", "step 1", "step -1", "find", "review", "copy_source"],
            ["back", "language", "undo", "save", "quit", "panels", "commands", "help"],
        )
        self.query_one(KeyBar).show(*(self.offered(*row) for row in rows))

    def do_step(self, step: int) -> None:
        self._go_to((self.index + step) % len(self.desk.messages))

    def do_next_open(self) -> str:
        index = self.desk.next_open(self.index)
        self._go_to(self.index if index is None else index)
        return "Every string is translated." if index is None else ""

    def do_find(self) -> None:
        choices = texts.string_choices(self.desk.messages, self.desk.states)
        self.ask(Picker("Strings", choices, self.index), lambda c: self._go_to(c.value))

    def do_review(self) -> None:
        unit = self.desk.unit(self.string)
        self.desk.current().store(replace(unit, needs_review=not unit.needs_review, previous=None))

    def do_copy_source(self) -> None:
        forms = dict(zip(self._areas, self.string.forms(self.desk.lang), strict=False))
        area = self._typing_in()
        area.insert(self.string.source.of_form(forms[area]))

    def do_icon(self, number: int) -> None:
        self._typing_in().insert(f"[{self._icons()[number]}]")

    def do_language(self) -> None:
        choose_language(self, self._take)

    def do_base(self) -> None:
        self._take(
            TranslationDraft(self.session, self.desk.lang, with_base=not self.desk.with_base)
        )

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
        keys = [message.key for message in desk.messages]
        key = self.string.key
        self.desk, self.index = desk, keys.index(key) if key in keys else 0

    def _go_to(self, index: int) -> None:
        self.index = index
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

    def _typed(self) -> Unit:
        forms = zip(self.string.forms(self.desk.lang), self._areas, strict=False)
        typed = {form: area.text for form, area in forms}
        return self.desk.retyped(self.string, typed, self._notes.text)

    def _typing_in(self) -> TextArea:
        return next((area for area in self._areas if area.has_focus), self.view)

    def _icons(self) -> list[str]:
        string, icons = self.string, self.session.pack.icons
        in_source = [name for name in icon_names(string.source.text) if name in icons]
        return [] if string.marker.icons == "none" else list(dict.fromkeys([*in_source, *icons]))

    def _draw_list(self) -> None:
        panel, desk = self._list, self.desk
        if panel.is_stale([(m.key, m.source) for m in desk.messages], desk.states):
            panel.list(texts.string_choices(desk.messages, desk.states))
        if not panel.has_focus:
            panel.point_at(lambda choice: isinstance(choice, Choice) and choice.value == self.index)
