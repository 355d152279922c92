"""Runs a chain of events without knowing the variables, to find what it does in each case.

When a test depends on a variable, the range of that variable is cut in two, and the chain is run
again for each half. So every case has plain ranges, as a trigger's `if` has.
"""

import operator
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple, TypeAlias

from authoring import limits
from authoring.phrases import quoted
from authoring.valkyrie.format.doom_pack import END, GROUPS, HEROES, MORALE, ROUND
from authoring.valkyrie.format.ini import as_number
from authoring.valkyrie.format.scenario import Button, Component, Formula, Operation
from authoring.valkyrie.importing.flow import EventFlow
from authoring.valkyrie.importing.names import words_in

_MOST_CASES, _MOST_STEPS, _LONGEST_CHAIN, _LARGEST_DIE = 24, 5_000, 250, 12
_STEPS_IN_ALL = 300_000
_VICTORY = re.compile(r"\b(wins?|won|vi[ct]tor\w*|victoire|success|sieg|gewonnen)\b")
_DEFEAT = re.compile(r"\b(defeat\w*|los[est]+|fail\w*|game over|derrota|niederlage|sconfitta)\b")
_COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class TooComplexError(Exception):
    """Its text ends the sentence "Some chains are no triggers, since ..."."""


class Change(NamedTuple):
    """A component is added or removed, or a spawn runs."""

    component: Component
    is_added: bool


class Counting(NamedTuple):
    variable: str
    number: int
    is_relative: bool


class Ending(NamedTuple):
    winner: str
    """Empty if nothing tells. The app itself knows only that the game ends."""


class Fork(NamedTuple):
    ways: tuple["Deeds", ...]
    buttons: tuple[str, ...] = ()
    """The keys of their texts. With none, chance picks."""


Deed: TypeAlias = Change | Counting | Ending | Fork
Deeds: TypeAlias = tuple[Deed, ...]
Ranges: TypeAlias = Mapping[str, tuple[int, int]]


class Case(NamedTuple):
    ranges: Ranges
    """Of the variables before the chain. One that is left out may have any value."""
    deeds: Deeds


class _Value(NamedTuple):
    """A number, plus what a variable was before the chain."""

    number: int
    variable: str = ""


class _CutError(Exception):
    def __init__(self, variable: str, first_of_upper: int) -> None:
        self.variable, self.first_of_upper = variable, first_of_upper


@dataclass(frozen=True)
class _Course:
    """How far one way through a chain has got."""

    values: Mapping[str, _Value | None]
    """None for a value that cannot be known."""
    waiting: tuple[Component, ...] = ()
    path: tuple[Component, ...] = ()
    color: str = ""


