"""What a card does, as data: when, on what condition, at what cost, and what happens."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import AfterValidator, Field, model_validator
from pydantic_core import InitErrorDetails

from authoring.games.doom.model import guesses
from authoring.games.doom.model.documents import Dice
from authoring.games.doom.model.events import NumberOrRange
from authoring.model.document import Part, or_mapping, synonyms_of
from authoring.model.fields import AnyCase, Count
from authoring.model.mistakes import AdvisedError, Hint, raise_all
from authoring.model.phrase import Phrase
from authoring.phrases import listed, quoted

Timing: TypeAlias = Literal[
    "play",
    "always",
    "gain",
    "status",
    "activate",
    "activation-end",
    "round-end",
    "before-attack",
    "before-defense",
    "defend",
    "attack",
    "after-attack",
    "after-defense",
    "open",
    "frag",
    "glory-kill",
]
BEFORE_ROLL: tuple[Timing, ...] = ("before-attack", "before-defense")
AFTER_ROLL: tuple[Timing, ...] = ("defend", "attack")
IN_AN_ATTACK: tuple[Timing, ...] = (*BEFORE_ROLL, *AFTER_ROLL, "after-attack", "after-defense")


def _is_on(value: bool) -> bool:
    if not value:
        raise AdvisedError("with false, this act does nothing", "write true, or leave the act out")
    return value


# Not Literal[True], which would refuse the text "true" that a file gives.
_Switch: TypeAlias = Annotated[
    bool, AfterValidator(_is_on), Field(json_schema_extra={"const": True})
]
_Amount: TypeAlias = Annotated[int, Field(ge=1, le=20)]
_Side: TypeAlias = Annotated[Literal["marine", "demon", "figure"], AnyCase]
_Named: TypeAlias = Annotated[Literal["self", "this", "attacker", "defender"], AnyCase]


class Attack(Part):
    """An attack box."""

    range: Count | None = None
    """The greatest range."""
    dice: Dice = ()
    """The ids of the dice rolled, such as [red, red, black]."""


class Nearby(Phrase):
    """Figures that are picked by their range from another one."""

    noun = "target"
    needs = {}  # noqa: RUF012
    allows = {"range": ("one", "each"), "of": ("one", "each")}  # noqa: RUF012
    only_one = "give it 'one' or 'each'"
    examples = ({"one": "demon", "range": 1}, {"each": "marine", "range": {"max": 2}})
    synonyms = synonyms_of(each="all every", one="any", range="within distance", of="from")

    one: _Side | None = None
    """The card's owner picks one marine, demon or figure."""
    each: _Side | None = None
    """Every marine, demon or figure."""
    range: NumberOrRange | None = None
    """How far away it is: 1 is adjacent, and {max: 1} adds the figure in the middle. By default,
    anywhere."""
    of: _Named | None = None
    """The figure in the middle. By default, `self`."""


Recipient: TypeAlias = Annotated[
    _Named | Nearby,
    or_mapping(_Named, Nearby),
    Hint("self, this, attacker, defender, or a mapping such as {one: demon, range: 1}"),
]


