"""A DOOM 2016 mission."""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from authoring.games.doom.model.documents import DoomMission, MapEntry, PlacedFigure, Primary
from authoring.games.doom.model.numbers import MOST_MARINES, PositiveByMarines
from authoring.games.doom2016.model.cards import DemonId
from authoring.model.document import Part
from authoring.model.fields import (
    AnyCase,
    At,
    CardText,
    Flips,
    Id,
    Many,
    NamesEntry,
    Refers,
    Rotation,
)
from authoring.model.mistakes import AdvisedError, Hint


class Portal(MapEntry):
    """A portal token. Several may share a space."""

    at: At
    """Its space, as [x, y]."""
    tier: Annotated[Primary, Flips()]
    """Which groups of the invasion card it summons."""
    face_up: Annotated[bool, Flips()] = False
    """True if it is face up at setup."""


class Teleporter2016(MapEntry):
    """A teleporter token."""

    at: At
    """Its space, as [x, y]."""
    active: Annotated[bool, Flips()] = False
    """True if it works from the start; otherwise a marine must first walk onto it."""


class Figure2016(PlacedFigure):
    """A demon on the map."""

    figure: Annotated[DemonId, NamesEntry()]
    """The demon's id."""
    at: At
    """Its space, or the top left one of a large base."""
    rotate: Rotation = 0
    """Degrees clockwise, for a base that is not square."""


class Loadout(Part):
    """The weapons that a mission gives one marine."""

    marine: Annotated[Id, Refers("marine")]
    """The marine's id."""
    weapons: Many[Annotated[Id, Refers("weapon")]]
    """The weapon sets that, with the standard set, make a deck of 10."""


_Percent: TypeAlias = Annotated[int, Field(ge=0, le=100)]
Omission: TypeAlias = Annotated[
    Literal["class", "glory-kill", "squad", "argent", "demon-doors"], AnyCase
]


class Balance(Part):
    """What `doomkit playtest` should find."""

    marines_win: Annotated[
        tuple[_Percent, ...],
        Field(min_length=2, max_length=2),
        Hint("the least and the most in percent, such as [35, 65]"),
    ]
    """The lowest and the highest share of games that the marines should win, in percent."""

    @model_validator(mode="after")
    def _is_in_order(self) -> Self:
        if self.marines_win[0] > self.marines_win[1]:
            raise AdvisedError("the first number is above the second", "swap the two")
        return self


class Mission(DoomMission):
    """A mission: its map, what stands on it, and the cards that it is played with."""

    most_marines = MOST_MARINES

    objective: Annotated[Id, Refers("objective")] | None = None
    """The objective card. Without one, say how each side wins under `victory` and `frag_limit`."""
    threat: Annotated[Id, Refers("threat")] | None = None
    """The threat card: infestation, horde, assault, or one of the pack's own."""
    invasion: Many[Annotated[Id, Refers("invasion")]] = ()
    """The invasion cards that the invader may choose from. By default, all of them."""
    victory: CardText = ""
    """How the marines win, if the mission has no objective card."""
    frag_limit: PositiveByMarines | None = None
    """How many frags the invader needs to win. This replaces the objective card's number. It may
    depend on the number of marines."""
    loadouts: Many[Loadout] = ()
    """Fixed weapons, if the marines may not choose."""
    event_sets: Many[Annotated[Id, Refers("event-set")]] = ()
    """Fixed event sets, if the invader may not choose."""
    without: Many[Omission] = ()
    """The rules that the mission leaves out: `class`, `glory-kill` or `squad` cards, or `argent`.
    With `demon-doors`, demons never open doors."""
    balance: Balance | None = None
    """How often the marines should win. `doomkit playtest` checks this. Write it as
    {marines_win: [35, 65]}."""
    portals: Many[Portal] = ()
    """The portals."""
    teleporters: Many[Teleporter2016] = ()
    """The teleporters. Without `starts`, marines start on the active ones."""
    figures: Many[Figure2016] = ()
    """The demons on the map."""
