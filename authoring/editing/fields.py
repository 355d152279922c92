"""What each field of a model holds, in the terms that forms and the map need."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import StringConstraints, TypeAdapter
from pydantic.fields import FieldInfo

from authoring import limits
from authoring.findings import FieldPath
from authoring.model.document import Part
from authoring.model.fields import Refers, Translatable
from authoring.packs.pack import Pack

_T = TypeVar("_T")


class Holds(Enum):
    TEXT = auto()
    PROSE = auto()
    """Text that may run over several lines."""
    NUMBER = auto()
    FLAG = auto()
    CHOICE = auto()
    """One of some fixed words, or the id of a document."""
    PLACE = auto()
    SIZE = auto()
    PART = auto()
    LIST = auto()
    TABLE = auto()
    """A mapping whose keys the author chooses, such as {imp: 3}."""
    OTHER = auto()


@dataclass(frozen=True)
class Field:
    holds: Holds
    key: str = ""
    """As it is written in YAML."""
    attribute: str = ""
    help: str = ""
    is_required: bool = True
    default: Any = None
    words: tuple[str | int, ...] = ()
    refers_to: tuple[str, ...] = ()
    model: type[Part] | None = None
    item: "Field | None" = None
    """An entry of a list, or a value of a table."""
    name: "Field | None" = None
    """A key of a table."""

    @property
    def label(self) -> str:
        return self.key.replace("_", " ").capitalize()

    @property
    def parts(self) -> dict[str, "Field"]:
        return fields_of(self.model) if self.model else {}

    def choices(self, pack: Pack) -> list[str | int]:
        ids = (id for kind in self.refers_to for id in pack.ids(kind))
        return [*self.words, *dict.fromkeys(ids)]


@cache
def fields_of(model: type[Part]) -> dict[str, Field]:
    return {
        info.alias or name: replace(
            _describe(info.annotation, info.metadata),
            key=info.alias or name,
            attribute=name,
            help=" ".join((info.description or "").split()),
            is_required=info.is_required(),
            default=None if info.is_required() else info.get_default(call_default_factory=True),
        )
        for name, info in model.model_fields.items()
    }


def field_at(model: type[Part], path: FieldPath) -> Field | None:
    field: Field | None = Field(Holds.PART, model=model)
    for step in path:
        field = field and (field.item or field.parts.get(str(step)))
    return field


def places_in(value: Any, field: Field, path: FieldPath) -> Iterator[tuple[FieldPath, Any]]:
    """Every space that a validated value names."""
    if field.holds is Holds.PLACE and value is not None:
        yield path, value
    elif field.holds is Holds.LIST and field.item:
        for index, item in enumerate(value or ()):
            yield from places_in(item, field.item, (*path, index))
    elif value is not None:
        for key, part in field.parts.items():
            yield from places_in(getattr(value, part.attribute), part, (*path, key))


def _describe(annotation: Any, notes: Iterable[object] = ()) -> Field:
    notes, origin, arguments = list(notes), get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _describe(arguments[0], [*arguments[1:], *notes])
    if origin in (Union, UnionType):
        options = [option for option in arguments if option is not NoneType]
        return _describe(options[0], notes) if len(options) == 1 else Field(Holds.TEXT)
    if origin is Literal:
        return Field(Holds.CHOICE, words=arguments)
    if origin is dict and arguments[1] is not Any:
        return Field(Holds.TABLE, name=_describe(arguments[0]), item=_describe(arguments[1]))
    if origin is tuple and arguments[-1] is Ellipsis:
        return Field(Holds.LIST, item=_describe(arguments[0]))
    if origin is tuple:
        lowest = TypeAdapter(arguments[0]).json_schema().get("minimum", 0)
        return Field(Holds.PLACE if lowest < 0 else Holds.SIZE)
    if isinstance(annotation, type) and issubclass(annotation, Part):
        return Field(Holds.PART, model=annotation)
    if annotation is str:
        return _describe_text(notes)
    return Field({bool: Holds.FLAG, int: Holds.NUMBER}.get(annotation, Holds.OTHER))


def _describe_text(notes: list[object]) -> Field:
    notes += [inner for note in notes if isinstance(note, FieldInfo) for inner in note.metadata]
    if refers := _first(notes, Refers):
        return Field(Holds.CHOICE, refers_to=refers.kinds)
    text, bounds = _first(notes, Translatable), _first(notes, StringConstraints)
    is_long = bounds is not None and bounds.max_length == limits.TEXT_LENGTH
    return Field(Holds.PROSE if text and is_long and not text.plural_of else Holds.TEXT)


def _first(notes: list[object], kind: type[_T]) -> _T | None:
    return next((note for note in notes if isinstance(note, kind)), None)