class Act(Phrase):
    """One thing that a card does."""

    noun = "act"
    needs = {"to": ("damage", "roll")}  # noqa: RUF012
    allows = {  # noqa: RUF012
        "to": ("damage", "roll", "heal", "move", "draw", "discard"),
        "using": ("attack",),
        "sprint": ("main",),
    }
    only_one = "give each act its own {...} in the list"
    examples = (
        {"add_dice": ["red"]},
        {"drop_dice": 1},
        {"add_range": 2},
        {"reroll": 1},
        {"add_damage": 1},
        {"add_shields": 1},
        {"pierce": 1},
        {"cover": False},
        {"redraw": True},
        {"damage": 1, "to": "defender"},
        {"roll": ["black"], "to": {"each": "demon", "range": 1}},
        {"heal": 2},
        {"stun": "defender"},
        {"move": 2},
        {"attack": "same"},
        {"draw": 1},
        {"discard": 1, "to": "defender"},
        {"argent": 1},
        {"main": 1},
        {"follow": True},
        {"hand_on": True},
        {"ignore": "difficult"},
        {"health": 5},
        {"initiative": 1},
    )
    synonyms = synonyms_of(
        add_dice="dice die add_die",
        add_range="range",
        add_damage="bonus",
        add_shields="shield shields add_shield",
        cover="ignore_cover",
        roll="splash",
        heal="recover",
        attack="again attack_again",
        to="target who",
        using="with",
    )

    add_dice: Annotated[Dice, Field(min_length=1)] | None = None
    """The attack rolls these dice too. Outside an attack, it is for the figure's next one."""
    drop_dice: _Amount | None = None
    """The attacker gives up this many dice of his choice."""
    add_range: _Amount | None = None
    """The figure's next attack reaches this much farther."""
    reroll: Annotated[_Amount | Literal["all"], AnyCase, Hint("a number or 'all'")] | None = None
    """The card's owner rerolls up to this many dice, or any number with `all`."""
    add_damage: _Amount | None = None
    """Adds to the damage rolled."""
    add_shields: _Amount | None = None
    """Adds to the defender's shields."""
    pierce: _Amount | None = None
    """This many of the defender's shields do not count."""
    cover: bool | None = None
    """With true, a small defender has cover. With false, it has none."""
    redraw: _Switch | None = None
    """The revealed defense card is discarded, and the next one counts."""
    damage: _Amount | None = None
    """The damage that those in `to` suffer. It is no attack, so they have no defense."""
    roll: Annotated[Dice, Field(min_length=1)] | None = None
    """These dice are rolled once, and those in `to` suffer the damage."""
    heal: _Amount | None = None
    """The damage that those in `to` recover."""
    stun: Recipient | None = None
    """Who is stunned. In an attack, it takes hold when the attack is over."""
    move: _Amount | None = None
    """The movement points that those in `to` gain."""
    attack: Annotated[Literal["any", "same", "other", "back"], AnyCase] | None = None
    """One more attack: on `any` enemy, the `same` defender, an `other` one, or `back` at the
    attacker. Such an attack never earns another."""
    draw: _Amount | None = None
    """The cards that those in `to` draw. For a demon, the invader draws."""
    discard: _Amount | None = None
    """The cards that those in `to` discard from their hands."""
    argent: _Amount | None = None
    """The Argent Power that the invader gains."""
    main: _Amount | None = None
    """More main actions in this activation."""
    follow: _Switch | None = None
    """The next card may be one more main action of the same set, whose speed counts as 0."""
    hand_on: _Switch | None = None
    """The card goes to another marine."""
    ignore: Annotated[Literal["difficult", "stun"], AnyCase] | None = None
    """With `always`: the figure pays no extra for difficult terrain, or cannot be stunned."""
    health: _Amount | None = None
    """With `always`: more health."""
    initiative: Annotated[int, Field(ge=1, le=3)] | None = None
    """With `always`: more initiative cards for a marine."""
    to: Recipient | None = None
    """Who: `self` (the default), `this` (the figure that the timing is about), `attacker`,
    `defender`, or a mapping such as {one: demon, range: 1}."""
    using: Attack | None = None
    """The range and dice of that attack. By default, those of the last attack, or the demon's."""
    sprint: bool | None = None
    """With false, those main actions do not go with a sprint."""


_LASTING = ("ignore", "health", "initiative")
_TIMINGS: dict[str, tuple[Timing, ...]] = {
    "add_dice": ("play", "activate", *BEFORE_ROLL),
    "drop_dice": BEFORE_ROLL,
    "add_range": ("play", "activate"),
    "cover": BEFORE_ROLL,
    "main": ("play", "activate"),
    "follow": ("play",),
    **dict.fromkeys(("reroll", "add_damage", "add_shields", "pierce", "redraw"), AFTER_ROLL),
    **dict.fromkeys(_LASTING, ("always",)),
}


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
    """Whether no figure of the defender's side has less damage than the defender."""


