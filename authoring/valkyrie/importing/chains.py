"""Runs a chain of events without knowing the variables, to find what it does in each case.

When a test depends on a variable, the range of that variable is cut in two, and the chain is run
again for each half. So every case has plain ranges, as a trigger's `if` has.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeAlias

from authoring.phrases import quoted
from authoring.valkyrie.format.doom_pack import END, GROUPS, HEROES, MORALE, ROUND
from authoring.valkyrie.format.scenario import Button, Component, Formula, VarOperation
from authoring.valkyrie.importing.deeds import Case, Deed, Deeds, Ending, MapChange, Ranges, forked
from authoring.valkyrie.importing.flow import EventFlow
from authoring.valkyrie.importing.names import words_in
from authoring.valkyrie.importing.variables import (
    Amount,
    TooComplexError,
    UndecidedError,
    Values,
    Variables,
    whole_ranges,
)

Manner: TypeAlias = Literal["whole", "start", "first-way"]
"""`start` ends a way where it gets too complex. `first-way` never forks, and never gives up."""

_MOST_CASES, _MOST_STEPS, _STEPS_IN_ALL = 24, 5_000, 200_000
_MOST_FORKS, _MOST_ROLLS, _FIRST_TESTS = 40, 36, 2
_DIE = re.compile(r"#rand([1-9]\d?)")
_VICTORY = re.compile(r"\b(wins?|won|vi[ct]tor\w*|victoire|success|sieg|gewonnen)\b")
_DEFEAT = re.compile(r"\b(defeat\w*|los[est]+|fail\w*|game over|derrota|niederlage|sconfitta)\b")


@dataclass(frozen=True)
class _Way:
    """How far one way through a chain has got."""

    values: Values
    waiting: tuple[Component, ...]
    forks: int = 0
    is_after_a_frag: bool = False
    named_winner: str = ""
    """By the name of the last event that tells."""
    color: str = ""
    """Of the last button that was chosen."""

    @property
    def has_ended(self) -> bool:
        return self.values.get(END, Amount(0)) != Amount(0)

    @property
    def winner(self) -> str:
        return self.named_winner or {"green": "marines", "red": "invader"}.get(self.color, "")

    def through(self, event: Component) -> "_Way":
        words = " ".join(words_in(event.name)).lower()
        is_defeat = _DEFEAT.search(words) and not self.is_after_a_frag
        winner = "marines" if _VICTORY.search(words) else "invader" if is_defeat else ""
        return replace(self, named_winner=winner) if winner else self


class _Choice(NamedTuple):
    button: Button | None
    event: Component | None
    way: _Way


class Chains:
    def __init__(self, flow: EventFlow, mattering: set[Component | str], squads: range) -> None:
        self._flow, self._mattering = flow, mattering
        self._wholes = whole_ranges((op for e in flow.reached for op in e.operations), squads)
        self._variables, self._cuts = Variables({}), 0
        self._steps, self._all_steps, self._is_setup = 0, 0, False
        self._manner: Manner = "whole"

    def whole(self, variable: str) -> tuple[int, int]:
        """The values that it can have."""
        return self._wholes.get(variable, (0, 0))

    def cases(self, event: Component, known: Ranges, manner: Manner = "whole") -> list[Case]:
        """Raises TooComplexError."""
        found, waiting = list[Case](), [known]
        self._steps, self._is_setup, self._manner = 0, False, manner
        is_after_a_frag = event.section.get("trigger").startswith("Defeated")
        start = _Way({MORALE: None}, (event,), is_after_a_frag=is_after_a_frag)
        while waiting:
            ranges = waiting.pop()
            self._variables, self._cuts = Variables({**self._wholes, **ranges}), len(ranges)
            try:
                found.append(Case(ranges, self._go_on(start)))
            except UndecidedError as cut:
                (least, most), at = self._variables.range_of(cut.variable), cut.first_of_upper
                halves = (at, most), (least, at - 1)
                waiting += ({**ranges, cut.variable: half} for half in halves)
            if len(found) + len(waiting) > _MOST_CASES:
                raise TooComplexError("they have too many cases")
        return found

    def setup(self, marines: int, manner: Manner = "whole") -> Deeds:
        self._steps, self._is_setup, self._manner = 0, True, manner
        self._variables = Variables({GROUPS: (0, 0)})
        values = {HEROES: Amount(marines), MORALE: Amount(marines), ROUND: Amount(1)}
        return self._go_on(_Way(values, tuple(self._flow.triggered.get("EventStart", ()))))

    def _go_on(self, way: _Way, event: Component | None = None) -> Deeds:
        deeds: list[Deed] = []
        try:
            self._follow(way, event, deeds)
        except (TooComplexError, UndecidedError) as problem:
            may_cut = self._manner == "start" and self._cuts < _FIRST_TESTS
            if self._manner == "whole" or (may_cut and isinstance(problem, UndecidedError)):
                raise
        return tuple(deeds)

    def _follow(self, way: _Way, event: Component | None, deeds: list[Deed]) -> None:
        while event or way.waiting:
            self._count_a_step(way)
            if event is None:
                event, way = way.waiting[0], replace(way, waiting=way.waiting[1:])
                if not (event in self._mattering and self._passes(event.tests, way)):
                    event = None
                    continue
            rolls = self._operate(event, way.through(event))
            if len(rolls) > 1:
                changes = tuple(self._changes(event))
                deeds += forked(tuple(d + changes + self._after(event, w) for d, w in rolls))
                return
            done, way = rolls[0]
            deeds += (*done, *self._changes(event))
            if way.has_ended or len(choices := self._choices(event, way)) > 1:
                deeds += self._after(event, way)
                return
            _, event, way = choices[0]

    def _count_a_step(self, way: _Way) -> None:
        self._steps, self._all_steps = self._steps + 1, self._all_steps + 1
        if self._steps > _MOST_STEPS or way.forks > _MOST_FORKS or self._all_steps > _STEPS_IN_ALL:
            raise TooComplexError("they can repeat, or have too many ways")

    def _changes(self, event: Component) -> Iterator[MapChange]:
        yield from [MapChange(event, True)] * (event.kind == "Spawn")
        yield from (MapChange(each, True) for each in self._flow.added(event))
        yield from (MapChange(each, False) for each in self._flow.removed(event))

    def _after(self, event: Component, way: _Way) -> Deeds:
        if way.has_ended:
            return (Ending(way.winner),)
        by_button: dict[Button | None, list[Deeds]] = {}
        for button, following, after in self._choices(event, replace(way, forks=way.forks + 1)):
            by_button.setdefault(button, []).append(self._go_on(after, following))
        keys = tuple(f"{event.name}.button{button.number}" for button in by_button if button)
        return forked(tuple(forked(tuple(ways)) for ways in by_button.values()), keys)

    def _choices(self, event: Component, way: _Way) -> list[_Choice]:
        """Each button that can be pressed, with each event that it can lead to."""
        choices = list[_Choice]()
        buttons = event.buttons if self._any_matters(event.following) else []
        for button in (each for each in buttons if self._passes(each.condition, way)):
            color = event.section.get(f"buttoncolor{button.number}").lower() * (len(buttons) > 1)
            after = replace(way, color=color or way.color)
            listed = self._flow.events(button.events) if self._any_matters(button.events) else []
            passing = (each for each in listed if self._passes(each.tests, way))
            picks = [*passing] if event.section.flag("randomevents") else [next(passing, None)]
            for pick in picks or [None]:
                choices.append(_Choice(button, pick if pick in self._mattering else None, after))
            if not event.is_shown:
                break
        return choices[: 1 if self._manner == "first-way" else None] or [_Choice(None, None, way)]

    def _any_matters(self, names: Sequence[str]) -> bool:
        return not self._mattering.isdisjoint(self._flow.events(names))

    def _passes(self, formula: Formula, way: _Way) -> bool:
        try:
            return self._variables.passes(formula, way.values)
        except TooComplexError:
            if self._manner == "first-way":
                return False
            raise

    def _operate(self, event: Component, way: _Way) -> list[tuple[Deeds, _Way]]:
        """One result for each roll of its dice."""
        if event.kind == "Spawn":
            way = replace(way, values={**way.values, GROUPS: Amount(1)})
        results: list[tuple[Deeds, _Way]] = [((), way)]
        for operation in event.operations:
            if operation.variable in self._mattering and not operation.variable.startswith("#"):
                die = _DIE.fullmatch(str(operation.value))
                sides = 1 if not die or self._manner == "first-way" else int(die[1])
                if sides * len(results) > _MOST_ROLLS:
                    raise TooComplexError("they roll too many dice")
                rolls = [
                    operation._replace(value=n + 1) if die else operation for n in range(sides)
                ]
                results = [self._counted(roll, *result) for result in results for roll in rolls]
        return results

    def _counted(self, operation: VarOperation, deeds: Deeds, way: _Way) -> tuple[Deeds, _Way]:
        deed, values = self._variables.operated(operation, way.values)
        if raised := self._flow.raised_by(operation.variable):
            waiting = (*raised, *way.waiting) if deed and deed.number > 0 else way.waiting
            return deeds, replace(way, waiting=waiting)
        if deed is None and not self._is_setup:
            raise TooComplexError(f"a counter cannot follow {quoted(operation)}")
        is_counter = deed and operation.variable != END
        return (*deeds, deed) if deed and is_counter else deeds, replace(way, values=values)
