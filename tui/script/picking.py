"""Shows the questions of an interview: in dialogs, and on the map."""

from functools import partial
from typing import Any

from authoring.editing.interview import Interview
from authoring.editing.questions import MapQuestion, Menu, TextQuestion
from authoring.errors import DoomkitError
from authoring.grid import Space
from authoring.render.picture import Highlight, Overlay, Tone
from tui.script.mode import MapMode
from tui.widgets.dialogs import Choice, MenuPicker, Prompt
from tui.widgets.map_view import MapView
from tui.work_screen import Job, WorkScreen

_CANDIDATE = Highlight(Tone.GOOD)


class PickingMode(MapMode):
    keys = ("pick", "pick_next", "pick_more", "back")

    def __init__(self, screen: WorkScreen, interview: Interview) -> None:
        self._screen, self._interview, self._bench = screen, interview, interview.bench
        self._pressed_at: Space | None = None
        self.jobs = {
            "step": interview.step,
            "push": interview.stretch,
            "pick": partial(self._then_ask, interview.pick),
            "pick_next": interview.go_to_next,
            "pick_more": interview.toggle,
            "back": partial(self._then_ask, interview.cancel),
        }

    @property
    def is_over(self) -> bool:
        if self._interview.question and self._interview.is_overtaken:
            self._interview.abandon()
        return self._interview.question is None

    def give_way(self) -> None:
        raise DoomkitError("pick on the map first, or press esc")

    def ask(self) -> str:
        """Opens the dialog for the next question. At the end, it tells the outcome."""
        question, push = self._interview.question, self._screen.app.push_screen
        if isinstance(question, Menu):
            choices = [Choice(i.value, i.label, i.note, i.group) for i in question.items]
            push(
                MenuPicker(question.heading, choices, question.first, question.cancel), self._chosen
            )
        elif isinstance(question, TextQuestion):
            heading, text, value = question.heading, question.text, question.value
            push(Prompt(heading, text, value, may_be_empty=question.may_be_empty), self._typed)
        return "" if question else self._interview.outcome

    def _chosen(self, choice: Choice[Any] | None) -> None:
        job = partial(self._interview.answer, choice.value) if choice else self._interview.cancel
        self._screen.attempt(self._then_ask, job)

    def _typed(self, text: str | None) -> None:
        self._chosen(None if text is None else Choice(text, text))

    def _then_ask(self, job: Job) -> str:
        if self.is_over:
            raise DoomkitError("the pack has changed meanwhile; start again")
        job()
        return self.ask()

    @property
    def overlay(self) -> Overlay:
        """Where tiles can be picked, every space would be marked, so they are left out."""
        things = [t for t in self._interview.candidates if not self._bench.draft.is_tile(t)]
        spaces = {at: _CANDIDATE for thing in things if not thing.edges for at in thing.spaces}
        edges = frozenset(edge for thing in things for edge in thing.edges)
        legend = ((_CANDIDATE, "can be picked"),) * bool(things)
        return Overlay(spaces, legend, edges=edges, edge_tone=Tone.GOOD)

    def lines(self) -> list[tuple[str, str]]:
        question, held = self._interview.question, self._bench.held
        if not isinstance(question, MapQuestion):
            return []
        prompt = question.prompt + ", or a place for a new one" * bool(question.new)
        if picked := self._interview.picked:
            hint = f"Enter or a click picks {picked[0].label if len(picked) == 1 else 'these'}."
        elif held and held.is_area:
            hint = "Drag out a new zone, or stretch it with shift+arrows and press enter."
        elif question.new:
            hint = f"Enter or a click puts down a new {held.label if held else 'one'}."
        else:
            hint = "Nothing here fits. Press n to go to a piece that does."
        return [(f"{prompt}.", "bold accent"), (hint, "cyan")]

    def job_for(self, event: MapView.Pointed) -> Job | None:
        interview, spot = self._interview, event.spot
        if event.how == "hover":
            return partial(interview.point, spot.space, spot.edge)
        if event.how == "press":
            return partial(self._press, event)
        if event.how == "drag" and self._bench.anchor:
            return partial(interview.point, spot.space)
        if event.how == "release" and self._pressed_at:
            self._pressed_at = None
            return partial(self._then_ask, interview.pick)
        return None

    def _press(self, event: MapView.Pointed) -> None:
        interview, bench = self._interview, self._bench
        interview.point(event.spot.space, event.spot.edge)
        # The last piece of several is clicked without shift.
        if event.adds or (bench.group and bench.pointed and bench.pointed not in interview.picked):
            interview.toggle()
        elif bench.held and bench.held.is_area and not bench.anchor:
            bench.start_stretching()
        self._pressed_at = None if event.adds else event.spot.space
