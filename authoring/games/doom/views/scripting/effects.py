"""Asks what a trigger does."""

from collections.abc import Callable
from functools import partial

from authoring.editing.entries import Values
from authoring.editing.questions import Asking, MenuItem, TextQuestion, choose, choose_number
from authoring.games.doom.views.scripting.causes import grouped
from authoring.games.doom.views.scripting.writer import (
    ANYTHING,
    COUNTER_VALUES,
    PIECES,
    Part,
    ScriptWriter,
)
from authoring.source.patching import value_at

_AMOUNTS = range(1, 21)


class EffectQuestions:
    """For a trigger with this event, which decides whether `this` and `marine` mean anything."""

    def __init__(self, writer: ScriptWriter, event: object) -> None:
        self._writer, self._event = writer, event
        self._has_marine = isinstance(event, dict)
        self._has_thing = self._has_marine and value_at(event, ("frag",)) != "marine"

    def ask(self, heading: str = "What happens?") -> Asking[Values]:
        return self._writer.menu(heading, grouped(self._groups()))

    def _groups(self) -> dict[str, dict[str, Part]]:
        """A new effect of triggers needs a line here."""
        writer, on = self._writer, self._on
        pieces: dict[str, Part] = {
            "Open a door…": self._open,
            "Close a door…": on("place", "Pick the door to close", "doors"),
            "Place something…": self._place,
            "Remove something…": on("remove", "Pick what is removed", *ANYTHING),
        }
        if self._has_thing:
            pieces["Remove the thing that set it off"] = {"remove": "this"}
            pieces["Drop something where it happened…"] = self._drop
        if writer.has("portals"):
            pieces["Activate a teleporter…"] = on("activate", "Pick the teleporter", "teleporters")
            pieces["Summon at a portal…"] = on("summon", "Pick the portal", "portals")
        numbers: dict[str, Part] = {
            "Raise a counter…": partial(self._add, "", 1),
            "Lower a counter…": partial(self._add, "", -1),
            "Set a counter…": self._set,
            "Give the invader frags…": partial(self._add, "frags", 1),
        }
        if writer.has("portals"):
            numbers["Give the invader Argent Power…"] = partial(self._add, "argent", 1)
        return {
            "The map": pieces,
            "The end": {
                "The marines win": {"win": "marines"},
                "The invader wins": {"win": "invader"},
            },
            "Figures": {
                "Deal damage…": partial(self._amount, "damage", "Who suffers damage?"),
                "Heal…": partial(self._amount, "heal", "Who recovers?"),
                "Draw cards…": partial(self._amount, "draw", "Who draws?"),
                "Stun…": self._stun,
            },
            "Numbers": numbers,
            "One of several": {
                "Chance picks…": partial(self._branches, "random"),
                "The marines choose…": partial(self._branches, "choose"),
            },
        }

    def _on(self, verb: str, prompt: str, *lists: str) -> Callable[[], Asking[Values]]:
        def ask() -> Asking[Values]:
            new = self._writer.stamps(lists[0]) if verb in ("activate", "summon") else []
            return {verb: (yield from self._writer.named(prompt, lists, new))}

        return ask

    def _open(self) -> Asking[Values]:
        writer = self._writer
        name = yield from writer.named("Pick the door", ["doors"], writer.stamps("doors")[:1])
        doors = tuple(thing for thing in writer.tagged(name) if thing.edges)
        if not any(
            writer.draft.value(d.path).sealed or writer.draft.value(d.path).lock for d in doors
        ):
            items = [MenuItem(True, "No: seal it"), MenuItem(False, "Yes: it stays a plain door")]
            writer.change(doors, sealed=(yield from choose("May figures open it too?", items)))
        return {"open": name}

    def _place(self, lists: tuple[str, ...] = ANYTHING) -> Asking[Values]:
        """What is placed starts off the map, unless a trigger takes it off first."""
        writer = self._writer
        things = yield from writer.pick("Pick what appears; put it on the map first", lists)
        name = writer.name(things)
        effects = (effect for each in writer.listing.script.triggers for effect in each.effects)
        if not any(effect.remove == name for effect in effects):
            writer.change(things, later=True)
        return {"place": name}

    def _drop(self) -> Asking[Values]:
        return (yield from self._place((*PIECES, "zones", "terrain"))) | {"at": "this"}

    def _add(self, name: str, sign: int) -> Asking[Values]:
        name = name or (yield from self._writer.counter())
        return {"add": {name: sign * (yield from choose_number("By how much?", _AMOUNTS, 1))}}

    def _set(self) -> Asking[Values]:
        name = yield from self._writer.counter()
        return {"set": {name: (yield from choose_number("To which number?", COUNTER_VALUES, 0))}}

    def _who(self, heading: str, *, draws: bool = False) -> Asking[str]:
        items = [MenuItem("marine", "The marine who set it off")] * self._has_marine
        items.append(MenuItem("marines", "Each marine"))
        demons = [MenuItem("demons", "Each demon"), MenuItem("", "One demon…")]
        items += [MenuItem("invader", "The invader")] if draws else demons
        who = yield from choose(heading, items)
        return who or (yield from self._writer.named("Pick the demon", ["figures"]))

    def _amount(self, verb: str, heading: str) -> Asking[Values]:
        who = yield from self._who(heading, draws=verb == "draw")
        question = "How many cards?" if verb == "draw" else "How much damage?"
        return {verb: (yield from choose_number(question, _AMOUNTS, 1)), "to": who}

    def _stun(self) -> Asking[Values]:
        return {"stun": (yield from self._who("Who is stunned?"))}

    def _branches(self, verb: str) -> Asking[Values]:
        """Two or more lists of effects."""
        noun, branches = ("option" if verb == "choose" else "outcome"), list[object]()
        more = [MenuItem(False, "That is all"), MenuItem(True, f"Another {noun}…")]
        while len(branches) < 2 or (yield from choose(f"{len(branches)} {noun}s so far", more)):
            name = f"{noun.capitalize()} {len(branches) + 1}"
            if verb == "choose":
                text = yield TextQuestion(name, "What can the marines choose?", name)
                effects = yield from self._list(name)
                branches.append({"text": text} | ({"do": effects} if effects else {}))
            else:
                branches.append((yield from self._list(name)))
        return {verb: branches}

    def _list(self, name: str) -> Asking[list[Values]]:
        effects: list[Values] = []
        while True:
            end = MenuItem[Part]({}, "Nothing more" if effects else "Nothing happens")
            heading = f"{name}: what {'else ' * bool(effects)}happens?"
            if not (
                effect := (yield from self._writer.menu(heading, [end, *grouped(self._groups())]))
            ):
                return effects
            effects.append(effect)
