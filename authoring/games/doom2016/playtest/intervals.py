"""How sure a rate is, and whether two rates differ by more than chance."""

from collections import Counter
from collections.abc import Mapping
from math import sqrt
from typing import NamedTuple

_Z = 1.959963984540054  # 95% of a normal distribution lies within this many deviations
_CHANCE = 0.05


class WinRate(NamedTuple):
    """The games that the marines won, of those played. There is at least one game."""

    wins: int
    games: int

    @property
    def rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which also holds near 0% and 100%."""
        wins, games = self
        middle = (wins + _Z * _Z / 2) / (games + _Z * _Z)
        half = _Z * sqrt(wins * (games - wins) / games + _Z * _Z / 4) / (games + _Z * _Z)
        # Rounding must not move an end that is exact: a balance may begin at 0% or end at 100%.
        return middle - half if wins else 0.0, middle + half if wins < games else 1.0

    def is_clearly_above(self, other: "WinRate") -> bool:
        return self.interval[0] > other.interval[1]


class PairedWins(NamedTuple):
    """Seeds that were played in two versions, by where the marines won."""

    both: int
    only_new: int
    only_old: int
    neither: int

    @classmethod
    def of(cls, pairs: Counter[tuple[bool, bool]]) -> "PairedWins":
        """Each pair says whether they won in the new version, and in the old one."""
        return cls(pairs[True, True], pairs[True, False], pairs[False, True], pairs[False, False])

    @property
    def games(self) -> int:
        return sum(self)

    @property
    def new(self) -> WinRate:
        return WinRate(self.both + self.only_new, self.games)

    @property
    def old(self) -> WinRate:
        return WinRate(self.both + self.only_old, self.games)

    @property
    def difference(self) -> float:
        return (self.only_new - self.only_old) / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of the difference, by Bonett and Price."""
        size = self.games + 2
        gained, lost = (self.only_new + 1) / size, (self.only_old + 1) / size
        middle = gained - lost
        half = _Z * sqrt((gained + lost - middle * middle) / size)
        return max(middle - half, -1.0), min(middle + half, 1.0)

    @property
    def p_value(self) -> float:
        """McNemar's exact test: how often fair coins would split the changed games so unevenly."""
        changed, ways, tail = self.only_new + self.only_old, 1, 0
        for heads in range(min(self.only_new, self.only_old) + 1):
            tail += ways
            ways = ways * (changed - heads) // (heads + 1)
        return min(2 * tail / (1 << changed), 1.0)

    @property
    def is_more_than_chance(self) -> bool:
        return self.p_value < _CHANCE


def mean(counts: Mapping[int, int]) -> float:
    """Of values that are given with how often each came."""
    return sum(value * times for value, times in counts.items()) / sum(counts.values())


def median(counts: Mapping[int, int]) -> float:
    """A whole number, unless it lies between two."""
    total, seen, middle = sum(counts.values()), 0, 0
    for value, times in sorted(counts.items()):
        middle += sum(value for at in ((total - 1) // 2, total // 2) if seen <= at < seen + times)
        seen += times
    return middle / 2 if middle % 2 else middle // 2
