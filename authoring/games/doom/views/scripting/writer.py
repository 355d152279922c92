"""What building a trigger and every recipe need: picking things, naming them, and writing."""

import re
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from pydantic import ValidationError

from authoring import limits
from authoring.editing import entries
from authoring.editing.draft import Draft, Thing
from authoring.editing.entries import Values
from authoring.editing.map_editor import MapEditor
from authoring.editing.questions import (
    Asking,
    MapQuestion,
    MenuItem,
    NoAnswerError,
    TextQuestion,
    choose,
    choose_number,
)
from authoring.editing.script_names import called, free_name, taken_names
from authoring.editing.tools import Stamp
from authoring.errors import DoomkitError
from authoring.games.doom.model.documents import Token
from authoring.games.doom.model.triggers import RESERVED, Trigger
from authoring.games.doom.views.scripting.listing import ScriptListing
from authoring.model.fields import NamesEntry, canonical_id
from authoring.model.validation import schema_faults
from authoring.model.walk import whole
from authoring.phrases import listed, quoted, sentence
from authoring.source.patching import Append, Put, value_at

Things: TypeAlias = tuple[Thing, ...]
Part: TypeAlias = Values | Callable[[], Asking[Values]]
"""Some fields of a trigger, or the questions that lead to them."""
COUNTER_VALUES = range(limits.COUNTER + 1)
_PLAIN_TOKENS = ("objective", "progress")


