"""What a trigger does, as it is written. Each verb also has a module in `script/effects`."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from authoring import limits
from authoring.games.doom.model import guesses
from authoring.games.doom.model.names import Names, OneName
from authoring.games.doom.model.numbers import CounterValue
from authoring.model.document import Part, synonyms_of
from authoring.model.fields import (
    AnyCase,
    DistinctKeys,
    Id,
    Positive,
    Text,
    Translatable,
    Unkeyed,
)
from authoring.model.mistakes import Hint
from authoring.model.phrase import Phrase, Verb

_Who: TypeAlias = Annotated[OneName, Names(("figure",), ("marine", "marines", "demons", "this"))]
_Counter: TypeAlias = Annotated[OneName, Names(("counter",))]
_Thing: TypeAlias = Annotated[OneName, Names(("thing",))]
_ThingOrThis: TypeAlias = Annotated[OneName, Names(("thing",), ("this",))]
_Door: TypeAlias = Annotated[OneName, Names(("door",), ("this",))]
_Teleporter: TypeAlias = Annotated[OneName, Names(("teleporter",), ("this",))]
_Portal: TypeAlias = Annotated[OneName, Names(("portal",), ("this",))]
_Winner: TypeAlias = Annotated[Literal["marines", "invader"], AnyCase]
_Change: TypeAlias = Annotated[int, Field(ge=-limits.COUNTER, le=limits.COUNTER)]
_EFFECT_HINT = Hint(
    "a mapping, such as {open: vault}",
    lambda value: guesses.verb_advice(Effect, value),
    lambda value: guesses.phrases(Effect, value),
)
Effects: TypeAlias = Annotated[
    tuple[Annotated["Effect", _EFFECT_HINT], ...],
    Field(max_length=limits.LIST_LENGTH),
    Unkeyed(),
    Hint(
        "a list of effects, such as [{open: vault}]",
        "even one effect goes in a list; words for the players go under 'text'",
        lambda value: guesses.effect_lists(Effect, value),
    ),
]
_Branches: TypeAlias = Annotated[
    tuple[Effects, ...],
    Field(min_length=1, max_length=100),
    Unkeyed(),
    Hint(
        "a list of lists of effects, such as [[{place: ambush}], []]",
        "chance picks one of the inner lists",
        lambda value: guesses.branches(Effect, value),
    ),
]
_Changes: TypeAlias = Annotated[
    dict[Annotated[Id, Names(("counter",), ("frags", "argent"))], _Change],
    Field(min_length=1, max_length=100),
    DistinctKeys,
    Hint("a mapping, such as {alarm: 1}", guesses=partial(guesses.counters, number=1)),
]
_Values: TypeAlias = Annotated[
    dict[_Counter, Annotated[CounterValue, Hint(guesses=guesses.counter_value)]],
    Field(min_length=1, max_length=100),
    DistinctKeys,
    Hint("a mapping, such as {alarm: 0}", guesses=partial(guesses.counters, number=1)),
]


_OptionText: TypeAlias = Annotated[
    Text, Translatable("strict", about="what the marines can choose", names_entry=True)
]


class Option(Part):
    """One thing that the marines can choose."""

    synonyms = synonyms_of(do="then effect effects", text="label name option")

    id: Id | None = None
    """A name that links it to its translations, even if the list changes."""
    text: _OptionText = ""
    """What they choose, such as "Cut the red wire"."""
    do: Effects = ()
    """What happens then."""


_Options: TypeAlias = Annotated[
    tuple[Annotated[Option, Hint("a mapping, such as {text: Run, do: [{open: exit}]}")], ...],
    Field(min_length=1, max_length=100),
    Hint("a list, such as [{text: Run, do: [{open: exit}]}, {text: Wait}]"),
]


class Effect(Phrase):
    """One thing that a trigger does."""

    noun = "effect"
    only_one = "give each effect its own {...} in the list"
    synonyms = synonyms_of(to="target who")

    place: Annotated[
        _Thing | None,
        Verb({"place": "boss"}, allows=("at",), synonyms="spawn put reveal show close"),
    ] = None
    """Puts the things of this name on the map, where the mission lists them, unless they are there
    already."""
    at: Annotated[Literal["this"], AnyCase] | None = None
    """With `this`, `place` puts the things where the event happened. Tiles and doors always go to
    their own place."""
    remove: Annotated[
        _ThingOrThis | None, Verb({"remove": "this"}, synonyms="delete destroy hide kill")
    ] = None
    """Takes the things of this name off the map. `this` means the thing that the event happened
    to."""
    open: Annotated[_Door | None, Verb({"open": "vault"}, synonyms="unlock unseal")] = None
    """Opens the closed doors of this name, also sealed and locked ones."""
    activate: Annotated[_Teleporter | None, Verb({"activate": "lift"})] = None
    """Makes the teleporters of this name active."""
    summon: Annotated[_Portal | None, Verb({"summon": "ambush"})] = None
    """The invader summons a group at each portal of this name. The portal is then used up."""
    add: Annotated[
        _Changes | None,
        Verb({"add": {"alarm": 1}}, synonyms="increase subtract"),
    ] = None
    """Adds to counters, `frags` or `argent`, as in {alarm: 1}. A number may be negative."""
    set: Annotated[_Values | None, Verb({"set": {"alarm": 0}})] = None
    """Gives counters a value, as in {alarm: 0}."""
    damage: Annotated[
        Positive | None, Verb({"damage": 2, "to": "marine"}, needs=("to",), synonyms="hurt wound")
    ] = None
    """How much damage each figure in `to` suffers."""
    heal: Annotated[Positive | None, Verb({"heal": 2, "to": "marine"}, needs=("to",))] = None
    """How much damage each figure in `to` recovers."""
    draw: Annotated[Positive | None, Verb({"draw": 2, "to": "marine"}, needs=("to",))] = None
    """How many cards each player in `to` draws. For demons, the invader draws."""
    to: _Who | None = None
    """Who is affected: `marine` (the one who fired the trigger), `marines`, `demons`, `this` or a
    name. With `draw`, also `invader`."""
    stun: Annotated[_Who | None, Verb({"stun": "marine"})] = None
    """Who is stunned: `marine`, `marines`, `demons`, `this` or a name."""
    random: Annotated[_Branches | None, Verb({"random": [[{"place": "ambush"}], []]})] = None
    """Lists of effects. One list is picked at random."""
    choose: Annotated[
        _Options | None,
        Verb({"choose": [{"text": "Run", "do": [{"open": "exit"}]}, {"text": "Wait"}]}),
    ] = None
    """Options, of which the marines choose one."""
    win: Annotated[_Winner | None, Verb({"win": "marines"}, synonyms="lose victory end")] = None
    """This side wins, and the game ends at once."""

    @property
    def name(self) -> str:
        """The name of what it is done to, if it has one."""
        value = self.to or self.value
        return value if isinstance(value, str) and not self.win else ""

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
