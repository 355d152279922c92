"""Checks documents against the pack's own JSON Schemas."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from authoring.checks.rule import Rule, rule
from authoring.errors import DoomkitError
from authoring.findings import Fault, Severity
from authoring.model.document import Document
from authoring.model.header import PackHeader
from authoring.packs.pack import Pack
from authoring.phrases import quoted, suggestion

if TYPE_CHECKING:
    from authoring.checks.house_schema import HouseSchema

_MESSAGE_LENGTH = 200


def _schemas(pack: Pack) -> "dict[str, HouseSchema | DoomkitError]":
    if not pack.header.schemas:
        return {}
    from authoring.checks.house_schema import HouseSchema

    loaded: dict[str, HouseSchema | DoomkitError] = {}
    for kind, written in pack.header.schemas.items():
        try:
            loaded[kind] = HouseSchema(pack.folder, written)
        except DoomkitError as problem:
            loaded[kind] = problem
    return loaded


@rule("house-schema", Severity.ERROR, on=Document)
def house_schema(document: Document, pack: Pack) -> Iterator[Fault]:
    """A document breaks the pack's own rules for its kind, or the JSON Schema file with those rules
    cannot be used.

    With `schemas`, the maintainer of a pack can require more than doomkit does. The schema checks
    only the fields that are written in the document, with their values in doomkit's standard
    spelling. A `$ref` may name only files in the pack.

    ```yaml
    # pack.yaml
    schemas: {mission: house/mission.json}
    # house/mission.json: {"required": ["extra"], "properties": {"extra": {"required": ["author"]}}}
    # a good mission
    extra: {author: The Night Shift}
    ```
    """
    schema = pack.derived(_schemas).get(document.kind)
    if schema is None or isinstance(schema, DoomkitError):
        return
    name = pack.header.schemas[document.kind]
    data = {"kind": document.kind} | document.model_dump(
        mode="json", by_alias=True, exclude_unset=True
    )
    try:
        errors = schema.errors(data)
    except DoomkitError as problem:
        yield Fault((), f"cannot use the schema {name}: {problem}")
        return
    for error in errors:
        path, message = tuple(error.absolute_path), error.message
        if len(message) > _MESSAGE_LENGTH:  # it quotes the whole value first
            message = f"...{message[-_MESSAGE_LENGTH:]}"
        where = f"{'.'.join(map(str, path))}: " if path else ""
        described = error.schema.get("description") if isinstance(error.schema, dict) else None
        yield Fault(path, where + message, described or f"the pack asks for this in {name}")


def _unusable_schemas(header: PackHeader, pack: Pack) -> Iterator[Fault]:
    for kind, schema in pack.derived(_schemas).items():
        if kind not in pack.game.kinds:
            message = f"this game has no kind of document called {quoted(kind)}"
            yield Fault(("schemas", kind), message, suggestion(kind, pack.game.kinds))
        elif isinstance(schema, DoomkitError):
            yield Fault(("schemas", kind), f"cannot use the schema for {kind}: {schema}")


unusable_schemas: Rule = house_schema.also(PackHeader, _unusable_schemas)
