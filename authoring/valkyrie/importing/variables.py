"""Works with variables of which only a range is known."""

import operator
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, TypeAlias

from authoring import limits
from authoring.phrases import quoted
from authoring.valkyrie.format.doom_pack import GROUPS, HEROES, ROUND
from authoring.valkyrie.format.ini import as_number
from authoring.valkyrie.format.scenario import Formula, VarOperation
from authoring.valkyrie.importing.deeds import Counting, Ranges

_FEW_VALUES = 12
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


class UndecidedError(Exception):
    """The answer differs below and from this value of a variable."""

    def __init__(self, variable: str, first_of_upper: int) -> None:
        self.variable, self.first_of_upper = variable, first_of_upper


class Amount(NamedTuple):
    """A number, plus what a variable was before the chain."""

    number: int
    variable: str = ""


Values: TypeAlias = Mapping[str, Amount | None]
"""The variables that a chain has changed. None is a value that cannot be known."""


def whole_ranges(operations: Iterable[VarOperation], squads: range) -> Ranges:
    """The values that each variable can have. One that nothing changes is left out, and is 0."""
    wholes = {ROUND: (1, limits.COUNT), HEROES: (squads[0], squads[-1]), GROUPS: (0, 1)}
    for variable, sign, value in operations:
        number = as_number(str(value)) if sign == "=" else None
        most = max(wholes.get(variable, (0, 0))[1], limits.COUNTER if number is None else number)
        if not variable.startswith("#"):
            wholes[variable] = 0, int(min(most, limits.COUNTER))
    return wholes


class Variables:
    """Each method raises UndecidedError if the ranges are too wide for an answer."""

    def __init__(self, ranges: Ranges) -> None:
        self._ranges = ranges

    def range_of(self, variable: str) -> tuple[int, int]:
        return self._ranges.get(variable, (0, 0))

    def operated(self, operation: VarOperation, values: Values) -> tuple[Counting | None, Values]:
        """With what a counter must do to follow, if it can."""
        variable, sign, text = operation
        old, by = self._value(variable, values), self._number(text, values)
        deed, new = None, None
        if by is not None and sign in ("+", "-"):
            deed = Counting(variable, by if sign == "+" else -by, is_relative=True)
            new = old and old._replace(number=old.number + deed.number)
        elif by is not None:
            number = by if sign == "=" else _worked_out(self._pinned(old), sign, by)
            if number is not None:
                deed, new = Counting(variable, number, is_relative=False), Amount(number)
        fits = deed and -limits.COUNTER * deed.is_relative <= deed.number <= limits.COUNTER
        return deed if fits else None, {**values, variable: new}

    def passes(self, formula: Formula, values: Values) -> bool:
        """From left to right. A test that cannot change the result is not made."""
        result, joint, outer = True, "AND", list[tuple[bool, str]]()
        for part in formula:
            if isinstance(part, VarOperation):
                if result == (joint == "AND"):
                    result = self._holds(part, values)
            elif part == "(":
                outer.append((result, joint))
                result, joint = True, "AND"
            elif part == ")" and outer:
                before, joint = outer.pop()
                result = (before and result) if joint == "AND" else (before or result)
            else:
                joint = part.upper()
        return result

    def _holds(self, test: VarOperation, values: Values) -> bool:
        left, right = self._value(test.variable, values), self._number(test.value, values)
        compare = _COMPARISONS.get(test.operator)
        if test.variable == GROUPS and right is not None and compare:
            # The app counts groups of demons, and we count figures. Only none is the same in both.
            answers = {compare(groups, right) for groups in range(1, limits.COUNTER)}
            compare = compare if len(answers) == 1 else None
        if left is None or right is None or compare is None:
            raise TooComplexError(f"a trigger cannot test {quoted(test)}")
        (least, most), wanted = self.range_of(left.variable), right - left.number
        for cut in (wanted, wanted + 1):
            if least < cut <= most and compare(cut - 1, wanted) != compare(cut, wanted):
                raise UndecidedError(left.variable, cut)
        return compare(least, wanted)

    def _value(self, variable: str, values: Values) -> Amount | None:
        if variable in values:
            return values[variable]
        is_unknown = variable.startswith("#") and variable not in self._ranges
        return None if is_unknown else Amount(0, variable)

    def _number(self, text: str | int, values: Values) -> int | None:
        if (number := as_number(str(text))) is None:
            return self._pinned(self._value(str(text), values))
        return int(number) if number.is_integer() else None

    def _pinned(self, value: Amount | None) -> int | None:
        """A variable with few values is cut until it has one."""
        if value is None or value.variable == GROUPS:
            return None
        least, most = self.range_of(value.variable)
        if 0 < most - least < _FEW_VALUES:
            raise UndecidedError(value.variable, least + 1)
        return value.number + least if least == most else None


def _worked_out(old: int | None, sign: str, by: int) -> int | None:
    if old is None or abs(old * by) > limits.COUNT**2:
        return None
    if sign == "*":
        return old * by
    if by and (sign == "%" or (sign == "/" and not old % by)):
        return old % by if sign == "%" else old // by
    return None
