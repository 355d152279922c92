"""jsonschema's validators, with a bound on the depth and the work that a schema can cause."""

import re
import sys
import traceback
from collections.abc import Callable, Iterator
from functools import cache, partial
from math import inf
from typing import Any

from jsonschema import ValidationError, validators
from pydantic_core import SchemaError, SchemaValidator, core_schema

from authoring.errors import DoomkitError

_REFERENCES = ("$ref", "$dynamicRef", "$recursiveRef")
_MOST_FRAMES = 500  # a recursive schema takes about 8 for each level of a document


class GuardedValidator:
    """Raises DoomkitError well before Python's stack is full.

    Catching RecursionError is not safe: inside jsonschema's Rust containers it becomes a
    panic. We count frames, since `unevaluatedProperties` follows references by itself.
    """

    def __init__(self, draft: Any, schema: object, **settings: object) -> None:
        keywords: dict[str, object] = {
            name: partial(self._follow, draft.VALIDATORS[name])
            for name in _REFERENCES
            if name in draft.VALIDATORS
        }
        guarded = validators.extend(draft, keywords | {"pattern": _pattern})  # type: ignore[no-untyped-call]
        self._evolve = guarded.evolve  # jsonschema calls it to enter any part of a schema
        guarded.evolve = lambda validator, **changes: self._enter(validator, changes)
        self._validator = guarded(schema, **settings)
        self._deepest_frame = self._references_followed = 0
        self._most_references = inf

    def errors(self, data: object, most_references: float = inf) -> list[ValidationError]:
        used = sum(1 for _ in traceback.walk_stack(sys._getframe()))
        # Half, since calls inside C count towards Python's limit too.
        self._deepest_frame = used + min(_MOST_FRAMES, (sys.getrecursionlimit() - used) // 2)
        self._references_followed, self._most_references = 0, most_references
        return list(self._validator.iter_errors(data))

    def _enter(self, validator: Any, changes: dict[str, Any]) -> Any:
        if _stack_is_deeper_than(self._deepest_frame):
            raise DoomkitError("its references go round in a loop, or it is nested too deeply")
        schema = changes.get("schema", validator.schema)
        if isinstance(schema, dict) and "$schema" in schema:  # it would switch the guards off
            changes["schema"] = {key: value for key, value in schema.items() if key != "$schema"}
        return self._evolve(validator, **changes)

    def _follow(self, keyword: Callable[..., object], *arguments: object) -> object:
        self._references_followed += 1
        if self._references_followed > self._most_references:
            raise DoomkitError(f"it follows over {self._most_references:,} references")
        return keyword(*arguments)


def _stack_is_deeper_than(frames: int) -> bool:
    try:
        sys._getframe(frames)
    except ValueError:
        return False
    return True


@cache
def _matcher(pattern: str) -> Callable[[str], object]:
    """Pydantic's regular expressions run in linear time; Python's serve if Pydantic's fail."""
    try:
        return SchemaValidator(core_schema.str_schema(pattern=pattern)).isinstance_python
    except SchemaError:
        return re.compile(pattern).search


def _pattern(_: object, pattern: str, instance: object, __: object) -> Iterator[Exception]:
    if isinstance(instance, str) and not _matcher(pattern)(instance):
        yield ValidationError(f"{instance!r} does not match {pattern!r}")