class Price(Part):
    """What using an effect takes. An event or a reaction card is discarded in any case."""

    exhaust: bool = False
    """True if the card is exhausted. It readies when its owner next activates."""
    discard: bool = False
    """True if the card is discarded."""
    argent: Count = 0
    """The Argent Power from the demon's card, besides the ability's own `argent`."""
    move: Count = 0
    """The movement points."""


def _costs(value: object) -> Iterator[object]:
    if isinstance(value, str):
        yield {value.strip().lower(): True}
    elif isinstance(value, int):
        yield {"argent": value}


_Acts: TypeAlias = Annotated[
    tuple[
        Annotated[
            Act,
            Hint(
                "a mapping, such as {heal: 2}",
                lambda value: guesses.verb_advice(Act, value),
                lambda value: guesses.phrases(Act, value),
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

    timing: Annotated[Timing, AnyCase] = "play"
    """When it is used. `play` is as an action card is played; for any other card, at will in the
    activation of its owner."""
    of: Annotated[Literal["self", "friend", "enemy"], AnyCase] | None = None
    """Whom the timing is about. By default `self`; for an event card `friend`, any demon."""
    conditions: Requirements | None = Field(alias="if", default=None)
    """All that must be true."""
    cost: Annotated[Price, Hint("a mapping, such as {exhaust: true}", guesses=_costs)] | None = None
    """What it takes."""
    optional: bool = False
    """True if its owner may do without it. He always may if it has a cost."""
    do: _Acts
    """What happens, in order."""

    @model_validator(mode="after")
    def _suits_its_timing(self) -> Self:
        raise_all(self._errors())
        return self

    def _errors(self) -> Iterator[InitErrorDetails]:
        timing = self.timing
        for index, act in enumerate(self.do):
            fitting = _TIMINGS.get(act.verb, ())
            if act.attack in ("same", "other", "back"):
                fitting = ("after-attack", "after-defense")
            if fitting and timing not in fitting:
                message = f"{quoted(act.verb)} does not go with the timing {quoted(timing)}"
                yield AdvisedError(message, _use(fitting)).at(("do", index))
            elif timing == "always" and not fitting:
                message = f"the timing 'always' goes only with {listed(_LASTING, 'or')}"
                yield AdvisedError(message, "give the timing at which it happens").at(("do", index))
            who = act.to or act.stun
            name = who.of if isinstance(who, Nearby) else who
            if name in ("attacker", "defender") and timing not in IN_AN_ATTACK:
                message = f"there is no {name} at the timing {quoted(timing)}"
                yield AdvisedError(message, _use(IN_AN_ATTACK)).at(("do", index))
        if timing == "always" and (self.cost or self.conditions or self.optional):
            message = "an effect with the timing 'always' has no 'if', 'cost' or 'optional'"
            yield AdvisedError(message, "leave them out").at(("timing",))
        after: tuple[Timing, ...] = ("after-attack", "after-defense")
        wanted = {"range": IN_AN_ATTACK, "least_damaged": IN_AN_ATTACK, "dealt": after}
        for key, fitting in wanted.items():
            if getattr(self.conditions, key, None) is not None and timing not in fitting:
                message = f"{quoted(key)} is not known at the timing {quoted(timing)}"
                yield AdvisedError(message, _use(fitting)).at(("if", key))


def _use(timings: tuple[Timing, ...]) -> str:
    return f"give the effect the timing {listed(timings, 'or', most=len(timings))}"


CardEffects: TypeAlias = Annotated[
    tuple[Annotated[CardEffect, Hint("a mapping, such as {do: [{heal: 2}]}")], ...],
    Field(max_length=20),
    Hint("a list, such as [{timing: defend, do: [{add_shields: 1}]}]"),
]