class Chains:
    def __init__(self, flow: EventFlow, mattering: set[Component | str], squads: range) -> None:
        self._flow, self._mattering = flow, mattering
        self._wholes = {ROUND: (1, limits.COUNT), HEROES: (squads[0], squads[-1]), GROUPS: (0, 1)}
        assigned: dict[str, list[float | None]] = {}
        for variable, sign, value in (op for event in flow.reached for op in event.operations):
            number = as_number(str(value)) if sign == "=" else None
            assigned.setdefault(variable, []).append(number)
        for name, numbers in assigned.items():
            known = [int(each) for each in numbers if each is not None]
            most = max(0, *known) if len(known) == len(numbers) else limits.COUNTER
            self._wholes.setdefault(name, (0, min(most, limits.COUNTER)))
        self._ranges: Ranges = {}
        self._steps, self._all_steps, self._is_setup, self._takes_first = 0, 0, False, False

    def whole(self, variable: str) -> tuple[int, int]:
        """The values that it can have."""
        return self._wholes.get(variable, (0, 0))

    def cases(self, events: Sequence[Component], known: Ranges) -> list[Case]:
        """Raises TooComplexError."""
        found, waiting, self._steps = list[Case](), [known], 0
        self._is_setup = self._takes_first = False
        while waiting:
            self._ranges = ranges = waiting.pop()
            try:
                found.append(Case(ranges, self._go_on(_Course({MORALE: None}, tuple(events)))))
            except _CutError as cut:
                (least, most), at = self._range(cut.variable), cut.first_of_upper
                waiting += (
                    {**ranges, cut.variable: half} for half in ((at, most), (least, at - 1))
                )
            if len(found) + len(waiting) > _MOST_CASES:
                raise TooComplexError("they have too many cases")
        return found

    def setup(self, marines: int, *, takes_first: bool = False) -> Deeds:
        """With `takes_first`, each choice takes its first way, and an unknown test fails."""
        self._steps, self._is_setup, self._takes_first, self._ranges = 0, True, takes_first, {}
        values = {HEROES: _Value(marines), MORALE: _Value(marines), ROUND: _Value(1)}
        return self._go_on(_Course(values, tuple(self._flow.triggered.get("EventStart", ()))))

    # Events

    def _go_on(self, course: _Course, event: Component | None = None) -> Deeds:
        deeds: list[Deed] = []
        while event or course.waiting:
            if event is None:
                event, course = course.waiting[0], replace(course, waiting=course.waiting[1:])
                if not (event in self._mattering and self._passes(event.tests, course)):
                    event = None
                    continue
            if not self._may_run(event, course):
                break
            ways = self._operate(event, replace(course, path=(*course.path, event)))
            if len(ways) > 1:
                rolled = (done + self._after(event, after) for done, after in ways)
                return (*deeds, *_forked(tuple(rolled)))
            done, course = ways[0]
            deeds += done
            following = self._choices(event, course)
            if course.values.get(END, _Value(0)) != _Value(0) or len(following) != 1:
                return (*deeds, *self._after(event, course))
            deeds += self._changes(event)
            _, event, course = following[0]
        return tuple(deeds)

    def _may_run(self, event: Component, course: _Course) -> bool:
        self._steps, self._all_steps = self._steps + 1, self._all_steps + 1
        is_long = len(course.path) > _LONGEST_CHAIN * (1 + 10 * self._takes_first)
        if is_long or self._steps > _MOST_STEPS or self._all_steps > _STEPS_IN_ALL:
            if self._takes_first:
                return False
            is_loop = course.path.count(event) > 1
            raise TooComplexError("they can repeat" if is_loop else "they have too many ways")
        return True

    def _changes(self, event: Component) -> Iterator[Change]:
        yield from [Change(event, True)] * (event.kind == "Spawn")
        yield from (Change(each, True) for each in self._flow.added(event))
        yield from (Change(each, False) for each in self._flow.removed(event))

    def _after(self, event: Component, course: _Course) -> Deeds:
        """All that follows the event's operations."""
        if course.values.get(END, _Value(0)) != _Value(0):
            return *self._changes(event), Ending(_winner(course))
        by_button: dict[Button | None, list[Deeds]] = {}
        for button, following, after in self._choices(event, course):
            by_button.setdefault(button, []).append(self._go_on(after, following))
        ways = tuple(_forked(tuple(each)) for each in by_button.values())
        keys = tuple(f"{event.name}.button{button.number}" for button in by_button if button)
        return *self._changes(event), *_forked(ways, keys)

    def _choices(
        self, event: Component, course: _Course
    ) -> list[tuple[Button | None, Component | None, _Course]]:
        """Each button that can be pressed, with each event that it can lead to."""
        choices: list[tuple[Button | None, Component | None, _Course]] = []
        buttons = (
            event.buttons
            if not self._mattering.isdisjoint(self._flow.events(event.following))
            else []
        )
        for button in (each for each in buttons if self._passes(each.condition, course)):
            color = event.section.get(f"buttoncolor{button.number}") if len(buttons) > 1 else ""
            after, listed = (
                replace(course, color=color or course.color),
                self._flow.events(button.events),
            )
            listed = [] if self._mattering.isdisjoint(listed) else listed
            passing = (each for each in listed if self._passes(each.tests, course))
            picks = list(passing) if event.section.flag("randomevents") else [next(passing, None)]
            choices += (
                (button, e if e in self._mattering else None, after) for e in picks or [None]
            )
            if not event.is_shown:
                break
        return choices[: 1 if self._takes_first else None] or [(None, None, course)]

    # Variables

    def _operate(self, event: Component, course: _Course) -> list[tuple[Deeds, _Course]]:
        """More than one way if it rolls a die."""
        ways: list[tuple[Deeds, _Course]] = [((), course)]
        for variable, sign, text in event.operations:
            if variable in self._mattering and not variable.startswith("#"):
                die = re.fullmatch(r"#rand(\d\d?)", str(text))
                rolls = (
                    range(1, int(die[1]) + 1) if die and 0 < int(die[1]) <= _LARGEST_DIE else [text]
                )
                ways = [
                    (deeds + more, after)
                    for deeds, before in ways
                    for roll in rolls[: 1 if self._takes_first else None]
                    for more, after in [self._counted(Operation(variable, sign, roll), before)]
                ]
                if len(ways) > _LARGEST_DIE**2:
                    raise TooComplexError("they roll too many dice")
        if event.kind == "Spawn":
            return [
                (deeds, replace(c, values={**c.values, GROUPS: _Value(1)})) for deeds, c in ways
            ]
        return ways

    def _counted(self, operation: Operation, course: _Course) -> tuple[Deeds, _Course]:
        variable, sign, text = operation
        old, by, new = self._value(variable, course), self._operand(text, course), None
        if by and by.variable:
            by = self._pinned(by)
        if raised := self._flow.raised_by(variable):
            is_raised = by and by.number > 0 and sign in "=+"
            return (), replace(course, waiting=(*(raised if is_raised else ()), *course.waiting))
        deed = None
        if by and sign in ("+", "-"):
            deed = Counting(variable, by.number if sign == "+" else -by.number, is_relative=True)
            new = old and old._replace(number=old.number + deed.number)
        elif by and (
            new := by if sign == "=" else _worked_out(old and self._pinned(old), sign, by)
        ):
            deed = Counting(variable, new.number, is_relative=False)
        course = replace(course, values={**course.values, variable: new})
        if deed and -limits.COUNTER * deed.is_relative <= deed.number <= limits.COUNTER:
            return (deed,) * (variable != END), course
        if self._is_setup:
            return (), course
        raise TooComplexError(f"a counter cannot follow {quoted(operation)}")

    def _pinned(self, value: _Value) -> _Value | None:
        """As a plain number. A variable with few values is cut until it has one."""
        least, most = self._range(value.variable) if value.variable else (0, 0)
        if 0 < most - least < _MOST_CASES // 2 and value.variable != GROUPS:
            raise _CutError(value.variable, least + 1)
        return _Value(value.number + least) if least == most else None

    def _value(self, variable: str, course: _Course) -> _Value | None:
        if variable in course.values:
            return course.values[variable]
        if variable.startswith("#") and variable not in self._wholes:
            return None
        return _Value(0, "" if self._is_setup else variable)

    def _operand(self, text: str | int, course: _Course) -> _Value | None:
        if (number := as_number(str(text))) is None:
            return self._value(str(text), course)
        return _Value(int(number)) if number.is_integer() else None

    def _range(self, variable: str) -> tuple[int, int]:
        return self._ranges.get(variable) or self.whole(variable)

    def _passes(self, formula: Formula, course: _Course) -> bool:
        """From left to right. A test that cannot change the result is not made."""
        result, joint, outer = True, "AND", list[tuple[bool, str]]()
        for part in formula:
            if isinstance(part, Operation):
                if result == (joint == "AND"):
                    result = self._holds(part, course)
            elif part == "(":
                outer.append((result, joint))
                result, joint = True, "AND"
            elif part == ")" and outer:
                before, joint = outer.pop()
                result = (before and result) if joint == "AND" else (before or result)
            else:
                joint = part.upper()
        return result

    def _holds(self, test: Operation, course: _Course) -> bool:
        left, right = self._value(test.variable, course), self._operand(test.value, course)
        right, compare = right and self._pinned(right), _COMPARISONS.get(test.operator)
        if test.variable == GROUPS and right and compare:
            # The app counts groups of demons, and we count figures. Only none is the same in both.
            answers = {compare(groups, right.number) for groups in range(1, limits.COUNTER)}
            compare = compare if len(answers) == 1 else None
        if not (left and right and compare):
            if self._takes_first:
                return False
            raise TooComplexError(f"a trigger cannot test {quoted(test)}")
        least, most = self._range(left.variable) if left.variable else (0, 0)
        wanted = right.number - left.number
        for cut in (wanted, wanted + 1):
            if least < cut <= most and compare(cut - 1, wanted) != compare(cut, wanted):
                raise _CutError(left.variable, cut)
        return compare(least, wanted)


