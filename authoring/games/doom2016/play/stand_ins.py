"""Guesses for the numbers that the cards from the box lack. They are for play alone."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from authoring.findings import FieldPath
from authoring.games.doom2016.model import cards as model
from authoring.games.doom2016.play import gaps
from authoring.model.document import Document
from authoring.model.validation import GameFormat
from authoring.packs.files import Entry
from authoring.packs.loader import PackLoader
from authoring.packs.pack import Pack
from authoring.phrases import counted, listed
from authoring.resources import bundled


@dataclass(frozen=True)
class StandIn:
    """A guess in the place of an unknown number, or of a whole unknown card of a set."""

    kind: str
    id: str
    field: str
    """Such as `health`, `attack.dice`, `cards.unload.speed` or `cards.stand-in-2`."""
    path: FieldPath
    name: str
    """That of the document."""
    card: str
    """The name of the card, if the document is a set."""
    guess: str
    """The field and its value, such as `dice 2 red`."""
    value: Any

    def __hash__(self) -> int:
        return hash(self.key)

    @property
    def key(self) -> str:
        return f"{self.kind}.{self.id}.{self.field}"


def in_order(stand_ins: Iterable[StandIn]) -> list[StandIn]:
    """Each once. Those that sway a game the most come first."""
    first = model.Demon.kind, model.Invasion.kind, model.Objective.kind, model.WeaponSet.kind
    return sorted(dict.fromkeys(stand_ins), key=lambda each: (*first, each.kind).index(each.kind))


def grouped(stand_ins: Iterable[StandIn]) -> list[tuple[str, str]]:
    """For each document, its name and its stand-ins in words."""
    documents: dict[tuple[str, str, str], dict[tuple[FieldPath, str], list[str]]] = {}
    for each in stand_ins:
        cards = documents.setdefault((each.kind, each.id, each.name), {})
        cards.setdefault((each.path[:2] if each.card else (), each.card), []).append(each.guess)
    return [
        (name, "; ".join(_of_card(card, guesses) for (_, card), guesses in cards.items()))
        for (_, _, name), cards in documents.items()
    ]


def _of_card(card: str, guesses: Iterable[str]) -> str:
    return f"{card} ({', '.join(guesses)})" if card else ", ".join(guesses)


def with_stand_ins(pack: Pack) -> Pack:
    """A view of the pack in which the cards from the box lack nothing."""

    def fill(entry: Entry, document: Any) -> Any:
        document = pack.rewrite(entry, document) if pack.rewrite else document
        return gaps.filled(document, _guess(document, pack))

    return replace(pack, rewrite=fill)


def stand_ins_for(document: Document, pack: Pack) -> list[StandIn]:
    """All that a document lacks. Only a card with the id of one from the box gets any."""
    guess = _guess(document, pack)
    fillings = gaps.fillings(document, guess) if guess else ()
    return [_described(filling, document, pack) for filling in fillings]


def _guess(document: Document, pack: Pack) -> Document | None:
    """The base pack's card, made whole. So a copy that leaves out a known number gets that."""
    key = document.kind, document.id
    entry = pack.base.own.get(key)
    if not (entry and entry.document):
        return None
    guessed = _stand_in_pack(pack.game).own.get(key)
    return gaps.filled(entry.document, guessed.document if guessed else None)


@cache
def _stand_in_pack(game: GameFormat) -> Pack:
    path = bundled("content") / f"{game.id}-stand-ins" / "pack.yaml"
    return PackLoader({game.id: game}).open(path)


def _described(filling: gaps.Filling, document: Document, pack: Pack) -> StandIn:
    (path, value), steps, card = filling, list(map(str, filling.path)), ""
    if isinstance(value, model.SetCard):
        steps[1], guess = str(value.id), _card_words(value)
        card = f"card {int(path[1]) + 1}" if steps[1].startswith("stand-in") else value.name
    else:
        guess = f"{steps[-1].replace('_', ' ')} {_value_words(steps[-1], value, pack)}"
        if isinstance(document, model.CardHolder):
            known = document.cards[index := int(path[1])]
            steps[1], card = known.handle(index), known.name
    field = ".".join(steps)
    return StandIn(document.kind, document.id, field, path, document.label, card, guess, value)


def _value_words(field: str, value: Any, pack: Pack) -> str:
    if field == "dice":
        return _dice_words(value)
    if field == "groups":
        tiers = ((tier, [g for g in value if g.tier == tier]) for tier in model.TIERS)
        return ", ".join(
            f"({tier}) {' or '.join(_group_words(group, pack) for group in groups)}"
            for tier, groups in tiers
        )
    if field.endswith("defense"):
        return _defense_words(value)
    return listed(map(str, value), most=len(value)) if isinstance(value, tuple) else str(value)


def _dice_words(dice: Iterable[str]) -> str:
    return " + ".join(f"{number} {id}" for id, number in Counter(dice).items())


def _defense_words(defense: int | str | None) -> str:
    return counted(defense, "shield") if isinstance(defense, int) else str(defense)


def _group_words(group: model.Group, pack: Pack) -> str:
    demons = ((pack.get(model.Demon, id), id, number) for id, number in group.demons.items())
    parts = [demon.counted(number) if demon else f"{number} {id}" for demon, id, number in demons]
    return " + ".join(parts + [f"{group.argent} argent"] * bool(group.argent))


def _card_words(card: model.SetCard) -> str:
    parts = []
    if isinstance(card, model.ActionCard):
        parts = [str(card.action)] + [f"speed {card.speed}"] * (card.speed is not None)
        if card.attack:
            parts.append(f"{_dice_words(card.attack.dice)} at range {card.attack.range}")
    return ", ".join([*parts, f"defense {_defense_words(getattr(card, 'defense', None))}"])
