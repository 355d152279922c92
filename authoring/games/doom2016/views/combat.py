"""The damage that a DOOM 2016 attack gets past a defense, when both players choose well."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from math import comb, prod
from operator import add
from typing import NamedTuple, TypeAlias

from authoring.analysis.dice import Distribution, distribution, rolled
from authoring.budget import Budget
from authoring.errors import SearchTooLongError

MOST_STEPS = 600_000
MOST_RETRIES = 12
_DODGE = -1
_Faces: TypeAlias = tuple[int, ...]


@dataclass(frozen=True)
class Guard:
    """What the defender puts against the roll."""

    deck: Sequence[int | None] = ()
    """The shields on each card that could be revealed; None for a dodge."""
    shields: int = 0
    """Those that count whatever is revealed. It is below 0 if the attack pierces more."""
    has_cover: bool = False


@dataclass(frozen=True)
class Retry:
    """A chance to reroll dice or to redraw the defense card, once both have been seen."""

    by_attacker: bool
    dice: int | None = None
    """The most dice to reroll; None for a redraw."""
    is_forced: bool = False


class _Stage(NamedTuple):
    """How far an attack has got. It forgets what no later retry can ask for."""

    retries: int
    """How many are behind it."""
    total: int
    """The damage of the dice that are no longer in `faces`."""
    faces: tuple[_Faces, ...]
    """For each kind of die, what the dice show, lowest first."""
    to_roll: tuple[int, ...]
    """For each kind of die, how many are about to be rolled."""
    card: int | None
    """The shields revealed; None if a card is about to be revealed."""
    discarded: tuple[int, ...]


def damage_dealt(
    dice: Sequence[Sequence[int]], bonus: int, guard: Guard, retries: Sequence[Retry] = ()
) -> Distribution:
    """The attacker plays for the highest mean damage, and the defender for the lowest.

    Raises SearchTooLongError if there are too many ways for the attack to go.
    """
    if len(retries) > MOST_RETRIES:
        raise SearchTooLongError(MOST_RETRIES)
    return _AttackTree(dice, guard, retries).damage(bonus)


class _AttackTree:
    """Every way in which one attack can go."""

    def __init__(
        self, dice: Sequence[Sequence[int]], guard: Guard, retries: Sequence[Retry]
    ) -> None:
        self._kinds = Counter(tuple(sorted(faces)) for faces in dice)
        self._deck = Counter(_DODGE if card is None else card for card in guard.deck or (0,))
        self._shields = guard.shields
        self._retries = [Retry(by_attacker=False)] * guard.has_cover + list(retries)
        is_reroll = [retry.dice is not None for retry in self._retries]
        ends = range(len(is_reroll) + 1)
        self._keeps_faces = [any(is_reroll[done:]) for done in ends]
        self._keeps_discards = [not all(is_reroll[done:]) for done in ends]
        self._budget = Budget(MOST_STEPS)
        self._rolls: dict[tuple[_Faces, int], Counter[_Faces]] = {}
        self._totals: dict[tuple[int, ...], Counter[int]] = {}
        self._means: dict[_Stage, Fraction] = {}
        self._next: dict[_Stage, dict[_Stage, int]] = {}

    def damage(self, bonus: int) -> Distribution:
        start = _Stage(0, bonus, ((),) * len(self._kinds), tuple(self._kinds.values()), None, ())
        self._mean(start)
        # A stage gets its mean after all that follow it, so backwards is the order of play.
        chances: defaultdict[_Stage, Fraction] = defaultdict(Fraction, {start: Fraction(1)})
        for stage in reversed(self._next):
            if chance := chances.pop(stage, 0):
                share = chance / Fraction(sum(self._next[stage].values()))
                for later, ways in self._next[stage].items():
                    chances[later] += share * ways
        return distribution((int(self._means[end]), chance) for end, chance in chances.items())

    def _mean(self, stage: _Stage) -> Fraction:
        self._budget.spend(1)
        if (mean := self._means.get(stage)) is not None:
            return mean
        if following := self._following(stage):
            weighted = sum(self._mean(later) * ways for later, ways in following.items())
            mean = weighted / Fraction(sum(following.values()))
            self._next[stage] = following
        elif stage.card in (None, _DODGE):
            mean = Fraction()
        else:
            mean = Fraction(max(stage.total - max((stage.card or 0) + self._shields, 0), 0))
        self._means[stage] = mean
        return mean

    def _following(self, stage: _Stage) -> dict[_Stage, int]:
        """Each with its weight. There are none when the attack is over."""
        if any(stage.to_roll):
            return self._after_rolling(stage)
        if stage.card is None:
            return self._after_revealing(stage)
        if stage.retries == len(self._retries):
            return {}
        retry = self._retries[stage.retries]
        options = self._options(stage._replace(retries=stage.retries + 1), retry)
        # Of equal options the first is taken, which is to leave things as they are.
        return {(max if retry.by_attacker else min)(options, key=self._mean): 1}

    def _after_rolling(self, stage: _Stage) -> dict[_Stage, int]:
        kinds = list(zip(self._kinds, stage.to_roll, strict=True))
        if not self._keeps_faces[stage.retries]:
            if stage.to_roll not in self._totals:
                dice = [die for die, count in kinds for _ in range(count)]
                self._budget.spend(sum(map(max, dice)) * len(dice) / 10)
                self._totals[stage.to_roll] = rolled(dice, 0, add)
            return {
                stage._replace(total=stage.total + total, faces=(), to_roll=()): ways
                for total, ways in self._totals[stage.to_roll].items()
            }
        self._budget.spend(prod(comb(len(set(die)) + count - 1, count) for die, count in kinds))
        by_kind = (
            [(_joined(kept, new), ways) for new, ways in self._roll(*kind).items()]
            for kept, kind in zip(stage.faces, kinds, strict=True)
        )
        return {
            stage._replace(faces=tuple(faces for faces, _ in roll), to_roll=()): prod(
                ways for _, ways in roll
            )
            for roll in product(*by_kind)
        }

    def _roll(self, die: _Faces, count: int) -> Counter[_Faces]:
        if (die, count) not in self._rolls:
            sides: list[_Faces] = [(face,) for face in die]
            self._rolls[die, count] = rolled([sides] * count, (), _joined)
        return self._rolls[die, count]

    def _after_revealing(self, stage: _Stage) -> dict[_Stage, int]:
        discarded, left = stage.discarded, self._deck - Counter(stage.discarded)
        if not left:  # the discards are shuffled into a new deck
            discarded, left = (), self._deck
        if not self._keeps_discards[stage.retries]:
            discarded = ()
        return {stage._replace(card=card, discarded=discarded): n for card, n in left.items()}

    def _options(self, stage: _Stage, retry: Retry) -> Iterator[_Stage]:
        if retry.dice is None:
            assert stage.card is not None
            if not retry.is_forced:
                keeps = self._keeps_discards[stage.retries]
                yield stage if keeps else stage._replace(discarded=())
            yield stage._replace(card=None, discarded=_joined(stage.discarded, (stage.card,)))
            return
        # Of one kind, the attacker can do no better than the lowest dice, nor the defender than
        # the highest. So each only chooses how many.
        choices = [range(min(len(faces), retry.dice) + 1) for faces in stage.faces]
        self._budget.spend(prod(map(len, choices)) / 4)
        for counts in sorted((c for c in product(*choices) if sum(c) <= retry.dice), key=sum):
            kept = tuple(
                faces[count:] if retry.by_attacker else faces[: len(faces) - count]
                for faces, count in zip(stage.faces, counts, strict=True)
            )
            if self._keeps_faces[stage.retries]:
                yield stage._replace(faces=kept, to_roll=counts)
            else:
                total = stage.total + sum(map(sum, kept))
                yield stage._replace(total=total, faces=((),) * len(kept), to_roll=counts)


def _joined(first: _Faces, second: _Faces) -> _Faces:
    return tuple(sorted(first + second))
