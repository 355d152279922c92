"""A mission's script, as it is written: triggers, with their events, conditions and effects."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, Self, TypeAlias

from pydantic import BeforeValidator, Field, model_validator
from pydantic_core import InitErrorDetails

from authoring import limits
from authoring.games.doom.model.numbers import CounterStart, CounterValue, Marines, raise_all
from authoring.model.document import Part, or_mapping
from authoring.model.fields import (
    AnyCase,
    CardText,
    Count,
    DistinctKeys,
    Id,
    Many,
    Marker,
    Positive,
)
from authoring.phrases import listed, quoted, suggestion

RESERVED = ("this", "any", "marine", "demon", "round", "frags", "marines", "demons", "argent")
Sort: TypeAlias = Literal[
    "thing", "place", "door", "teleporter", "portal", "figure", "load", "counter"
]
"""A place is any thing but a door. A load is a token that is carried or escorted."""


@dataclass(frozen=True)
class Names(Marker):
    """A name in a script: a tag, a token's id, a demon's id or a counter."""

    sorts: tuple[Sort, ...]
    """What it may name."""
    words: tuple[str, ...] = ()
    """The fixed words that may stand there instead."""


class Defines(Marker):
    """Gives a name that triggers can use: a tag or a counter."""


_Who: TypeAlias = Annotated[Id, Names(("figure",), ("marine", "marines", "demons", "this"))]
_Counter: TypeAlias = Annotated[Id, Names(("counter",))]
_Change: TypeAlias = Annotated[int, Field(ge=-limits.COUNTER, le=limits.COUNTER)]
Moment: TypeAlias = Annotated[Literal["setup", "round-start", "round-end"], AnyCase]
ActionKind: TypeAlias = Annotated[Literal["bonus", "main"], AnyCase]
Counters: TypeAlias = Annotated[
    dict[Annotated[Id, Defines()], CounterStart], Field(max_length=100), DistinctKeys
]


class Phrase(Part):
    """A mapping with one verb, such as {open: vault}, and the fields that go with that verb."""

    noun: ClassVar[str]
    needs: ClassVar[dict[str, tuple[str, ...]]]
    """A field, and the verbs that must have it."""
    allows: ClassVar[dict[str, tuple[str, ...]]]
    """A field, and the verbs that may have it."""

    @classmethod
    def verbs(cls) -> list[str]:
        return [name for name in cls.model_fields if name not in cls.needs | cls.allows]

    @property
    def verb(self) -> str:
        return next(iter(self._given(self.verbs())))

    def _given(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if self.__dict__[name] is not None]

    @model_validator(mode="after")
    def _has_one_verb(self) -> Self:
        verbs = self._given(self.verbs())
        if not verbs:
            choices = listed(self.verbs(), "or", most=20)
            raise ValueError(f"this {self.noun} is empty; give it {choices}, with a value")
        if len(verbs) > 1:
            both = listed(map(quoted, verbs))
            raise ValueError(f"one {self.noun} cannot have {both}; write each in its own {{...}}")
        for field, takers in (self.needs | self.allows).items():
            is_given = getattr(self, field) is not None
            if is_given and verbs[0] not in takers:
                raise ValueError(f"{quoted(field)} goes only with {listed(takers, 'or')}")
            if not is_given and verbs[0] in self.needs.get(field, ()):
                raise_all([InitErrorDetails(type="missing", loc=(field,), input={})])
        return self


class Event(Phrase):
    """Something that happens to a thing on the map."""

    noun = "event"
    needs = {"to": ("bring",)}  # noqa: RUF012
    allows = {"action": ("use",)}  # noqa: RUF012

    enter: Annotated[Id, Names(("place",))] | None = None
    """A marine steps onto its spaces from a space that is not one of them."""
    use: Annotated[Id, Names(("thing",))] | None = None
    """A marine within range 1 of it chooses to use it. A door must be on his space's edge."""
    open: Annotated[Id, Names(("door",), ("any",))] | None = None
    """A door of this name opens, or `any` door."""
    frag: Annotated[Id, Names(("figure",), ("marine", "demon"))] | None = None
    """A figure of this name is fragged, or any `marine`, or any `demon`."""
    bring: Annotated[Id, Names(("load",))] | None = None
    """A carried or escorted token of this name enters the zone `to`."""
    to: Annotated[Id, Names(("place",))] | None = None
    """The zone that the token must be brought to."""
    action: ActionKind | None = None
    """The same as the trigger's `action`."""

    @property
    def name(self) -> str:
        return str(getattr(self, self.verb))


