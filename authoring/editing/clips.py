"""Copied pieces with their triggers, and the names that they get where they are pasted."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from authoring.editing.draft import Draft
from authoring.editing.following import renaming
from authoring.editing.script_names import NamesIn, free_name, list_of, taken_names
from authoring.editing.selection import Selection
from authoring.errors import DoomkitError
from authoring.model.fields import Refers, canonical_id
from authoring.model.walk import Marked, walk
from authoring.phrases import quoted
from authoring.source.file import SourceFile
from authoring.source.parsing import parse
from authoring.source.patching import Append, Change, Put, applied, value_at
from authoring.source.writing import as_written, mapping_lines

TRIGGERS, COUNTERS = "triggers", "counters"
_GAME, _SOURCE = "doomkit-game", "copied-from"


@dataclass(frozen=True)
class Clip:
    """It has the fields of a map, so it can be drawn, and written as YAML for the clipboard."""

    game: str
    source: str
    """The ids of the pack and the map that it comes from."""
    fields: dict[str, Any]

    @classmethod
    def of(cls, draft: Draft, selection: Selection) -> "Clip":
        fields: dict[str, Any] = {}
        for path in sorted(selection.paths):
            fields.setdefault(str(path[0]), []).append(draft.written(path))
        return cls(draft.pack.game.id, _source(draft), fields | _script_of(draft, selection))

    @classmethod
    def read(cls, text: str) -> "Clip | None":
        """None if the text is no clip."""
        documents = parse(SourceFile(Path("clipboard"), text)).documents if _GAME in text else ()
        data = as_written(documents[0].root) if documents else None
        if not isinstance(data, dict) or _GAME not in data:
            return None
        return cls(str(data.pop(_GAME)), str(data.pop(_SOURCE, "")), data)

    @staticmethod
    def damage(text: str) -> str:
        """What is wrong with a text that was once a clip, as after a trip through a chat."""
        failures = parse(SourceFile(Path("clipboard"), text)).failures if _GAME in text else ()
        return f"line {failures[0].line}: {failures[0].message}" if failures else ""

    @property
    def text(self) -> str:
        lines = mapping_lines({_GAME: self.game, _SOURCE: self.source, **self.fields})
        return "\n".join(lines) + "\n"

    def fields_for(self, draft: Draft) -> dict[str, Any]:
        """Its entries and its script, named so that both scripts go on meaning the same."""
        fields = self._checked(draft)
        if self.source == _source(draft):
            fields, clashing = _as_twin(draft, fields)
        else:
            clashing = _clashing(draft, fields)
        names, taken = _names(draft, fields), taken_names(draft.names, draft.pack)
        taken |= {canonical_id(each.value) for each in names.given}
        for old in sorted(clashing):
            taken.add(new := free_name(old, taken))
            uses = (each for each in names.written if canonical_id(each.value) == old)
            fields = applied(fields, renaming(uses, new))
            fields = applied(fields, _numbered_labels(fields, new))
            names = _names(draft, fields)
        return _with_free_ids(draft, fields)

    def _checked(self, draft: Draft) -> dict[str, Any]:
        if self.game != draft.pack.game.id:
            raise DoomkitError(f"what was copied is for another game, {quoted(self.game)}")
        pieces = Selection.everything(draft.with_data(self.fields))
        lists = {str(path[0]) for path in pieces.paths}
        if not any(thing.spaces for thing in pieces.things) and "tiles" not in lists:
            raise DoomkitError("what was copied has no piece of a map")
        forms = dict.fromkeys((*lists, TRIGGERS), list) | {COUNTERS: dict}
        fields = {k: v for k, v in self.fields.items() if isinstance(v, forms.get(k, ()))}
        for use in walk(draft.field(()), fields, Refers):
            kinds, id = use.marker.kinds, canonical_id(str(use.value))
            if not any(draft.pack.entry(kind, id) for kind in kinds):
                raise DoomkitError(f"this pack has no {kinds[0]} {quoted(id)}; copy that in first")
        return fields


def adding(fields: dict[str, Any]) -> Iterator[Change]:
    """The changes that add these fields' entries to a map."""
    for key, value in fields.items():
        if key == COUNTERS:
            yield from (Put((key, name), start) for name, start in value.items())
        else:
            yield from (Append((key,), entry) for entry in value)


def _source(draft: Draft) -> str:
    return f"{draft.pack.id}/{draft.entry.id}"


