"""The questions that the printed game can answer about one bundled card."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

from authoring import limits
from authoring.box import notations
from authoring.box.notations import Notation
from authoring.editing.forms import shown
from authoring.errors import DoomkitError
from authoring.model.answer import NONE
from authoring.model.document import Document
from authoring.model.walk import Field, Holds, fields_of
from authoring.packs.pack import Pack
from authoring.phrases import one_line

SAME = "="
"""The answer that the printed card has what doomkit has."""
_FOR_SAME = (SAME, "same")
FactPath: TypeAlias = tuple[str, ...]
Given: TypeAlias = Mapping[FactPath, Any]
"""The answers so far about one tile or card."""


@dataclass(frozen=True, eq=False)
class CardQuestion:
    """One value to read off a card."""

    path: FactPath
    """Where its answer goes among the facts."""
    label: str
    notation: Notation
    bundled: str = ""
    """What doomkit has, which nobody has confirmed. It is never a stand-in."""
    heading: str = ""
    """The card of a set, or the effect of a weapon, that it is about."""
    confirms: str = ""
    """The field that it helps to confirm, if not the first of its path."""
    applies: Callable[[Given], bool] = lambda _: True
    """False where other answers make it pointless, as for the dice of a card with no attack."""
    unless: str = ""
    """Says when that is."""
    is_optional: bool = False
    is_all_or_nothing: bool = False
    """True if its field is not used until all the questions about that are answered."""
    brings: Mapping[str, Any] = field(default_factory=dict)
    """What the card that it is about starts with, if doomkit does not have that card."""

    @property
    def field(self) -> str:
        return self.confirms or self.path[0]

    @property
    def is_words(self) -> bool:
        """Words are confirmed and not copied, so that they keep their translations."""
        return isinstance(self.notation, notations.FreeText | notations.OnlyConfirmed)

    @property
    def full_label(self) -> str:
        return f"{self.heading}: {self.label.lower()}" if self.heading else self.label

    def read(self, text: str) -> Any:
        """None for no answer. Raises DoomkitError, saying what to type."""
        if not text.strip():
            return None
        if text.strip().lower() in _FOR_SAME or text.strip() == self.bundled:
            if not self.bundled:
                raise DoomkitError(f"doomkit has nothing here yet; type {self.notation.hint}")
            return SAME if self.is_words else self.notation.read(self.bundled)
        return self.notation.read(text)

    def write(self, value: Any) -> str:
        return "" if value is None else "same" if value == SAME else self.notation.write(value)


def questions_at(field: Field, path: FactPath, value: Any, base: Pack) -> Iterator[CardQuestion]:
    """About a field, or about each part of it. `value` is what doomkit has, as plain data."""
    if field.holds is Holds.PART:
        for key, part in field.parts.items():
            yield from questions_at(part, (*path, key), (value or {}).get(key), base)
        return
    notation = _notation_for(field, base)
    is_empty = value in (None, "", [], {})
    if isinstance(notation, notations.OnlyConfirmed):
        bundled = "none" if is_empty else _in_words(value)
    else:
        bundled = "" if is_empty else notation.write(value)
    yield CardQuestion(path, field.label, notation, one_line(bundled))


def about_fields(
    document: Document, expected: tuple[str, ...], base: Pack
) -> Iterator[CardQuestion]:
    """About each unverified field, and each expected one that is missing."""
    fields, data = fields_of(type(document)), plain_data(document)
    for name in dict.fromkeys((*expected, *document.unverified)):
        for question in questions_at(fields[name], (name,), data[name], base):
            if name in document.unverified or not question.bundled:
                yield question


def with_no_attack(questions: list[CardQuestion]) -> list[CardQuestion]:
    """The range and the dice of an attack that a card need not have."""
    reach, dice = questions
    return [
        replace(reach, notation=notations.Number(0, limits.COUNT, if_none="for no attack")),
        replace(
            dice, applies=lambda given: given.get(reach.path) != NONE, unless="it has no attack"
        ),
    ]


def plain_data(document: Document) -> dict[str, Any]:
    return document.model_dump(mode="json")


def _notation_for(field: Field, base: Pack) -> Notation:
    options = _options(field, base)
    match field.holds:
        case Holds.NUMBER:
            least = max(getattr(note, "ge", 0) for note in field.notes)
            return notations.Number(least, min(getattr(n, "le", limits.COUNT) for n in field.notes))
        case Holds.SIZE:
            return notations.Size()
        case Holds.FLAG:
            return notations.YesOrNo()
        case Holds.CHOICE:
            return notations.OneOf(options, may_be_none=bool(field.refers_to))
        case Holds.TEXT:
            return notations.FreeText("it as it is printed")
        case Holds.PROSE:
            return notations.FreeText("what the card says, in your own words")
        case Holds.LIST if field.item and field.item.holds is Holds.CHOICE:
            words = list(map(str, _options(field.item, base)))
            if field.item.refers_to == ("die",):
                return notations.AttackDice(words)
            return notations.Several(words, f"any of {', '.join(words)}; or - for none")
        case Holds.TABLE if field.name and field.item and field.item.holds is Holds.NUMBER:
            words = list(map(str, _options(field.name, base)))
            return notations.Counts(notations.Vocabulary(words), f"2 {words[0]}, or - for none")
    return notations.OnlyConfirmed()


def _options(field: Field, base: Pack) -> list[str | int]:
    """Of the ids that fit, only those that bundled cards use there: not every token is ammo."""
    ids = [id for kind in field.refers_to for id in base.ids(kind)]
    if ids and field.owner and issubclass(field.owner, Document):
        used = {getattr(each, field.attribute) for each in base.all(field.owner)}
        ids = [id for id in ids if id in used]
    return [*field.words, *ids]


def _in_words(value: Any) -> str:
    if isinstance(value, list) and all(isinstance(v, dict) and "name" in v for v in value):
        return " ".join(map(_ability_in_words, value))
    return shown(value)


def _ability_in_words(ability: dict[str, Any]) -> str:
    cost = f" ({ability['argent']} argent)" if ability.get("argent") else ""
    return f"{ability['name']}{cost}: {ability.get('text', '')}"
