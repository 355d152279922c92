"""What an attack is likely to do, judged from the sets in play and never from a deck."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from authoring.games.doom2016.play.cards import AttackDie, PlayCard, Profile
from authoring.games.doom2016.play.scenario import Scenario2016
from authoring.games.doom2016.play.table import Fighter, Strike, Tabletop

Shields: TypeAlias = tuple[tuple[int, float], ...]
"""Each number of shields that a defense may give, with its chance."""
DODGE = 999
FRAG = 3.0
"""What a frag is worth, on top of the damage."""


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


def harm(figure: Fighter, damage: float) -> float:
    """What this damage is worth to the figure's enemies."""
    left = figure.health - figure.damage
    return min(damage, left) + FRAG * (damage >= left)


def reroll_gains(strike: Strike, side: str) -> list[float]:
    """For each die, what this side can expect of rolling it again."""
    sign = 1 if strike.attacker.side == side else -1
    pairs = zip(strike.dice, strike.rolls, strict=True)
    return [sign * (mean_roll(die) - rolled) for die, rolled in pairs]


def gain_of_a_redraw(table: Tabletop, strike: Strike) -> float:
    """For the attacker."""
    if not strike.revealed:
        return 0
    defender = strike.defender
    rolled = sum(strike.rolls) + strike.bonus - strike.added_shields + strike.pierce
    others = shields_of(table.scenario, defender)
    then = added(harm(defender, max(rolled - shields, 0)) * odds for shields, odds in others)
    return then - harm(defender, strike.damage)