class ScriptWriter:
    """Each thing that is picked gets a tag and a label, unless it has a tag."""

    def __init__(self, bench: MapEditor) -> None:
        self.bench = bench
        self.selected = bench.group.things if bench.group else ()
        """What was selected at the start. The first question that takes it all is not asked."""
        self._listing = ScriptListing(bench.draft)

    @property
    def draft(self) -> Draft:
        return self.bench.draft

    @property
    def listing(self) -> ScriptListing:
        if self._listing.draft is not self.draft:
            self._listing = ScriptListing(self.draft)
        return self._listing

    def has(self, list_name: str) -> bool:
        """Whether this game's missions have such a list."""
        return list_name in self.draft.field(()).parts

    def attempt(self, asking: Asking[object]) -> Asking[str | None]:
        """Takes back a part that is cancelled or fails, and then says why. Else None."""
        files = self.bench.session.files
        first = len(files.done)
        try:
            yield from asking
        except (NoAnswerError, DoomkitError) as problem:
            files.drop_last_steps(first)
            self.bench.catch_up()
            return str(problem)
        return None

    def menu(self, heading: str, items: Sequence[MenuItem[Part]]) -> Asking[Values]:
        """Each item may ask more. Cancelling one of those questions comes back to the menu."""
        first, note, result = 0, "", dict[str, Any]()
        numbered = [MenuItem(n, item.label, item.group) for n, item in enumerate(items)]

        def build(part: Part) -> Asking[None]:
            result.update(part if isinstance(part, dict) else (yield from part()))

        while True:
            first = yield from choose(sentence(note) if note else heading, numbered, first)
            if (failure := (yield from self.attempt(build(items[first].value)))) is None:
                return result
            note = failure

    # Picking

    def stamps(self, list_name: str) -> list[Stamp]:
        return [s for tray in self.draft.trays for s in tray.stamps if s.field == list_name]

    def markers(self) -> list[Stamp]:
        """A plain token to which no card of the mission gives a meaning, or else every token."""
        script, tokens = self.listing.script, self.stamps("tokens")
        meant = {use.value for trigger in script.triggers for use in trigger.names}
        meant.update(id for c in script.map.script_cards.values() for id in getattr(c, "needs", ()))
        free = [id for id in _PLAIN_TOKENS if id not in meant and self.draft.pack.get(Token, id)]
        return [stamp for stamp in tokens if stamp.values["token"] in free[:1]] or tokens

    def pick(self, prompt: str, lists: Sequence[str], new: Sequence[Stamp] = ()) -> Asking[Things]:
        def accepts(thing: Thing) -> bool:
            return thing.path[0] in lists

        if self.selected and all(map(accepts, self.selected)):
            things, self.selected = self.selected, ()
            return things
        things = yield MapQuestion(prompt, accepts, new)
        if not things:
            items = [MenuItem(stamp, stamp.label, note=stamp.note) for stamp in new]
            self.bench.place((yield from choose("What goes there?", items)))
        return things or self.bench.selection.things

    def zone(self, prompt: str, noun: str = "") -> Asking[str]:
        """One that is there, or a new one, which is called after the noun."""
        before = self.draft.count("zones")
        zones = yield from self.pick(prompt, ["zones"], self.stamps("zones"))
        return self.name(zones, noun or "zone-1", is_new=zones[0].path == ("zones", before))

    def named(self, prompt: str, lists: Sequence[str], new: Sequence[Stamp] = ()) -> Asking[str]:
        """A token or a demon may also stand for all of its kind."""
        things = yield from self.pick(prompt, lists, new)
        thing, *others = things
        kind = self._kind(thing)
        if (
            kind
            and not (others or self.tag_of(thing))
            and called(kind, self.draft.names.placed)[1:]
        ):
            items = [MenuItem(False, "Only this one"), MenuItem(True, f"Every {thing.label}")]
            if (yield from choose("Which?", items)):
                return kind
        return self.name(things)

    def counter(self) -> Asking[str]:
        known = [MenuItem(name, name) for name in self.listing.script.counters]
        name = yield from choose("Which counter?", [*known, MenuItem("", "A new one…")])
        if not name:
            usual = free_name("counter", self._taken())
            name = _as_name((yield TextQuestion("New counter", "What is it called?", usual)))
            if not name or name in self._taken():
                raise DoomkitError(f"{quoted(name)} means something else already")
            start = yield from choose_number(f"What does {name} start at?", COUNTER_VALUES, 0)
            self.bench.change("add a counter", [Put(("counters", name), start)])
        return name

    def new_counter(self, name: str) -> str:
        """It starts at 0, and gets another name if that one is taken."""
        name = free_name(name, self._taken())
        self.bench.change("add a counter", [Put(("counters", name), 0)])
        return name

    def round(self, heading: str, usual: int) -> Asking[int]:
        return choose_number(heading, COUNTER_VALUES[1:], usual)

    # Naming

    def tag_of(self, thing: Thing) -> str:
        return canonical_id(str(self.draft.written((*thing.path, "tag")) or ""))

    def name(self, things: Things, noun: str = "", *, is_new: bool = False) -> str:
        """The tag that these things share. A tag is never changed, since triggers may use it."""
        tags = {"" if is_new else self.tag_of(thing) for thing in things}
        if len(tags) > 1:
            names = listed(quoted(tag) if tag else "none" for tag in sorted(tags))
            raise DoomkitError(f"these have different tags ({names}); pick them one at a time")
        if tag := tags.pop():
            return tag
        first = entries.values_at(self.draft, things[0].path)
        own = str(first.get("label") or first.get("name") or "")
        plain = self._kind(things[0]) or str(things[0].path[0]).removesuffix("s")
        taken = self._taken() - ({self.tag_of(things[0])} if is_new else set())
        tag = free_name(_as_name(own) or noun or f"{plain}-1", taken)
        self.change(things, tag=tag)
        if not own:
            self.change(things[:1], label=tag.replace("-", " ").capitalize())
        return tag

    def tagged(self, name: str) -> Things:
        """The things that a name stands for."""
        paths = [each.path[:2] for each in called(name, self.draft.names.given)]
        return tuple(thing for thing in self.draft.things if thing.path in paths)

    def _kind(self, thing: Thing) -> str:
        part = self.draft.field(thing.path).part_with(NamesEntry)
        return canonical_id(str(self.draft.written((*thing.path, part.key)))) if part else ""

    def _taken(self) -> set[str]:
        return taken_names(self.draft.names, self.draft.pack).union(RESERVED, ["invader"])

    # Writing

    def change(self, things: Things, **values: object) -> None:
        draft = self.draft
        changes = [
            Put(t.path, entries.with_values(draft.field(t.path), draft.written(t.path), **values))
            for t in things
        ]
        self.bench.change("change a piece", changes)

    def add(self, id: str, **values: object) -> int:
        """Returns the new trigger's place in the list."""
        written = [self.draft.written(("triggers", n)) for n in range(self.draft.count("triggers"))]
        id = free_name(id, {canonical_id(str(value_at(each, ("id",)))) for each in written})
        self.bench.change("add a trigger", [Append(("triggers",), _checked({"id": id}, values))])
        return len(written)

    def put(self, number: int, **values: object) -> None:
        path = "triggers", number
        self.bench.change(
            "change a trigger", [Put(path, _checked(self.draft.written(path), values))]
        )

    def sentence(self, number: int) -> str:
        return self.listing.rows[number].sentence


def _as_name(text: str) -> str:
    return canonical_id("-".join(re.findall(r"[^\W_]+", text)))[:60]


def _checked(old: dict[str, Any], changed: dict[str, object]) -> dict[str, Any]:
    values = entries.with_values(whole(Trigger), old, **changed)
    try:
        Trigger.model_validate(values)
    except ValidationError as problem:
        raise DoomkitError(next(iter(schema_faults(Trigger, problem, values))).message) from None
    return values
