"""Judges the cost of a new weapon by the weapons of the base game."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeAlias, TypeVar

from authoring.games.adrenaline.arena import Arena
from authoring.games.adrenaline.cards import AdrenalineWeapon
from authoring.games.adrenaline.firing import ENEMIES, Firing, firings
from authoring.games.adrenaline.going_rate import fitted
from authoring.games.adrenaline.rooms import Rooms
from authoring.model.document import Document
from authoring.packs.pack import Pack
from authoring.phrases import counted, listed

Verdict: TypeAlias = Literal["cheap", "usual", "expensive"]
_D = TypeVar("_D", bound=Document)
_MOST_NAMED = 3


@dataclass(frozen=True)
class Appraisal:
    firing: Firing
    verdict: Verdict | None
    """None if its cost cannot be set against the rate."""
    advice: tuple[str, ...]


class Appraiser:
    """It keeps to the printed weapons and arenas, whatever a pack puts in their place."""

    def __init__(self, pack: Pack) -> None:
        self._floors = [Rooms(arena, pack) for arena in _printed(pack, Arena)]
        self.weapons = [each for each in _printed(pack, AdrenalineWeapon) if not each.character]
        self.firings = [each for weapon in self.weapons for each in firings(weapon, self._floors)]
        self.rate = fitted(self.firings)

    def appraise(self, weapon: AdrenalineWeapon) -> list[Appraisal]:
        return [self._appraisal(firing) for firing in firings(weapon, self._floors)]

    def _appraisal(self, firing: Firing) -> Appraisal:
        rate = self.rate.of(firing)
        if rate is None:
            return Appraisal(firing, None, (f"Not judged: {_why_no_rate(firing)}.",))
        verdict: Verdict | None = None
        charge = f"the base game charges about {float(rate):.1f} cubes for this"
        if others := firing.other_costs:
            words = f"Not judged: {charge}, but it also costs {listed(others)}."
        elif firing.weapon.cost is None:
            words = f"Not judged: the weapon has no 'cost' yet; {charge}."
        else:
            gap, leeway = firing.cubes - rate, self.rate.leeway
            verdict = "usual" if abs(gap) <= leeway else "cheap" if gap < 0 else "expensive"
            words = f"{verdict.capitalize()}: it costs {firing.cubes}, and {charge}."
            words += self._remedy(firing, rate) * (verdict != "usual")
        advice = (words, *self._records(firing), *(self._rivals(firing) if verdict else ()))
        return Appraisal(firing, verdict, advice)

    def _remedy(self, firing: Firing, rate: Fraction) -> str:
        gap = firing.cubes - rate
        cubes, damage = (max(round(abs(gap) / each), 1) for each in (1, self.rate.prices.damage))
        if gap > 0:
            return f" Try {counted(cubes, 'cube')} less, or {damage} more damage."
        weaker = f"{damage} less damage" if damage < firing.to_one.damage else "a weaker effect"
        return f" Try {counted(cubes, 'cube')} more, or {weaker}."

    def _records(self, firing: Firing) -> Iterator[str]:
        """The rate is only a guess for what the base game never does."""
        theirs = [_extremes(each) for each in self.firings]
        for what, amount in _extremes(firing).items():
            if amount > (most := max(each[what] for each in theirs)):
                yield f"No base weapon {what.format(most)}, so the rate is less sure here."

    def _rivals(self, firing: Firing) -> Iterator[str]:
        others = [each for each in self.firings if each.weapon != firing.weapon]
        better = [each for each in others if _outdoes(each, firing)]
        worse = [each for each in others if _outdoes(firing, each)]
        for words, rivals in (
            ("The same numbers as", [each for each in better if each in worse]),
            ("By these numbers, a worse buy than", [each for each in better if each not in worse]),
            ("By these numbers, a better buy than", [each for each in worse if each not in better]),
        ):
            rivals.sort(key=lambda each: -abs(each.cubes - firing.cubes))
            if names := [f"{each.label} ({counted(each.cubes, 'cube')})" for each in rivals]:
                yield f"{words} {listed(names, most=_MOST_NAMED)}."


def not_weighed(weapon: AdrenalineWeapon) -> Iterator[str]:
    """What this weapon has that the rate leaves out."""
    if weapon.character:
        yield "It is a personal weapon: its owner starts with it, and has an ability."
    for effect in weapon.effects:
        move, left_out = effect.move, []
        if effect.applies:
            left_out.append("the tokens that it puts on its targets")
        if effect.damage_per_token:
            left_out.append("the damage for more tokens than the least")
        if move and move.who == "target" and not effect.drags:
            left_out.append("the push")
        elif move:
            left_out.append("where the move leaves the figures")
        if effect.target and effect.target.from_target_of and effect.target.where != "square":
            left_out.append("how often the enemies stand in such a chain")
        if not (left_out or effect.damage or effect.marks):
            left_out.append("all of it, since it has no 'damage', 'marks' or 'move'")
        if left_out:
            yield f"{effect.name}: {listed(left_out)}."


def _printed(pack: Pack, model: type[_D]) -> list[_D]:
    documents = (pack.document(entry) for entry in pack.base.entries() if entry.kind == model.kind)
    return [each for each in documents if isinstance(each, model)]


def _why_no_rate(firing: Firing) -> str:
    if not any(firing.to_one):
        return "it has no 'damage' or 'marks' with a 'target'"
    if firing.reach is None:
        return "its reach depends on where a token is"
    return "it can hit no square of the base game's arenas"


def _extremes(firing: Firing) -> dict[str, int]:
    return {
        "deals more than {} damage to one enemy": firing.to_one.damage,
        "gives more than {} marks to one enemy": firing.to_one.marks,
        f"deals more than {{}} damage to {ENEMIES} enemies": firing.to_all.damage,
        "costs more than {} cubes a shot": firing.cubes,
    }


def _outdoes(one: Firing, other: Firing) -> bool:
    """Whether it is no worse in any number. A damage is at least as good as a mark."""

    def merits(firing: Firing) -> tuple[int | Fraction, ...]:
        dealt = (n for each in (firing.to_one, firing.to_all) for n in (each.damage, sum(each)))
        return (*dealt, firing.reach or 0, -firing.cubes)

    return all(a >= b for a, b in zip(merits(one), merits(other), strict=True))
