"""Dice and shuffles that are the same for one seed on every system."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

_T = TypeVar("_T")


class Luck:
    """Python promises the same numbers in every version only of `random`, so all rests on that."""

    def __init__(self, seed: int | str) -> None:
        self.fraction = Random(seed).random

    def pick(self, options: Sequence[_T]) -> _T:
        return options[int(self.fraction() * len(options))]

    def shuffle(self, items: list[_T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = int(self.fraction() * (last + 1))
            items[last], items[other] = items[other], items[last]

    def shuffled(self, items: Sequence[_T]) -> list[_T]:
        self.shuffle(copy := list(items))
        return copy
