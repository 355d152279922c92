"""What a roll of DOOM 2004 dice comes to."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import prod

from authoring.analysis.dice import Distribution, distribution, rolled
from authoring.errors import DoomkitError
from authoring.games.doom2004.model.cards import DieFace

_MOST_TOTALS = 20_000


@dataclass(frozen=True)
class Roll:
    damage: Distribution
    """An attack that fails counts as 0."""
    miss: Fraction
    """Some die shows a miss."""
    short: Fraction
    """None does, but the range falls short."""
    ammo: Fraction
    """Some die shows ammo, hit or miss."""


def roll(dice: Sequence[Sequence[DieFace]], range_needed: int, bonus: int) -> Roll:
    needed = max(range_needed, 0)
    ranges, damages = (
        sum(max(getattr(face, field) for face in die) for die in dice)
        for field in ("range", "damage")
    )
    if (min(ranges, needed) + 1) * (damages + 1) > _MOST_TOTALS:
        raise DoomkitError(f"these dice are past the limit of {_MOST_TOTALS:,} different totals")

    def add(one: tuple[int, int], other: tuple[int, int]) -> tuple[int, int]:
        return min(one[0] + other[0], needed), one[1] + other[1]

    sound = ([(face.range, face.damage) for face in die if not face.miss] for die in dice)
    totals, ways = rolled(sound, (0, 0), add), prod(map(len, dice))
    hits = [(max(damage + bonus, 0), n) for (far, damage), n in totals.items() if far >= needed]
    hitting = sum(n for _, n in hits)
    return Roll(
        distribution([*hits, (0, ways - hitting)]),
        1 - Fraction(totals.total(), ways),
        Fraction(totals.total() - hitting, ways),
        1 - Fraction(prod(sum(not face.ammo for face in die) for die in dice), ways),
    )
