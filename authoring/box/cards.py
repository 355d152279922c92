"""What there is to ask about each kind of card, in each of the three games."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from authoring import limits
from authoring.box import notations
from authoring.box.questions import (
    CardQuestion,
    FactPath,
    Given,
    about_fields,
    plain_data,
    questions_at,
    with_no_attack,
)
from authoring.games.adrenaline.cards import AdrenalineWeapon
from authoring.games.doom2004.model.cards import Invader, Weapon2004
from authoring.games.doom2016.model import cards as doom2016
from authoring.model.document import Document
from authoring.model.walk import fields_of
from authoring.packs.pack import Pack

FOLLOW_THE_TEXT = ("effects", "triggers", "counters")
"""They say as data what the text says, so confirming the text confirms them."""
_SPEED = notations.Number(0, limits.COUNT, if_none="for none", nothing=0)
_ON_EVERY_CARD: dict[type[Document], tuple[str, ...]] = {
    doom2016.Demon: ("speed", "attack", "health", "stagger", "special_defense"),
    doom2016.Marine: ("health", "sprint"),
    Invader: ("movement", "armor", "wounds", "dice"),
    Weapon2004: ("dice",),
}


def questions_about(card: Document, base: Pack) -> list[CardQuestion]:
    """In the order in which they are asked."""
    special = list(_special_questions(card, base))
    asked = {question.field for question in special}
    asked.update(FOLLOW_THE_TEXT if "text" in card.unverified else ())
    plain = about_fields(card, _ON_EVERY_CARD.get(type(card), ()), base)
    return [*special, *(question for question in plain if question.field not in asked)]


def _special_questions(card: Document, base: Pack) -> Iterator[CardQuestion]:
    match card:
        case doom2016.WeaponSet():
            yield from _action_cards(card, base)
        case doom2016.EventSet():
            yield from _event_cards(card, base)
        case doom2016.Invasion() if not card.groups:
            yield from _groups(base)
        case AdrenalineWeapon() if "cost" in card.unverified:
            yield from _costs(card)


def _action_cards(weapon: doom2016.WeaponSet, base: Pack) -> Iterator[CardQuestion]:
    known = plain_data(weapon)["cards"]
    numbers = {card["number"] or place for place, card in enumerate(known, 1)}
    lacking = [n for n in range(1, weapon.full_size + 1) if n not in numbers]
    for card in (*known, *(_new_card(number, number=number) for number in lacking)):
        ask = partial(_about_card_of, weapon, doom2016.ActionCard, card, base)
        (action,), (speed,) = ask("action"), ask("speed")
        moves = partial(_is_not, action.path, "reaction")
        yield from _still_open(
            weapon,
            *ask("name") if card not in known else (),
            action,
            replace(speed, notation=_SPEED, applies=moves, unless="a reaction has no speed"),
            *with_no_attack(ask("attack")),
            *ask("defense"),
            *_text(ask) if not card.get("text") else (),
        )


def _event_cards(events: doom2016.EventSet, base: Pack) -> Iterator[CardQuestion]:
    known = plain_data(events)["cards"]
    cards = [*known, *map(_new_card, range(len(known) + 1, events.full_size + 1))]
    for place, card in enumerate(cards):
        ask = partial(_about_card_of, events, doom2016.EventCard2016, card, base)
        is_new = place >= len(known)
        questions = [*(ask("name") if is_new else ()), *ask("copies"), *ask("defense")]
        questions += () if card.get("text") else _text(ask)
        if is_new:
            has_room, unless = (
                partial(_has_room, events.full_size, cards[:place]),
                "the set is full without it",
            )
            questions = [replace(each, applies=has_room, unless=unless) for each in questions]
        yield from _still_open(events, *questions)


def _new_card(place: int, **fields: object) -> dict[str, Any]:
    return {"id": f"card-{place}", "name": f"Card {place}", **fields}


def _about_card_of(
    owner: doom2016.WeaponSet | doom2016.EventSet,
    model: type[doom2016.SetCard],
    card: dict[str, Any],
    base: Pack,
    key: str,
) -> list[CardQuestion]:
    is_new = all(each.id != card["id"] for each in owner.cards)
    brings = {name: card[name] for name in card if name != "id"} if is_new else {}
    # Two cards of a set may have one name.
    is_twin = sum(each.name == card["name"] for each in owner.cards) > 1
    heading = card["name"] + f" ({card.get('number') or card['id']})" * is_twin
    path, value = ("cards", card["id"], key), None if is_new else card[key]
    questions = questions_at(fields_of(model)[key], path, value, base)
    return [replace(question, heading=heading, brings=brings) for question in questions]


def _text(ask: Callable[[str], list[CardQuestion]]) -> list[CardQuestion]:
    return [replace(question, is_optional=True) for question in ask("text")]


def _still_open(owner: Document, *questions: CardQuestion) -> Iterator[CardQuestion]:
    """Where a set's cards are confirmed, only their missing defense icons are asked for."""
    for question in questions:
        is_missing = question.path[-1] == "defense" and not (question.bundled or question.brings)
        if "cards" in owner.unverified or is_missing:
            yield question


def _is_not(path: FactPath, word: str, given: Given) -> bool:
    return given.get(path) != word


def _has_room(size: int, before: list[dict[str, Any]], given: Given) -> bool:
    copies = (given.get(("cards", c["id"], "copies")) or c.get("copies", 1) for c in before)
    return sum(copies) < size


def _groups(base: Pack) -> Iterator[CardQuestion]:
    demons = {demon.id: (demon.name, demon.plural) for demon in base.all(doom2016.Demon)}
    for tier in doom2016.TIERS:
        for number, which in enumerate(("first", "second"), 1):
            yield CardQuestion(
                ("groups", f"{tier}-{number}"),
                f"{tier.capitalize()}, {which}",
                notations.GroupNotation(tier, demons),
                is_all_or_nothing=True,
            )


def _costs(weapon: AdrenalineWeapon) -> Iterator[CardQuestion]:
    yield CardQuestion(("cost",), "Reload", notations.Payment())
    for effect in weapon.effects:
        path = "effects", str(effect.id), "cost"
        yield CardQuestion(path, effect.name, notations.Payment(), confirms="cost")
