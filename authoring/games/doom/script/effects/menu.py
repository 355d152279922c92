"""How an effect describes its lines in the editor's menu. `views/scripting` asks the questions."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

MenuGroup: TypeAlias = Literal["The map", "The end", "Figures", "Numbers", "One of several"]
PIECES = ("tokens", "figures", "portals", "teleporters", "encounters", "goals")
ANYTHING = (*PIECES, "doors", "zones", "terrain", "tiles")


class AskThing(NamedTuple):
    """The author picks something on the map. The answer is its name."""

    prompt: str
    lists: tuple[str, ...]
    """The lists of the mission that it may be from."""
    may_be_new: bool = False
    """True if picking a free space puts a new one there."""


class AskDoorToOpen(NamedTuple):
    """The author picks a door, and may seal it."""

    prompt: str


class AskWhatAppears(NamedTuple):
    """The author picks something, which then starts off the map."""

    lists: tuple[str, ...]


class AskWho(NamedTuple):
    """The answer is `marine`, `marines`, `demons` or a demon's name."""

    prompt: str
    is_for_players: bool = False
    """True if the invader is offered, and no demons."""


class AskAmount(NamedTuple):
    prompt: str


class AskChange(NamedTuple):
    """The answer is a counter and a change, such as {alarm: -1}."""

    sign: int = 1
    name: str = ""
    """By default, the author picks a counter."""


class AskCounterValue(NamedTuple):
    """The answer is a counter and a value, such as {alarm: 0}."""

    prompt: str


class AskLists(NamedTuple):
    """The answer is two or more lists of effects."""

    noun: str
    text_prompt: str = ""
    """If given, each list is an option with a text."""


Answer: TypeAlias = (
    str
    | bool
    | AskThing
    | AskDoorToOpen
    | AskWhatAppears
    | AskWho
    | AskAmount
    | AskChange
    | AskCounterValue
    | AskLists
)
"""The value of a field, or the question that leads to it."""


class MenuLine(NamedTuple):
    """One line of the menu. Its label ends in … if a question follows."""

    group: MenuGroup
    label: str
    fields: Mapping[str, Answer]
    """Those of the new effect, in the order in which they are asked."""
    rank: int = 99
    """Lower ones come first in their group. Equal ones are in the order of `Effect`'s fields."""
    only_with: Literal["", "this", "portals"] = ""
    """It is offered only if the event is about a thing, or only in a game with portals."""
