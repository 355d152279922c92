"""Weapons, ammo tiles, and characters with their tokens."""

from itertools import combinations
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from authoring.findings import FieldPath
from authoring.model.document import Card, Document, Part
from authoring.model.fields import (
    AnyCase,
    CardText,
    Count,
    DistinctKeys,
    Id,
    Many,
    Name,
    Picture,
    Positive,
    Refers,
)

TokenId: TypeAlias = Annotated[Id, Refers("token")]
Tokens: TypeAlias = Annotated[dict[TokenId, Positive], DistinctKeys]
Ammo: TypeAlias = Annotated[Literal["red", "blue", "yellow", "any"], AnyCase]
Moves: TypeAlias = Annotated[int, Field(ge=0, le=8)]

_ONLY_FOR_LINES = "through_walls", "one_direction"
_STARTS = "same_as", "from_target_of", "measured_from"


def _is(field: str, value: object) -> dict[str, object]:
    """The JSON Schema of a mapping in which a field has this value."""
    return {"properties": {field: {"const": value}}, "required": [field]}


class AdrenalineToken(Document):
    """A kind of token that one character's ability and weapons use."""

    kind = "token"

    name: Name
    """What it is called."""
    picture: Picture = ""
    """A picture to print on it."""
    lies_on: Annotated[Literal["enemy", "ammo-tile", "owner"], AnyCase] = "enemy"
    """Where it is during play."""
    count: Count | None = None
    """How many there are, if the number is fixed."""


class AmmoTile(Document):
    """A kind of ammo tile. One lies on each square that is not a spawn point."""

    kind = "ammo-tile"

    ammo: Annotated[tuple[Ammo, ...], Field(min_length=1, max_length=3)]
    """The cubes that it gives, such as [red, blue, blue]."""
    power_up: bool = False
    """True if it also gives a power-up card."""
    count: Count = 1
    """How many there are."""

    @classmethod
    def amend_schema(cls, schema: dict[str, Any]) -> None:
        schema |= {"if": _is("power_up", True), "then": {"properties": {"ammo": {"maxItems": 2}}}}

    @model_validator(mode="after")
    def _has_room(self) -> Self:
        if self.power_up and len(self.ammo) > 2:
            raise ValueError("a tile with a power-up has room for at most 2 cubes")
        return self


class Character(Card):
    """A character and its special ability."""

    kind = "character"

    ability: Name | None = None
    """The name of its special ability."""
    text: CardText = ""
    """What the ability does. Icons go in square brackets."""
    tokens: Many[TokenId] = ()
    """The tokens that belong to this character."""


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

    where: Annotated[
        Literal["square", "room", "sight", "unseen", "line", "path", "anywhere"], AnyCase
    ] = "sight"
    """Where the target must be: in the shooter's square or room, in sight, out of sight, in a
    straight line, at the end of a path that never turns back, or anywhere."""
    through_walls: bool = False
    """True if the line ignores walls. Its length is then counted in squares, not in moves."""
    one_direction: bool = False
    """True if all its targets must be in the same direction along the line."""
    same_as: Id | None = None
    """The id of an earlier effect. This effect hits the same targets, in the same order. `where`
    then applies only to additional targets."""
    from_target_of: Id | None = None
    """The id of an earlier effect. Sight and distance count from that effect's target, not from the
    shooter."""
    measured_from: TokenId | None = None
    """Sight and distance count from this token, not from the shooter."""
    min_moves: Moves = 0
    """At least this many moves away."""
    max_moves: Moves | None = None
    """At most this many moves away. Give both the same number for "exactly"."""
    other_room: bool = False
    """True if the target cannot be in the shooter's room."""
    having: TokenId | None = None
    """The target must have this token."""
    seen_by: Tokens = Field(default_factory=dict)
    """How many other targets with a token must see the target, for each token."""
    hits: Annotated[Literal["target", "square", "room", "all"], AnyCase] = "target"
    """Chosen targets, everyone on a square, everyone in a room, or everyone that the effect can
    reach."""
    count: Positive = 1
    """Up to how many targets, squares or rooms."""
    spread: Annotated[Literal["any", "same-square", "different-squares"], AnyCase] = "any"
    """Whether its targets must all be on one square, or all on different squares."""

    @classmethod
    def amend_schema(cls, schema: dict[str, Any]) -> None:
        schema["allOf"] = [
            *({"if": _is(field, True), "then": _is("where", "line")} for field in _ONLY_FOR_LINES),
            *({"not": {"required": list(pair)}} for pair in combinations(_STARTS, 2)),
        ]

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        for field in _ONLY_FOR_LINES:
            if getattr(self, field) and self.where != "line":
                raise ValueError(f"'{field}' is only for a straight line; add 'where: line'")
        starts = [field for field in _STARTS if getattr(self, field)]
        if len(starts) > 1:
            raise ValueError(f"it cannot have both '{starts[0]}' and '{starts[1]}'; keep one")
        return self