class Bounds(Part):
    """A range of numbers. Both ends count."""

    min: Count | None = None
    """The least."""
    max: Count | None = None
    """The most."""

    @model_validator(mode="after")
    def _holds_a_number(self) -> Self:
        if self.min is None and self.max is None:
            raise ValueError("give a number, or 'min', 'max' or both")
        if self.max is not None and (self.min or 0) > self.max:
            raise ValueError("'min' is above 'max', so this is never true")
        return self


def _effects_are_a_list(value: Any) -> Any:
    if isinstance(value, dict):
        raise ValueError("effects go in a list, even one alone; write [{...}]")
    return value


def _effect_is_a_mapping(value: Any) -> Any:
    if isinstance(value, str):
        advice = suggestion(value.replace(":", " ").strip().partition(" ")[0], Effect.verbs())
        raise ValueError(f"an effect is a mapping, such as {{open: vault}}; {advice}")
    return value


Effects: TypeAlias = Annotated[
    tuple[Annotated["Effect", BeforeValidator(_effect_is_a_mapping)], ...],
    Field(max_length=limits.LIST_LENGTH),
    BeforeValidator(_effects_are_a_list),
]


class Option(Part):
    """One thing that the marines can choose."""

    id: Id | None = None
    """A name that keeps its translations with it when the list changes."""
    text: CardText = ""
    """What they choose, such as "Cut the red wire"."""
    do: Effects = ()
    """What happens then."""


class Effect(Phrase):
    """One thing that a trigger does."""

    noun = "effect"
    needs = {"to": ("damage", "heal", "draw")}  # noqa: RUF012
    allows = {"at": ("place",)}  # noqa: RUF012

    place: Annotated[Id, Names(("thing",))] | None = None
    """Puts the things of this name that are off the map on it, as their entries say."""
    at: Annotated[Literal["this"], AnyCase] | None = None
    """Places them where the event happened instead. Tiles and doors keep their own place."""
    remove: Annotated[Id, Names(("thing",), ("this",))] | None = None
    """Takes the things of this name off the map, or `this`, the one that the event was about."""
    open: Annotated[Id, Names(("door",), ("this",))] | None = None
    """Opens the closed doors of this name, also sealed and locked ones."""
    activate: Annotated[Id, Names(("teleporter",), ("this",))] | None = None
    """Makes the teleporters of this name active."""
    summon: Annotated[Id, Names(("portal",), ("this",))] | None = None
    """The invader summons a group at each portal of this name, which is used up."""
    add: (
        Annotated[
            dict[Annotated[Id, Names(("counter",), ("frags", "argent"))], _Change],
            Field(min_length=1, max_length=100),
            DistinctKeys,
        ]
        | None
    ) = None
    """Adds to counters, `frags` or `argent`, as in {alarm: 1}. A number may be negative."""
    set: (
        Annotated[dict[_Counter, CounterValue], Field(min_length=1, max_length=100), DistinctKeys]
        | None
    ) = None
    """Gives counters a value, as in {alarm: 0}."""
    damage: Positive | None = None
    """The damage that those named in `to` suffer."""
    heal: Positive | None = None
    """The damage that those named in `to` recover."""
    draw: Positive | None = None
    """The cards that those named in `to` draw. For demons, the invader draws."""
    to: _Who | None = None
    """Who: `marine` (the one who set it off), `marines`, `demons`, `this` or a name."""
    stun: _Who | None = None
    """Who is stunned: `marine`, `marines`, `demons`, `this` or a name."""
    random: Annotated[tuple[Effects, ...], Field(min_length=1, max_length=100)] | None = None
    """Lists of effects. Chance picks one list."""
    choose: Annotated[tuple[Option, ...], Field(min_length=1, max_length=100)] | None = None
    """The marines pick one of these."""
    win: Annotated[Literal["marines", "invader"], AnyCase] | None = None
    """This side wins, and the game ends at once."""

    @property
    def branches(self) -> "tuple[tuple[Effect, ...], ...]":
        """The lists of a `random` or a `choose`."""
        return self.random or tuple(option.do for option in self.choose or ())


