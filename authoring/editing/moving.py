"""Turns, flips and moves the entries of a map. A tile takes along what stands on it."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeAlias

from pydantic import ValidationError

from authoring.editing.draft import Draft
from authoring.editing.fields import Field, Holds, fields_of, places_in
from authoring.errors import DoomkitError
from authoring.findings import FieldPath
from authoring.grid import Box, Side, Space, beside, turned_side, turned_space
from authoring.model.tile import Run, Tile
from authoring.source.patching import Change, Put, Remove

Values: TypeAlias = dict[str, Any]
"""An entry's fields. An entry that is only a space, such as a start, has just `at`."""


def values_at(draft: Draft, path: FieldPath) -> Values:
    written = draft.written(path)
    return dict(written) if isinstance(written, dict) else {"at": written}


def as_entry(field: Field, values: Values) -> Any:
    return values["at"] if field.holds is Holds.PLACE else values


def validated(field: Field, values: Values) -> Any:
    """The entry as its model reads it, wrong fields aside; None if that leaves too little."""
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
        if part and not part.is_required and value == part.default:
            result.pop(key, None)
        elif key in result or not part:
            result[key] = value
        else:
            earlier = list(parts)[: list(parts).index(key)]
            pairs = list(result.items())
            at = max((n + 1 for n, pair in enumerate(pairs) if pair[0] in earlier), default=0)
            result = dict([*pairs[:at], (key, value), *pairs[at:]])
    return result


def can_rotate(field: Field) -> bool:
    return "rotate" in field.parts or "side" in field.parts


def can_flip(field: Field) -> bool:
    return bool(_two_sided(field))


def _two_sided(field: Field) -> list[Field]:
    """The yes-or-no fields, or else those with a few fixed words."""
    parts = [part for key, part in field.parts.items() if key not in ("side", "rotate")]
    return [part for part in parts if part.holds is Holds.FLAG] or [p for p in parts if p.words]


def rotated(field: Field, values: Values) -> Values:
    """A quarter turn clockwise."""
    entry = validated(field, values)
    if isinstance(entry, Run):
        return with_values(field, values, side=turned_side(entry.side, 90))
    if not hasattr(entry, "rotate"):
        raise DoomkitError("this looks the same from every side")
    return with_values(field, values, rotate=(entry.rotate + 90) % 360)


def flipped(draft: Draft, field: Field, values: Values) -> Values:
    """A tile's other face; else the first yes-or-no field changed; else the next color."""
    entry = validated(field, values)
    if tile := draft.pack.get(Tile, getattr(entry, "tile", None)):
        other = next((name for name in tile.faces if name != entry.face), None)
        if other is None:
            raise DoomkitError(f"the tile {tile.id} has only one face")
        return with_values(field, values, face=other)
    part = next(iter(_two_sided(field)), None)
    if entry is None or part is None:
        raise DoomkitError("this has no other side")
    optional = [None] * (part.default is None and not part.is_required)
    options: list[Any] = [*optional, *part.words] if part.words else [False, True]
    following = options[(options.index(getattr(entry, part.attribute)) + 1) % len(options)]
    return with_values(field, values, **{part.key: following})


def run_through(spaces: list[Space], side: Side) -> Values:
    return {"at": list(min(spaces)), "side": side}


def replacing(draft: Draft, path: FieldPath, values: Values) -> list[Change]:
    """The changes that give an entry these values, with whatever has to come along."""
    field = draft.field(path)
    changes: list[Change] = [Put(path, as_entry(field, values))]
    old, new = draft.value(path), validated(field, values)
    shape = draft.shape(old)
    if shape is None or new is None or (old.at, old.rotate) == (new.at, new.rotate):
        return changes
    degrees = (new.rotate - old.rotate) % 360

    def carry(space: Space) -> Space:
        x, y = turned_space((space[0] - old.at[0], space[1] - old.at[1]), shape.size, degrees)
        return x + new.at[0], y + new.at[1]

    # Where tiles overlap, what stands there belongs to the one that was laid first.
    earlier = [t for t in draft.things if t.path[0] == path[0] and t.path < path]
    spaces = set(shape.moved(old.at).terrain).difference(*(thing.spaces for thing in earlier))
    return changes + list(_riders(draft, str(path[0]), spaces, carry, degrees))


def removing(draft: Draft, path: FieldPath) -> list[Change]:
    """A list that is left empty goes too, if the map can do without it."""
    is_last = len(draft.written(path[:-1])) == 1 and not draft.field(path[:-1]).is_required
    return [Remove(path), *([Remove(path[:-1])] if is_last else [])]


def _riders(
    draft: Draft, tiles: str, spaces: set[Space], carry: Callable[[Space], Space], degrees: int
) -> Iterator[Change]:
    for key, field in fields_of(draft.kit.model).items():
        if key == tiles or not field.item or not isinstance(draft.written((key,)), list):
            continue
        for index in range(len(draft.written((key,)))):
            path = key, index
            entry, thing = draft.value(path), draft.thing(path)
            if isinstance(entry, Run):
                moved = _carried_run(draft, entry, spaces, carry, degrees)
            elif thing and len(thing.spaces) > 1 and getattr(entry, "at", None) in spaces:
                moved = _carried_base(entry, thing.spaces, carry, degrees)
            else:
                for where, space in places_in(entry, field.item, path):
                    yield from [Put(where, list(carry(space)))] if space in spaces else []
                continue
            if moved:
                yield Put(path, with_values(field.item, values_at(draft, path), **moved))


def _carried_run(
    draft: Draft, run: Run, spaces: set[Space], carry: Callable[[Space], Space], degrees: int
) -> Values:
    """A door between two tiles goes with the one that its `at` is on."""
    is_outside = run.at not in draft.picture.board.terrain
    if not (run.at in spaces or (is_outside and beside(run.at, run.side) in spaces)):
        return {}
    moved = run_through([carry(at) for at, _ in run.crossings()], turned_side(run.side, degrees))
    return moved if degrees else {"at": moved["at"]}


def _carried_base(
    entry: Any, covered: tuple[Space, ...], carry: Callable[[Space], Space], degrees: int
) -> Values:
    box = Box.around(map(carry, covered))
    moved: Values = {"at": [box.left, box.top]}
    if degrees % 180 and box.size[0] != box.size[1] and hasattr(entry, "rotate"):
        moved["rotate"] = (entry.rotate + 90) % 180
    return moved
