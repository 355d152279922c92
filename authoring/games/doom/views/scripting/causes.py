"""Asks what sets a trigger off: its event, and its conditions."""

from functools import partial

from authoring.editing.entries import Values
from authoring.editing.questions import Asking, MenuItem, choose, choose_number
from authoring.games.doom.script.effects.menu import PIECES
from authoring.games.doom.views.scripting.writer import (
    COUNTER_VALUES,
    Part,
    ScriptWriter,
)

_USUAL_STEPS = 3


def ask_event(writer: ScriptWriter, heading: str, *first: MenuItem[Part]) -> Asking[Values]:
    """The trigger's `event`, with its `if` or `repeat` where the choice needs them."""

    def on(verb: str, prompt: str, lists: tuple[str, ...], *new: str) -> Asking[Values]:
        stamps = [stamp for name in new for stamp in writer.stamps(name)]
        stamps = writer.markers() if "tokens" in new else stamps[:1] if "doors" in new else stamps
        return {"event": {verb: (yield from writer.named(prompt, lists, stamps))}}

    def enter() -> Asking[Values]:
        return {"event": {"enter": (yield from writer.zone("Pick the zone that he enters"))}}

    def in_round(event: str) -> Asking[Values]:
        return {"event": event, "if": {"round": (yield from writer.round("Which round?", 3))}}

    def as_soon_as() -> Asking[Values]:
        return {"event": None, "if": (yield from ask_condition(writer))}

    use = partial(on, "use", "Pick what he uses", (*PIECES, "doors", "zones"), "tokens")
    step = partial(on, "enter", "Pick what he steps onto", (*PIECES, "terrain", "tiles"))
    opens = partial(on, "open", "Pick the door", ("doors",), "doors")
    frag = partial(on, "frag", "Pick the demon", ("figures",), "figures")
    groups: dict[str, dict[str, Part]] = {
        "Marines": {
            "A marine uses something…": use,
            "A marine enters a zone…": enter,
            "A marine steps onto a tile or a piece…": step,
            "A token is brought to a zone…": partial(_bring, writer),
            "A marine is fragged": {"event": {"frag": "marine"}},
        },
        "Doors and demons": {
            "One door opens…": opens,
            "Any door opens": {"event": {"open": "any"}},
            "One demon is fragged…": frag,
            "Any demon is fragged": {"event": {"frag": "demon"}},
        },
        "Time": {
            "At the start of one round…": partial(in_round, "round-start"),
            "At the end of one round…": partial(in_round, "round-end"),
            "At the start of each round": {"event": "round-start", "repeat": True},
            "At the end of each round": {"event": "round-end", "repeat": True},
            "After setup": {"event": "setup"},
            "As soon as something is true…": as_soon_as,
        },
    }
    return writer.menu(heading, [*first, *grouped(groups)])


def grouped(groups: dict[str, dict[str, Part]]) -> list[MenuItem[Part]]:
    return [
        MenuItem(part, label, group)
        for group, parts in groups.items()
        for label, part in parts.items()
    ]


def ask_steps() -> Asking[int]:
    heading = "How many steps may it be moved in a round?"
    return choose_number(heading, range(1, 13), _USUAL_STEPS)


def _bring(writer: ScriptWriter) -> Asking[Values]:
    name = yield from writer.named("Pick the token to bring", ["tokens"], writer.markers())
    tokens = tuple(thing for thing in writer.tagged(name) if thing.path[0] == "tokens")
    if not writer.listing.script.named(name, "load"):
        ways = [MenuItem(True, "A marine carries it"), MenuItem(False, "A marine escorts it…")]
        if (yield from choose("How does it move?", ways)):
            writer.change(tokens, carry=True)
        else:
            writer.change(tokens, escort=(yield from ask_steps()))
    return {"event": {"bring": name, "to": (yield from writer.zone("Pick the zone it must reach"))}}


def ask_condition(writer: ScriptWriter) -> Asking[Values]:
    """One entry for an `if`."""

    def thing(prompt: str, lists: tuple[str, ...], wanted: object) -> Asking[Values]:
        return {(yield from writer.named(prompt, lists)): wanted}

    def number(name: str, what: str, usual: int) -> Asking[Values]:
        words = {"is at least": "min", "is exactly": "", "is at most": "max"}
        items = [MenuItem(key, f"{what} {label}…") for label, key in words.items()]
        key = yield from choose("Compare how?", items)
        value = yield from choose_number(f"{what}: which number?", COUNTER_VALUES, usual)
        return {name: {key: value} if key else value}

    def counter() -> Asking[Values]:
        name = yield from writer.counter()
        return (yield from number(name, f"The counter {name}", 1))

    others, some = (*PIECES, "zones", "terrain", "tiles"), {"min": 1}
    groups: dict[str, dict[str, Part]] = {
        "On the map": {
            "A piece is gone…": partial(thing, "Pick what must be gone", others, 0),
            "A piece is there…": partial(thing, "Pick what must be there", others, some),
            "A door is open…": partial(thing, "Pick the door", ("doors",), 0),
            "A door is closed…": partial(thing, "Pick the door", ("doors",), some),
            "No demon is left": {"demons": 0},
        },
        "Numbers": {
            "The round…": partial(number, "round", "The round", 3),
            "A counter…": counter,
            "The invader's frags…": partial(number, "frags", "The invader's frag count", 3),
            "The number of demons…": partial(number, "demons", "The number of demons", 3),
            "The number of marines…": partial(number, "marines", "The number of marines", 3),
        },
    }
    return writer.menu("What must be true?", grouped(groups))
