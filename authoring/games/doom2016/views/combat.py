"""The damage that a DOOM 2016 attack gets past a defense."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import add

from authoring.analysis.dice import Distribution, distribution, rolled


@dataclass(frozen=True)
class Guard:
    """What the defender puts against the roll."""

    deck: Sequence[int | None] = ()
    """The shields on each card that could be revealed; None for a dodge."""
    shields: int = 0
    """Those that count whatever is revealed."""
    has_cover: bool = False


def damage_dealt(dice: Sequence[Sequence[int]], bonus: int, guard: Guard) -> Distribution:
    totals = rolled(dice, bonus, add)
    return distribution(
        (damage, ways * draws)
        for total, ways in totals.items()
        for damage, draws in _after_defense(total - guard.shields, guard)
    )


def _after_defense(total: int, guard: Guard) -> Iterator[tuple[int, int]]:
    """Each amount of damage with its weight. The weights add up to the same for every total."""
    deck = guard.deck or (0,)
    through = Counter(0 if card is None else max(total - card, 0) for card in deck)
    others = len(deck) - 1
    if not (guard.has_cover and others):
        yield from through.items()
        return
    whole = sum(damage * copies for damage, copies in through.items())
    for first, copies in through.items():
        # The defender has seen the roll, and redraws if the other cards are better on average.
        if whole - first < first * others:
            for second, more in through.items():
                yield second, copies * (more - (second == first))
        else:
            yield first, copies * others
