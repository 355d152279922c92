"""Whether each effect can ever happen on the kind of card that has it."""

from collections.abc import Iterator
from dataclasses import replace

from authoring.checks.rule import rule
from authoring.findings import Fault, Place, Severity
from authoring.games.doom2016.model.card_effects import (
    ABOUT_ATTACKER,
    ABOUT_NOBODY,
    IN_AN_ATTACK,
    Act,
    CardEffect,
    Nearby,
    Price,
)
from authoring.games.doom2016.model.cards import (
    Ability,
    ActionCard,
    EventCard2016,
    GloryKill,
    MarinesCard,
    SetCard,
    Squad,
)
from authoring.games.doom2016.model.ruled_cards import Holder, RuledCard, ruled_cards
from authoring.model.document import Document
from authoring.packs.pack import Pack
from authoring.phrases import quoted

_ABOUT_THE_OWNER = ("play", "always", "gain")
_KEPT_CARDS = "a class, Glory Kill or squad card"


@rule("effect-never-applies", Severity.ERROR, on=Document)
def effect_never_applies(document: Document, pack: Pack) -> Iterator[Fault]:
    """An effect can never happen on the kind of card that has it.

    For example, an event card is never exhausted, a demon has no initiative cards of its own, and
    only a marine makes a Glory Kill. `playtest` would play such a card without its rule.

    ```yaml
    # on an event card
    - {timing: glory-kill, do: [{damage: 2, to: this}]}               # bad
    - {timing: glory-kill, of: enemy, do: [{damage: 2, to: this}]}    # good
    ```
    """
    for ruled in ruled_cards(document) if isinstance(document, Holder) else ():
        card = ruled.card
        if isinstance(card, Ability) and card.effects and card.argent and not ruled.is_invaders:
            yield Fault((*ruled.path, "argent"), "a marine has no argent to pay", "leave it out")
        for index, effect in enumerate(card.effects or ()):
            faults = [*_of_timing(effect, ruled), *_of_cost(effect.cost or Price(), ruled)]
            for at, act in enumerate(effect.do):
                faults += (Fault(("do", at), *words) for words in _of_act(act, effect, ruled))
            for fault in faults:
                assert not isinstance(fault.at, Place)
                yield replace(fault, at=(*ruled.path, "effects", index, *fault.at))


def _noun(ruled: RuledCard) -> str:
    if isinstance(ruled.card, Ability):
        return f"a {ruled.holder.kind}'s ability"
    if isinstance(ruled.card, SetCard):
        return "an event card" if ruled.is_invaders else "an action card"
    return f"a {ruled.holder.kind} card"


def _of_timing(effect: CardEffect, ruled: RuledCard) -> Iterator[Fault]:
    timing, card, is_enemy = effect.timing, ruled.card, effect.of == "enemy"
    is_demon = ruled.is_invaders != is_enemy
    if timing == "always" and isinstance(card, SetCard):
        message = f"{_noun(ruled)} does not stay in play, so it has no timing 'always'"
        yield Fault(("timing",), message, f"put this effect on an ability, or on {_KEPT_CARDS}")
    elif timing == "gain" and not isinstance(card, GloryKill | Squad):
        message = f"the timing 'gain' is for a Glory Kill or squad card, not for {_noun(ruled)}"
        yield Fault(("timing",), message, "give it another timing")
    elif is_enemy and timing in (*ABOUT_NOBODY, *_ABOUT_THE_OWNER):
        message = f"the timing {quoted(timing)} is never about an enemy"
        yield Fault(("of",), message, "leave out 'of', or give it another timing")
    elif isinstance(card, ActionCard) and card.action in ("main", "bonus"):
        yield from _on_an_action(effect, card, ruled)
    elif timing == "glory-kill" and is_demon:
        advice = "leave out 'of'" if is_enemy else "give it 'of: enemy'"
        yield Fault(("timing",), "only a marine makes a Glory Kill", advice)
    if effect.conditions and effect.conditions.large and not is_demon:
        message = "this timing is about a marine, who is never large"
        yield Fault(
            ("if", "large"), message, "change 'timing' or 'of', so that it is about a demon"
        )


def _on_an_action(effect: CardEffect, card: ActionCard, ruled: RuledCard) -> Iterator[Fault]:
    if effect.timing == "play":
        return
    attacks = any(act.attack for each in card.effects or () for act in each.do)
    if effect.timing not in IN_AN_ATTACK or (
        (effect.timing in ABOUT_ATTACKER) == (effect.of == "enemy")
    ):
        message = f"a {card.action} action has effects only as it is played, and in its own attack"
        yield Fault(("timing",), message, "change the timing, or give the card 'action: reaction'")
    elif not (card.attack or attacks or "cards" in ruled.holder.unverified):
        message = "this effect holds in the card's own attack, but the card has none"
        yield Fault(("timing",), message, "give the card an 'attack', or 'action: reaction'")


def _of_cost(price: Price, ruled: RuledCard) -> Iterator[Fault]:
    if price.exhaust and isinstance(ruled.card, SetCard):
        message = f"{_noun(ruled)} is discarded after use, and never exhausted"
        yield Fault(("cost", "exhaust"), message, "leave this cost out")
    if price.discard and not (isinstance(ruled.card, MarinesCard) or ruled.is_from_hand):
        message = f"{_noun(ruled)} cannot be discarded as a cost"
        yield Fault(("cost", "discard"), message, f"leave this cost out; it is for {_KEPT_CARDS}")
    if price.argent and not ruled.is_invaders:
        yield Fault(("cost", "argent"), "a marine has no argent to pay", "leave this cost out")


def _of_act(act: Act, effect: CardEffect, ruled: RuledCard) -> Iterator[tuple[str, str]]:
    verb = Act.marker(act.verb)
    fits, owner = {
        None: (True, ""),
        "marine": (not ruled.is_invaders, "a marine's card"),
        "action": (isinstance(ruled.card, ActionCard), "an action card"),
        "kept": (isinstance(ruled.card, MarinesCard), _KEPT_CARDS),
    }[verb.only_on]
    if not fits:
        yield f"{quoted(act.verb)} is for {owner}, not for {_noun(ruled)}", "leave this act out"
    if isinstance(ruled.card, EventCard2016) and effect.timing in ABOUT_NOBODY:
        who = act.recipient
        is_own = who.range is not None if isinstance(who, Nearby) else True
        if is_own and verb.needs_a_figure:
            yield (
                f"at the timing {quoted(effect.timing)}, an event card is about no figure",
                "say who is meant with no range, as in {heal: 2, to: {one: demon}}",
            )
