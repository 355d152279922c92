"""Puts the questions of a change to the author. The whole change is one step to undo."""

from collections.abc import Callable
from functools import partial

from authoring.editing.draft import Thing
from authoring.editing.map_editor import MapEditor
from authoring.editing.placing import Held
from authoring.editing.questions import Asking, MapQuestion, NoAnswerError, Question
from authoring.errors import DoomkitError
from authoring.grid import Edge, Space


class Interview:
    """A change that is cancelled, or that fails, leaves the map as it was."""

    def __init__(self, bench: MapEditor, label: str, asking: Asking[str]) -> None:
        self.bench, self._label, self._asking = bench, label, asking
        self._files = files = bench.session.files
        self._first, self._version = len(files.done), files.version
        self.question: Question | None = None
        """None once it is over."""
        self.outcome = ""
        bench.let_go()
        self.answer(None)

    @property
    def is_overtaken(self) -> bool:
        """Whether something else has changed the pack since the question was asked."""
        return self._files.version != self._version

    def answer(self, value: object) -> None:
        self._go_on(partial(self._asking.send, value))

    def cancel(self) -> None:
        """Goes back one step: it ends a stretch, or else the question."""
        if self.bench.anchor:
            self.bench.let_go()
            self._offer()
        else:
            self._go_on(partial(self._asking.throw, NoAnswerError()))

    def abandon(self) -> None:
        """Ends it. What it has done so far stays, since other steps may lie on top of that."""
        self._asking.close()
        self.question = None
        self.bench.let_go()

    # On the map

    @property
    def candidates(self) -> list[Thing]:
        question = self.question
        things = self.bench.visible(self.bench.draft.things)
        return list(filter(question.accepts, things)) if isinstance(question, MapQuestion) else []

    @property
    def picked(self) -> tuple[Thing, ...]:
        """What `pick` would take."""
        things = self.bench.selection.things if not self.bench.held else ()
        return tuple(thing for thing in things if thing in self.candidates)

    def point(self, space: Space, edge: Edge | None = None) -> None:
        if self.bench.anchor:
            self.bench.hover(space)
        else:
            self.bench.go_to(space, edge)
            self._offer(edge)

    def step(self, dx: int, dy: int) -> None:
        self.point((self.bench.cursor[0] + dx, self.bench.cursor[1] + dy))

    def stretch(self, dx: int, dy: int) -> None:
        held = self.bench.held
        if held and held.is_area and not self.bench.anchor:
            self.bench.start_stretching()
        self.step(dx, dy)

    def go_to_next(self) -> None:
        """To the next thing that can be picked."""
        bench, things = self.bench, self.candidates
        if not things:
            raise DoomkitError("the map has no such thing yet")
        group, index = bench.group, things.index(bench.pointed) if bench.pointed in things else -1
        bench.let_go()
        bench.select(things[(index + 1) % len(things)].path)
        bench.group = group

    def toggle(self) -> None:
        if self.bench.pointed not in self.candidates:
            raise DoomkitError("that cannot be picked here")
        self.bench.toggle()
        self._offer()

    def pick(self) -> None:
        bench, question = self.bench, self.question
        assert isinstance(question, MapQuestion)
        if self.picked:
            self.answer(self.picked)
        elif not question.new:
            raise DoomkitError("nothing here fits; n goes to the next thing that does")
        elif bench.held and bench.held.is_door and not bench.held.fit:
            raise DoomkitError("the map has no free doorway")
        elif bench.held.ghost.clashes if bench.held else bench.cursor not in bench.draft.standable:
            raise DoomkitError("it cannot stand there")
        elif bench.held:
            bench.put_down()
            self.answer(bench.selection.things)
        else:
            self.answer(())

    def _offer(self, edge: Edge | None = None) -> None:
        """Points at a thing that fits, or else holds a new one."""
        bench, question = self.bench, self.question
        if not isinstance(question, MapQuestion):
            return
        fitting = list(filter(question.accepts, bench.stack))
        bench.held = None
        if bench.pointed not in fitting:
            bench.pointed = next(iter(fitting), None)
        if len(question.new) == 1 and not (fitting or bench.group):
            held = Held.from_stamp(bench.draft, question.new[0], bench.cursor)
            bench.held = held.across(edge) or held.snapped(bench.cursor) or held

    def _go_on(self, resume: Callable[[], Question]) -> None:
        self.question, self.bench.held = None, None
        try:
            self.question = resume()
        except StopIteration as end:
            self.outcome = end.value
            self._files.join_last_steps(self._first, self._label)
        except (NoAnswerError, DoomkitError) as problem:
            self._files.drop_last_steps(self._first)
            self.outcome = "Cancelled; nothing has changed."
            if isinstance(problem, DoomkitError):
                raise
        finally:
            self._version, self.bench.group = self._files.version, None
            self.bench.catch_up()
            self.bench.let_go()
        self._offer()
