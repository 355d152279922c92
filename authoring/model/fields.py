"""The types of field that documents are made of.

A marker in a field's annotation tells checks, translation and the editor what it holds, so a
new kind of document gets all three without further code.
"""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, ClassVar, Literal, TypeAlias, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, WithJsonSchema

from authoring import grid, limits
from authoring.model.mistakes import Hint

_Item = TypeVar("_Item")


class Marker:
    """What a field means; see `authoring.model.walk`."""


@dataclass(frozen=True)
class Translatable(Marker):
    """A text that players see."""

    icons: Literal["none", "known", "strict"] = "none"
    """Whether `[word]` is an icon: never, if there is one of that name, or always."""
    plural_of: str = ""
    """The field that holds the singular, if this is a name as it reads after a number."""
    about: str = ""
    """What translators are told that it is, if the field's name does not say."""
    names_entry: bool = False
    """True if its first words go into the keys of an entry that has no id, tag or name."""


class Unkeyed(Marker):
    """A list whose name and positions are left out of the keys of translations."""


class Refers(Marker):
    """The id of another document, of the first of these kinds that has it."""

    def __init__(self, *kinds: str) -> None:
        self.kinds = kinds


class Defines(Marker):
    """Gives a name that triggers can use: a tag or a counter."""


class NamesEntry(Marker):
    """The id of a document, by which triggers can also name the entry that places it."""


class NameUse(Marker):
    """A name in a script. Each game with scripts has a subclass."""

    reserved: ClassVar[tuple[str, ...]]
    """The words that are never a name."""
    words: tuple[str, ...]
    """The fixed words that may stand there instead."""

    def takes(self, field: str, *, is_placed: bool = True) -> bool:
        """Whether it can stand for an entry of this list or table of a map.

        Without `is_placed`, for one that is not in the file but comes during play.
        """
        return is_placed


@dataclass(frozen=True)
class PackPath(Marker):
    """A picture in the pack, by its path from the pack's folder."""


class OnMap(Marker):
    """A space of the map. It moves with the tile that it is on."""


class Covers(Marker):
    """The width and height of the spaces that an entry covers. Rotating swaps them."""


class Turns(Marker):
    """What rotating changes in the editor: a side, or degrees."""


class Flips(Marker):
    """What flipping changes in the editor: it takes its next value."""


class Folded(Marker):
    """An entry of a list that has so many fields that a form shows it on one line at first."""


def _fixed_word(value: object) -> object:
    if not isinstance(value, str):
        return value
    word = value.strip().lower()
    return int(word) if word.isascii() and word.isdigit() and len(word) < 10 else word


def _upper(value: object) -> object:
    return value.strip().upper() if isinstance(value, str) else value


@lru_cache(maxsize=4096)
def canonical_id(text: str) -> str:
    return unicodedata.normalize("NFC", text.strip().lower())


def _distinct_keys(value: object) -> object:
    if isinstance(value, dict) and len({canonical_id(str(key)) for key in value}) < len(value):
        raise ValueError("two of its keys differ only in letter case")
    return value


def _square(value: object) -> list[list[int]]:
    side = _fixed_word(value)
    return [[side, side]] if isinstance(side, int) else []


def _pair_schema(low: int, high: int) -> WithJsonSchema:
    # Not `prefixItems`, which older editors ignore.
    number = {"type": "integer", "minimum": low, "maximum": high}
    return WithJsonSchema({"type": "array", "items": number, "minItems": 2, "maxItems": 2})


AnyCase = BeforeValidator(_fixed_word)
"""For a Literal of lower-case words or of numbers."""
DistinctKeys = BeforeValidator(_distinct_keys)

Many: TypeAlias = Annotated[tuple[_Item, ...], Field(max_length=limits.LIST_LENGTH)]
Id: TypeAlias = Annotated[
    str,
    StringConstraints(max_length=100, pattern=r"^[^.:]*[^.:\s][^.:]*$"),
    AfterValidator(canonical_id),
]
Text: TypeAlias = Annotated[str, StringConstraints(max_length=limits.TEXT_LENGTH)]
ShortText: TypeAlias = Annotated[str, StringConstraints(min_length=1, max_length=500)]
Name: TypeAlias = Annotated[ShortText, Translatable()]
PluralName: TypeAlias = Annotated[Text, Translatable(plural_of="name")]
Prose: TypeAlias = Annotated[Text, Translatable(icons="known")]
CardText: TypeAlias = Annotated[Text, Translatable(icons="strict")]
Picture: TypeAlias = Annotated[Text, PackPath()]

Count: TypeAlias = Annotated[int, Field(ge=0, le=limits.COUNT)]
Positive: TypeAlias = Annotated[int, Field(ge=1, le=limits.COUNT)]
RunLength: TypeAlias = Annotated[int, Field(ge=1, le=limits.RUN_LENGTH)]
_Coordinate: TypeAlias = Annotated[int, Field(ge=-limits.COORDINATE, le=limits.COORDINATE)]
_BaseSide: TypeAlias = Annotated[int, Field(ge=1, le=limits.BASE_SIDE)]
At: TypeAlias = Annotated[
    tuple[_Coordinate, _Coordinate], _pair_schema(-limits.COORDINATE, limits.COORDINATE), OnMap()
]
BaseSize: TypeAlias = Annotated[tuple[_BaseSide, _BaseSide], _pair_schema(1, limits.BASE_SIDE)]
AreaSize: TypeAlias = Annotated[
    tuple[RunLength, RunLength],
    _pair_schema(1, limits.RUN_LENGTH),
    Covers(),
    Hint("a width and a height, such as [2, 3]", guesses=_square),
]
Side: TypeAlias = Annotated[grid.Side, AnyCase]
Rotation: TypeAlias = Annotated[Literal[0, 90, 180, 270], AnyCase, Turns()]
FaceName: TypeAlias = Annotated[Literal["A", "B"], BeforeValidator(_upper)]
Level: TypeAlias = Annotated[Literal["off", "note", "warning", "error"], AnyCase]
