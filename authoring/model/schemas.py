"""JSON Schemas, generated from the models. They describe the canonical spelling."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from authoring.model.descriptions import descriptions
from authoring.model.document import Document, Part, name_in_schemas
from authoring.model.validation import GameFormat

ANY_DOCUMENT = "document"
_DIALECT = "http://json-schema.org/draft-07/schema#"  # the one that every editor knows


class _Generator(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def normalize_name(self, name: str) -> str:
        return name_in_schemas(super().normalize_name(name))

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        """The canonical way to give no value is to leave the field out."""
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        result = super().default_schema(schema)
        if result.get("default") in (None, "", []):
            result.pop("default", None)
        return result

    def dict_schema(self, schema: core_schema.DictSchema) -> JsonSchemaValue:
        result = super().dict_schema(schema)
        if "patternProperties" in result:
            result["additionalProperties"] = False
            # Editors complete only the keys that are listed as properties.
            if words := result.get("propertyNames", {}).pop("examples", None):
                (value,) = result["patternProperties"].values()
                result["properties"] = dict.fromkeys(words, value)
        return result

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        result = super().model_schema(schema)
        if issubclass(model := schema["cls"], Part):
            for name, field in model.model_fields.items():
                if text := descriptions(model).get(name):
                    result["properties"][field.alias or name]["description"] = text
            model.amend_schema(result)
        return result


def schema_name(kind: str) -> str:
    return f"{kind}.schema.json"


@cache
def schema_files(game: GameFormat) -> Mapping[str, str]:
    """File name and text of a schema for each kind, and of one for files that mix kinds."""
    schemas = {kind: _kind_schema(model, game) for kind, model in game.kinds.items()}
    schemas[ANY_DOCUMENT] = _any_document_schema(game)
    return {
        schema_name(kind): json.dumps({"$schema": _DIALECT, **schema}, indent=2) + "\n"
        for kind, schema in schemas.items()
    }


def _kind_schema(model: type[Document], game: GameFormat) -> dict[str, Any]:
    schema = model.model_json_schema(
        ref_template="#/definitions/{model}", schema_generator=_Generator
    )
    if "$defs" in schema:
        schema["definitions"] = schema.pop("$defs")
    fields = schema["properties"]
    fields["unverified"]["items"] = {"enum": list(model.model_fields)}
    if "game" in fields:
        fields["game"] = {"const": game.id, "description": fields["game"]["description"]}
    kind = {"const": model.kind, "description": "What kind of document this is."}
    schema["properties"] = {"kind": kind, **fields}
    schema["required"] = ["kind", *schema["required"]]
    schema["title"] = f"{game.title}: {model.kind}"
    return schema


def _any_document_schema(game: GameFormat) -> dict[str, Any]:
    return {
        "title": f"{game.title}: any document",
        "type": "object",
        "required": ["kind"],
        "properties": {"kind": {"enum": list(game.kinds)}},
        "allOf": [
            {
                "if": {"properties": {"kind": {"const": kind}}, "required": ["kind"]},
                "then": {"$ref": schema_name(kind)},
            }
            for kind in game.kinds
        ],
    }
