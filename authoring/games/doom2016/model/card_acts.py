"""What a card can do, and to whom. Each verb also has a class in `play/rules/acts`."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import AfterValidator, Field, model_validator

from authoring.games.doom.model.documents import Dice
from authoring.games.doom.model.events import NumberOrRange
from authoring.games.doom2016.model import card_guesses
from authoring.games.doom2016.model.card_timings import AFTER_ROLL, BEFORE_ROLL, Timing
from authoring.model.document import Part, or_mapping, or_word, synonyms_of
from authoring.model.fields import AnyCase, Count
from authoring.model.mistakes import AdvisedError, Hint
from authoring.model.phrase import Phrase, Verb


def _is_on(value: bool) -> bool:
    if not value:
        raise AdvisedError("with false, this act does nothing", "write true, or leave the act out")
    return value


# Not Literal[True], which would refuse the text "true" that a file gives.
_Switch: TypeAlias = Annotated[
    bool, AfterValidator(_is_on), Field(json_schema_extra={"const": True})
]
_Amount: TypeAlias = Annotated[int, Field(ge=1, le=20)]
_SomeDice: TypeAlias = Annotated[Dice, Field(min_length=1)]
_Target: TypeAlias = Annotated[Literal["any", "same", "other", "back"], AnyCase]
_Hindrance: TypeAlias = Annotated[Literal["difficult", "stun"], AnyCase]
_Side: TypeAlias = Annotated[Literal["marine", "demon", "figure"], AnyCase]
_Named: TypeAlias = Annotated[Literal["self", "this", "attacker", "defender"], AnyCase]


_AmountOrAll: TypeAlias = Annotated[
    _Amount | Literal["all"],
    or_word(_Amount, "all"),
    AnyCase,
    Hint("a whole number or 'all'", "with 'all', any of the dice may be rerolled"),
]


class Attack(Part):
    """An attack box."""

    range: Count | None = None
    """The longest range at which it can hit."""
    dice: Dice = ()
    """The ids of the dice rolled, such as [red, red, black]."""


class Nearby(Phrase):
    """Figures that are picked by their range from another one."""

    noun = "target"
    only_one = "give it 'one' or 'each'"
    synonyms = synonyms_of(range="within distance", of="from")

    one: Annotated[
        _Side | None, Verb({"one": "demon", "range": 1}, allows=("range", "of"), synonyms="any")
    ] = None
    """The card's owner picks one marine, demon or figure."""
    each: Annotated[
        _Side | None,
        Verb({"each": "marine", "range": {"max": 2}}, allows=("range", "of"), synonyms="all every"),
    ] = None
    """Every marine, demon or figure."""
    range: NumberOrRange | None = None
    """The range from the figure in `of`: 1 is adjacent, and {max: 1} also includes that figure
    itself. By default, any range."""
    of: _Named | None = None
    """The figure from which the range is counted. By default, `self`."""


Recipient: TypeAlias = Annotated[
    _Named | Nearby,
    or_mapping(_Named, Nearby),
    Hint(
        "self, this, attacker, defender, or a mapping such as {one: demon, range: 1}",
        guesses=card_guesses.recipients,
    ),
]


@dataclass(frozen=True, eq=False, kw_only=True)
class CardVerb(Verb):
    """Marks a verb of `Act`, and tells the checks where and how it may be written."""

    timings: tuple[Timing, ...] = ()
    """The only ones that it goes with. By default, all but `always`."""
    only_on: Literal["marine", "action", "kept"] | None = None
    """It is only for a marine's card, an action card, or a class, Glory Kill or squad card."""
    needs_a_figure: bool = False
    """True if it means nothing when its card is about no figure and it names none."""
    may_mean_all: bool = False
    """True if the card's text may say "all" where the act has a large number."""
    adds_to_one: bool = False
    """True if a figure has one already, so that the card's text may give the total."""


_ON_ACTIVATING: tuple[Timing, ...] = ("play", "activate")


