"""What a card does, as data: when, on what condition, at what cost, and what happens."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import Field, model_validator
from pydantic_core import InitErrorDetails

from authoring.games.doom.model import guesses
from authoring.games.doom.model.events import NumberOrRange
from authoring.games.doom2016.model import card_guesses
from authoring.games.doom2016.model.card_acts import Act as Act
from authoring.games.doom2016.model.card_acts import Attack as Attack
from authoring.games.doom2016.model.card_acts import Nearby as Nearby
from authoring.games.doom2016.model.card_acts import Recipient as Recipient
from authoring.games.doom2016.model.card_timings import ABOUT_ATTACKER as ABOUT_ATTACKER
from authoring.games.doom2016.model.card_timings import ABOUT_NOBODY as ABOUT_NOBODY
from authoring.games.doom2016.model.card_timings import AFTER_DAMAGE as AFTER_DAMAGE
from authoring.games.doom2016.model.card_timings import AFTER_ROLL as AFTER_ROLL
from authoring.games.doom2016.model.card_timings import BEFORE_ROLL as BEFORE_ROLL
from authoring.games.doom2016.model.card_timings import IN_AN_ATTACK as IN_AN_ATTACK
from authoring.games.doom2016.model.card_timings import Timing as Timing
from authoring.model.document import Part, synonyms_of
from authoring.model.fields import AnyCase, Count, Folded
from authoring.model.mistakes import AdvisedError, Hint, raise_all
from authoring.phrases import listed, quoted

_TIMINGS = {verb: timings for verb in Act.verbs() if (timings := Act.marker(verb).timings)}
_LASTING = [verb for verb, timings in _TIMINGS.items() if timings == ("always",)]
_KNOWN_AT = {"range": IN_AN_ATTACK, "least_damaged": IN_AN_ATTACK, "dealt": AFTER_DAMAGE}
_REPEATS = ["same", "other", "back"]
_ROLES = ["attacker", "defender"]


class Requirements(Part):
    """What must be true. A number may also be a range, such as {min: 2}."""

    synonyms = synonyms_of(range="distance", dealt="damage")

    range: NumberOrRange | None = None
    """The range from the attacker to the defender."""
    away: NumberOrRange | None = None
    """The range from the card's owner to `this`."""
    dealt: NumberOrRange | None = None
    """The damage that the attack has dealt."""
    suffered: NumberOrRange | None = None
    """The damage that `this` has."""
    moved: NumberOrRange | None = None
    """The steps that `this` has taken in its activation."""
    large: bool | None = None
    """Whether `this` is a large figure."""
    least_damaged: bool | None = None
    """Whether the defender has the least damage on its side. A tie counts."""


class Price(Part):
    """What using an effect takes. An event or a reaction card is discarded in any case."""

    exhaust: bool = False
    """True if using the effect exhausts the card. The card becomes ready at its owner's next
    activation."""
    discard: bool = False
    """True if using the effect discards the card."""
    argent: Count = 0
    """The Argent Power to pay from the demon's card, in addition to the ability's own `argent`."""
    move: Count = 0
    """The movement points to pay."""


def _act_guesses(value: object) -> Iterator[object]:
    yield from card_guesses.acts(value)
    yield from guesses.phrases(Act, value)


_Conditions: TypeAlias = Annotated[
    Requirements, Hint("a mapping, such as {range: 1}", guesses=card_guesses.conditions)
]
_Cost: TypeAlias = Annotated[
    Price, Hint("a mapping, such as {exhaust: true}", guesses=card_guesses.costs)
]
_Acts: TypeAlias = Annotated[
    tuple[
        Annotated[
            Act,
            Hint(
                "a mapping, such as {heal: 2}",
                lambda value: guesses.verb_advice(Act, value),
                _act_guesses,
            ),
        ],
        ...,
    ],
    Field(min_length=1, max_length=20),
    Hint(
        "a list of acts, such as [{heal: 2}]",
        "even one act goes in a list",
        lambda value: guesses.effect_lists(Act, value),
    ),
]


