"""Characters, their tokens and their personal weapons."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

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

TokenId: TypeAlias = Annotated[Id, Refers("token")]
Tokens: TypeAlias = Annotated[dict[TokenId, Positive], DistinctKeys]
Ammo: TypeAlias = Annotated[Literal["red", "blue", "yellow", "any"], AnyCase]
Moves: TypeAlias = Annotated[int, Field(ge=0, le=8)]


class AdrenalineToken(Document):
    """A kind of token that one character's ability and weapons use."""

    kind = "token"

    name: Name
    """What it is called."""
    lies_on: Annotated[Literal["enemy", "ammo-tile", "owner"], AnyCase] = "enemy"
    """Where it is during play."""
    count: Count | None = None
    """How many there are, if the number is fixed."""


class Character(Card):
    """A character and its special ability."""

    kind = "character"

    ability: Name | None = None
    """The name of its special ability."""
    text: CardText = ""
    """What the ability does. Icons go in square brackets."""
    tokens: Many[TokenId] = ()
    """The tokens that are its own."""


class Cost(Part):
    """What an effect costs. A part that is left out is free, or unknown."""

    ammo: Many[Ammo] = ()
    """Ammo cubes, such as [red, blue]."""
    rush: Count = 0
    """Adrenaline rushes."""
    power_ups: Count = 0
    """Power-up cards to discard."""
    tokens: Tokens = Field(default_factory=dict)
    """The least number of the character's own tokens to spend."""


class Target(Part):
    """Whom an effect may hit."""

    where: Annotated[Literal["square", "room", "sight", "line", "path", "anywhere"], AnyCase] = (
        "sight"
    )
    """The same square or room, in sight, in a straight line, the end of a path that never
    doubles back, or anywhere."""
    measured_from: TokenId | None = None
    """Look from where this token is, not from the shooter."""
    min_moves: Moves = 0
    """At least this many moves away."""
    max_moves: Moves | None = None
    """At most this many moves away. Give both the same number for "exactly"."""
    other_room: bool = False
    """True if it cannot be in the shooter's own room."""
    having: TokenId | None = None
    """It must have this token."""
    seen_by: Tokens = Field(default_factory=dict)
    """So many other targets with this token must see it."""
    hits: Annotated[Literal["target", "square", "room"], AnyCase] = "target"
    """Chosen targets, everyone on one square, or everyone in one room."""
    count: Positive = 1
    """Up to how many targets."""


class MoveAdrenaline(Part):
    """Movement that comes with an effect."""

    who: Annotated[Literal["shooter", "target", "puppet"], AnyCase]
    """The shooter, the target, or the others whose sight the weapon uses."""
    squares: Moves = 1
    """Up to how many moves."""
    to: TokenId | None = None
    """Teleport to this token instead."""


class EffectAdrenaline(Part):
    """One thing that a weapon can do."""

    id: Id | None = None
    """A name that keeps its translations with it when the list changes."""
    role: Annotated[Literal["basic", "optional", "mode"], AnyCase] = "basic"
    """The basic effect, one added to it, or a mode used in its place."""
    name: Name
    """The name printed before it."""
    text: CardText = ""
    """What it does, in words. Icons go in square brackets."""
    cost: Cost | None = None
    """What it costs besides loading the weapon."""
    target: Target | None = None
    """Whom it may hit."""
    damage: Many[Count] = ()
    """The damage to each target in turn, such as [2, 1, 1]."""
    damage_per_token: Count = 0
    """More damage for each token spent."""
    marks: Count = 0
    """The marks that it gives."""
    applies: Many[TokenId] = ()
    """The tokens that it puts on its targets."""
    move: MoveAdrenaline | None = None
    """The movement that comes with it."""


class AdrenalineWeapon(Card):
    """A character's personal weapon."""

    kind = "weapon"

    character: Annotated[Id, Refers("character")]
    """Whose it is."""
    cost: Cost | None = None
    """What loading it costs."""
    effects: Annotated[tuple[EffectAdrenaline, ...], Field(min_length=1, max_length=12)]
    """Its basic effect, then its optional effects or other modes."""
