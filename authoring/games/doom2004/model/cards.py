"""The invaders, weapons, dice, cards and tokens of DOOM 2004. An unknown number is left out."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from authoring.games.doom.model import documents
from authoring.games.doom.model.documents import Dice, GroupCount, Monster
from authoring.model.document import Card, Document, Part
from authoring.model.fields import (
    AnyCase,
    CardText,
    Count,
    DistinctKeys,
    Id,
    Many,
    Name,
    Positive,
    Refers,
)

SpecialAbility: TypeAlias = Annotated[
    Literal[
        "accuracy",
        "aim",
        "blast",
        "blow-through",
        "deadly",
        "knockback",
        "scuttle",
        "seeking",
        "sweep",
        "watchful",
    ],
    AnyCase,
]
InvaderId: TypeAlias = Annotated[Id, Refers("invader")]
MarineColor: TypeAlias = Annotated[Literal["red", "green", "blue"], AnyCase]

MARINE_COLORS = 3


class Kit(Part):
    """What each marine starts with, in a squad of one size."""

    marines: Annotated[int, Field(ge=1, le=3)]
    """The number of marines."""
    ammo: Annotated[dict[Annotated[Id, Refers("token")], Count], DistinctKeys]
    """Ammo tokens, such as {bullets: 4}."""
    wounds: Positive
    """Wound tokens."""
    armor: Count
    """Armor tokens."""
    cards: Count
    """Marine cards."""


class BoxContents2004(Document):
    """What one box holds besides tiles, tokens and figures. Only the document with the id `box` is
    used."""

    kind = "box"

    doors: Count
    """Normal doors."""
    security_doors: Count
    """Security doors of each color."""
    teleporters: Count
    """Teleporters of each color."""
    encounters: Count
    """Encounter tokens."""
    kits: Many[Kit] = ()
    """The marines' starting supplies."""


class DieFace(Part):
    """One face of a die."""

    range: Count = 0
    """The range number on this face."""
    damage: Count = 0
    """The number of bullet holes on this face."""
    ammo: bool = False
    """True if it uses up an ammo token."""
    miss: bool = False
    """True if it makes the whole attack miss."""


class Die2004(Document):
    """A kind of attack die."""

    kind = "die"

    name: Name
    """What it is called."""
    count: Count | None = None
    """How many are in the box."""
    faces: Annotated[tuple[DieFace, ...], Field(max_length=100)] = ()
    """Its faces."""


class Token2004(documents.Token):
    """A kind of equipment or prop that a scenario can put on the map."""

    role: Annotated[Literal["equipment", "obstacle", "barrel", "waste", "duct"], AnyCase] = (
        "equipment"
    )
    """Equipment is picked up. An obstacle or a barrel fills its spaces. Waste causes wounds."""
    length: Annotated[int, Field(ge=1, le=6)] = 1
    """How many spaces long it is. It lies west to east unless it is turned."""


class Weapon2004(documents.Weapon):
    """A marine's weapon."""

    starting: bool = False
    """True if every marine has it without a token."""
    ammo: Annotated[Id, Refers("token")] | None = None
    """The ammo token that it uses, if any."""
    melee: bool = False
    """True if it hits only adjacent spaces, and ignores the range rolled."""
    dice: Dice = ()
    """The ids of the dice rolled, such as [yellow, green]."""
    abilities: Many[SpecialAbility] = ()
    """Its special abilities. List an ability once for each of its icons."""
    text: CardText = ""
    """Anything else that it does."""


class Invader(Monster):
    """A kind of invader. A third of its figures are in each marine's color."""

    kind = "invader"

    movement: Count | None = None
    """The spaces that it may move when activated."""
    armor: Positive | None = None
    """How much damage gives it one wound."""
    wounds: Positive | None = None
    """How many wounds kill it."""
    melee: bool = False
    """True if it hits only adjacent spaces, and ignores the range rolled."""
    dice: Dice = ()
    """The ids of the dice rolled, such as [red, blue]."""
    abilities: Many[SpecialAbility] = ()
    """Its special abilities. List an ability once for each of its icons."""
    text: CardText = ""
    """Anything else that it does."""


class SpawnGroup(Part):
    """Invaders that spawn together."""

    invaders: Annotated[
        dict[InvaderId, GroupCount], Field(min_length=1, max_length=20), DistinctKeys
    ]
    """How many of each, such as {imp: 1, zombie: 1}."""


class SpawnCard(Card):
    """An invader card that brings figures onto the map, out of the marines' sight."""

    kind = "spawn"

    groups: Annotated[tuple[SpawnGroup, ...], Field(min_length=1, max_length=2)]
    """One group, or two for the invader to choose between."""
    copies: Positive = 1
    """How many copies the deck has."""


class EventCard2004(Card):
    """An invader card that causes an event."""

    kind = "event"

    when: CardText = ""
    """When it may be played."""
    text: CardText = ""
    """What it does. Icons go in square brackets."""
    copies: Positive = 1
    """How many copies the deck has."""


class MarineCard(Card):
    """A skill that a marine has for the whole scenario."""

    kind = "marine"

    text: CardText = ""
    """What it does. Icons go in square brackets."""
    copies: Positive = 1
    """How many copies the deck has."""