def _winner(course: _Course) -> str:
    """By the names of the events, the last first; else by the color of the last button."""
    for event in reversed(course.path):
        words = " ".join(words_in(event.name)).lower()
        if _VICTORY.search(words):
            return "marines"
        if _DEFEAT.search(words) and not course.path[0].section.get("trigger").startswith(
            "Defeated"
        ):
            return "invader"
    return {"green": "marines", "red": "invader"}.get(course.color.lower(), "")


def _worked_out(old: _Value | None, sign: str, by: _Value) -> _Value | None:
    if old and sign == "*":
        return _Value(old.number * by.number)
    if old and by.number and (sign == "%" or (sign == "/" and not old.number % by.number)):
        return _Value(old.number % by.number if sign == "%" else old.number // by.number)
    return None


def _forked(ways: tuple[Deeds, ...], buttons: tuple[str, ...] = ()) -> Deeds:
    """What all ways start or end with is taken out of the fork."""
    if len({*ways}) == 1:
        return ways[0]
    head = _common_start(ways)
    tail = _common_start([way[len(head) :][::-1] for way in ways])[::-1]
    rests = tuple(way[len(head) : len(way) - len(tail)] for way in ways)
    return *head, Fork(rests, buttons), *tail


def _common_start(ways: Sequence[Deeds]) -> Deeds:
    alike = takewhile(lambda deeds: len({*deeds}) == 1, zip(*ways, strict=False))
    return tuple(deeds[0] for deeds in alike)


def kept(deeds: Deeds, keeps: Callable[[Deed], bool]) -> Deeds:
    """Also inside forks."""
    found: list[Deed] = []
    for deed in deeds:
        if isinstance(deed, Fork):
            found += _forked(tuple(kept(way, keeps) for way in deed.ways), deed.buttons)
        elif keeps(deed):
            found.append(deed)
    return tuple(found)


def lists_in(deeds: Deeds) -> Iterator[Deeds]:
    """The list itself, and each one inside a fork."""
    yield deeds
    for fork in (deed for deed in deeds if isinstance(deed, Fork)):
        yield from (inner for way in fork.ways for inner in lists_in(way))


def all_in(deeds: Deeds) -> Iterator[Deed]:
    return (deed for each in lists_in(deeds) for deed in each)
