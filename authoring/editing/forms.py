"""A form over a document, or over one entry of it: its values as typed, and what is wrong."""

import copy
import re
from collections.abc import Collection
from itertools import count
from typing import Any

from pydantic import ValidationError

from authoring.findings import FieldPath, Place
from authoring.model.document import Document, Part
from authoring.model.validation import schema_faults
from authoring.model.walk import Field, Holds, fields_of, follow
from authoring.packs.pack import Pack
from authoring.source.patching import RenamedKey, value_at
from authoring.source.writing import as_read

_NUMBER = r"\s*([-+]?[0-9]{1,9})\s*"
_PAIR = re.compile(rf"\s*\[?{_NUMBER}[,x ]{_NUMBER}\]?\s*")
_YES = ("true", "yes", "on", "y", "t", "1")
_PAIRS = (Holds.PLACE, Holds.SIZE)


def entry_id(list_name: str, entries: Any) -> str:
    """An id for a new entry of a list, so that its translations stay with it."""
    noun = re.sub(r"ies$", "y", list_name).removesuffix("s").replace("_", "-")
    listed = entries if isinstance(entries, list) else []
    taken = {str(value_at(entry, ("id",))).lower() for entry in listed}
    return next(id for number in count(len(listed) + 1) if (id := f"{noun}-{number}") not in taken)


def shown(value: Any) -> str:
    """A value as a form or the list of fields shows it."""
    if isinstance(value, dict):
        return ", ".join(f"{key}: {shown(item)}" for key, item in value.items())
    if isinstance(value, list | tuple):
        return ", ".join(map(shown, value))
    return as_read(value) or ""


def is_yes(value: Any) -> bool:
    return shown(value).strip().lower() in _YES


def values_for(field: Field, pack: Pack) -> list[str | int]:
    ids = (id for kind in field.refers_to for id in pack.ids(kind))
    return [*field.words, *dict.fromkeys(ids)]


def _rank(field: Field) -> tuple[bool, bool]:
    is_bookkeeping = field.key in (*fields_of(Document), "flavor", "picture")
    return is_bookkeeping, bool(field.model or (field.item and field.item.model))