def nested(effects: Iterable[Effect], depth: int = 0) -> Iterator[tuple[Effect, int]]:
    """Each effect, also those inside others, with the number of effects that it is inside."""
    for effect in effects:
        yield effect, depth
        for branch in effect.branches:
            yield from nested(branch, depth + 1)


class Trigger(Part):
    """Something that happens during play. With `do` it is run; without, it is only printed."""

    id: Id | None = None
    """Its name in messages. It also keeps its translations with it when the list changes."""
    event: Annotated[Moment | Event, or_mapping(Moment, Event)] | None = None
    """What sets it off. Without an event, it fires when its `if` becomes true."""
    conditions: Annotated[
        dict[
            Annotated[Id, Names(("thing", "counter"), ("round", "frags", "marines", "demons"))],
            Annotated[Count | Bounds, or_mapping(Count, Bounds)],
        ],
        Field(max_length=100),
        DistinctKeys,
    ] = Field(alias="if", default_factory=dict)
    """All that must be true: a number or {min, max} for a counter, for `round`, `frags`,
    `marines` or `demons`, or for how many things of a name are on the map."""
    do: Effects | None = None
    """Its effects, in order."""
    repeat: bool = False
    """True if it can fire more than once."""
    times: Annotated[int, Field(ge=1, le=limits.COUNTER)] = 1
    """How many times its event must happen to the same thing before it fires."""
    action: ActionKind | None = None
    """The kind of action that a `use` takes. By default, a bonus action."""
    marines: Marines = ()
    """The numbers of marines with which it exists. By default, all."""
    secret: bool = False
    """True if it is left off the marines' sheet."""
    when: CardText = ""
    """What sets it off, in your words. With `do`, it is worded for you if you leave this out."""
    text: CardText = ""
    """What happens, in your words. With `do`, it is worded for you if you leave this out."""

    @property
    def is_run(self) -> bool:
        return self.do is not None

    @property
    def is_main_action(self) -> bool:
        return "main" in (self.action, isinstance(self.event, Event) and self.event.action)

    @model_validator(mode="after")
    def _is_prose_or_script(self) -> Self:
        if self.do is None:
            given = self.model_fields_set
            needed = ["when", "text"]
            if given & {"event", "conditions"} and not given.issuperset(needed):
                needed = ["do"]
            lacking = (field for field in needed if field not in given)
            raise_all(InitErrorDetails(type="missing", loc=(each,), input={}) for each in lacking)
        elif any(depth > limits.EFFECT_NESTING for _, depth in nested(self.do)):
            raise ValueError(
                f"'random' and 'choose' can be inside each other {limits.EFFECT_NESTING} deep at "
                "most; set a counter, and go on in another trigger"
            )
        if self.times > 1 and self.event is None:
            raise ValueError("'times' counts events, so it needs an 'event'")
        if self.action and not (isinstance(self.event, Event) and self.event.use):
            raise ValueError("'action' goes only with a 'use' event")
        return self


Triggers: TypeAlias = Many[Trigger]
