"""A DOOM 2004 scenario."""

from typing import Annotated, Literal

from authoring.games.doom.model import documents
from authoring.games.doom.model.documents import (
    DoomMission,
    MapEntry,
    PlacedFigure,
    Primary,
    TokenId,
)
from authoring.games.doom2004.model.cards import MARINE_COLORS, InvaderId, MarineColor
from authoring.model.document import Part
from authoring.model.fields import (
    AnyCase,
    At,
    CardText,
    Flips,
    Id,
    Many,
    Name,
    NamesEntry,
    Prose,
    Rotation,
    Side,
)


class Area(Part):
    """A part of the map that is revealed as one: all that walls and doors enclose with `at`."""

    id: Id | None = None
    """Its name on the command line. It also links the area to its translations."""
    at: At
    """Any one of its spaces, as [x, y]."""
    name: Name | None = None
    """What it is called."""
    text: Prose = ""
    """What the invader reads out when it is revealed."""


class Goal(MapEntry):
    """A place that the marines must get to."""

    id: Id | None = None
    """A name that links it to its translations, even if the list changes."""
    at: At
    """Its space, as [x, y]."""
    text: CardText = ""
    """What they must do there."""


class Encounter(MapEntry):
    """An encounter token, resolved by the first marine who ends a move on it."""

    id: Id | None = None
    """A name that links it to its translations, even if the list changes."""
    at: At
    """Its space, as [x, y]."""
    text: Prose = ""
    """What the invader reads out."""
    gives: Many[TokenId] = ()
    """The ids of the tokens and weapons that the marine gets."""


class Teleporter2004(MapEntry):
    """One end of a teleporter."""

    at: At
    """Its space, as [x, y]."""
    color: Annotated[Primary, Flips()]
    """Its color. It leads to the other teleporter of this color."""


class PlacedToken2004(documents.PlacedToken):
    """Equipment or a prop on the map."""

    rotate: Rotation = 0
    """Degrees clockwise, for a token longer than one space."""


class Figure2004(PlacedFigure):
    """An invader that is placed when its area is revealed."""

    figure: Annotated[InvaderId, NamesEntry()]
    """The invader's id."""
    at: At
    """Its space, or the top left one of a large base."""
    rotate: Rotation = 0
    """Degrees clockwise, for a base that is not square."""
    color: Annotated[MarineColor | None, Flips()] = None
    """It is placed only if the marine of this color is playing."""


class Expectation2004(documents.Expectation):
    """A sightline that the author wants to stay as it is."""

    expect: Annotated[Literal["clear", "blocked"], AnyCase, Flips()]
    """Clear or blocked. This game has no cover."""


class Scenario(DoomMission):
    """A scenario: its map, its areas, and what waits in them."""

    most_marines = MARINE_COLORS

    victory: CardText = ""
    """How the marines win, if the goals and the way out do not explain it fully."""
    compass: Side = "north"
    """The side of the map that the compass token points to."""
    areas: Many[Area] = ()
    """The areas, in the order in which they are likely to be revealed."""
    goals: Many[Goal] = ()
    """Where the marines must get to."""
    encounters: Many[Encounter] = ()
    """The encounters."""
    teleporters: Many[Teleporter2004] = ()
    """The teleporters, two of each color that you use."""
    tokens: Many[PlacedToken2004] = ()
    """Equipment, weapons, keys and props."""
    figures: Many[Figure2004] = ()
    """The invaders."""
    sightlines: Many[Expectation2004] = ()
    """Pairs of spaces that must, or must not, see each other. `check` reports an entry that is not
    true."""
