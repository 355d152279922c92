"""The cards that a form would print, while its values are still being typed."""

import copy
from collections import Counter
from collections.abc import Mapping
from dataclasses import fields
from typing import Any, TypeVar

from pydantic import ValidationError

from authoring.findings import FieldPath
from authoring.model.document import Document
from authoring.model.markup import with_markup_read
from authoring.model.walk import Field, Holds, follow
from authoring.packs.pack import Pack
from authoring.printing.content import CardFace
from authoring.printing.printer import Printer
from authoring.source.patching import value_at

_D = TypeVar("_D", bound=Document)
_GAP = "…"
"""In place of a text that is needed, but not typed yet."""
_SCRIPTS = ("triggers",)
_TRIES = 2  # at one place: without the wrong value, then with a gap in its place


class _PackWithDraft(Pack):
    """A printer looks its card up in the pack, which has an older one, a broken one or none."""

    draft: Document

    def ids(self, kind: str) -> list[str]:
        ids = super().ids(kind)
        return [*dict.fromkeys([*ids, self.draft.id])] if kind == self.draft.kind else ids

    def get(self, model: type[_D], id: str | None) -> _D | None:
        is_draft = (model.kind, id) == (self.draft.kind, self.draft.id)
        return self.draft if is_draft and isinstance(self.draft, model) else super().get(model, id)


def cards_so_far(
    model: type[Document], data: Mapping[str, Any], printer: Printer
) -> list[CardFace] | None:
    """A wrong value is left off the card. None if nothing at all can be made of the values."""
    values = copy.deepcopy({key: value for key, value in data.items() if key != "kind"})
    tries = Counter[FieldPath]()
    while True:
        try:
            document = model.model_validate(values)
            break
        except ValidationError as problem:
            # The innermost first: a list is also called too short if its only entry is wrong.
            details = max(problem.errors(), key=lambda each: len(each["loc"]))
        place = _written_part(values, details["loc"])
        if place[:1] and place[0] in _SCRIPTS:
            place = place[:2]  # without a part of it, a trigger would say something else
        elif details["type"] == "missing" and isinstance(value_at(values, place), dict):
            place = (*place, details["loc"][-1])
        while place and not _mend(model, values, place, tries):
            place = place[:-1]
        if not place:
            return None
    if printer.pack.header.markup:
        document = with_markup_read(document)
    pack = _PackWithDraft(**{f.name: getattr(printer.pack, f.name) for f in fields(Pack)})
    pack.draft = document
    return list(type(printer)(pack, printer.lang, for_marines=False).cards(document))


def _written_part(values: dict[str, Any], path: FieldPath) -> FieldPath:
    """Pydantic's paths go on beyond the values, and name the options of unions."""
    holder: Any = values
    for depth, step in enumerate(path):
        parts = dict(enumerate(holder)) if isinstance(holder, list) else holder
        if not isinstance(parts, dict) or step not in parts:
            return path[:depth]
        holder = parts[step]
    return path


def _mend(
    model: type[Document], values: dict[str, Any], place: FieldPath, tries: Counter[FieldPath]
) -> bool:
    """Takes a value out, or puts in one that is missing. False if neither is left to try."""
    holder, step = value_at(values, place[:-1]), place[-1]
    if isinstance(holder, list):
        del holder[int(step)]
        for stale in [at for at in tries if at[: len(place)] == place]:
            del tries[stale]
        return True
    tries[place] += 1
    if isinstance(holder, dict) and tries[place] <= _TRIES:
        if step in holder:
            del holder[step]
        else:
            holder[step] = _gap(follow(model, place, values)[0])
        return True
    return False


def _gap(field: Field | None) -> Any:
    if field and field.item:
        return {_GAP: _gap(field.item)} if field.name else [{}]
    return 1 if field and field.holds is Holds.NUMBER else _GAP
