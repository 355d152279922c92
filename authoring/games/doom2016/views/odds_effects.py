"""Which effects of cards bear on one attack, and why each of the others does not."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from authoring.analysis.odds import Question
from authoring.games.doom.model.events import Bounds, is_within
from authoring.games.doom2016.model.card_effects import (
    AFTER_DAMAGE,
    AFTER_ROLL,
    BEFORE_ROLL,
    Act,
    CardEffect,
    Price,
    Requirements,
)
from authoring.games.doom2016.model.cards import Ability, ActionCard, Demon, Marine
from authoring.games.doom2016.model.ruled_cards import RuledCard
from authoring.games.doom2016.views.odds_cards import address
from authoring.phrases import counted, listed

_ORDER = ("always", "activate", "play", *BEFORE_ROLL, *AFTER_ROLL)
_ABOUT_DEFENDER = ("before-defense", "defend", "after-defense")
_FOR_ATTACKER = ("add_dice", "add_range", "add_damage", "pierce")
_FOR_DEFENDER = ("drop_dice", "add_shields")
COUNTED_VERBS = (*_FOR_ATTACKER, *_FOR_DEFENDER, "cover", "reroll", "redraw")
_UNRELATED = "it does not affect this attack"


@dataclass(frozen=True)
class Combatant:
    """The attacker or the defender, with the cards that may act for it."""

    is_attacker: bool
    figure: Demon | Marine | None
    own: Sequence[RuledCard]
    """Its abilities, or the card that it attacks with."""
    named: Sequence[RuledCard]
    """The cards that the question says it uses, whatever they cost."""

    @property
    def option(self) -> str:
        return "--attacker-uses" if self.is_attacker else "--defender-uses"


class CountedAct(NamedTuple):
    """An act that changes the odds."""

    act: Act
    timing: str
    by_attacker: bool
    is_forced: bool
    """False if its owner could do without it."""


@dataclass
class EffectTally:
    """What became of the effects of all the cards."""

    acts: list[CountedAct] = field(default_factory=list)
    """In the order in which they happen."""
    counted: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    cards: list[RuledCard] = field(default_factory=list)
    """Those of which something counts."""

    def of(self, *verbs: str) -> list[CountedAct]:
        return [each for each in self.acts if each.act.verb in verbs]

    def total(self, verb: str) -> int:
        return sum(getattr(each.act, verb) for each in self.of(verb))


class EffectSorter:
    """Sorts the effects of both sides into those that count and those that do not."""

    def __init__(
        self, question: Question, attacker: Combatant, defender: Combatant, reach: int | None
    ) -> None:
        """`reach` is the greatest range of the attack, if that is known."""
        self._question, self._attacker, self._defender = question, attacker, defender
        self._reach = reach

    def tally(self) -> EffectTally:
        tally = EffectTally()
        for side in (self._attacker, self._defender):
            for card in (*side.own, *(card for card in side.named if card not in side.own)):
                self._sort_card(card, side, tally)
        # Within a timing, the figure that it is about acts first.
        tally.acts.sort(
            key=lambda each: (
                _ORDER.index(each.timing),
                each.by_attacker == (each.timing in _ABOUT_DEFENDER),
            )
        )
        return tally

    def _sort_card(self, ruled: RuledCard, side: Combatant, tally: EffectTally) -> None:
        card, is_named = ruled.card, ruled in side.named
        name = f"{ruled.holder.name}, {card.name}" if isinstance(card, Ability) else card.name
        reasons: list[str] = []
        words: list[str] = []
        is_spent = False
        for effect in card.effects or ():
            acts = [act for act in effect.do if _bears(act, side)]
            price = effect.cost or Price()
            spends = ruled.is_from_hand or price.exhaust or price.discard
            if reason := self._obstacle(effect, acts, ruled, side):
                reasons.append(reason)
            elif spends and is_spent:
                reasons.append("the card is used for one effect only")
            else:
                is_spent |= spends
                is_free = not (_costs(effect, ruled) or effect.optional or ruled.is_from_hand)
                is_forced = is_free or len(acts) > 1
                tally.acts += (
                    CountedAct(a, effect.timing, side.is_attacker, is_forced) for a in acts
                )
                words += (_words(act, side, is_forced=is_forced) for act in acts)
                if others := [f"'{act.verb}'" for act in effect.do if act not in acts]:
                    reasons.append(f"its {listed(others)} is no part of the roll or the defense")
        if words:
            tally.counted.append(f"{name}: {listed(words)}.")
            tally.cards.append(ruled)
        if not card.effects and (is_named or (card.text and card.effects is None)):
            reasons.append("it has no 'effects'")
        if reasons and (is_named or not _takes_an_action(ruled)):
            lead = "The rest is left out" if words else "Left out"
            said = f"{name}: {card.text.strip()}" if card.text.strip() else f"{name}."
            tally.left_out.append(f"{said} {lead}: {'; '.join(dict.fromkeys(reasons))}.")

    def _obstacle(
        self, effect: CardEffect, acts: list[Act], ruled: RuledCard, side: Combatant
    ) -> str:
        """Why an effect does not count; empty if it does."""
        if effect.timing in AFTER_DAMAGE:
            return "it comes after the attack"
        this = self._defender if effect.timing in _ABOUT_DEFENDER else self._attacker
        this = side if effect.timing == "always" else this
        about = ruled.about(effect)
        if effect.timing not in _ORDER or (about == "enemy") == (this is side):
            return _UNRELATED
        if not acts:
            in_attack = effect.timing in (*BEFORE_ROLL, *AFTER_ROLL)
            return "it changes neither the roll nor the defense" if in_attack else _UNRELATED
        if ruled not in side.own and (reason := _not_its_own(effect, ruled, side)):
            return reason
        # The owner of another figure's card is taken to stand where he can use it.
        knows_away = about == "self" or (isinstance(ruled.card, Ability) and ruled in side.own)
        away = None if not knows_away else "none" if this is side else "range"
        reasons = list(self._unmet(effect.conditions or Requirements(), this, away))
        if ruled not in side.named:
            option = f"{side.option} {address(ruled)}"
            if costs := _costs(effect, ruled):
                reasons.insert(0, f"it costs {listed(costs)}, so give {option}")
            elif effect.optional and any(_harms(act, side) for act in acts):
                reasons.insert(0, f"it is optional, so give {option}")
        return "; ".join(reasons)

    def _unmet(self, wanted: Requirements, this: Combatant, away: str | None) -> Iterator[str]:
        question = self._question
        yield from self._out_of_range("range", wanted.range)
        if away == "range":
            yield from self._out_of_range("away", wanted.away)
        elif away and wanted.away is not None and not is_within(0, wanted.away):
            yield "its 'away' is about another figure"
        facts = [("suffered", wanted.suffered, question.suffered, "--suffered")]
        if this.is_attacker:
            facts = [
                ("suffered", wanted.suffered, question.attacker_suffered, "--attacker-suffered"),
                ("moved", wanted.moved, question.moved, "--moved"),
            ]
        elif wanted.moved is not None and not is_within(0, wanted.moved):
            yield "the defender is taken not to have moved"
        for key, want, value, option in facts:
            if want is not None and not is_within(value or 0, want):
                yield f"it needs {key} {_span(want)}, and {option} is {value or 0}"
        is_large = isinstance(this.figure, Demon) and this.figure.is_large
        if wanted.large not in (None, is_large):
            yield f"it needs a {'large' if wanted.large else 'small'} figure"
        # Nobody has less damage than none.
        if wanted.least_damaged not in (None, question.least_damaged or not question.suffered):
            yield (
                "it needs the defender with the least damage, so give --least-damaged"
                if wanted.least_damaged
                else "it needs a defender with more damage than another; see --suffered"
            )

    def _out_of_range(self, key: str, want: int | Bounds | None) -> Iterator[str]:
        distance = self._question.distance
        if want is None:
            return
        if distance:
            if not is_within(distance, want):
                yield f"it needs {key} {_span(want)}, and --distance is {distance}"
        elif not (self._reach and is_within(1, want) and is_within(self._reach, want)):
            yield f"it needs {key} {_span(want)}, so give --distance"


def _bears(act: Act, side: Combatant) -> bool:
    return (
        act.verb in COUNTED_VERBS
        or act.ignore == "stun"
        or bool(act.health and not side.is_attacker)
    )


def _harms(act: Act, side: Combatant) -> bool:
    if act.cover is not None:
        return act.cover == side.is_attacker
    return act.verb in (_FOR_DEFENDER if side.is_attacker else _FOR_ATTACKER)


def _not_its_own(effect: CardEffect, ruled: RuledCard, side: Combatant) -> str:
    if isinstance(ruled.card, ActionCard) and not ruled.is_from_hand and effect.timing != "play":
        return "it holds only for an attack with that card"
    if isinstance(ruled.card, Ability) and side.figure and ruled.about(effect) == "self":
        return f"it holds only for {ruled.holder.name}"
    return ""


def _takes_an_action(ruled: RuledCard) -> bool:
    """Such an ability, as a sprint, is no part of an attack."""
    return isinstance(ruled.card, Ability) and ruled.card.action in ("main", "bonus")


def _costs(effect: CardEffect, ruled: RuledCard) -> list[str]:
    price = effect.cost or Price()
    argent = price.argent + (ruled.card.argent if isinstance(ruled.card, Ability) else 0)
    costs = (
        f"{argent} argent" * bool(argent),
        counted(price.move, "movement point") * bool(price.move),
        "exhausting the card" * price.exhaust,
        "the card" * price.discard,
        "an action" * _takes_an_action(ruled),
    )
    return list(filter(None, costs))


def _span(want: int | Bounds) -> str:
    if isinstance(want, int):
        return str(want)
    if want.max is None:
        return f"{want.min} or more"
    return f"{want.min} to {want.max}" if want.min else f"{want.max} or less"


def _words(act: Act, side: Combatant, *, is_forced: bool) -> str:
    owner = "the attacker" if side.is_attacker else "the defender"
    rerolled = f"up to {counted(act.reroll, 'die', 'dice')}" if isinstance(act.reroll, int) else ""
    return {
        "add_dice": f"the attack also rolls {', '.join(act.add_dice or ())}",
        "drop_dice": f"the attack gives up {counted(act.drop_dice or 0, 'die', 'dice')}",
        "add_range": f"{act.add_range} more range",
        "reroll": f"{owner} may reroll {rerolled or 'any dice'}",
        "add_damage": f"{act.add_damage} more damage",
        "add_shields": counted(act.add_shields or 0, "more shield"),
        "pierce": f"the attack pierces {counted(act.pierce or 0, 'shield')}",
        "cover": "a small defender has cover" if act.cover else "the defender has no cover",
        "redraw": f"{owner} {'must' if is_forced else 'may'} have the defense card redrawn",
        "ignore": f"{owner} cannot be stunned",
        "health": f"{act.health} more health",
    }[act.verb]
