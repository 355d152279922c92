"""The documents, and the parts of a mission, that both DOOM games have."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, StringConstraints

from authoring import limits
from authoring.colors import Color
from authoring.model.document import Card, Document, MapDocument, Part
from authoring.model.fields import (
    AnyCase,
    At,
    BaseSize,
    CardText,
    Count,
    FaceName,
    Flips,
    Id,
    Many,
    Name,
    PluralName,
    Prose,
    Refers,
    Rotation,
    RunLength,
)
from authoring.model.tile import Run

Primary: TypeAlias = Annotated[Literal["blue", "yellow", "red"], AnyCase]
AnyColor: TypeAlias = Annotated[Color, AnyCase]
Symbol: TypeAlias = Annotated[str, StringConstraints(max_length=3)]
TokenId: TypeAlias = Annotated[Id, Refers("token", "weapon")]
Dice: TypeAlias = Annotated[tuple[Annotated[Id, Refers("die")], ...], Field(max_length=20)]
GroupCount: TypeAlias = Annotated[int, Field(ge=1, le=limits.GROUP_FIGURES)]


class Token(Document):
    """A kind of token that a mission can put on the map."""

    kind = "token"

    name: Name
    """What it is called."""
    count: Count | None = None
    """How many there are. Without it, a mission may use any number."""
    text: CardText = ""
    """What it does."""
    symbol: Symbol = ""
    """Up to three characters that stand for it on a map."""
    color: AnyColor = "white"
    """Its color on a map."""


class Weapon(Document):
    """A weapon, which a mission can put on the map as a token."""

    kind = "weapon"

    name: Name
    """What it is called."""
    tokens: Count | None = None
    """How many tokens of it there are. Without it, a mission may use any number."""
    symbol: Symbol = ""
    """Up to three characters that stand for it on a map."""


class Monster(Card):
    """A kind of figure that the invader plays."""

    plural: PluralName = ""
    """Its name after a number above one, as in "3 Imps"."""
    size: BaseSize = (1, 1)
    """The spaces that its base covers, as [width, height]."""
    figures: Count
    """How many figures of it there are."""
    symbol: Symbol = ""
    """Up to three characters that stand for it on a map."""

    @property
    def is_large(self) -> bool:
        return self.size != (1, 1)

    def counted(self, number: int) -> str:
        return f"{number} {self.name if number == 1 else self.plural or self.name}"


class PlacedTile(Part):
    """A tile on the table."""

    tile: Annotated[Id, Refers("tile")]
    """The tile's id."""
    face: Annotated[FaceName, Flips()] = "A"
    """The face that is up."""
    at: At
    """The top left of the turned tile's bounding box, as [x, y]."""
    rotate: Rotation = 0
    """Degrees clockwise."""


class Door(Run):
    """A door, closed at setup."""

    length: RunLength = 2
    """How many spaces wide it is."""
    lock: Annotated[Primary | None, Flips()] = None
    """The color of the key that opens it."""


class PlacedToken(Part):
    """A token on the map."""

    token: TokenId
    """The id of a token or a weapon."""
    at: At
    """Its space, as [x, y]."""


class Expectation(Part):
    """A sightline that the author wants to stay as it is."""

    origin: At = Field(alias="from")
    """The space that looks."""
    to: At
    """The space looked at."""
    expect: Annotated[Literal["clear", "cover", "blocked"], AnyCase, Flips()]
    """Clear (in sight, with no cover), cover, or blocked."""


class Trigger(Part):
    """Something that happens during play. It is printed and translated, never run."""

    id: Id | None = None
    """A name that keeps its translations with it when the list changes."""
    when: CardText
    """What sets it off."""
    text: CardText
    """What happens."""


class DoomMission(MapDocument):
    """What a mission has in both games."""

    kind = "mission"

    briefing: Prose = ""
    """The story, read out before play."""
    special_rules: CardText = ""
    """Rules that hold in this mission only."""
    tiles: Annotated[tuple[PlacedTile, ...], Field(min_length=1, max_length=limits.LIST_LENGTH)]
    """The tiles that make up the map."""
    doors: Many[Door] = ()
    """The doors."""
    tokens: Many[PlacedToken] = ()
    """Tokens and weapons on the map."""
    starts: Many[At] = ()
    """The spaces where marines start."""
    sightlines: Many[Expectation] = ()
    """Sightlines that must stay true."""
    triggers: Many[Trigger] = ()
    """Things that happen during play."""


class Operation(Document):
    """Missions to be played in order."""

    kind = "operation"

    title: Name
    """The title that players see."""
    briefing: Prose = ""
    """The story that ties the missions together."""
    special_rules: CardText = ""
    """Rules that hold in all its missions."""
    missions: Annotated[
        tuple[Annotated[Id, Refers("mission")], ...], Field(min_length=1, max_length=100)
    ]
    """The ids of its missions, in order."""
