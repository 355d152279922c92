"""Builds a trigger by picking, and changes one part by part."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, TypeAlias

from authoring.editing.entries import Values
from authoring.editing.questions import (
    Asking,
    Menu,
    MenuItem,
    NoAnswerError,
    TextQuestion,
    choose,
    choose_number,
)
from authoring.games.doom.model.triggers import Event, Trigger
from authoring.games.doom.views.scripting.causes import ask_condition, ask_event
from authoring.games.doom.views.scripting.effects import EffectQuestions
from authoring.games.doom.views.scripting.pruning import with_tidying
from authoring.games.doom.views.scripting.writer import ScriptWriter
from authoring.phrases import capital, counted, listed, one_line, sentence
from authoring.source.patching import Put, Remove, value_at

_Change: TypeAlias = Values | Callable[[], Asking[object]]
"""New values for some fields, or questions that make the change themselves."""
_DONE, _DELETE = "Done", "Delete this trigger"


def id_for(values: Values) -> str:
    """A name for messages, such as `use-switch` or `round-6`."""
    event, conditions = values.get("event"), values.get("if") or {}
    if isinstance(event, dict):
        return "-".join(map(str, next(iter(event.items()))))
    if event and "round" in conditions:
        return f"round-{conditions['round']}"
    return str(event or f"if-{next(iter(conditions))}")


def new_trigger(writer: ScriptWriter) -> Asking[str]:
    cause = yield from ask_event(writer, "When does it happen?")
    effect = yield from EffectQuestions(writer, cause["event"]).ask()
    number = writer.add(id_for(cause), **cause, do=[effect])
    return (yield from TriggerMenu(writer, number).run())


def delete_trigger(writer: ScriptWriter, number: int) -> str:
    changes = with_tidying(writer.draft.data, [Remove(("triggers", number))])
    writer.bench.change("delete a trigger", changes)
    return "Deleted the trigger; ctrl+z brings it back."


class TriggerMenu:
    """Lists the parts of a trigger as sentences. Each change is written at once."""

    def __init__(self, writer: ScriptWriter, number: int) -> None:
        self._writer, self._number = writer, number

    @property
    def _trigger(self) -> Trigger:
        trigger: Trigger = self._writer.draft.value(("triggers", self._number))
        return trigger

    def _written(self, key: str) -> Any:
        return self._writer.draft.written(("triggers", self._number, key))

    def _put(self, **values: object) -> None:
        self._writer.put(self._number, **values)

    def run(self) -> Asking[str]:
        """Cancelling the menu itself keeps what has been changed."""
        writer, note = self._writer, ""
        while True:
            items: list[MenuItem[_Change | str]] = [MenuItem(_DONE, _DONE), *self._items()]
            items.append(MenuItem(_DELETE, _DELETE, items[-1].group))
            heading = sentence(note) if note else f"Trigger {writer.listing.rows[self._number].id}"
            try:
                change = yield Menu(heading, items, cancel="Close")
            except NoAnswerError:
                change = _DONE
            if change == _DELETE:
                return delete_trigger(writer, self._number)
            if isinstance(change, str):
                return writer.sentence(self._number)
            note = (yield from writer.attempt(self._make(change))) or ""

    def _make(self, change: _Change) -> Asking[None]:
        if isinstance(change, dict):
            self._put(**change)
        else:
            yield from change()

    def _items(self) -> Iterator[MenuItem[_Change | str]]:
        trigger, wording = self._trigger, self._writer.listing.wording
        bare = trigger.model_copy(update={"conditions": {}, "times": 1})
        has_event = trigger.event or not trigger.conditions
        yield MenuItem(self._event, wording.cause(bare) if has_event else "As soon as", "When")
        for name, wanted in trigger.conditions.items():
            text = wording.condition(name, wanted)
            yield MenuItem(partial(self._condition, name), capital(text), "If")
        yield MenuItem(self._add_condition, "+ Add a condition…", "If")
        for index, effect in enumerate(trigger.do or ()):
            text = one_line(wording.effects([effect], trigger))
            yield MenuItem(partial(self._effect, index), text, "Then")
        yield MenuItem(self._add_effect, "+ Add an effect…", "Then")
        for change, label, note in self._settings(trigger):
            yield MenuItem(change, label, "Settings", note)
        yield MenuItem(self._copy, "Copy this trigger", "The list")
        if self._writer.draft.count("triggers") > 1:
            yield MenuItem(self._move, "Move it in the order of firing…", "The list")

    def _settings(self, trigger: Trigger) -> Iterator[tuple[_Change, str, str]]:
        yield {"repeat": not trigger.repeat}, "Fires", "each time" if trigger.repeat else "once"
        if trigger.event:
            yield self._times, "Its event must happen", counted(trigger.times, "time")
        if isinstance(trigger.event, Event) and trigger.event.use:
            is_main = trigger.is_main_action
            other = {"event": {"use": trigger.event.use}, "action": None if is_main else "main"}
            yield other, "Using it takes", "a main action" if is_main else "a bonus action"
        yield self._marines, "Numbers of marines", listed(trigger.marines) or "all"
        yield {"secret": not trigger.secret}, "Secret", "yes" if trigger.secret else "no"
        for key, label in (("when", "what sets it off"), ("text", "what happens")):
            note = "written" if getattr(trigger, key) else "none"
            yield partial(self._words, key, label), f"Your own words for {label}", note

    def _event(self) -> Asking[None]:
        cause, conditions = (yield from ask_event(self._writer, "When?")), self._conditions
        if self._trigger.event in ("round-start", "round-end"):
            conditions.pop("round", None)
        cause["if"] = conditions | cause.get("if", {})
        cause |= {} if value_at(cause["event"], ("use",)) else {"action": None}
        self._put(**cause, **({} if cause["event"] else {"times": 1}))

    @property
    def _conditions(self) -> Values:
        """In the order of the validated ones, whose names may be spelt in another case."""
        return dict(
            zip(self._trigger.conditions, (self._written("if") or {}).values(), strict=True)
        )

    def _add_condition(self) -> Asking[None]:
        condition = yield from ask_condition(self._writer)
        self._put(**{"if": self._conditions | condition})

    def _condition(self, name: str) -> Asking[None]:
        items = [MenuItem(True, "Replace it…"), MenuItem(False, "Remove it")]
        is_replaced = yield from choose("This condition", items)
        new = (yield from ask_condition(self._writer)) if is_replaced else {}
        kept = {key: value for key, value in self._conditions.items() if key != name}
        self._put(**{"if": kept | new})

    def _ask_effect(self) -> Asking[Values]:
        return EffectQuestions(self._writer, self._written("event")).ask()

    def _add_effect(self) -> Asking[None]:
        effect = yield from self._ask_effect()
        self._put(do=[*self._written("do"), effect])

    def _effect(self, index: int) -> Asking[None]:
        effects = list(self._written("do"))
        items = [MenuItem("replace", "Replace it…"), MenuItem("remove", "Remove it")]
        items += [MenuItem("up", "Move it up")] * bool(index)
        match (yield from choose("This effect", items)):
            case "replace":
                effects[index] = yield from self._ask_effect()
            case "remove":
                del effects[index]
            case _:
                effects.insert(index - 1, effects.pop(index))
        self._put(do=effects)

    def _times(self) -> Asking[None]:
        heading = "How many times must it happen to the same thing?"
        self._put(times=(yield from choose_number(heading, range(1, 21), self._trigger.times)))

    def _marines(self) -> Asking[None]:
        squads = self._writer.draft.tools.squads
        chosen, last = set(self._trigger.marines or squads), 0
        while True:
            items = [MenuItem(0, _DONE)]
            items += (MenuItem(n, f"[{' x'[n in chosen]}] {counted(n, 'marine')}") for n in squads)
            first = [item.value for item in items].index(last)
            if not (last := (yield from choose("It exists with", items, first))):
                break
            chosen = chosen ^ {last} or chosen
        self._put(marines=[] if chosen == set(squads) else sorted(chosen))

    def _words(self, key: str, label: str) -> Asking[None]:
        old = one_line(getattr(self._trigger, key))
        text = "The sheet prints these words in place of the script's. Leave it empty to use those."
        new = yield TextQuestion(label.capitalize(), text, old, may_be_empty=True)
        if new != old:
            self._put(**{key: new.strip()})

    def _copy(self) -> Asking[None]:
        """The menu goes on with the copy."""
        values = dict(self._writer.draft.written(("triggers", self._number)))
        self._number = self._writer.add(str(values.pop("id", "copy")), **values)
        yield from ()

    def _move(self) -> Asking[None]:
        writer = self._writer
        rows = [row for row in writer.listing.rows if not row.card and row.number != self._number]
        items = [MenuItem(n, f"Before: {row.sentence}") for n, row in enumerate(rows)]
        place = yield from choose("Where?", [*items, MenuItem(len(rows), "Last")])
        triggers = list(writer.draft.written(("triggers",)))
        triggers.insert(place, triggers.pop(self._number))
        writer.bench.change("move a trigger", [Put(("triggers",), triggers)])
        self._number = place
