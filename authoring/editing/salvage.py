"""Keeps the sound parts of a map that has mistakes, so that it can be drawn and mended."""

import copy
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from pydantic import ValidationError

from authoring.findings import FieldPath
from authoring.model.document import Part
from authoring.model.fields import NameUse
from authoring.model.walk import follow, has_marker
from authoring.source.patching import value_at

_P = TypeVar("_P", bound=Part)
_STAND_INS = {"id": "untitled", "title": "Untitled"}


@dataclass(frozen=True)
class Salvaged(Generic[_P]):
    document: _P
    kept: dict[str, list[int]] = field(default_factory=dict)
    """For each list that lost entries, where those that are left stand in the file."""

    def in_file(self, path: FieldPath) -> FieldPath | None:
        """The path in the file for a path in the document; None for a stand-in's."""
        if len(path) < 2 or path[0] not in self.kept:
            return path
        kept, index = self.kept[str(path[0])], int(path[1])
        return (path[0], kept[index], *path[2:]) if index < len(kept) else None

    def in_document(self, path: FieldPath) -> FieldPath | None:
        if len(path) < 2 or path[0] not in self.kept:
            return path
        kept = self.kept[str(path[0])]
        return (path[0], kept.index(int(path[1])), *path[2:]) if path[1] in kept else None


def salvage(model: type[_P], data: Mapping[str, Any], stand_ins: Mapping[str, Any]) -> Salvaged[_P]:
    """Leaves out each wrong field, and each entry that cannot do without one."""
    sound = copy.deepcopy({key: value for key, value in data.items() if key != "kind"})
    fallbacks = _STAND_INS | dict(stand_ins)
    kept: dict[str, list[int]] = {}
    while True:
        try:
            return Salvaged(model.model_validate(sound), kept)
        except ValidationError as problem:
            places = {_to_leave_out(model, details["loc"]) for details in problem.errors()}
        if () in places or any(
            sound.get(str(p[0]), 0) is fallbacks.get(str(p[0]), 1) for p in places
        ):
            sound = {}
            places = {(key,) for key in fallbacks if key in model.model_fields}
        _leave_out(places, sound, kept, fallbacks)


def _to_leave_out(model: type[Part], wrong: FieldPath) -> FieldPath:
    """A trigger goes whole, since without its event or its `if` it would do something else."""
    entry = follow(model, wrong[:2])[0]
    return wrong[: 2 if entry and entry.model and has_marker(entry.model, NameUse) else 3]


def _leave_out(
    places: set[FieldPath],
    sound: dict[str, Any],
    kept: dict[str, list[int]],
    fallbacks: Mapping[str, Any],
) -> None:
    inner = {p for p in places if len(p) > 1 and isinstance(sound.get(str(p[0])), list)}
    hopeless = set()
    for place in inner:
        entry = value_at(sound, place[:2])
        if len(place) == 3 and isinstance(entry, dict) and place[2] in entry:
            del entry[place[2]]
        else:
            hopeless.add((str(place[0]), int(place[1])))
    for name, index in sorted(hopeless, reverse=True):
        del kept.setdefault(name, list(range(len(sound[name]))))[index]
        del sound[name][index]
    for name in {str(place[0]) for place in places} - {place[0] for place in inner}:
        kept[name] = []
        sound.pop(name, None)
        if name in fallbacks:
            sound[name] = fallbacks[name]
