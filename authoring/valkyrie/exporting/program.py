"""Builds the app's events. It has jumps and variables, but no calls and no `else`.

Code is built from its end: each method takes what comes next, and returns where to start.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from authoring.valkyrie.exporting.text import Line
from authoring.valkyrie.format.geometry import AppSpot
from authoring.valkyrie.format.scenario import VarOperation

Target: TypeAlias = tuple["EventStep | JumpLabel", ...]
"""The first of these whose tests pass is run. With none, the app waits for the players."""

_LONGEST_TARGET = 6


class Tests(NamedTuple):
    all_of: Sequence[VarOperation] = ()
    any_of: Sequence[VarOperation] = ()

    def __bool__(self) -> bool:
        return bool(self.all_of or self.any_of)


ALWAYS = Tests()


class DialogButton(NamedTuple):
    """A button. It is hidden while its tests fail."""

    label: Line
    target: Target
    tests: Tests = ALWAYS


@dataclass(eq=False)
class JumpLabel:
    """Stands for a target that is not built yet."""

    target: Target = ()


@dataclass(eq=False)
class EventStep:
    """A component. Without a text, it goes on by its first button and shows nothing."""

    about: str
    kind: str = "Event"
    text: Sequence[Line] = ()
    answers: list[DialogButton] = field(default_factory=list)
    tests: Tests = ALWAYS
    operations: Sequence[VarOperation] = ()
    add: Sequence["EventStep"] = ()
    remove: Sequence["EventStep"] = ()
    spot: AppSpot | None = None
    keys: dict[str, "str | Sequence[EventStep]"] = field(default_factory=dict)
    other_texts: dict[str, Sequence[Line]] = field(default_factory=dict)
    is_named: bool = False
    """True if it is never joined to the step before it, so that it keeps its name."""


def equals(variable: str, value: int | str) -> VarOperation:
    return VarOperation(variable, "==", value)


def assign(variable: str, value: int | str) -> VarOperation:
    return VarOperation(variable, "=", value)


@dataclass
class _Routine:
    entry: Target
    exit: JumpLabel
    callers: dict[Target, JumpLabel] = field(default_factory=dict)
    """By what each goes on with."""


class Program:
    def __init__(self, go_on: Line) -> None:
        """`go_on` is the label of a dialog's only button."""
        self.go_on, self.about = go_on, ""
        self.roots: list[EventStep] = []
        """The pieces, and the events that the app starts by itself."""
        self._routines: dict[str, _Routine] = {}

    def do(
        self,
        then: Target,
        *operations: VarOperation,
        add: Sequence[EventStep] = (),
        remove: Sequence[EventStep] = (),
    ) -> Target:
        if not (operations or add or remove):
            return then
        answers = [DialogButton(self.go_on, then)]
        return (
            EventStep(self.about, answers=answers, operations=operations, add=add, remove=remove),
        )

    def tell(self, text: Sequence[Line], then: Target, spot: AppSpot | None = None) -> Target:
        """The app moves its view to `spot`."""
        return self.ask(text, [DialogButton(self.go_on, then)], spot) if any(text) else then

    def ask(
        self, text: Sequence[Line], answers: list[DialogButton], spot: AppSpot | None = None
    ) -> Target:
        return (EventStep(self.about, text=text, answers=answers, spot=spot),)

    def when(self, tests: Tests | VarOperation, yes: Target, no: Target) -> Target:
        tests = Tests([tests]) if isinstance(tests, VarOperation) else tests
        if not tests or yes == no:
            return yes
        otherwise = no if len(no) < _LONGEST_TARGET else (self._jump(no),)
        return self._jump(yes, tests), *otherwise

    def by_chance(self, options: Sequence[tuple[Tests, Target]], otherwise: Target) -> Target:
        """One of the options whose tests pass."""
        steps = tuple(self._jump(target, tests) for tests, target in options)
        if len(steps) < 2:
            return *steps, *(otherwise if all(tests for tests, _ in options) else ())
        draw = self._jump(steps)
        draw.keys["randomevents"] = "true"
        for tests, _ in reversed(options):
            otherwise = self.when(tests, (draw,), otherwise)
        return otherwise

    def on(self, trigger: str, target: Target, tests: Tests = ALWAYS) -> None:
        self.roots.append(step := self._jump(target, tests))
        step.about, step.keys["trigger"] = f"on {trigger}", trigger

    def call(self, name: str, body: Callable[[Target], Target], then: Target) -> Target:
        """Shares code between callers. `body` is built once, and must not call itself."""
        if name not in self._routines:
            outer, self.about, exit = self.about, name, JumpLabel()
            self._routines[name], self.about = _Routine(body((exit,)), exit), outer
        routine = self._routines[name]
        if routine.entry == (routine.exit,):
            return then
        return (routine.callers.setdefault(then, JumpLabel()),)

    def link(self) -> None:
        """A routine with several callers gets a variable that says where to return to."""
        for number, (name, routine) in enumerate(self._routines.items(), start=1):
            self.about, variable = name, f"return_{number}"
            back: Target = ()
            for at, (then, site) in enumerate(routine.callers.items()):
                marks = [assign(variable, at)] * (len(routine.callers) > 1)
                site.target = self.do(routine.entry, *marks)
                back = self.when(equals(variable, at), then, back) if at else then
            routine.exit.target = back

    def each(self, builders: Iterable[Callable[[Target], Target]], then: Target) -> Target:
        """One after another."""
        for build in reversed(list(builders)):
            then = build(then)
        return then

    def _jump(self, target: Target, tests: Tests = ALWAYS) -> EventStep:
        return EventStep(self.about, answers=[DialogButton(self.go_on, target)], tests=tests)
