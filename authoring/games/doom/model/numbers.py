"""Numbers that depend on how many marines play."""

from collections.abc import Iterable, Iterator
from typing import Annotated, TypeAlias

from pydantic import Field
from pydantic_core import InitErrorDetails

from authoring import limits
from authoring.findings import FieldPath
from authoring.games.doom.model import guesses
from authoring.games.doom.model.guesses import SQUAD_KEYS
from authoring.model.document import Part, or_mapping
from authoring.model.fields import Positive
from authoring.model.mistakes import AdvisedError, Hint
from authoring.phrases import counted_any, listed, quoted

MOST_MARINES = 4
Marines: TypeAlias = Annotated[
    tuple[Annotated[int, Field(ge=1, le=MOST_MARINES)], ...],
    Field(max_length=20),
    Hint(
        "a list of numbers of marines, such as [2, 3]",
        "for every number of marines, leave it out",
        guesses.squads,
    ),
]
CounterValue: TypeAlias = Annotated[int, Field(ge=0, le=limits.COUNTER)]
_BOTH_FORMS = "a whole number, or a mapping such as {one: 4, two: 4, three: 3, four: 3}"
_KEYS_ADVICE = "the mapping has one number for each number of marines"


class ByMarines(Part):
    """One number for each number of marines that the mission is for."""

    synonyms = {str(number): (key,) for number, key in enumerate(SQUAD_KEYS, 1)}  # noqa: RUF012

    one: Positive | None = None
    """With one marine."""
    two: Positive | None = None
    """With two marines."""
    three: Positive | None = None
    """With three marines."""
    four: Positive | None = None
    """With four marines."""


class StartByMarines(ByMarines):
    """A counter's start for each number of marines that the mission is for."""

    one: CounterValue | None = None
    """With one marine."""
    two: CounterValue | None = None
    """With two marines."""
    three: CounterValue | None = None
    """With three marines."""
    four: CounterValue | None = None
    """With four marines."""


PositiveByMarines: TypeAlias = Annotated[
    Positive | ByMarines,
    or_mapping(Positive, ByMarines),
    Hint(_BOTH_FORMS, _KEYS_ADVICE, guesses.by_marines),
]
CounterStart: TypeAlias = Annotated[
    CounterValue | StartByMarines,
    or_mapping(CounterValue, StartByMarines),
    Hint(_BOTH_FORMS, _KEYS_ADVICE, guesses.counter_start),
]


def number_for(number: int | ByMarines | None, marines: int) -> int | None:
    return getattr(number, SQUAD_KEYS[marines - 1]) if isinstance(number, ByMarines) else number


def gaps(path: FieldPath, number: object, marines: Iterable[int]) -> Iterator[InitErrorDetails]:
    """One error, if a mapping leaves out any of these numbers of marines."""
    if isinstance(number, ByMarines) and (
        lacking := [n for n in marines if number_for(number, n) is None]
    ):
        whom = counted_any(lacking, "marine")
        keys = listed(quoted(SQUAD_KEYS[n - 1]) for n in lacking)
        advice = f"add {keys}, or give one number for all"
        yield AdvisedError(f"{quoted(path[-1])} has no number for {whom}", advice).at(path)
