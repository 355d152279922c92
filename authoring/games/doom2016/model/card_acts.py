"""The things that a card can do, and to whom."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import AfterValidator, Field, model_validator

from authoring.games.doom.model.documents import Dice
from authoring.games.doom.model.events import NumberOrRange
from authoring.games.doom2016.model import card_guesses
from authoring.model.document import Part, or_mapping, or_word, synonyms_of
from authoring.model.fields import AnyCase, Count
from authoring.model.mistakes import AdvisedError, Hint
from authoring.model.phrase import Phrase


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


_AmountOrAll: TypeAlias = Annotated[
    _Amount | Literal["all"],
    or_word(_Amount, "all"),
    AnyCase,
    Hint("a whole number or 'all'", "with 'all', any of the dice may be rerolled"),
]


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
    Hint(
        "self, this, attacker, defender, or a mapping such as {one: demon, range: 1}",
        guesses=card_guesses.recipients,
    ),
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
    """The attack rolls these dice too. Outside an attack, it is for the next in this activation."""
    drop_dice: _Amount | None = None
    """The attacker gives up this many dice of his choice."""
    add_range: _Amount | None = None
    """The figure's next attack in this activation reaches this much farther."""
    reroll: _AmountOrAll | None = None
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
    """Who: `self`, `this` (the figure that the timing is about), `attacker`, `defender`, or a
    mapping such as {one: demon, range: 1}. `damage` and `roll` need it; else it is `self`."""
    using: Attack | None = None
    """The range and dice of that attack. By default, those of the last attack, or the demon's."""
    sprint: bool | None = None
    """With false, those main actions do not go with a sprint."""

    @model_validator(mode="before")
    @classmethod
    def _damage_is_to_somebody(cls, data: Any) -> Any:
        if isinstance(data, dict) and list(data) == ["damage"] and data["damage"] is not None:
            raise AdvisedError(
                "'damage' needs 'to', which says who suffers it",
                "add 'to: defender' or the like; to add to an attack's damage, use 'add_damage'",
            )
        return data
