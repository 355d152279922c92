"""A pack's own JSON Schema, loaded so that it reads nothing outside the pack.

Importing this module imports jsonschema: do so only for a pack that names a schema.
"""

import json
import re
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import jsonschema
import referencing
import referencing.exceptions
from referencing.jsonschema import DRAFT202012

from authoring import limits
from authoring.checks.schema_guards import GuardedValidator
from authoring.errors import DoomkitError
from authoring.packs.paths import file_inside
from authoring.phrases import quoted
from authoring.source.file import read_source

# Schemas live under this made-up address, so that no `$ref` can name a real file or host.
_ROOT = "file:///pack/"
_TEXT_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[][{}]')


class HouseSchema:
    def __init__(self, folder: Path, written: str) -> None:
        """Raises DoomkitError if the schema, or one that it refers to, cannot be used."""
        self._folder = folder
        self._resources: dict[str, referencing.Resource[Any]] = {}
        uri = _ROOT + file_inside(folder, written).relative_to(folder.resolve()).as_posix()
        registry: referencing.Registry[Any] = referencing.Registry(retrieve=self._load)  # type: ignore[call-arg]
        self._load(uri)
        for base in (bases := list(self._resources)):
            self._follow_references(registry, base)
            bases += [other for other in self._resources if other not in bases]
        draft = jsonschema.validators.validator_for(self._resources[uri].contents)
        self._validator = GuardedValidator(draft, {"$ref": uri}, registry=registry)

    def errors(self, data: object) -> list[jsonschema.ValidationError]:
        try:
            return self._validator.errors(data, limits.SCHEMA_REFERENCES)
        except (referencing.exceptions.Unresolvable, re.error) as problem:
            raise DoomkitError(f"it cannot be applied: {problem}") from None
        except (jsonschema.exceptions.UnknownType, TypeError, AttributeError):
            # Loading does not check what is under a key that the draft does not know.
            raise DoomkitError("a reference leads to something that is not a schema") from None

    def _load(self, uri: str) -> "referencing.Resource[Any]":
        if uri not in self._resources:
            if not uri.startswith(_ROOT):
                raise DoomkitError("it leads outside the pack")
            name = unquote(urlsplit(uri).path).removeprefix(urlsplit(_ROOT).path)
            contents = _read_schema(file_inside(self._folder, name), name)
            self._resources[uri] = referencing.Resource.from_contents(contents, DRAFT202012)
        return self._resources[uri]

    def _follow_references(self, registry: "referencing.Registry[Any]", base: str) -> None:
        for reference in _references(self._resources[base]):
            try:
                registry.resolver(base).lookup(reference)
            except (referencing.exceptions.Unresolvable, ValueError, TypeError) as problem:
                cause: BaseException | None = problem
                while cause and not isinstance(cause, DoomkitError):
                    cause = cause.__cause__ or cause.__context__
                reason = cause or "it names nothing"
                raise DoomkitError(f"cannot follow $ref {quoted(reference)}: {reason}") from None


def _read_schema(path: Path, name: str) -> Any:
    source = read_source(path)
    if source.failure:
        raise DoomkitError(f"{name}: {source.failure.message}")
    if _nesting(source.text) > limits.SCHEMA_NESTING:
        raise DoomkitError(f"{name} is nested more than {limits.SCHEMA_NESTING} deep")
    try:
        contents = json.loads(source.text)
    except json.JSONDecodeError as problem:
        raise DoomkitError(f"{name}:{problem.lineno} is not JSON: {problem.msg}") from None
    except ValueError:
        raise DoomkitError(f"{name} has a number that is too long") from None
    if isinstance(contents, dict):
        contents.pop("$id", None)  # references are relative to the file, wherever it is published
    if reason := _why_not_a_schema(contents):
        raise DoomkitError(f"{name} is not a JSON Schema: {reason}")
    return contents


def _nesting(text: str) -> int:
    """How deep the brackets of a JSON text go. Python's reader has no bound of its own."""
    steps = {"[": 1, "{": 1, "]": -1, "}": -1}
    return max(accumulate(steps.get(each, 0) for each in _TEXT_OR_BRACKET.findall(text)), default=0)


def _why_not_a_schema(contents: object) -> str:
    if not isinstance(contents, dict):
        return "" if isinstance(contents, bool) else "it must be an object"
    if not isinstance(contents.get("$schema", ""), str):
        return "$schema must be text"
    draft = jsonschema.validators.validator_for(contents, jsonschema.Draft202012Validator)
    validator = GuardedValidator(draft, draft.META_SCHEMA, format_checker=draft.FORMAT_CHECKER)
    try:
        errors = validator.errors(contents)
    except (RecursionError, OverflowError):  # from Python's parser of regular expressions
        return "one of its patterns is too complex"
    return errors[0].message[:200] if errors else ""


def _references(resource: "referencing.Resource[Any]") -> Iterator[str]:
    if isinstance(resource.contents, dict) and "$ref" in resource.contents:
        yield resource.contents["$ref"]
    for inner in resource.subresources():
        yield from _references(inner)
