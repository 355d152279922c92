"""What each field of a model holds, and one walk over the fields of a document.

References, translation, renaming, forms and moving all go by this, so they reach into any new
part of a document, also one that is a union or that contains itself.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Generic,
    Literal,
    NamedTuple,
    TypeVar,
    Union,
    get_args,
    get_origin,
)

from pydantic import StringConstraints
from pydantic.fields import FieldInfo

from authoring import limits
from authoring.findings import FieldPath
from authoring.model.descriptions import descriptions
from authoring.model.document import Part
from authoring.model.fields import Defines, Marker, NameUse, OnMap, Refers, Translatable
from authoring.source.patching import value_at

_T = TypeVar("_T")
_M = TypeVar("_M", bound=Marker)

_FLAGS = ("true", "false")
_MAPPINGS, _LISTS = (Part, dict), (tuple, list)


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
    EITHER = auto()
    """A union. `Field.fitting` tells which of its options a value is."""
    OTHER = auto()


_PLAIN: dict[object, Holds] = {
    str: Holds.TEXT,
    int: Holds.NUMBER,
    bool: Holds.FLAG,
    tuple: Holds.SIZE,
}


@dataclass(frozen=True)
class Field:
    """A field of a model, or the entries of a list or table."""

    holds: Holds
    key: str = ""
    """As it is written in YAML."""
    attribute: str = ""
    owner: type[Part] | None = None
    is_required: bool = True
    default: Any = None
    notes: tuple[object, ...] = ()
    """Its markers and constraints."""
    words: tuple[str | int, ...] = ()
    model: type[Part] | None = None
    item: "Field | None" = None
    """An entry of a list, or a value of a table."""
    name: "Field | None" = None
    """A key of a table."""
    options: "tuple[Field, ...]" = ()

    @property
    def help(self) -> str:
        described = descriptions(self.owner) if self.owner else {}
        return " ".join(described.get(self.attribute, "").split())

    @property
    def label(self) -> str:
        return self.key.replace("_", " ").capitalize()

    @property
    def parts(self) -> dict[str, "Field"]:
        return fields_of(self.model) if self.model else {}

    @property
    def refers_to(self) -> tuple[str, ...]:
        return refers.kinds if (refers := self.note(Refers)) else ()

    @property
    def is_script_name(self) -> bool:
        """Whether it gives a name to triggers, or uses one."""
        return any(isinstance(note, Defines | NameUse) for note in self.notes)

    def note(self, kind: type[_T]) -> _T | None:
        for note in self.notes:
            if isinstance(note, kind):
                return note
        return None

    def part_with(self, kind: type[Marker]) -> "Field | None":
        return next((part for part in self.parts.values() if part.note(kind)), None)

    def fitting(self, value: object) -> "Field":
        """Of a union, the option that a value is, or comes nearest to; else the field itself."""
        if not self.options:
            return self
        best = max(self.options, key=lambda option: option._fit(value))
        own = ("key", "attribute", "owner", "is_required", "default")
        return replace(best, **{name: getattr(self, name) for name in own})

    def _fit(self, value: object) -> float:
        if isinstance(value, Part):
            return type(value) is self.model
        if isinstance(value, dict) and self.model:
            missing = sum(part.is_required and key not in value for key, part in self.parts.items())
            return max(len(self.parts.keys() & value) - missing / 2, 0.25)
        if isinstance(value, dict):
            return (self.holds is Holds.TABLE) / 2
        if isinstance(value, list | tuple):
            return self.holds in (Holds.LIST, Holds.PLACE, Holds.SIZE)
        word = str(value).lower()
        if self.words:
            return 3 if word in map(str, self.words) else 0.5
        if self.holds in (Holds.NUMBER, Holds.FLAG):
            is_so = word.lstrip("-").isdigit() if self.holds is Holds.NUMBER else word in _FLAGS
            return 2 if is_so else 0.5
        return value is not None and self.holds in (Holds.TEXT, Holds.PROSE, Holds.CHOICE)


class Marked(NamedTuple, Generic[_M]):
    """One value of a document whose field has a marker."""

    path: FieldPath
    value: Any
    marker: _M
    owner: Any
    """The mapping that the field belongs to."""
    is_key: bool = False
    """True if the value is the key of a table."""


def marked(part: Part, kind: type[_M]) -> Iterator[Marked[_M]]:
    """Every value in a document whose field has this kind of marker, empty texts included."""
    return walk(whole(type(part)), part, kind)


def walk(
    field: Field, value: object, kind: type[_M], path: FieldPath = (), owner: object = None
) -> Iterator[Marked[_M]]:
    """As `marked`. The value may also be plain data as it was written, with mistakes in it."""
    found: list[Marked[_M]] = []
    _collect(field, value, kind, path, owner, found)
    return iter(found)


def _collect(
    field: Field,
    value: object,
    kind: type[_M],
    path: FieldPath,
    owner: object,
    found: list[Marked[_M]],
) -> None:
    if field.options:
        field = field.fitting(value)
    if field.model and isinstance(value, _MAPPINGS):
        marker_class: type = kind
        values = value if isinstance(value, dict) else value.__dict__
        for part, marker in _parts_leading_to(field.model, marker_class):
            member = values.get(part.key if values is value else part.attribute)
            if part.words and kind is Refers and member in part.words:
                continue
            if member is not None and marker:
                found.append(Marked((*path, part.key), member, marker, value))
            elif member is not None and member != ():
                _collect(part, member, kind, (*path, part.key), value, found)
    elif field.item and isinstance(value, dict if field.name else _LISTS):
        marker = field.name.note(kind) if field.name else None
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            if marker:
                found.append(Marked((*path, step), step, marker, owner, is_key=True))
            _collect(field.item, item, kind, (*path, step), owner, found)
    elif value is not None and (marker := field.note(kind)):
        found.append(Marked(path, value, marker, owner))


def with_value(holder: Any, path: FieldPath, value: object) -> Any:
    """A copy of a part, with another value at a path. The value is not validated."""
    if not path:
        return value
    step = path[0]
    if isinstance(holder, Part):
        name = fields_of(type(holder))[str(step)].attribute
        return holder.model_copy(update={name: with_value(getattr(holder, name), path[1:], value)})
    inner = with_value(holder[step], path[1:], value)
    if isinstance(step, int):
        return (*holder[:step], inner, *holder[step + 1 :])
    return {**holder, step: inner}


def follow(model: type[Part], path: FieldPath, value: object = None) -> tuple[Field | None, Any]:
    """The field at a path, and the value there. The value settles any union on the way."""
    field, value = declared(model, path, value)
    return field and field.fitting(value), value


def declared(model: type[Part], path: FieldPath, value: object = None) -> tuple[Field | None, Any]:
    """As `follow`, but a union at the end of the path stays a union."""
    field: Field | None = whole(model)
    for step in path:
        # Where the value does not lead on, as when it is empty, the path settles the union.
        holders = (field.fitting(value), *field.options) if field else ()
        field = next(filter(None, (h.item or h.parts.get(str(step)) for h in holders)), None)
        value = _member(value, step, field)
    return field, value


def has_marker(model: type[Part], kind: type[Marker]) -> bool:
    """Whether any field of a model, or of a part inside it, has this kind of marker."""
    marker_class: type = kind
    return bool(_parts_leading_to(model, marker_class))


@cache
def whole(model: type[Part]) -> Field:
    return Field(Holds.PART, model=model)


@cache
def fields_of(model: type[Part]) -> dict[str, Field]:
    model.model_rebuild()  # it may name a part that is defined after it
    fields = sorted(model.model_fields.items(), key=lambda pair: pair[0] in model.last_fields)
    return {
        info.alias or name: replace(
            _describe(info.annotation, info.metadata),
            key=info.alias or name,
            attribute=name,
            owner=model,
            is_required=info.is_required(),
            default=None if info.is_required() else info.get_default(call_default_factory=True),
        )
        for name, info in fields
    }


@cache
def _parts_leading_to(model: type[Part], kind: type[Marker]) -> list[tuple[Field, Any]]:
    """Each with its own marker, if it is a plain field."""

    def leads_there(start: Field) -> bool:
        fields, models = [start], set()
        for field in fields:
            fields += filter(None, (field.item, field.name, *field.options))
            if field.model not in models:  # a part may contain itself
                models.add(field.model)
                fields += field.parts.values()
        return any(field.note(kind) for field in fields)

    parts = filter(leads_there, fields_of(model).values())
    return [
        (part, None if part.options or part.item or part.model else part.note(kind))
        for part in parts
    ]


def _member(holder: object, step: str | int, field: Field | None) -> Any:
    if isinstance(holder, Part):
        return getattr(holder, field.attribute) if field else None
    return value_at(holder, (step,))


def _describe(annotation: Any, notes: Iterable[object] = ()) -> Field:
    origin, arguments = get_origin(annotation), get_args(annotation)
    notes = [
        n for note in notes for n in (note.metadata if isinstance(note, FieldInfo) else [note])
    ]
    if origin is Annotated:
        return _describe(arguments[0], [*arguments[1:], *notes])
    if origin in (Union, UnionType):
        options = [_describe(option, notes) for option in arguments if option is not NoneType]
        flat = tuple(each for option in options for each in option.options or [option])
        if len(flat) == 2 and flat[0].refers_to and flat[1].words:  # an id, or a word such as end
            return replace(flat[0], words=flat[1].words)
        return Field(Holds.EITHER, options=flat) if len(flat) > 1 else flat[0]
    if origin is dict and arguments[1] is not Any:
        name, item = map(_describe, arguments)
        return Field(Holds.TABLE, notes=tuple(notes), name=name, item=item)
    if origin is tuple and arguments[-1] is Ellipsis:
        return Field(Holds.LIST, notes=tuple(notes), item=_describe(arguments[0]))
    if isinstance(annotation, type) and issubclass(annotation, Part):
        return Field(Holds.PART, notes=tuple(notes), model=annotation)
    field = Field(_PLAIN.get(origin or annotation, Holds.OTHER), notes=tuple(notes))
    text, bounds = field.note(Translatable), field.note(StringConstraints)
    if text and bounds and bounds.max_length == limits.TEXT_LENGTH and not text.plural_of:
        return replace(field, holds=Holds.PROSE)
    if origin is Literal or field.refers_to:
        return replace(field, holds=Holds.CHOICE, words=arguments)
    return replace(field, holds=Holds.PLACE) if field.note(OnMap) else field
