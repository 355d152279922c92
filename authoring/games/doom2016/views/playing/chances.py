"""The odds of an attack that a player may make, before any card changes it."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from authoring.analysis.dice import Distribution, at_least, mean
from authoring.errors import SearchTooLongError
from authoring.games.doom2016.play.cards import AttackDie, PlayCard, Shot
from authoring.games.doom2016.play.table import Fighter, Strike, Tabletop
from authoring.games.doom2016.views.combat import Guard, damage_dealt
from authoring.games.doom2016.views.playing.viewpoint import Viewpoint, health_left


class AttackChances(NamedTuple):
    frag: Fraction
    damage: Fraction
    """The mean."""
    stagger: Fraction | None
    """That it is staggered or fragged; None if that would be nothing new."""
    hit: Fraction
    cover: bool

    def __str__(self) -> str:
        best = [f"{percent(self.frag)} frag"] if self.frag else []
        best += [f"{percent(self.stagger)} stagger"] if self.stagger and not self.frag else []
        damage = f"{float(self.damage):.1f} damage"
        return ", ".join((*(best or [f"{percent(self.hit)} hit"]), damage, *["cover"] * self.cover))

    @property
    def in_full(self) -> str:
        stagger = f", {percent(self.stagger)} to stagger" if self.stagger else ""
        return (
            f"{percent(self.hit)} to hit{stagger}, {percent(self.frag)} to frag; "
            f"{float(self.damage):.1f} damage on average{'; it has cover' * self.cover}."
        )


def percent(chance: Fraction) -> str:
    """Only what is certain is 0% or 100%."""
    return f"{round(chance * 100) if chance in (0, 1) else min(max(round(chance * 100), 1), 99)}%"


def chances_of(
    view: Viewpoint, table: Tabletop, attacker: Fighter, defender: Fighter, shot: Shot, cover: bool
) -> AttackChances | None:
    """None if there are too many dice to work it out."""
    dice = sorted((*shot.dice, *attacker.aim.dice), key=_strength)[attacker.is_stunned :]
    strike = Strike(attacker, defender, None, dice, 0, cover, is_extra=False)
    deck = []
    for revealed in [[card] for card in _possible_cards(view, table, defender)] or [[]]:
        strike.revealed = revealed
        deck.append(strike.shields)
    cover = cover and not defender.is_stunned
    try:
        damage = _damage(tuple(die.faces for die in dice), Guard(tuple(deck), has_cover=cover))
    except SearchTooLongError:
        return None
    stagger = None
    if defender.stagger is not None and not defender.is_staggered:
        stagger = at_least(damage, min(defender.stagger, defender.health) - defender.damage)
    frag = at_least(damage, health_left(defender))
    return AttackChances(frag, mean(damage), stagger, at_least(damage, 1), cover)


def _strength(die: AttackDie) -> float:
    return sum(die.faces) / len(die.faces)


def _possible_cards(view: Viewpoint, table: Tabletop, defender: Fighter) -> Iterable[PlayCard]:
    """The whole deck, wherever its cards are. The marines do not know which event sets it has."""
    if defender.is_stunned:
        return ()
    if defender.is_marine or view.knows_secrets:
        return defender.piles.cards
    return (card for each in table.scenario.event_sets for card in each.cards)


@lru_cache(512)
def _damage(dice: tuple[tuple[int, ...], ...], guard: Guard) -> Distribution:
    return damage_dealt(dice, 0, guard)
