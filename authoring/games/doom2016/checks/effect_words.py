"""Whether a card's text has the numbers of its effects."""

import re
from collections import Counter
from collections.abc import Iterator

from authoring.checks.rule import rule
from authoring.findings import Fault, Severity
from authoring.games.doom.checks.needed_numbers import NeededNumber, lacking_numbers, of_range
from authoring.games.doom.model.events import Bounds
from authoring.games.doom2016.model.card_effects import Act, CardEffect, Nearby
from authoring.games.doom2016.model.cards import GLORY_KILL_HEALS, GloryKill
from authoring.games.doom2016.model.ruled_cards import Holder, RuledCard, ruled_cards
from authoring.model.document import Document
from authoring.packs.pack import Pack
from authoring.phrases import listed


@rule("effect-words", Severity.WARNING, on=Document)
def effect_words(document: Document, pack: Pack) -> Iterator[Fault]:
    """A number in a card's `effects` is missing from its `text`.

    Players follow the text, but `playtest` and `odds` follow the effects, so their results would be
    wrong for the printed card. The text may give the number in digits, in words or as a repeated
    icon. It may leave out a 1, as in "a die" or "adjacent", but it may not have another number in
    its place. A card that has effects and no text is also reported.

    ```yaml
    effects: [{timing: attack, do: [{add_damage: 3}]}]
    text: Add 2 [damage].    # bad
    text: Add 3 [damage].    # good
    ```
    """
    for ruled in ruled_cards(document) if isinstance(document, Holder) else ():
        effects, text, lang = ruled.card.effects, ruled.card.text, pack.header.language
        if not effects:
            continue
        if not text.strip():
            advice = "write its rule under 'text', so that it is printed for the players"
            yield Fault((*ruled.path, "effects"), "this card has effects, but no text", advice)
            continue
        needs = [need for effect in effects for need in _of_effect(effect)]
        if lacking := lacking_numbers(needs, text, lang) or _changed_ones(ruled, needs, lang):
            yield Fault(
                (*ruled.path, "text"),
                f"this text lacks {listed(lacking, most=4)} in the effects",
                "make the text and the effects agree",
            )


def _changed_ones(ruled: RuledCard, needs: list[NeededNumber], lang: str) -> list[str]:
    """The amounts of 1, if the text has no 1 but a number that nothing else accounts for."""
    acts = (act for effect in ruled.card.effects or () for act in effect.do)
    if not (ones := [str(need) for act in acts for need in _of_amount(act) if need.number == 1]):
        return []
    from authoring.games.doom.views.stated_numbers import StatedNumbers

    # Without its icons, since a lone one would pass for a 1.
    stated = StatedNumbers(re.sub(r"\[[^\[\]]*\]", " ", ruled.card.text), lang)
    attack = getattr(ruled.card, "attack", None)
    known = {
        0,
        *(number for need in needs for number in (need.number, need.neighbor, need.total)),
        *(getattr(ruled.card, field, None) for field in ("argent", "speed")),
        attack and attack.range,
        GLORY_KILL_HEALS * isinstance(ruled.card, GloryKill),
    }
    return list(dict.fromkeys(ones)) if 1 not in stated and stated.digits - known else []


def _of_effect(effect: CardEffect) -> Iterator[NeededNumber]:
    for name, want in effect.conditions or ():
        if want is not None and not isinstance(want, bool):
            yield from (
                _of_distance(name, want) if name in ("range", "away") else of_range(name, want)
            )
    if effect.cost:
        yield NeededNumber(effect.cost.argent, f"cost argent: {effect.cost.argent}")
        yield NeededNumber(effect.cost.move, f"cost move: {effect.cost.move}")
    for act in effect.do:
        yield from _of_amount(act)
        if isinstance(who := act.recipient, Nearby) and who.range is not None:
            yield from _of_distance("range", who.range)
        if act.using:
            yield from of_range("range", act.using.range or 0)
            yield from _of_dice("dice", act.using.dice)


def _of_amount(act: Act) -> Iterator[NeededNumber]:
    amount, verb = act.value, Act.marker(act.verb)
    if act.dice:
        yield from _of_dice(act.verb, act.dice)
    elif isinstance(amount, int) and not isinstance(amount, bool):
        yield NeededNumber(
            amount,
            f"{act.verb}: {amount}",
            may_be_all=verb.may_mean_all,
            total=amount + 1 if verb.adds_to_one else None,
        )


def _of_dice(name: str, dice: tuple[str, ...]) -> Iterator[NeededNumber]:
    for count in Counter(dice).values():
        yield NeededNumber(count, f"{name}: [{', '.join(dice)}]", total=len(dice))


def _of_distance(name: str, want: int | Bounds) -> Iterator[NeededNumber]:
    # A range of 2 or more is "not adjacent".
    return (need for need in of_range(name, want) if (need.number, need.neighbor) != (2, 1))
