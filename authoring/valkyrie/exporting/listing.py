"""Writes a program down as sections and texts, as short as it can be."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence

from authoring.valkyrie.exporting.program import EventStep, JumpLabel, Program, Target, Tests
from authoring.valkyrie.exporting.text import ValueOf, marked_up
from authoring.valkyrie.format.scenario import EVENT_KINDS


def plain_name(text: str) -> str:
    """With only the letters that the app allows in a name."""
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return "_".join(re.findall("[A-Za-z0-9]+", letters))[:40]


class Listing:
    """The same program in another language gets the same names."""

    def __init__(self, program: Program) -> None:
        program.link()
        self.steps = _reachable(program.roots)
        read = {name for step in self.steps for name in _variables_read(step)}
        for step in self.steps:
            step.operations = [
                o for o in step.operations if o.variable in read or "$" in o.variable
            ]
        _join_steps(self.steps)
        self.steps = _reachable(program.roots)
        self.names: dict[EventStep, str] = {}
        taken = Counter[str]()
        for step in self.steps:
            name = "_".join(filter(None, (step.kind, plain_name(step.about))))
            taken[name.lower()] += 1
            self.names[step] = name + f"__{taken[name.lower()]}" * (taken[name.lower()] > 1)

    def section(self, step: EventStep) -> dict[str, str]:
        keys = {}
        if spot := step.spot:
            keys = {"xposition": f"{spot.x:g}", "yposition": f"{spot.y + 0:g}"}
            if spot.rotation and step.kind == "MPlace":
                keys["rotate"] = "true"
            elif spot.rotation:
                keys["rotation"] = str(spot.rotation)
        for key, value in step.keys.items():
            keys[key] = value if isinstance(value, str) else self._listed(value)
        if step.kind not in EVENT_KINDS:
            return keys
        optional = {
            "vartests": _formula(step.tests),
            "operations": " ".join(map(str, step.operations)),
            "add": self._listed(step.add),
            "remove": self._listed(step.remove),
            "display": "" if step.text else "false",
        }
        keys |= {key: value for key, value in optional.items() if value}
        keys["buttons"] = str(len(step.answers))
        for number, answer in enumerate(step.answers, start=1):
            keys[f"event{number}"] = self._listed(_steps(answer.target))
            if answer.tests:
                keys[f"event{number}Condition"] = _formula(answer.tests)
                keys[f"event{number}ConditionAction"] = "hide"
        return keys

    def texts(self) -> Iterator[tuple[str, str]]:
        for step, name in self.names.items():
            yield from ((f"{name}.{key}", marked_up(t)) for key, t in step.other_texts.items())
            if step.text:
                yield f"{name}.text", marked_up(step.text)
                for number, answer in enumerate(step.answers, start=1):
                    yield f"{name}.button{number}", marked_up([answer.label])

    def _listed(self, steps: Sequence[EventStep]) -> str:
        return " ".join(self.names[step] for step in dict.fromkeys(steps))


def _steps(target: Target) -> list[EventStep]:
    steps, waiting = [], list(reversed(target))
    while waiting:
        if isinstance(each := waiting.pop(), JumpLabel):
            waiting += reversed(each.target)
        else:
            steps.append(each)
    return steps


def _reachable(roots: Sequence[EventStep]) -> list[EventStep]:
    """In the order in which they run."""
    found: dict[EventStep, None] = {}
    waiting = list(reversed(roots))
    while waiting:
        if (step := waiting.pop()) not in found:
            found[step] = None
            named = (each for v in step.keys.values() if not isinstance(v, str) for each in v)
            following = (each for answer in step.answers for each in _steps(answer.target))
            waiting += reversed([*named, *following, *step.add, *step.remove])
    return list(dict.fromkeys([*roots, *found]))


def _variables_read(step: EventStep) -> Iterator[str]:
    for tests in (step.tests, *(answer.tests for answer in step.answers)):
        for test in (*tests.all_of, *tests.any_of):
            yield from (test.variable, str(test.value))
    yield from (str(operation.value) for operation in step.operations)
    yield from (span.variable for line in step.text for span in line if isinstance(span, ValueOf))


def _join_steps(steps: list[EventStep]) -> None:
    """A silent event takes in the one that it leads to, if nothing else leads there."""
    uses = Counter(each for s in steps for answer in s.answers for each in _steps(answer.target))
    gone: set[EventStep] = set()
    for step in steps:
        while step not in gone and step.kind == "Event" and not step.text and step.answers:
            following = _steps(step.answers[0].target)
            if (
                len(following) != 1
                or "randomevents" in step.keys
                or (after := following[0]) is step
            ):
                break
            is_fixed = after.tests or after.is_named or after.kind != "Event" or uses[after] > 1
            if is_fixed or not set(step.remove).isdisjoint(after.add):
                break
            gone.add(after)
            step.operations = [*step.operations, *after.operations]
            step.add, step.remove = [*step.add, *after.add], [*step.remove, *after.remove]
            step.text, step.answers, step.spot = after.text, after.answers, after.spot
            step.keys |= after.keys


def _formula(tests: Tests) -> str:
    """The app reads from left to right, so the tests of which one must pass come first."""
    pairs = [*(("OR", test) for test in tests.any_of), *(("AND", test) for test in tests.all_of)]
    words = [(f"VarTestsLogicalOperator:{joint}", f"VarOperation:{test}") for joint, test in pairs]
    return " ".join([word for pair in words for word in pair][1:])
