"""A mission's script, as it is written: triggers, with their events, conditions and effects."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any, Self, TypeAlias

from pydantic import Field, ModelWrapValidatorHandler, ValidationError, model_validator
from pydantic_core import InitErrorDetails

from authoring import limits
from authoring.games.doom.model import guesses
from authoring.games.doom.model.effects import Effect, Effects, Option, nested
from authoring.games.doom.model.events import (
    EVENT_HINT,
    ROUND_MOMENTS,
    ActionKind,
    Bounds,
    Conditions,
    Event,
    Moment,
)
from authoring.games.doom.model.names import RESERVED, Names, Sort
from authoring.games.doom.model.numbers import CounterStart, Marines
from authoring.model.document import Part, or_mapping, synonyms_of
from authoring.model.fields import (
    CardText,
    Defines,
    DistinctKeys,
    Id,
    Many,
)
from authoring.model.mistakes import AdvisedError, Hint, missing, raise_all
from authoring.spelling import nearest

__all__ = [
    "RESERVED",
    "Bounds",
    "Counters",
    "Effect",
    "Effects",
    "Event",
    "Moment",
    "Names",
    "Option",
    "Sort",
    "Trigger",
    "Triggers",
    "nested",
]

Counters: TypeAlias = Annotated[
    dict[Annotated[Id, Defines()], CounterStart],
    Field(max_length=100),
    DistinctKeys,
    Hint("a mapping from names to their starts, such as {alarm: 0}", guesses=guesses.counters),
]


class _ProseTrigger(Part):
    """What a trigger needs if it has no script."""

    id: Id | None = None
    when: CardText
    text: CardText


class Trigger(Part):
    """Something that happens during play. doomkit plays a trigger that has `do`. A trigger without
    `do` is only printed."""

    synonyms = synonyms_of(
        event="on trigger",
        do="then effect effects actions result",
        text="then effect result message say description",
        id="name",
        secret="hidden",
        **{"if": "condition conditions"},
    )

    id: Id | None = None
    """Its name in messages. It also links the trigger to its translations, even if the list
    changes."""
    event: Annotated[Moment | Event, or_mapping(Moment, Event), EVENT_HINT] | None = None
    """The event that makes it fire. Without an event, it fires when its `if` becomes true."""
    conditions: Conditions = Field(alias="if", default_factory=dict)
    """Conditions that must all be true. Each gives a number or {min, max} for a counter, `round`,
    `frags`, `marines` or `demons`. For a tag or an id, it says how many such things are on the
    map."""
    do: Effects | None = None
    """Its effects, in order."""
    repeat: Annotated[bool, Hint(advice="to limit the repeats, count them with a counter")] = False
    """True if it can fire more than once."""
    times: Annotated[int, Field(ge=1, le=limits.COUNTER)] = 1
    """How many times its event must happen to the same thing before it fires."""
    action: ActionKind | None = None
    """The kind of action that a `use` takes. By default, a bonus action."""
    marines: Marines = ()
    """It is used only when this many marines play, such as [3, 4]. By default, it is always
    used."""
    secret: bool = False
    """True if it is left off the marines' sheet."""
    when: Annotated[CardText, Hint(advice=partial(guesses.when_advice, Event))] = ""
    """When it fires, in your words. If you leave this out of a trigger with `do`, doomkit writes
    it."""
    text: CardText = ""
    """What happens, in your words. If you leave this out of a trigger with `do`, doomkit writes
    it."""

    @property
    def is_run(self) -> bool:
        return self.do is not None

    def exists_with(self, marines: int) -> bool:
        return not self.marines or marines in self.marines

    @property
    def is_main_action(self) -> bool:
        return "main" in (self.action, isinstance(self.event, Event) and self.event.action)

    @classmethod
    def amend_schema(cls, schema: dict[str, Any]) -> None:
        schema["anyOf"] = [{"required": ["do"]}, {"required": ["when", "text"]}]
        use = {"type": "object", "required": ["use"]}
        schema["dependencies"] = {
            "action": {"required": ["event"], "properties": {"event": use}},
            "times": {"anyOf": [{"required": ["event"]}, {"properties": {"times": {"const": 1}}}]},
        }

    @model_validator(mode="after")
    def _is_prose_or_script(self) -> Self:
        raise_all(self._errors())
        return self

    def _errors(self) -> Iterator[InitErrorDetails]:
        if self.do is None:
            given = self.model_fields_set
            needed = ["when", "text"]
            if given & {"event", "conditions"} and not given.issuperset(needed):
                needed = ["do"]
            yield from (missing(field) for field in needed if field not in given)
        elif any(depth > limits.EFFECT_NESTING for _, depth in nested(self.do)):
            yield AdvisedError(
                f"'random' and 'choose' can be inside each other {limits.EFFECT_NESTING} deep at "
                "most",
                "set a counter, and go on in another trigger",
            ).at(("do",))
        elif self.event is None and self.when in ROUND_MOMENTS:
            message = "'when' is only printed, so this trigger would not wait for the round"
            yield AdvisedError(message, "call it 'event'").at(("when",))
        if self.times > 1 and self.event is None:
            advice = "give the trigger an 'event', or leave 'times' out"
            yield AdvisedError("'times' counts events, and there is none", advice).at(("times",))
        if self.action and not (isinstance(self.event, Event) and self.event.use):
            advice = "leave it out, or give the trigger an event such as {use: valve}"
            yield AdvisedError("'action' goes only with a 'use' event", advice).at(("action",))

    @model_validator(mode="wrap")
    @classmethod
    def _or_prose(cls, data: Any, read: ModelWrapValidatorHandler[Self]) -> Self:
        """Prose needs `when` and `text`, and is told so whatever else is wrong with it."""
        try:
            return read(data)
        except ValidationError:
            if not isinstance(data, dict) or any(map(cls._is_of_a_script, data.items())):
                raise
        return read(_ProseTrigger.model_validate(data).model_dump(exclude_unset=True))

    @classmethod
    def _is_of_a_script(cls, pair: tuple[str, object]) -> bool:
        key, value = pair
        keys = [field.alias or name for name, field in cls.model_fields.items()]
        meant = cls.synonyms.get(key) or (nearest(key, keys) or "text",)
        return meant[-1 if isinstance(value, str) else 0] not in _ProseTrigger.model_fields


Triggers: TypeAlias = Many[Trigger]
