"""Asks what a trigger does. The lines of the menu are in each effect's own module."""

from functools import partial
from typing import assert_never, get_args

from authoring.editing.entries import Values
from authoring.editing.questions import Asking, MenuItem, TextQuestion, choose, choose_number
from authoring.games.doom.model.triggers import Effect
from authoring.games.doom.script.effects import EFFECT_UNITS, menu
from authoring.games.doom.views.scripting.writer import COUNTER_VALUES, Part, ScriptWriter
from authoring.source.patching import value_at

_AMOUNTS = range(1, 21)


class EffectQuestions:
    """For a trigger with this event, which decides whether `this` and `marine` mean anything."""

    def __init__(self, writer: ScriptWriter, event: object) -> None:
        self._writer = writer
        self._has_marine = isinstance(event, dict)
        self._has_thing = self._has_marine and value_at(event, ("frag",)) != "marine"

    def ask(self, heading: str = "What happens?") -> Asking[Values]:
        return self._writer.menu(heading, self._items())

    def _items(self) -> list[MenuItem[Part]]:
        has = {"": True, "this": self._has_thing, "portals": self._writer.has("portals")}
        lines = [(verb, line) for verb in Effect.verbs() for line in EFFECT_UNITS[verb].menu]
        lines.sort(key=lambda pair: (get_args(menu.MenuGroup).index(pair[1].group), pair[1].rank))
        return [
            MenuItem(partial(self._effect, verb, line), line.label, line.group)
            for verb, line in lines
            if has[line.only_with]
        ]

    def _effect(self, verb: str, line: menu.MenuLine) -> Asking[Values]:
        effect: Values = {verb: None}  # it is written first, whenever it is asked
        for field, answer in line.fields.items():
            effect[field] = yield from self._value(answer)
        return effect

    def _value(self, answer: menu.Answer) -> Asking[object]:
        writer = self._writer
        match answer:
            case str() | bool():
                return answer
            case menu.AskThing(prompt, lists, may_be_new):
                new = writer.stamps(lists[0]) if may_be_new else []
                return (yield from writer.named(prompt, lists, new))
            case menu.AskDoorToOpen(prompt):
                return (yield from self._door_to_open(prompt))
            case menu.AskWhatAppears(lists):
                return (yield from self._what_appears(lists))
            case menu.AskWho():
                return (yield from self._who(answer))
            case menu.AskAmount(prompt):
                return (yield from choose_number(prompt, _AMOUNTS, 1))
            case menu.AskChange(sign, name):
                name = name or (yield from writer.counter())
                return {name: sign * (yield from choose_number("By how much?", _AMOUNTS, 1))}
            case menu.AskCounterValue(prompt):
                name = yield from writer.counter()
                return {name: (yield from choose_number(prompt, COUNTER_VALUES, 0))}
            case menu.AskLists():
                return (yield from self._lists(answer))
        assert_never(answer)

    def _door_to_open(self, prompt: str) -> Asking[str]:
        writer = self._writer
        name = yield from writer.named(prompt, ["doors"], writer.stamps("doors")[:1])
        doors = tuple(thing for thing in writer.tagged(name) if thing.edges)
        if not any(
            writer.draft.value(d.path).sealed or writer.draft.value(d.path).lock for d in doors
        ):
            items = [MenuItem(True, "No: seal it"), MenuItem(False, "Yes: it stays a plain door")]
            writer.change(doors, sealed=(yield from choose("May figures open it too?", items)))
        return name

    def _what_appears(self, lists: tuple[str, ...]) -> Asking[str]:
        """What is placed starts off the map, unless a trigger takes it off first."""
        writer = self._writer
        things = yield from writer.pick("Pick what appears; put it on the map first", lists)
        name = writer.name(things)
        effects = (effect for each in writer.listing.script.triggers for effect in each.effects)
        if not any(effect.remove == name for effect in effects):
            writer.change(things, later=True)
        return name

    def _who(self, question: menu.AskWho) -> Asking[str]:
        items = [MenuItem("marine", "The marine who set it off")] * self._has_marine
        items.append(MenuItem("marines", "Each marine"))
        demons = [MenuItem("demons", "Each demon"), MenuItem("", "One demon…")]
        items += [MenuItem("invader", "The invader")] if question.is_for_players else demons
        who = yield from choose(question.prompt, items)
        return who or (yield from self._writer.named("Pick the demon", ["figures"]))

    def _lists(self, question: menu.AskLists) -> Asking[list[object]]:
        noun, lists = question.noun, list[object]()
        more = [MenuItem(False, "That is all"), MenuItem(True, f"Another {noun}…")]
        while len(lists) < 2 or (yield from choose(f"{len(lists)} {noun}s so far", more)):
            name = f"{noun.capitalize()} {len(lists) + 1}"
            if question.text_prompt:
                text = yield TextQuestion(name, question.text_prompt, name)
                effects = yield from self._list(name)
                lists.append({"text": text} | ({"do": effects} if effects else {}))
            else:
                lists.append((yield from self._list(name)))
        return lists

    def _list(self, name: str) -> Asking[list[Values]]:
        effects: list[Values] = []
        while True:
            end = MenuItem[Part]({}, "Nothing more" if effects else "Nothing happens")
            heading = f"{name}: what {'else ' * bool(effects)}happens?"
            if not (effect := (yield from self._writer.menu(heading, [end, *self._items()]))):
                return effects
            effects.append(effect)
