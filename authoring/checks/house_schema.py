"""A pack's own JSON Schema, loaded so that it reads nothing outside the pack.

Importing this module imports jsonschema: do so only for a pack that names a schema.
"""

import json
import re
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import jsonschema
import referencing
import referencing.exceptions
from pydantic_core import SchemaError, SchemaValidator, core_schema
from referencing.jsonschema import DRAFT202012

from authoring import limits
from authoring.errors import DoomkitError
from authoring.packs.paths import file_inside
from authoring.phrases import quoted
from authoring.source.file import read_source

# Schemas live under this made-up address, so that no `$ref` can name a real file or host.
_ROOT = "file:///pack/"


class HouseSchema:
    def __init__(self, folder: Path, written: str) -> None:
        """Raises DoomkitError if the schema, or one that it refers to, cannot be used."""
        self._folder = folder
        self._resources: dict[str, referencing.Resource[Any]] = {}
        self._references_followed = 0
        uri = _ROOT + file_inside(folder, written).relative_to(folder.resolve()).as_posix()
        registry: referencing.Registry[Any] = referencing.Registry(retrieve=self._load)  # type: ignore[call-arg]
        try:
            self._load(uri)
            for base in (bases := list(self._resources)):
                self._follow_references(registry, base)
                bases += [other for other in self._resources if other not in bases]
        except RecursionError:
            raise DoomkitError("it is nested too deeply") from None
        base_class = jsonschema.validators.validator_for(self._resources[uri].contents)
        self._follow = base_class.VALIDATORS["$ref"]
        guarded = jsonschema.validators.extend(base_class, {"$ref": self._ref, "pattern": _pattern})  # type: ignore[no-untyped-call]
        for resource in self._resources.values():
            if isinstance(resource.contents, dict):
                resource.contents.pop("$schema", None)  # it would switch the guards off again
        self._validator = guarded({"$ref": uri}, registry=registry)

    def errors(self, data: object) -> list[jsonschema.ValidationError]:
        self._references_followed = 0
        try:
            return list(self._validator.iter_errors(data))
        except RecursionError:
            raise DoomkitError("its references go round in a loop") from None
        except (referencing.exceptions.Unresolvable, re.error) as problem:
            raise DoomkitError(f"it cannot be applied: {problem}") from None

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

    def _ref(self, *arguments: Any) -> Iterator[jsonschema.ValidationError]:
        self._references_followed += 1
        if self._references_followed > limits.SCHEMA_REFERENCES:
            raise DoomkitError(f"it follows over {limits.SCHEMA_REFERENCES:,} references")
        yield from self._follow(*arguments)


def _read_schema(path: Path, name: str) -> Any:
    source = read_source(path)
    if source.failure:
        raise DoomkitError(f"{name}: {source.failure.message}")
    try:
        contents = json.loads(source.text)
        if not isinstance(contents, dict | bool):
            raise DoomkitError(f"{name} is not a JSON Schema: it must be an object")
        if isinstance(contents, dict):
            # References are relative to the file, wherever it is published.
            contents.pop("$id", None)
            if not isinstance(contents.get("$schema", ""), str):
                raise DoomkitError(f"{name} is not a JSON Schema: $schema must be text")
            draft = jsonschema.validators.validator_for(contents, jsonschema.Draft202012Validator)
            draft.check_schema(contents)
    except json.JSONDecodeError as problem:
        raise DoomkitError(f"{name}:{problem.lineno} is not JSON: {problem.msg}") from None
    except jsonschema.SchemaError as problem:
        raise DoomkitError(f"{name} is not a JSON Schema: {problem.message[:200]}") from None
    return contents


def _references(resource: "referencing.Resource[Any]") -> Iterator[str]:
    if isinstance(resource.contents, dict) and "$ref" in resource.contents:
        yield resource.contents["$ref"]
    for inner in resource.subresources():
        yield from _references(inner)


@cache
def _matcher(pattern: str) -> Callable[[str], object]:
    """Pydantic's regular expressions run in linear time; Python's are for what they lack."""
    try:
        return SchemaValidator(core_schema.str_schema(pattern=pattern)).isinstance_python
    except SchemaError:
        return re.compile(pattern).search


def _pattern(_: object, pattern: str, instance: object, __: object) -> Iterator[Exception]:
    if isinstance(instance, str) and not _matcher(pattern)(instance):
        yield jsonschema.ValidationError(f"{instance!r} does not match {pattern!r}")
