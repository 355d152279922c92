"""A form over a document, or over one entry of it: its values as typed, and what is wrong."""

import copy
import re
from collections.abc import Collection, Iterator
from itertools import count
from typing import Any

from pydantic import ValidationError

from authoring.editing.following import uses_to_rename
from authoring.editing.form_order import in_order
from authoring.editing.form_shapes import ValueShape, fields_in_use, phrase_of
from authoring.editing.script_names import NamesIn, called, offered, scripted_entries
from authoring.findings import FieldPath, Place
from authoring.model.document import Document, Part
from authoring.model.fields import Defines, Folded, NameUse, canonical_id
from authoring.model.validation import schema_faults
from authoring.model.walk import Field, Holds, declared, fields_of, follow, has_marker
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


def _is_alike(one: Field, other: Field) -> bool:
    """Whether the value of one verb makes sense after the other."""
    return one is other or (one.holds is other.holds and one.holds is not Holds.LIST)


class Form:
    """The values of a form while it is open. Nothing is written until it is accepted."""

    def __init__(
        self,
        model: type[Part],
        data: dict[str, Any],
        pack: Pack,
        hidden: Collection[str] = (),
        around: NamesIn | None = None,
    ) -> None:
        """`hidden` are fields that are edited some other way. For one entry, `around` has the
        names of its document."""
        self.model, self.pack = model, pack
        self.data = copy.deepcopy(data)
        self._original = data
        self._around = around
        self._outside = {"kind"} if issubclass(model, Document) else set()
        """A document's kind picks its model, and is no field of that."""
        self._hidden = {*self._outside, *hidden}
        self._folded = [*scripted_entries(model, self.data), *self._marked_folded((), self.data)]

    def _marked_folded(self, path: FieldPath, value: Any) -> Iterator[Any]:
        field = self.field(path)
        if isinstance(value, dict) and field.note(Folded) is not None:
            yield value
        elif isinstance(value, dict) and field.model and has_marker(field.model, Folded):
            for key, inner in value.items():
                yield from self._marked_folded((*path, key), inner)
        elif isinstance(value, list) and field.item and field.item.model:
            for index, inner in enumerate(value):
                yield from self._marked_folded((*path, index), inner)

    def is_folded(self, path: FieldPath) -> bool:
        """A trigger or a card's effect is one line at first, since its rows are slow to draw."""
        value = self.value(path)
        return any(entry is value for entry in self._folded)

    def unfold(self, path: FieldPath) -> None:
        """Opens the entry that a path leads into, if it is folded."""
        around = {id(self.value(path[: end + 1])) for end in range(len(path))}
        self._folded = [entry for entry in self._folded if id(entry) not in around]

    def may_be_unset(self, path: FieldPath) -> bool:
        """Whether a switch that is left out means neither yes nor no."""
        field = self.field(path)
        return field.default is None and not (field.is_required or self._is_verb(path))

    @property
    def has_changes(self) -> bool:
        return bool(as_read(self.data) != as_read(self._original))

    def fields(self, path: FieldPath = ()) -> list[Field]:
        """The fields of the mapping at a path, in the order of their rows.

        A field that the model does not know comes last, holding `OTHER`, to be removed.
        """
        holder, written = self.field(path), self.value(path)
        parts = holder.parts
        fitted = (
            parts[key].fitting(self.value((*path, key))) for key in fields_in_use(holder, written)
        )
        known = in_order(holder.model, [f for f in fitted if f.holds is not Holds.OTHER])
        strays = [key for key in written if key not in parts] if isinstance(written, dict) else []
        fields = [*known, *(Field(Holds.OTHER, key, is_required=False) for key in strays)]
        return [field for field in fields if path or field.key not in self._hidden]

    def field(self, path: FieldPath) -> Field:
        return follow(self.model, path, self.data)[0] or Field(Holds.OTHER, is_required=False)

    def declared(self, path: FieldPath) -> Field:
        """As `field`, but a union stays one."""
        return declared(self.model, path, self.data)[0] or self.field(path)

    def choices(self, field: Field) -> list[str | int]:
        """The words, ids or names that a field may hold."""
        if use := field.note(NameUse):
            return [*offered(use, self._around or NamesIn(self.model, self.data), self.pack)]
        return values_for(field, self.pack)

    def value(self, path: FieldPath) -> Any:
        return value_at(self.data, path)

    def type_in(self, path: FieldPath, text: str) -> None:
        """What cannot be read as the field's type is kept as text, for `problems` to name."""
        field = self.declared(path)
        kinds, value = {option.holds for option in field.options or [field]}, text or None
        if text == shown(original := value_at(self._original, path)) and original is not None:
            self._put(path, copy.deepcopy(original))
        elif Holds.NUMBER in kinds and re.fullmatch(_NUMBER, text):
            self.set(path, int(text))
        elif kinds.intersection(_PAIRS) and (pair := _PAIR.fullmatch(text)):
            self.set(path, [int(pair[1]), int(pair[2])])
        else:
            self.set(path, value)

    def set(self, path: FieldPath, value: Any) -> None:
        """None empties a field. A default is written only where the file has the field already."""
        field = self.field(path)
        is_default = not field.is_required and as_read(value) == as_read(field.default)
        is_needless = value is None or (is_default and value_at(self._original, path) is None)
        if is_needless and field.key and not self._is_verb(path):
            self.remove(path)
        else:
            self._put(path, "" if value is None else value)

    def add(self, path: FieldPath) -> None:
        """One more entry in a list or table."""
        field, now = self.field(path), self.value(path)
        assert field.item
        if field.name:
            table = now if isinstance(now, dict) else {}
            name = next((str(name) for name in self.choices(field.name) if name not in table), "")
            if not name and field.name.is_script_name:
                name = entry_id(
                    field.key if field.name.note(Defines) else "name",
                    [{"id": key} for key in table],
                )
            self._put(path, table | {name: table.get(name, self._blank(field.item))})
            return
        entries, blank = now if isinstance(now, list) else [], self._blank(field.item)
        if "id" in field.item.parts:
            blank = {"id": entry_id(field.key, entries)} | blank
        self._put(path, [*entries, blank])

    def reshape(self, path: FieldPath, shape: ValueShape | None) -> None:
        """Gives a value another form or verb, and keeps as much of it as that can hold."""
        old = self.value(path)
        if shape is None:
            self.set(path, None)
        elif phrase := phrase_of(shape.option):
            parts, was = shape.option.parts, old if isinstance(old, dict) else {}
            verb = next((verb for verb in phrase.verbs() if verb in was), shape.word)
            wanted = parts[shape.word]
            is_alike = verb in was and _is_alike(parts[verb], wanted)
            kept = {key: was[key] for key in phrase.companions(shape.word) if key in was}
            self._put(path, {shape.word: was[verb] if is_alike else self._blank(wanted)} | kept)
        elif shape.option.model and not isinstance(old, dict):
            self._put(path, dict.fromkeys(shape.option.parts, old or 1))
        elif not shape.option.model:
            first = next(iter(old.values()), None) if isinstance(old, dict) else old
            self._put(path, shape.word or first or self._blank(shape.option))

    def rename(self, path: FieldPath, name: str) -> None:
        """Gives a table's entry another key, unless that is taken. Triggers follow a counter."""
        table, key = self.value(path[:-1]), self.field(path[:-1]).name
        if value_at(dict.fromkeys(table, True), (name,)) and name.lower() != str(path[-1]).lower():
            return
        self._rename_key(path, name)
        old, names = canonical_id(str(path[-1])), NamesIn(self.model, self.data)
        if key and key.note(Defines) and not called(old, names.given):
            for use in uses_to_rename(names, old, canonical_id(name)):
                (self._rename_key if use.is_key else self._put)(use.path, name)

    def _rename_key(self, path: FieldPath, name: str) -> None:
        table = self.value(path[:-1])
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
        stays = holder or was_written_empty or not path[:-1] or self._is_verb(path[:-1])
        if not (stays or self.field(path[:-1]).is_required):
            self.remove(path[:-1])

    def problems(self) -> dict[FieldPath, str]:
        """What is wrong, by field. Mistakes in hidden fields are left out."""
        try:
            self.model.model_validate(
                {k: v for k, v in self.data.items() if k not in self._outside}
            )
        except ValidationError as problem:
            found = self._worded(problem)
            return {at: text for at, text in found.items() if not at or at[0] not in self._hidden}
        return {}

    def _worded(self, problem: ValidationError) -> dict[FieldPath, str]:
        found: dict[FieldPath, str] = {}
        for fault in schema_faults(self.model, problem, self.data):
            if not isinstance(fault.at, Place) and not fault.message.endswith("is missing"):
                found[fault.at] = fault.message
                if self.value(fault.at) == "":
                    found[fault.at] = "this must be filled in"
                if self.field(fault.at).holds in _PAIRS:
                    found[fault.at] = "type two whole numbers, such as 2, 1"
        for details in problem.errors():
            if details["type"] == "missing" and isinstance(details["loc"][-1], str):
                found[details["loc"]] = "this must be filled in"
        return found

    def _is_verb(self, path: FieldPath) -> bool:
        """An empty verb stays, or the form would forget which one was picked."""
        phrase = phrase_of(self.field(path[:-1]))
        return bool(phrase and path[-1] in phrase.verbs())

    def _blank(self, field: Field) -> Any:
        field = field.fitting(None)
        if phrase := phrase_of(field):
            return {phrase.verbs()[0]: ""}
        if field.holds is Holds.PART:
            needed = [part for part in field.parts.values() if part.is_required]
            return {p.key: value for p in needed if (value := self._blank(p)) not in ("", None)}
        if field.holds is Holds.CHOICE:
            return next(iter(values_for(field, self.pack)), "")
        blanks = {
            Holds.FLAG: True,
            Holds.NUMBER: 1,
            Holds.PLACE: [0, 0],
            Holds.SIZE: [1, 1],
            Holds.LIST: [],
            Holds.TABLE: {},
        }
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
