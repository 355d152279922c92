"""The order of a form's rows: what matters in play first, and the bookkeeping last."""

from authoring.model.document import Card, Document, MapDocument, Part
from authoring.model.walk import Field, fields_of

_SUPPLY = ("size", "figures", "tokens", "copies", "count", "set_size", "plural", "symbol")
"""About a card's figures, tokens and copies."""
_DECORATION = ("flavor", "picture")


def is_bookkeeping(field: Field) -> bool:
    """Whether it says where a document belongs or comes from, and nothing about play."""
    if field.owner and issubclass(field.owner, Document):
        return field.key in fields_of(Document)
    return field.key in ("id", "number") and _is_on_a_card(field.owner)


def in_order(holder: type[Part] | None, fields: list[Field]) -> list[Field]:
    """Other parts than documents and what is on their cards keep the order of their model."""
    if _is_on_a_card(holder):
        return sorted(fields, key=_rank_on_a_card)
    if holder and issubclass(holder, Document):
        return sorted(fields, key=lambda f: (is_bookkeeping(f), bool(f.model or _is_list(f))))
    return fields


def is_printed_as_cards(model: type[Part]) -> bool:
    """A card, a set of cards, or a weapon, which gets a card for reference."""
    return issubclass(model, Document) and (
        issubclass(model, Card) or "cards" in fields_of(model) or model.kind == "weapon"
    )


def _is_on_a_card(part: type[Part] | None) -> bool:
    """A card or set itself, or a named part of one, such as an ability."""
    if part is None or issubclass(part, MapDocument):
        return False
    return is_printed_as_cards(part) or {"name", "text"} <= fields_of(part).keys()


def _rank_on_a_card(field: Field) -> tuple[bool, ...]:
    key = field.key
    return is_bookkeeping(field), key in _DECORATION, key in _SUPPLY, _is_list(field), key != "name"


def _is_list(field: Field) -> bool:
    return bool(field.item and field.item.model)
