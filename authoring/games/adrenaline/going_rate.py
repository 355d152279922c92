"""What the base game charges, in cubes, for what a weapon does."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from authoring.games.adrenaline.firing import Firing


class Prices(NamedTuple):
    """The cubes for one of each."""

    base: Fraction
    damage: Fraction
    mark: Fraction
    to_others: Fraction
    """A damage or a mark to a further enemy."""
    reach: Fraction
    """All of the arena."""


@dataclass(frozen=True)
class GoingRate:
    prices: Prices
    leeway: Fraction
    """The most that a weapon of the base game is away from its rate."""

    def of(self, firing: Firing) -> Fraction | None:
        """None if its reach is unknown, or it does nothing that has a price."""
        if not (firing.reach and any(firing.to_one)):
            return None
        return _dot(self.prices, _amounts(firing))


def fitted(firings: Sequence[Firing]) -> GoingRate:
    """The prices that come nearest to these costs, by least squares."""
    rows = [_amounts(firing) for firing in firings]
    cubes = [Fraction(firing.cubes) for firing in firings]
    columns = list(zip(*rows, strict=True))
    equations = [[_dot(one, other) for other in (*columns, cubes)] for one in columns]
    for place in range(len(equations)):
        pivot = [each / equations[place][place] for each in equations[place]]
        equations = [
            [each - row[place] * part for each, part in zip(row, pivot, strict=True)]
            for row in equations
        ]
        equations[place] = pivot
    prices = Prices(*(row[-1] for row in equations))
    misses = (abs(cost - _dot(prices, row)) for cost, row in zip(cubes, rows, strict=True))
    return GoingRate(prices, max(misses))


def _amounts(firing: Firing) -> tuple[Fraction, ...]:
    """In the order of `Prices`."""
    to_others = sum(firing.to_all) - sum(firing.to_one)
    return tuple(map(Fraction, (1, *firing.to_one, to_others, firing.reach or 0)))


def _dot(one: Sequence[Fraction], other: Sequence[Fraction]) -> Fraction:
    return sum((a * b for a, b in zip(one, other, strict=True)), Fraction())
