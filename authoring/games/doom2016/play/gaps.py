"""What a card lacks for play, and filling that in from another version of the card."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from authoring.findings import FieldPath
from authoring.games.doom2016.model import cards as model
from authoring.model.document import Document

_D = TypeVar("_D", bound=Document)
_NEEDED = {
    model.Demon.kind: ("speed", "health", "stagger", "special_defense"),
    model.Marine.kind: ("health", "sprint"),
    model.Die2016.kind: ("faces",),
    model.Invasion.kind: ("groups",),
    model.Objective.kind: ("frags",),
}
_MAY_BE_NONE = ("groups", "frags")
"""A card may well have none, so these are unknown only while they are unverified."""


class Filling(NamedTuple):
    """A value for a field that has none, or a card for the end of a short set."""

    path: FieldPath
    value: Any


def fillings(document: Document, other: Document) -> Iterator[Filling]:
    """For each gap in a document, what the other one has there."""
    for field in _NEEDED.get(document.kind, ()):
        if field not in _MAY_BE_NONE or field in document.unverified:
            yield from _of_field(document, field, [other], ())
    if isinstance(document, model.Demon) and isinstance(other, model.Demon):
        yield from _of_attack(document.attack, [other.attack], ())
    elif isinstance(document, model.CardHolder) and isinstance(other, model.CardHolder):
        yield from _of_set(document, other.cards)


def filled(document: _D, other: Document | None) -> _D:
    for filling in list(fillings(document, other)) if other else ():
        document = _with(document, filling.path, filling.value)
    return document


def _with(holder: Any, path: FieldPath, value: object) -> Any:
    if not path:
        return value
    step, rest = path[0], path[1:]
    if isinstance(step, int):
        inner = _with(holder[step], rest, value) if rest else value
        return (*holder[:step], inner, *holder[step + 1 :])
    holder = holder or model.Attack()
    return holder.model_copy(update={step: _with(getattr(holder, step), rest, value)})


def _of_field(
    part: object, field: str, others: Sequence[object], at: FieldPath
) -> Iterator[Filling]:
    values = (getattr(each, field, None) for each in (part, *others))
    known = [value for value in values if value not in (None, ())]
    if known and getattr(part, field, None) in (None, ()):
        yield Filling((*at, field), known[0])


def _of_attack(
    attack: model.Attack | None, others: Sequence[model.Attack | None], at: FieldPath
) -> Iterator[Filling]:
    for field in ("range", "dice"):
        yield from _of_field(attack, field, others, (*at, "attack"))


def _of_set(own: model.CardHolder, others: Sequence[model.SetCard]) -> Iterator[Filling]:
    """A card takes after the one with its id, or else after the next that is left over."""
    spare = [each for each in others for _ in range(each.in_a_set)]
    twins = [next((each for each in others if each.id == card.id), None) for card in own.cards]
    for card, twin in zip(own.cards, twins, strict=True):
        for _ in range(min(card.in_a_set, spare.count(twin)) if twin else 0):
            spare.remove(twin or card)
    for index, (card, twin) in enumerate(zip(own.cards, twins, strict=True)):
        taken = 0 if twin else card.in_a_set
        like, spare = [twin] if twin else spare[:taken], spare[taken:]
        may_attack = twin if "cards" in own.unverified else None
        yield from _of_card(card, [*like, *others], may_attack, ("cards", index))
    lacking = spare[: own.unknown_cards]
    ids = {card.id for card in own.cards}
    for index, card in enumerate(dict.fromkeys(lacking), len(own.cards)):
        changes: dict[str, object] = {"id": f"{card.id}-stand-in"} if card.id in ids else {}
        changes |= {"copies": lacking.count(card)} if card.in_a_set > 1 else {}
        yield Filling(("cards", index), card.model_copy(update=changes))


def _of_card(
    card: model.SetCard, others: Sequence[model.SetCard], twin: model.SetCard | None, at: FieldPath
) -> Iterator[Filling]:
    found, defense = list[Filling](), list(_of_field(card, "defense", others, at))
    if isinstance(card, model.ActionCard):
        found += _of_field(card, "action", others, at)
        if (card.action or getattr(others[0], "action", None)) != "reaction":
            found += _of_field(card, "speed", others, at)
        # A card with all its other numbers and no attack has none.
        if card.attack or ((found or defense) and getattr(twin, "attack", None)):
            found += _of_attack(card.attack, [getattr(each, "attack", None) for each in others], at)
    return iter(found + defense)
