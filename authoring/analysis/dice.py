"""Exact chances. An outcome's weight is the number of equally likely ways in which it happens."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from typing import TypeAlias, TypeVar

_Outcome = TypeVar("_Outcome", bound=Hashable)
Distribution: TypeAlias = Mapping[int, Fraction]
"""The chance of each amount that can come about, least first."""


def rolled(
    dice: Iterable[Iterable[_Outcome]],
    nothing: _Outcome,
    add: Callable[[_Outcome, _Outcome], _Outcome],
) -> Counter[_Outcome]:
    """The weight of each total of some dice, each given by its faces."""
    totals = Counter([nothing])
    for faces in map(Counter, dice):
        so_far, totals = totals, Counter()
        for total, ways in so_far.items():
            for face, copies in faces.items():
                totals[add(total, face)] += ways * copies
    return totals


def distribution(weighted: Iterable[tuple[int, int | Fraction]]) -> Distribution:
    """From amounts with their weights. An amount may come more than once."""
    weights: defaultdict[int, int | Fraction] = defaultdict(int)
    for amount, weight in weighted:
        weights[amount] += weight
    whole = sum(weights.values())
    return {amount: Fraction(weight, whole) for amount, weight in sorted(weights.items()) if weight}


def at_least(chances: Distribution, amount: int) -> Fraction:
    return sum((chance for found, chance in chances.items() if found >= amount), Fraction())


def mean(chances: Distribution) -> Fraction:
    return sum((amount * chance for amount, chance in chances.items()), Fraction())
