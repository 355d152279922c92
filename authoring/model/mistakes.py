"""How a model tells what is wrong with a value, and what to type instead."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError
from pydantic_core import InitErrorDetails

from authoring.findings import FieldPath


class AdvisedError(ValueError):
    """From a validator: a whole message, and the advice that goes with it."""

    def __init__(self, message: str, advice: str) -> None:
        super().__init__(message)
        self.advice = advice

    def at(self, path: FieldPath) -> InitErrorDetails:
        return InitErrorDetails(type="value_error", loc=path, input={}, ctx={"error": self})


@dataclass(frozen=True)
class Hint:
    """In a field's annotation: help with a value of the wrong form. Valid files never run it."""

    wanted: str = ""
    """Ends the sentence "it must be ...". A union names all its forms here."""
    advice: str | Callable[[Any], str] = ""
    guesses: Callable[[Any], Iterable[object]] = lambda _: ()
    """What a wrong value may mean, likeliest first. The first that validates is proposed."""

    def advice_on(self, value: object) -> str:
        return self.advice if isinstance(self.advice, str) else self.advice(value)


def missing(field: str) -> InitErrorDetails:
    return InitErrorDetails(type="missing", loc=(field,), input={})


def raise_all(errors: Iterable[InitErrorDetails]) -> None:
    """From a validator, so that each error points at its own field."""
    if found := list(errors):
        raise ValidationError.from_exception_data("document", found)