class Act(Phrase):
    """One thing that a card does."""

    noun = "act"
    only_one = "give each act its own {...} in the list"
    synonyms = synonyms_of(to="target who", using="with")

    add_dice: Annotated[
        _SomeDice | None,
        CardVerb(
            {"add_dice": ["red"]},
            timings=(*_ON_ACTIVATING, *BEFORE_ROLL),
            synonyms="dice die add_die",
        ),
    ] = None
    """The attack rolls these dice too. Outside an attack, they are added to the next attack in this
    activation."""
    drop_dice: Annotated[_Amount | None, CardVerb({"drop_dice": 1}, timings=BEFORE_ROLL)] = None
    """The attacker gives up this many dice of his choice."""
    add_range: Annotated[
        _Amount | None, CardVerb({"add_range": 2}, timings=_ON_ACTIVATING, synonyms="range")
    ] = None
    """The figure's next attack in this activation reaches this much farther."""
    reroll: Annotated[
        _AmountOrAll | None, CardVerb({"reroll": 1}, timings=AFTER_ROLL, may_mean_all=True)
    ] = None
    """The card's owner rerolls up to this many dice, or any number with `all`."""
    add_damage: Annotated[
        _Amount | None, CardVerb({"add_damage": 1}, timings=AFTER_ROLL, synonyms="bonus")
    ] = None
    """Adds to the damage rolled."""
    add_shields: Annotated[
        _Amount | None,
        CardVerb({"add_shields": 1}, timings=AFTER_ROLL, synonyms="shield shields add_shield"),
    ] = None
    """Adds to the defender's shields."""
    pierce: Annotated[
        _Amount | None, CardVerb({"pierce": 1}, timings=AFTER_ROLL, may_mean_all=True)
    ] = None
    """This many of the defender's shields do not count."""
    cover: Annotated[
        bool | None, CardVerb({"cover": False}, timings=BEFORE_ROLL, synonyms="ignore_cover")
    ] = None
    """With true, a small defender has cover. With false, it has none."""
    redraw: Annotated[_Switch | None, CardVerb({"redraw": True}, timings=AFTER_ROLL)] = None
    """The revealed defense card is discarded, and the next one counts."""
    damage: Annotated[
        _Amount | None,
        CardVerb({"damage": 1, "to": "defender"}, needs=("to",), needs_a_figure=True),
    ] = None
    """How much damage each figure in `to` suffers. This is not an attack, so there is no
    defense."""
    roll: Annotated[
        _SomeDice | None,
        CardVerb(
            {"roll": ["black"], "to": {"each": "demon", "range": 1}},
            needs=("to",),
            synonyms="splash",
            needs_a_figure=True,
        ),
    ] = None
    """These dice are rolled once, and each figure in `to` suffers the damage."""
    heal: Annotated[
        _Amount | None,
        CardVerb(
            {"heal": 2}, allows=("to",), synonyms="recover", needs_a_figure=True, may_mean_all=True
        ),
    ] = None
    """How much damage each figure in `to` recovers."""
    stun: Annotated[Recipient | None, CardVerb({"stun": "defender"}, needs_a_figure=True)] = None
    """Who is stunned. During an attack, the stun begins when the attack is over."""
    move: Annotated[
        _Amount | None,
        CardVerb({"move": 2}, allows=("to",), needs_a_figure=True),
    ] = None
    """How many movement points each figure in `to` gains."""
    attack: Annotated[
        _Target | None,
        CardVerb(
            {"attack": "same"},
            allows=("using",),
            synonyms="again attack_again",
            needs_a_figure=True,
        ),
    ] = None
    """One more attack: on `any` enemy, the `same` defender, an `other` one, or `back` at the
    attacker. This extra attack never gives another extra attack."""
    draw: Annotated[_Amount | None, CardVerb({"draw": 1}, allows=("to",))] = None
    """How many cards each figure in `to` draws. For a demon, the invader draws."""
    discard: Annotated[
        _Amount | None,
        CardVerb({"discard": 1, "to": "defender"}, allows=("to",), may_mean_all=True),
    ] = None
    """How many cards each figure in `to` discards from the hand."""
    argent: Annotated[_Amount | None, CardVerb({"argent": 1})] = None
    """The Argent Power that the invader gains."""
    main: Annotated[
        _Amount | None,
        CardVerb(
            {"main": 1},
            allows=("sprint",),
            timings=_ON_ACTIVATING,
            only_on="marine",
            adds_to_one=True,
        ),
    ] = None
    """How many more main actions the marine may take in this activation."""
    follow: Annotated[
        _Switch | None, CardVerb({"follow": True}, timings=("play",), only_on="action")
    ] = None
    """The marine may play a main action of the same weapon as his next card, in addition to this
    one. Its speed counts as 0."""
    hand_on: Annotated[_Switch | None, CardVerb({"hand_on": True}, only_on="kept")] = None
    """The card goes to another marine."""
    ignore: Annotated[
        _Hindrance | None,
        CardVerb({"ignore": "difficult"}, timings=("always",)),
    ] = None
    """With `always`: the figure pays no extra for difficult terrain, or cannot be stunned."""
    health: Annotated[_Amount | None, CardVerb({"health": 5}, timings=("always",))] = None
    """With `always`: more health."""
    initiative: Annotated[
        Annotated[int, Field(ge=1, le=3)] | None,
        CardVerb({"initiative": 1}, timings=("always",), only_on="marine", adds_to_one=True),
    ] = None
    """With `always`: more initiative cards for a marine."""
    to: Recipient | None = None
    """Who is affected: `self`, `this` (the figure that the timing happens to), `attacker`,
    `defender`, or a mapping such as {one: demon, range: 1}. `damage` and `roll` need it. For the
    others, the default is `self`."""
    using: Attack | None = None
    """The range and dice of the extra `attack`. By default, those of the last attack, or of the
    demon's card."""
    sprint: bool | None = None
    """With false, the extra `main` actions cannot be combined with a sprint."""

    @classmethod
    def marker(cls, verb: str) -> CardVerb:
        marker = cls.markers[verb]
        assert isinstance(marker, CardVerb), f"mark the field {verb!r} with CardVerb(...)"
        return marker

    @property
    def recipient(self) -> Recipient | None:
        """Whom it is for, if it says so."""
        return self.to or self.stun

    @property
    def dice(self) -> tuple[str, ...]:
        """The ids that its verb lists, if it takes dice."""
        return value if isinstance(value := self.value, tuple) else ()

    @model_validator(mode="before")
    @classmethod
    def _damage_is_to_somebody(cls, data: Any) -> Any:
        if isinstance(data, dict) and list(data) == ["damage"] and data["damage"] is not None:
            raise AdvisedError(
                "'damage' needs 'to', which says who suffers it",
                "add 'to: defender' or the like; to add to an attack's damage, use 'add_damage'",
            )
        return data