class MoveAdrenaline(Part):
    """Movement that comes with an effect."""

    who: Annotated[Literal["shooter", "target", "puppet"], AnyCase]
    """Who moves: the shooter, the target, or the other figures whose sight the weapon uses."""
    squares: Moves = 1
    """Up to how many moves."""
    to: TokenId | None = None
    """Teleport to this token instead."""
    when: Annotated[Literal["before", "during", "after"], AnyCase] | None = None
    """Before, after or during the hit. With `during`, the shooter enters each square that is hit.
    With `before`, a target is dragged to the square where it is hit. By default, a target moves
    after the hit, and any other figure moves before or after it."""
    straight: bool = False
    """True if all the moves must be in one direction."""

    @classmethod
    def amend_schema(cls, schema: dict[str, Any]) -> None:
        schema |= {"if": _is("when", "during"), "then": _is("who", "shooter")}

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if self.when == "during" and self.who != "shooter":
            raise ValueError("only the shooter can move during a hit; write 'before' or 'after'")
        return self


class EffectAdrenaline(Part):
    """One thing that a weapon can do."""

    id: Id | None = None
    """The name by which later effects refer to it. It also links the effect to its translations."""
    role: Annotated[Literal["basic", "optional", "mode"], AnyCase] = "basic"
    """The basic effect, an optional effect that adds to it, or a mode that is used instead of
    it."""
    name: Name
    """The name that is printed before its text."""
    text: CardText = ""
    """What it does, in words. Icons go in square brackets."""
    cost: Cost | None = None
    """What it costs besides loading the weapon."""
    needs: Id | None = None
    """The id of an earlier effect that must be used first."""
    target: Target | None = None
    """The targets that it may hit."""
    damage: Many[Count] = ()
    """The damage to the first target, the second and so on, such as [2, 1, 1]."""
    damage_per_token: Count = 0
    """More damage for each token spent."""
    marks: Count = 0
    """The marks that it gives to each target."""
    marks_square: bool = False
    """True if everyone else on the target's square gets the marks too."""
    applies: Many[TokenId] = ()
    """The tokens that it puts on its targets."""
    move: MoveAdrenaline | None = None
    """The movement that comes with it."""

    @property
    def drags(self) -> bool:
        return bool(self.move and (self.move.who, self.move.when) == ("target", "before"))

    def links(self) -> dict[FieldPath, str]:
        """The ids of the effects that it builds on, by the field that names each."""
        target = self.target or Target()
        ids: dict[FieldPath, str | None] = {
            ("needs",): self.needs,
            ("target", "same_as"): target.same_as,
            ("target", "from_target_of"): target.from_target_of,
        }
        return {path: id for path, id in ids.items() if id}


class AdrenalineWeapon(Card):
    """A weapon that anyone can pick up, or a character's personal one."""

    kind = "weapon"

    character: Annotated[Id, Refers("character")] | None = None
    """The character who owns it, if it is a personal weapon."""
    cost: Cost | None = None
    """The cost to reload it. A player who picks it up does not pay the first cube."""
    effects: Annotated[tuple[EffectAdrenaline, ...], Field(min_length=1, max_length=12)]
    """Its basic effect, then its optional effects or other modes."""

    def effect(self, id: str) -> EffectAdrenaline:
        """The first effect with this id."""
        return next(effect for effect in self.effects if effect.id == id)