def _names(draft: Draft, fields: dict[str, Any]) -> NamesIn:
    return NamesIn(draft.game.map_model, fields)


def _named_by_each(names: NamesIn) -> dict[int, list[list[Marked[Any]]]]:
    """For each trigger, what each of its names stands for."""
    found: dict[int, list[list[Marked[Any]]]] = {}
    for use in names.used:
        if givers := names.givers(use):
            found.setdefault(int(use.path[1]), []).append(givers)
    return found


def _tags(givers: Iterable[Marked[Any]]) -> list[str]:
    return [canonical_id(each.value) for each in givers if each.path[-1] == "tag"]


def _script_of(draft: Draft, selection: Selection) -> dict[str, Any]:
    """The triggers that name only selected things, and those that go on from their counters."""
    inside, counters = set(selection.paths), dict[int, set[str]]()
    chosen = set()
    for number, named in _named_by_each(draft.names).items():
        things = [givers for givers in named if list_of(givers[0]) != COUNTERS]
        if all(any(each.path[:2] in inside for each in givers) for givers in things):
            counters[number] = {g[0].value for g in named if list_of(g[0]) == COUNTERS}
            chosen |= {number for givers in things if _tags(givers)}
    while True:
        used = {name for number in chosen for name in counters[number]}
        if chosen >= (linked := {number for number, own in counters.items() if own & used}):
            break
        chosen |= linked
    script = {
        COUNTERS: {name: draft.written((COUNTERS, name)) for name in sorted(used)},
        TRIGGERS: [draft.written((TRIGGERS, number)) for number in sorted(chosen)],
    }
    return {key: value for key, value in script.items() if value}


def _as_twin(draft: Draft, fields: dict[str, Any]) -> tuple[dict[str, Any], set[str]]:
    """In the map that it comes from, a whole mechanism is doubled, and gets tags of its own.

    A part of one keeps its tag, so that the triggers which are there act on it too.
    """
    names = _names(draft, fields)
    copied, there = Counter(_tags(names.defined)), Counter(_tags(draft.names.defined))
    is_alone = sum(len(fields[key]) for key in fields.keys() - {TRIGGERS, COUNTERS}) == 1
    kept, doubled = [], set()
    for number, named in _named_by_each(names).items():
        tags = {tag for givers in named for tag in _tags(givers)}
        is_whole = tags and all(copied[tag] >= there[tag] for tag in tags)
        if is_whole and not (is_alone and any(map(there.get, tags))):
            kept.append(fields[TRIGGERS][number])
            doubled |= tags & there.keys()
    starts = fields.get(COUNTERS, {}).items() if kept else ()
    lacking = {name: start for name, start in starts if draft.written((COUNTERS, name)) is None}
    twin = fields | {COUNTERS: lacking, TRIGGERS: kept}
    return {key: value for key, value in twin.items() if value}, doubled


def _clashing(draft: Draft, fields: dict[str, Any]) -> set[str]:
    """Its tags and counters that mean something else in another map. A card's names are shared."""
    cards = [NamesIn.of(card) for card in draft.names.cards(draft.pack)]
    shared = {canonical_id(use.value) for card in cards for use in card.used}
    shared -= {canonical_id(each.value) for card in cards for each in card.defined}
    own = {canonical_id(each.value) for each in _names(draft, fields).defined}
    return (own & taken_names(draft.names, draft.pack)) - shared


def _numbered_labels(fields: dict[str, Any], tag: str) -> Iterator[Put]:
    """`Gate 2` for `gate-2`, so that the printed rules tell the two apart."""
    number = tag.rpartition("-")[2]
    for key, entries in fields.items():
        for index, entry in enumerate(entries):
            label = value_at(entry, ("label",))
            if value_at(entry, ("tag",)) == tag and isinstance(label, str):
                stem = label.rstrip("0123456789").rstrip() or label
                yield Put((key, index, "label"), f"{stem} {number}")


def _with_free_ids(draft: Draft, fields: dict[str, Any]) -> dict[str, Any]:
    changes = []
    for key, entries in fields.items():
        there = draft.written((key,))
        ids = (value_at(entry, ("id",)) for entry in (there if isinstance(there, list) else ()))
        taken = {canonical_id(str(id)) for id in ids}
        for index, entry in enumerate(entries):
            if isinstance(id := value_at(entry, ("id",)), str):
                taken.add(new := free_name(canonical_id(id), taken))
                changes.append(Put((key, index, "id"), new))
    result: dict[str, Any] = applied(fields, changes)
    return result
