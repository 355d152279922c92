"""A question to the player, and the ways to answer it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from authoring.games.doom2016.play.actions import STOP, GameAction
from authoring.games.doom2016.play.cards import PlayCard
from authoring.grid import Edge, Space
from authoring.render.picture import Tone

DIGITS = "123456789"
STOP_KEY = "e"


@dataclass(frozen=True)
class PlayOption:
    """One gesture. It may stand for many of the engine's actions, such as a walk and an attack."""

    label: str
    actions: tuple[GameAction, ...] = ()
    """With none, and no `then`, it is only shown."""
    note: str = ""
    """A word or two beside the label."""
    brief: str = ""
    """Its numbers, for a line under the label."""
    text: str = ""
    """What it does."""
    key: str = ""
    aside: str = ""
    """What there is to say besides, while it is pointed at."""
    spaces: tuple[Space, ...] = ()
    """Where it is picked on the map."""
    edges: tuple[Edge, ...] = ()
    tone: Tone | None = None
    """How the map marks those spaces."""
    route: tuple[Space, ...] = ()
    is_listed: bool = True
    card: PlayCard | None = None
    """The card in hand that it is about."""
    then: "PlayQuestion | None" = None
    """What must be asked before anything is done."""

    @property
    def is_open(self) -> bool:
        return bool(self.actions or self.then)


@dataclass(frozen=True)
class PlayQuestion:
    prompt: str
    options: tuple[PlayOption, ...]
    context: str = ""
    """What a player needs to know to answer."""
    focus: tuple[Space, ...] = ()
    """The spaces of what it is about."""
    is_on_map: bool = False
    """True if it is more likely to be answered on the map than from the list."""

    @cached_property
    def by_space(self) -> dict[Space, list[PlayOption]]:
        """The likeliest first: a large figure takes the space as its top left one if it can."""
        found: dict[Space, list[PlayOption]] = {}
        for part in (slice(1), slice(1, None)):
            for option in self.options:
                for space in option.spaces[part]:
                    found.setdefault(space, []).append(option)
        for options in found.values():
            options.sort(key=lambda option: bool(option.edges))
        return found

    def with_key(self, key: str) -> PlayOption | None:
        return next((each for each in self.options if each.key == key and each.is_open), None)


def stop(label: str, text: str = "") -> PlayOption:
    return PlayOption(label, (STOP,), text=text, key=STOP_KEY)


def numbered(options: Iterable[PlayOption], digits: Iterable[str] = DIGITS) -> list[PlayOption]:
    """Gives the digits to the listed options that have no key, as far as they go."""
    left = iter(digits)
    return [replace(o, key=next(left, "")) if o.is_listed and not o.key else o for o in options]
