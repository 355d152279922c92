"""What sets a trigger off: its event and its conditions."""

from functools import partial
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from authoring.games.doom.model import guesses
from authoring.games.doom.model.names import Names, OneName
from authoring.model.document import Part, or_mapping, synonyms_of
from authoring.model.fields import (
    AnyCase,
    Count,
    DistinctKeys,
    Id,
)
from authoring.model.mistakes import AdvisedError, Hint
from authoring.model.phrase import Phrase, Verb

Moment: TypeAlias = Annotated[Literal["setup", "round-start", "round-end"], AnyCase]
ROUND_MOMENTS = ("round-start", "round-end")
ActionKind: TypeAlias = Annotated[Literal["bonus", "main"], AnyCase]


class Event(Phrase):
    """Something that happens to a thing on the map."""

    noun = "event"
    only_one = "a trigger has one event; give each of the others a trigger of its own"

    enter: Annotated[
        Annotated[OneName, Names(("place",))] | None, Verb({"enter": "exit"}, synonyms="reach step")
    ] = None
    """A marine steps into the zone, tile or other thing of this name, from a space outside it."""
    use: Annotated[
        Annotated[OneName, Names(("thing",))] | None,
        Verb({"use": "valve"}, allows=("action",), synonyms="interact activate press"),
    ] = None
    """A marine within range 1 of the thing of this name chooses to use it. A door must be on an
    edge of his space."""
    open: Annotated[
        Annotated[OneName, Names(("door",), ("any",))] | None,
        Verb({"open": "vault"}),
    ] = None
    """A door of this name opens, or `any` door."""
    frag: Annotated[
        Annotated[OneName, Names(("figure",), ("marine", "demon"))] | None,
        Verb({"frag": "boss"}, synonyms="kill killed defeat dies death"),
    ] = None
    """A figure of this name is fragged, or any `marine`, or any `demon`."""
    bring: Annotated[
        Annotated[OneName, Names(("load",))] | None,
        Verb({"bring": "cell", "to": "lift"}, needs=("to",), synonyms="carry deliver escort"),
    ] = None
    """A carried or escorted token of this name enters the zone `to`."""
    to: Annotated[OneName, Names(("place",))] | None = None
    """The zone that the token must be brought to."""
    action: ActionKind | None = None
    """The same as the trigger's `action`."""

    @property
    def name(self) -> str:
        return str(self.value)


class Bounds(Part):
    """A range of numbers. Both ends count."""

    synonyms = synonyms_of(min="from least at_least gte", max="to most at_most lte")

    min: Count | None = None
    """The lowest number allowed."""
    max: Count | None = None
    """The highest number allowed."""

    @classmethod
    def amend_schema(cls, schema: dict[str, Any]) -> None:
        schema["minProperties"] = 1

    @model_validator(mode="after")
    def _holds_a_number(self) -> Self:
        if self.min is None and self.max is None:
            raise AdvisedError("this range is empty", "give a number, or 'min', 'max' or both")
        if self.max is not None and (self.min or 0) > self.max:
            raise AdvisedError("'min' is above 'max', so this is never true", "swap the two")
        return self


def is_within(number: int, wanted: int | Bounds) -> bool:
    if isinstance(wanted, int):
        return number == wanted
    return (wanted.min or 0) <= number and (wanted.max is None or number <= wanted.max)


EVENT_HINT = Hint(
    "setup, round-start, round-end, or a mapping such as {use: valve}",
    partial(guesses.event_advice, Event),
    partial(guesses.events, Event),
)
NumberOrRange: TypeAlias = Annotated[
    Count | Bounds,
    or_mapping(Count, Bounds),
    Hint(
        "a whole number, or a range such as {min: 2, max: 4}",
        "a range may have only 'min' or only 'max'",
        guesses.bounds,
    ),
]
Conditions: TypeAlias = Annotated[
    dict[
        Annotated[Id, Names(("thing", "counter"), ("round", "frags", "marines", "demons"))],
        NumberOrRange,
    ],
    Field(max_length=100),
    DistinctKeys,
    Hint(
        "a mapping, such as {alarm: 2} or {alarm: {min: 2}}",
        "all its entries must hold; for 'or', use two triggers",
        guesses.conditions,
    ),
]