class CardEffect(Part):
    """One rule of a card, as `playtest` plays it."""

    synonyms = synonyms_of(
        timing="when event on trigger",
        do="then effect effects",
        optional="may",
        **{"if": "condition conditions"},
    )

    timing: Annotated[
        Timing, AnyCase, Hint("", card_guesses.timing_advice, card_guesses.timings)
    ] = "play"
    """When the effect is used. On an action card, `play` means when the card is played. On other
    cards, it means at any time in the owner's activation."""
    of: Annotated[Literal["self", "friend", "enemy"], AnyCase] | None = None
    """The figure that the timing must happen to: the card's owner (`self`), any figure of his side
    (`friend`) or an `enemy`. The default is `self`. On an event card it is `friend`, which means
    any demon."""
    conditions: _Conditions | None = Field(alias="if", default=None)
    """Conditions that must all be true. In them, `this` is the figure that the timing happens
    to."""
    cost: _Cost | None = None
    """What the owner pays to use the effect."""
    optional: bool = False
    """True if its owner may choose not to use it. An effect with a cost is always optional."""
    do: _Acts
    """What happens, in order."""

    @classmethod
    def amend_schema(cls, schema: dict[str, Any]) -> None:
        role = {"anyOf": [{"enum": _ROLES}, _having("of", {"enum": _ROLES})]}
        acts: dict[tuple[Timing, ...], list[object]] = {
            AFTER_DAMAGE: [_having("attack", {"enum": _REPEATS})],
            IN_AN_ATTACK: [_having("to", role), _having("stun", role)],
        }
        for verb, fitting in _TIMINGS.items():
            acts.setdefault(fitting, []).append({"required": [verb]})
        causes = [(_having("do", {"contains": {"anyOf": each}}), at) for at, each in acts.items()]
        causes += [(_having("if", {"required": [key]}), at) for key, at in _KNOWN_AT.items()]
        lasting = {
            "do": {"items": {"anyOf": acts[("always",)]}},
            "optional": {"const": False},
            **dict.fromkeys(("if", "cost"), False),
        }
        schema["allOf"] = [
            *({"if": cause, "then": _timed(at)} for cause, at in causes),
            {"if": _timed(("always",)), "then": {"properties": lasting}},
        ]

    @model_validator(mode="after")
    def _suits_its_timing(self) -> Self:
        raise_all(self._errors())
        return self

    def _errors(self) -> Iterator[InitErrorDetails]:
        timing = self.timing
        for index, act in enumerate(self.do):
            fitting = _TIMINGS.get(act.verb, ())
            if act.attack in _REPEATS:
                fitting = AFTER_DAMAGE
            if fitting and timing not in fitting:
                message = f"{quoted(act.verb)} does not go with the timing {quoted(timing)}"
                yield AdvisedError(message, _use(fitting)).at(("do", index))
            elif timing == "always" and not fitting:
                message = f"the timing 'always' goes only with {listed(_LASTING, 'or')}"
                yield AdvisedError(message, "give the timing at which it happens").at(("do", index))
            who = act.recipient
            name = who.of if isinstance(who, Nearby) else who
            if name in _ROLES and timing not in IN_AN_ATTACK:
                message = f"there is no {name} at the timing {quoted(timing)}"
                yield AdvisedError(message, _use(IN_AN_ATTACK)).at(("do", index))
        if timing == "always" and (self.cost or self.conditions or self.optional):
            message = "an effect with the timing 'always' has no 'if', 'cost' or 'optional'"
            yield AdvisedError(message, "leave them out").at(("timing",))
        for key, fitting in _KNOWN_AT.items():
            if getattr(self.conditions, key, None) is not None and timing not in fitting:
                message = f"{quoted(key)} is not known at the timing {quoted(timing)}"
                yield AdvisedError(message, _use(fitting)).at(("if", key))


def _having(key: str, value: object) -> dict[str, object]:
    return {"type": "object", "required": [key], "properties": {key: value}}


def _timed(timings: tuple[Timing, ...]) -> dict[str, object]:
    schema = {"enum": list(timings)}
    return {"properties": {"timing": schema}} if "play" in timings else _having("timing", schema)


def _use(timings: tuple[Timing, ...]) -> str:
    return f"give the effect the timing {listed(timings, 'or', most=len(timings))}"


_EFFECT_HINT = Hint(
    "a mapping, such as {do: [{heal: 2}]}",
    guesses=lambda value: card_guesses.effects(Act.model_fields, value),
)
CardEffects: TypeAlias = Annotated[
    tuple[Annotated[CardEffect, _EFFECT_HINT, Folded()], ...],
    Field(max_length=20),
    Hint("a list, such as [{timing: defend, do: [{add_shields: 1}]}]"),
]
