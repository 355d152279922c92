"""The published schemas are fresh, and agree with the models on canonical spelling."""

import copy
import json
import random
from functools import cache

import jsonschema
import pytest
import referencing
from pydantic import ValidationError

from authoring.games import GAMES
from authoring.model.schemas import schema_files
from authoring.source.values import as_typed
from authoring.workspace.opening import open_pack
from tests.support import CONTENT, ROOT

PACKS = [open_pack(path) for path in sorted(CONTENT.iterdir())]


@cache
def validator(game):
    schemas = {
        path.name: json.loads(path.read_text()) for path in (ROOT / "schemas" / game).iterdir()
    }
    resources = [(name, referencing.Resource.from_contents(s)) for name, s in schemas.items()]
    registry = referencing.Registry().with_resources(resources)
    return jsonschema.Draft7Validator(schemas["document.schema.json"], registry=registry)


def model_accepts(game, data):
    try:
        GAMES[game].kinds[data["kind"]].model_validate(
            {k: v for k, v in data.items() if k != "kind"}
        )
    except ValidationError:
        return False
    return True


def holders(value):
    """Every mapping and list inside a document."""
    if isinstance(value, dict | list):
        yield value
        for inner in value.values() if isinstance(value, dict) else value:
            yield from holders(inner)


def spoil(data, chance):
    """One change that keeps to the canonical spelling, and may or may not be valid."""
    holder = chance.choice([each for each in holders(data) if each])
    keys = list(holder) if isinstance(holder, dict) else range(len(holder))
    key = chance.choice([key for key in keys if key not in ("kind", "game")])
    change = chance.randrange(4)
    if change == 0:
        del holder[key]
    elif change == 1 and isinstance(holder, dict):
        holder["no.such"] = 1
    elif isinstance(holder[key], bool):
        holder[key] = chance.choice(["perhaps", [], not holder[key]])
    elif isinstance(holder[key], int):
        holder[key] = chance.choice([-1, 0, 2, 45, 180, 10**6, "many", [1]])
    else:
        holder[key] = chance.choice(["a.b", "sideways", "", [], {}, [[1]]])


@pytest.mark.parametrize("game", GAMES)
def test_schemas_are_fresh_and_valid(game):
    published = {path.name: path.read_text() for path in (ROOT / "schemas" / game).iterdir()}
    assert published == schema_files(GAMES[game]), "run 'make generate'"
    for name, text in published.items():
        schema = json.loads(text)
        jsonschema.Draft7Validator.check_schema(schema)
        for part in (schema, *schema.get("definitions", {}).values()):
            if name != "document.schema.json" and "properties" in part:
                assert all("description" in field for field in part["properties"].values())


@pytest.mark.parametrize("pack", PACKS, ids=lambda pack: pack.id)
def test_schemas_and_models_agree_on_good_and_bad_documents(pack):
    chance, game, verdicts = random.Random(pack.id), pack.game.id, set()
    for entry in pack.entries():
        good = as_typed(entry.reading.yaml.root)
        validator(game).validate(good)
        for _ in range(6):
            data = copy.deepcopy(good)
            spoil(data, chance)
            verdict = model_accepts(game, data)
            assert validator(game).is_valid(data) == verdict, data
            verdicts.add(verdict)
    assert verdicts == {True, False}
