"""Visits the marked fields of any document: its texts, references and pictures."""

from collections.abc import Iterator
from functools import cache
from typing import Generic, NamedTuple, TypeVar, get_args

from authoring.findings import FieldPath
from authoring.model.document import Part
from authoring.model.fields import Marker

_M = TypeVar("_M", bound=Marker)


class Marked(NamedTuple, Generic[_M]):
    path: FieldPath
    value: str
    marker: _M
    owner: Part
    """The mapping that the field belongs to."""


def marked(part: Part, kind: type[_M], path: FieldPath = ()) -> Iterator[Marked[_M]]:
    """Every text in `part` whose field carries this kind of marker, empty ones included."""
    marker_class: type = kind
    for name, key, marker in _fields_to_visit(type(part), marker_class):
        value = getattr(part, name)
        members: list[tuple[FieldPath, object]]
        if isinstance(value, tuple):
            members = [((*path, key, index), item) for index, item in enumerate(value)]
        elif isinstance(value, dict):
            members = [((*path, key, k), k if marker else item) for k, item in value.items()]
        else:
            members = [((*path, key), value)]
        for where, member in members:
            if isinstance(member, Part):
                yield from marked(member, kind, where)
            elif isinstance(member, str) and isinstance(marker, kind):
                yield Marked(where, member, marker, part)


def marker_of(model: type[Part], name: str, kind: type[_M]) -> _M | None:
    """The marker on a field, or on the items of its list."""
    return next((item for item in _ingredients(model, name) if isinstance(item, kind)), None)


@cache
def _fields_to_visit(model: type[Part], kind: type) -> list[tuple[str, str, Marker | None]]:
    fields = []
    for name, field in model.model_fields.items():
        marker: Marker | None = marker_of(model, name, kind)
        parts = [
            item
            for item in _ingredients(model, name)
            if isinstance(item, type) and issubclass(item, Part)
        ]
        if marker or any(_fields_to_visit(part, kind) for part in parts):
            fields.append((name, field.alias or name, marker))
    return fields


def _ingredients(model: type[Part], name: str) -> list[object]:
    """All the types and annotations that a field's type is put together from."""
    field = model.model_fields[name]
    found: list[object] = [field.annotation, *field.metadata]
    for item in found:
        found.extend(get_args(item))
    return found