class Form:
    """The values of a form while it is open. Nothing is written until it is accepted."""

    def __init__(
        self, model: type[Part], data: dict[str, Any], pack: Pack, hidden: Collection[str] = ()
    ) -> None:
        """`hidden` are fields that are edited some other way."""
        self.model, self.pack = model, pack
        self.data = copy.deepcopy(data)
        self._original = data
        self._hidden = {"kind", *hidden}

    @property
    def has_changes(self) -> bool:
        return bool(as_read(self.data) != as_read(self._original))

    def fields(self, path: FieldPath = ()) -> list[Field]:
        """The fields of the mapping at a path: plain ones, then nested ones, then bookkeeping.

        A field that the model does not know comes last, holding `OTHER`, to be removed.
        """
        parts = self.field(path).parts
        fitted = (field.fitting(self.value((*path, key))) for key, field in parts.items())
        known = [field for field in fitted if field.holds is not Holds.OTHER]
        if not path and issubclass(self.model, Document):
            known.sort(key=_rank)
        written = self.value(path)
        strays = [key for key in written if key not in parts] if isinstance(written, dict) else []
        fields = [*known, *(Field(Holds.OTHER, key, is_required=False) for key in strays)]
        return [field for field in fields if path or field.key not in self._hidden]

    def field(self, path: FieldPath) -> Field:
        return follow(self.model, path, self.data)[0] or Field(Holds.OTHER, is_required=False)

    def value(self, path: FieldPath) -> Any:
        return value_at(self.data, path)

    def type_in(self, path: FieldPath, text: str) -> None:
        """What cannot be read as the field's type is kept as text, for `problems` to name."""
        holds, value = self.field(path).holds, text or None
        if text == shown(original := value_at(self._original, path)) and original is not None:
            self._put(path, copy.deepcopy(original))
        elif holds is Holds.NUMBER and re.fullmatch(_NUMBER, text):
            self.set(path, int(text))
        elif holds in _PAIRS and (pair := _PAIR.fullmatch(text)):
            self.set(path, [int(pair[1]), int(pair[2])])
        else:
            self.set(path, value)

    def set(self, path: FieldPath, value: Any) -> None:
        """None empties a field. A default is written only where the file has the field already."""
        field = self.field(path)
        is_default = not field.is_required and as_read(value) == as_read(field.default)
        is_needless = value is None or (is_default and value_at(self._original, path) is None)
        if is_needless and field.key:
            self.remove(path)
        else:
            self._put(path, "" if value is None else value)

    def add(self, path: FieldPath) -> None:
        """One more entry in a list or table."""
        field, now = self.field(path), self.value(path)
        assert field.item
        if field.name:
            table = now if isinstance(now, dict) else {}
            names = (str(name) for name in values_for(field.name, self.pack))
            name = next((name for name in names if name not in table), "")
            self._put(path, table | {name: table.get(name, self._blank(field.item))})
            return
        entries, blank = now if isinstance(now, list) else [], self._blank(field.item)
        if "id" in field.item.parts:
            blank = {"id": entry_id(field.key, entries)} | blank
        self._put(path, [*entries, blank])

    def rename(self, path: FieldPath, name: str) -> None:
        """Gives a table's entry another key, unless that is taken."""
        table = self.value(path[:-1])
        if name not in table:
            old, new = next(key for key in table if key == path[-1]), RenamedKey(name)
            new.was = old.was if isinstance(old, RenamedKey) else old
            self._put(path[:-1], {new if key == old else key: v for key, v in table.items()})

    def remove(self, path: FieldPath) -> None:
        holder = self.value(path[:-1])
        if isinstance(holder, list):
            del holder[int(path[-1])]
        elif isinstance(holder, dict):
            holder.pop(path[-1], None)
        was_written_empty = value_at(self._original, path[:-1]) in ([], {})
        if path[:-1] and not (holder or was_written_empty or self.field(path[:-1]).is_required):
            self.remove(path[:-1])

    def problems(self) -> dict[FieldPath, str]:
        """What is wrong, by field. Mistakes in hidden fields are left out."""
        try:
            self.model.model_validate({k: v for k, v in self.data.items() if k != "kind"})
        except ValidationError as problem:
            found = self._worded(problem)
            return {at: text for at, text in found.items() if not at or at[0] not in self._hidden}
        return {}

    def _worded(self, problem: ValidationError) -> dict[FieldPath, str]:
        found: dict[FieldPath, str] = {}
        for fault in schema_faults(self.model, problem, self.data):
            if not isinstance(fault.at, Place) and not fault.message.endswith("is missing"):
                found[fault.at] = fault.message
                if self.field(fault.at).holds in _PAIRS:
                    found[fault.at] = "type two whole numbers, such as 2, 1"
        for details in problem.errors():
            if details["type"] == "missing" and isinstance(details["loc"][-1], str):
                found[details["loc"]] = "this must be filled in"
        return found

    def _blank(self, field: Field) -> Any:
        field = field.fitting(None)
        if field.holds is Holds.PART:
            needed = [part for part in field.parts.values() if part.is_required]
            return {p.key: value for p in needed if (value := self._blank(p)) not in ("", None)}
        if field.holds is Holds.CHOICE:
            return next(iter(values_for(field, self.pack)), "")
        blanks = {Holds.NUMBER: 1, Holds.PLACE: [0, 0], Holds.SIZE: [1, 1], Holds.LIST: []}
        return blanks.get(field.holds, "")

    def _put(self, path: FieldPath, value: Any) -> None:
        holder = self.value(path[:-1])
        if isinstance(holder, list) and isinstance(path[-1], int):
            holder[path[-1]] = value
        elif not isinstance(holder, dict):
            self._put(path[:-1], {path[-1]: value})
        elif path[-1] in holder:
            holder[path[-1]] = value
        else:
            order = [key for key in self.field(path[:-1]).parts if key not in fields_of(Document)]
            self._insert(holder, order, path, value)

    @staticmethod
    def _insert(holder: dict[Any, Any], order: list[str], path: FieldPath, value: Any) -> None:
        """A new field goes after the nearest one that the model has before it."""
        key, pairs = str(path[-1]), list(holder.items())
        above = (
            [name for name in order[: order.index(key)] if name in holder] if key in order else []
        )
        at = list(holder).index(above[-1]) + 1 if above else len(pairs)
        holder.clear()
        holder.update([*pairs[:at], (key, value), *pairs[at:]])
