"""Typing in the numbers of one card, or of one set of cards."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Input, Static

from authoring.box.questions import SAME, CardQuestion
from authoring.box.unknowns import Unknown, oddities
from authoring.box.walk import Walk
from authoring.errors import DoomkitError
from authoring.phrases import sentence
from authoring.source.writing import as_read
from tui.box.steps import ALONG, Go, Stepper
from tui.themes import visible
from tui.widgets.actions import Action, KeyBar, bindings
from tui.widgets.dialogs import caption
from tui.widgets.panels import title_bar
from tui.work_screen import EVERYWHERE, Job, WorkScreen

_SECTIONS: dict[str, Sequence[Action]] = {
    "This card": (
        Action("enter", "enter,tab", "Next", "Take the answer, or leave it open, and go on"),
        Action("same", "", "Same", "Say that your card has what doomkit has (=)"),
        Action("move", "down", "Question below", "Go to the question below", (1,)),
        Action("move", "up,shift+tab", "Question above", "Go to the question above", (-1,)),
    ),
    "My box": ALONG,
    "The editor": [replace(a, keys=a.keys.removeprefix("question_mark,")) for a in EVERYWHERE],
}
_LONGEST_ANSWER = 500


class QuestionRow(Horizontal):
    """A question, its field, and what doomkit has."""

    def __init__(self, question: CardQuestion, text: str) -> None:
        super().__init__(classes="words" * question.is_words)
        self.question = question
        self.field = Input(visible(text), compact=True, max_length=_LONGEST_ANSWER)
        self.note = Static(classes="note")
        self.stored: object = None
        """The answer that the field was last filled from, or stored as."""
        self.at_first: object = None
        """The answer from before the typing that is now going on."""

    def compose(self) -> ComposeResult:
        yield caption(self.question.label, "label")
        yield self.field
        yield self.note

    def on_click(self) -> None:
        self.field.focus()

    def mistake(self) -> str:
        try:
            self.question.read(self.field.value)
        except DoomkitError as problem:
            return sentence(str(problem))
        return ""


class CardScreen(WorkScreen):
    """A field for each question. The fields start empty: what doomkit has stands beside them."""

    DEFAULT_CSS = """
    CardScreen {
        #about { height: 2; padding: 0 2; margin-top: 1; text-wrap: nowrap; }
        #questions { height: 1fr; padding: 0 2; }
        #unconfirmed { height: auto; max-height: 7; padding: 0 2; }
        .heading { text-style: bold; color: $accent; margin-top: 1; }
        .heading:first-child { margin-top: 0; }
        QuestionRow { height: 1; }
        QuestionRow .label { width: 19; }
        QuestionRow.current .label { text-style: bold; color: $accent; }
        QuestionRow Input { width: 1fr; max-width: 48; background: $panel; }
        QuestionRow Input:focus { background: $primary 22%; }
        QuestionRow .note { width: 1fr; padding-left: 1; }
        QuestionRow Static { text-wrap: nowrap; text-overflow: ellipsis; }
        &.-tall QuestionRow { margin-bottom: 1; }
        &.-tall.crowded QuestionRow { margin-bottom: 0; }
        &.-tall #questions { height: auto; max-height: 75%; }
        &.-short #about { margin-top: 0; }
    }
    """
    SECTIONS = _SECTIONS
    GUIDE = (
        ("", "Read each answer off your printed card, and type it. An empty field stays open."),
        ("=", "Your card has what doomkit has, which nobody had confirmed."),
    )
    BINDINGS = bindings(SECTIONS)
    AUTO_FOCUS = ""

    def __init__(self, walk: Walk, key: str, go: Go) -> None:
        self._walk, self._key = walk, key
        unknown = walk[key]
        self._rows: dict[CardQuestion, QuestionRow] = {}
        for question in unknown.questions:
            answer = unknown.given.get(question.path)
            text = walk.mistyped.get((key, question.path)) or question.write(answer)
            row = self._rows[question] = QuestionRow(question, text)
            row.stored = row.at_first = as_read(answer)
        self._row = self._rows[next(iter(unknown.open or unknown.asked))]
        super().__init__(walk.session, self._row.field)
        self._stepper = Stepper(self, walk, key, go)
        self._headings = {q.heading: caption(q.heading, "heading") for q in self._rows if q.heading}
        self._has_warned = False
        self.set_class(len(self._rows) > 12, "crowded")

    @property
    def path(self) -> Path | None:
        return None

    @property
    def unknown(self) -> Unknown:
        return self._walk[self._key]

    def compose(self) -> ComposeResult:
        yield title_bar()
        with Horizontal(id="middle"):
            with Vertical(id="left"):
                yield self._stepper.panel
            with Vertical(id="centre"):
                yield Static(id="about")
                with VerticalScroll(id="questions", can_focus=False):
                    headings = dict(self._headings)
                    for question, row in self._rows.items():
                        if heading := headings.pop(question.heading, None):
                            yield heading
                        yield row
                yield Static(id="unconfirmed")
                yield Static(id="status")
        yield KeyBar("keys")

    def on_mount(self) -> None:
        self._go_to(self._row)

    def job_for(self, action: Action) -> Job:
        return self._stepper.job_for(action) or super().job_for(action)

    def label_for(self, action: Action) -> str | None:
        return None if action.method == "same" and not self._row.question.bundled else action.label

    def explained(self, action: Action) -> str:
        return "" if action.method == "same" else action.help  # the guide has it, with its key

    def flush(self) -> None:
        """The editor also calls this while the owner types, so a mistake is not raised here."""
        row = self._row
        place = self._key, row.question.path
        self._walk.mistyped.pop(place, None)
        if row.mistake():
            self._walk.mistyped[place] = row.field.value
        # The 1 of a mistyped 1x is no answer, though it may have been stored on the way.
        text = row.question.write(row.at_first) if row.mistake() else row.field.value
        with suppress(DoomkitError):
            self._store(row, text)

    def redraw(self) -> None:
        unknown, scheme = self.unknown, self.scheme
        self._stepper.draw()
        why = f" · {unknown.why}" if unknown.why else ""
        about = (unknown.title, "bold"), (f"  {unknown.noun}{why}", "dim")
        self.write("#about", scheme.text(*about))
        for name, heading in self._headings.items():
            heading.display = any(question.heading == name for question in unknown.asked)
        for row in self._rows.values():
            self._draw_row(row, unknown)
        if self._row.question not in unknown.asked:
            self._go_to(self._rows[unknown.asked[-1]])
        question = self._row.question
        is_long = question.is_words and question.bundled
        has = [("Unconfirmed: ", "yellow"), (question.bundled, "")] if is_long else []
        self.write("#unconfirmed", scheme.text(*has), layout=True)
        offers_same = question.bundled and SAME not in question.notation.hint
        same = ", or = for what doomkit has" if offers_same else ""
        hint = f"Type {question.notation.hint}{same}.", "cyan"
        self.write("#status", scheme.text(self.message, "\n", hint))
        self.query_one(KeyBar).show(
            [replace(a, keys=a.keys or SAME) for a in self.offered("enter", "same", "move -1")],
            self.offered("skip", "previous"),
            self.offered("back", "undo", "redo", "save", "quit", "help"),
        )

    def do_enter(self) -> None:
        if self._row.mistake():
            self._row.field.select_all()  # so that it can simply be typed again
        self._store(self._row, self._row.field.value)
        unknown, questions = self.unknown, list(self._rows)
        below = questions[questions.index(self._row.question) + 1 :]
        if following := next((each for each in below if each in unknown.asked), None):
            return self._go_to(self._rows[following])
        if self._row.question.path in unknown.given and not self._has_warned:
            self._has_warned = True
            if oddity := next(oddities(unknown, self.session.pack), None):
                raise DoomkitError(f"{oddity}; look again, or press enter to go on")
        return self._stepper.do_skip()

    def do_same(self) -> None:
        with self.prevent(Input.Changed):
            self._row.field.value = SAME
        self.do_enter()

    def do_move(self, by: int) -> None:
        asked = self.unknown.asked
        place = asked.index(self._row.question) + by
        self._go_to(self._rows[asked[min(max(place, 0), len(asked) - 1)]])

    @on(Input.Changed)
    def _typed(self, event: Input.Changed) -> None:
        if event.value == SAME and event.input is self._row.field and self.is_active:
            self.attempt(self.do_enter)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        """The mouse may move the focus."""
        row = self.focused.parent if self.focused else None
        if isinstance(row, QuestionRow) and row is not self._row:
            self.attempt(self._go_to, row)

    def _go_to(self, row: QuestionRow) -> None:
        left, self._row, self.view = self._row, row, row.field
        if not left.mistake():
            left.field.value = visible(
                left.question.write(self.unknown.given.get(left.question.path))
            )
        row.at_first, row.display = row.stored, True
        self.set_focus(row.field)

    def _store(self, row: QuestionRow, text: str) -> None:
        value = row.question.read(text)
        if text != visible(row.question.write(row.stored)) and as_read(value) != row.stored:
            self._walk.answer(self._key, row.question.path, value, typing=True)
            row.stored = as_read(self.unknown.given.get(row.question.path))

    def _draw_row(self, row: QuestionRow, unknown: Unknown) -> None:
        question, answer = row.question, unknown.given.get(row.question.path)
        row.display = question in unknown.asked
        row.set_class(row is self._row, "current")
        if as_read(answer) != row.stored:  # by undo, or by another program
            row.stored = row.at_first = as_read(answer)
            row.field.value = visible(question.write(answer))
        if row is not self._row and row.mistake():
            note = "× not understood", "bold red"
        elif answer is not None:
            note = "√", "green"
        elif question.bundled:
            note = f"unconfirmed: {question.bundled}", "dim"
        else:
            note = "optional" * question.is_optional, "dim"
        if (text := self.scheme.text(note)) != row.note.content:
            row.note.update(text, layout=False)
