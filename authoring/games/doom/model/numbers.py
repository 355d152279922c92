"""Numbers that depend on how many marines play."""

from collections.abc import Iterable, Iterator
from typing import Annotated, TypeAlias

from pydantic import Field, ValidationError
from pydantic_core import InitErrorDetails

from authoring import limits
from authoring.findings import FieldPath
from authoring.model.document import Part, or_mapping
from authoring.model.fields import Positive

MOST_MARINES = 4
Marines: TypeAlias = Annotated[
    tuple[Annotated[int, Field(ge=1, le=MOST_MARINES)], ...], Field(max_length=20)
]
CounterValue: TypeAlias = Annotated[int, Field(ge=0, le=limits.COUNTER)]
_KEYS = ("one", "two", "three", "four")


class ByMarines(Part):
    """One number for each number of marines that the mission is for."""

    one: Positive | None = None
    """With one marine."""
    two: Positive | None = None
    """With two."""
    three: Positive | None = None
    """With three."""
    four: Positive | None = None
    """With four."""


class StartByMarines(ByMarines):
    """A counter's start for each number of marines that the mission is for."""

    one: CounterValue | None = None
    """With one marine."""
    two: CounterValue | None = None
    """With two."""
    three: CounterValue | None = None
    """With three."""
    four: CounterValue | None = None
    """With four."""


PositiveByMarines: TypeAlias = Annotated[Positive | ByMarines, or_mapping(Positive, ByMarines)]
CounterStart: TypeAlias = Annotated[
    CounterValue | StartByMarines, or_mapping(CounterValue, StartByMarines)
]


def number_for(number: int | ByMarines | None, marines: int) -> int | None:
    return getattr(number, _KEYS[marines - 1]) if isinstance(number, ByMarines) else number


def gaps(path: FieldPath, number: object, marines: Iterable[int]) -> Iterator[InitErrorDetails]:
    """An error for each of these numbers of marines that a mapping leaves out."""
    for key in (_KEYS[n - 1] for n in marines) if isinstance(number, ByMarines) else ():
        if getattr(number, key) is None:
            yield InitErrorDetails(type="missing", loc=(*path, key), input={})


def raise_all(errors: Iterable[InitErrorDetails]) -> None:
    """From a validator, so that each error points at its own field."""
    if found := list(errors):
        raise ValidationError.from_exception_data("document", found)
