"""What an attack is likely to do, judged from the sets in play and never from a deck."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from authoring.games.doom2016.play.cards import AttackDie, PlayCard, Profile
from authoring.games.doom2016.play.scenario import Scenario2016
from authoring.games.doom2016.play.table import Fighter

Shields: TypeAlias = tuple[tuple[int, float], ...]
"""Each number of shields that a defense may give, with its chance."""
DODGE = 999


class Prospect(NamedTuple):
    damage: float
    """The mean, counting none beyond what is needed."""
    chance: float
    """That it deals all that is needed."""


def shields_of(scenario: Scenario2016, defender: Fighter) -> Shields:
    if defender.is_stunned:
        return ((defender.profile.is_tough, 1.0),)
    if defender.is_marine:
        return _of_a_deck(defender.profile, defender.piles.cards)
    return _of_any_event(defender.profile, scenario)


@lru_cache(256)
def _of_any_event(profile: Profile, scenario: Scenario2016) -> Shields:
    return _of_a_deck(profile, tuple(card for each in scenario.event_sets for card in each.cards))


@lru_cache(1024)
def _of_a_deck(profile: Profile, cards: tuple[PlayCard, ...]) -> Shields:
    icons = [profile.special_defense if c.defense == "special" else c.defense for c in cards] or [0]
    counts = Counter(DODGE if icon == "dodge" else icon + profile.is_tough for icon in icons)
    return tuple((shields, counts[shields] / len(icons)) for shields in sorted(counts))


@lru_cache(256)
def mean_roll(*dice: AttackDie) -> float:
    return added(sum(die.faces) / len(die.faces) for die in dice)


def added(numbers: Iterable[float]) -> float:
    """`sum` rounds otherwise from Python 3.12 on, and a bot must choose alike everywhere."""
    total = 0.0
    for number in numbers:
        total += number
    return total


@lru_cache(256)
def _totals(dice: tuple[AttackDie, ...]) -> dict[int, float]:
    totals = {0: 1.0}
    for die in dice:
        before, totals = totals, {}
        for total, chance in before.items():
            for face in die.faces:
                totals[total + face] = totals.get(total + face, 0) + chance / len(die.faces)
    return totals


@lru_cache(8192)
def prospect(dice: tuple[AttackDie, ...], shields: Shields, needed: int, cover: bool) -> Prospect:
    damage = enough = 0.0
    for total, chance in _totals(dice).items():
        dealt = [(min(max(total - number, 0), needed), odds) for number, odds in shields]
        mean = added(number * odds for number, odds in dealt)
        full = added(odds for number, odds in dealt if number == needed)
        if cover:  # the defender draws again if the first card is worse than most
            mean, full = added(min(number, mean) * odds for number, odds in dealt), full * full
        damage, enough = damage + chance * mean, enough + chance * full
    return Prospect(damage, enough)


def prospect_on(
    scenario: Scenario2016, dice: tuple[AttackDie, ...], defender: Fighter, *, cover: bool = False
) -> Prospect:
    left = max(defender.health - defender.damage, 1)
    return prospect(dice, shields_of(scenario, defender), left, cover and not defender.is_stunned)
