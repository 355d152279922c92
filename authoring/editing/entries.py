"""Reads and changes one entry of a map: its values, and what rotating and flipping do to it."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from pydantic import ValidationError

from authoring.editing.draft import Draft
from authoring.errors import DoomkitError
from authoring.findings import FieldPath
from authoring.grid import Side, Space, rectangle, turned_size
from authoring.model.fields import Covers, Flips, Turns
from authoring.model.tile import Tile
from authoring.model.walk import Field, Holds
from authoring.source.writing import as_read

Values: TypeAlias = dict[str, Any]
"""An entry's fields. An entry that is only a space, such as a start, has just `at`."""


def values_at(draft: Draft, path: FieldPath) -> Values:
    written = draft.written(path)
    return dict(written) if isinstance(written, dict) else {"at": written}


def as_entry(field: Field, values: Values) -> Any:
    return values["at"] if field.holds is Holds.PLACE else values


def validated(field: Field, values: Values) -> Any:
    """The entry as a model, without its wrong fields. None if a required field is wrong."""
    sound = dict(values)
    while field.model:
        try:
            return field.model.model_validate(sound)
        except ValidationError as problem:
            wrong = {str(step) for details in problem.errors() for step in details["loc"][:1]}
        if not wrong & sound.keys():
            break
        sound = {key: value for key, value in sound.items() if key not in wrong}
    return None


def with_values(field: Field, values: Mapping[str, Any], **changed: Any) -> Values:
    """A changed field that is now at its default is left out; a new one goes in model order."""
    parts, result = field.parts, dict(values)
    for key, value in changed.items():
        part = parts.get(key)
        if part and not part.is_required and as_read(value) == as_read(part.default):
            result.pop(key, None)
        elif key in result or not part:
            result[key] = value
        else:
            earlier = list(parts)[: list(parts).index(key)]
            pairs = list(result.items())
            at = max((n + 1 for n, pair in enumerate(pairs) if pair[0] in earlier), default=0)
            result = dict([*pairs[:at], (key, value), *pairs[at:]])
    return result


def area_of(field: Field, entry: Any) -> tuple[Space, ...]:
    """The spaces of an entry that says its own size, such as a zone. Empty for any other."""
    size = field.part_with(Covers)
    return rectangle(entry.at, getattr(entry, size.attribute)) if entry and size else ()


def can_rotate(field: Field) -> bool:
    return bool(field.part_with(Turns) or field.part_with(Covers))


def flipping_parts(field: Field) -> list[Field]:
    return [part for part in field.parts.values() if part.note(Flips)]


def can_flip(field: Field, which: int = 0) -> bool:
    return which < len(flipping_parts(field))


def rotated(field: Field, values: Values, degrees: int = 90) -> Values:
    """Turned clockwise, with its `at` where it is."""
    entry, part = validated(field, values), field.part_with(Turns)
    if entry and (size := field.part_with(Covers)):
        turned = turned_size(getattr(entry, size.attribute), degrees)
        return with_values(field, values, **{size.key: list(turned)})
    if entry is None or part is None:
        raise DoomkitError("this looks the same from every side")
    now = part.words.index(getattr(entry, part.attribute))
    return with_values(field, values, **{part.key: part.words[(now + degrees // 90) % 4]})


def flipped(draft: Draft, field: Field, values: Values, which: int = 0) -> Values:
    """With the next value in the first field that is marked `Flips`, or in a later one."""
    entry = validated(field, values)
    if entry is None or not can_flip(field, which):
        raise DoomkitError("this has no other side")
    part = flipping_parts(field)[which]
    tile, now = draft.pack.get(Tile, getattr(entry, "tile", None)), getattr(entry, part.attribute)
    optional = [None] * (part.default is None and not part.is_required)
    options: list[object] = [*optional, *part.words] if part.words else [False, True]
    following = options[(options.index(now) + 1) % len(options)]
    if tile and following not in tile.faces:
        raise DoomkitError(f"the tile {tile.id} has only one face")
    return with_values(field, values, **{part.key: following})


def run_through(spaces: list[Space], side: Side) -> Values:
    return {"at": list(min(spaces)), "side": side}
