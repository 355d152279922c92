"""Editors and house schemas see a script as doomkit does."""

import copy
import json
import random
from functools import cache

import jsonschema
import pytest
import yaml

import authoring
from authoring.games import GAMES
from authoring.model.schemas import schema_files
from tests.model.test_schemas import model_accepts, spoil
from tests.scripted_mission import CARDS, MISSION, scripted_pack
from tests.support import header

WIN = "do: [{win: marines}]"


@cache
def schema(kind="mission", game="doom-2016"):
    return json.loads(schema_files(GAMES[game])[f"{kind}.schema.json"])


def is_valid(data):
    return jsonschema.Draft7Validator(schema(data["kind"])).is_valid(data)


@pytest.mark.parametrize("data", list(yaml.safe_load_all(f"{MISSION}---\n{CARDS}")))
def test_the_scripted_documents_are_valid(data):
    jsonschema.Draft7Validator.check_schema(schema(data["kind"]))
    assert is_valid(data)


@pytest.mark.parametrize(
    ("trigger", "verdict"),
    [
        ("when: '', text: ''", True),
        ("do: []", True),
        (f"event: {{use: a}}, action: main, times: 2, {WIN}", True),
        ("do: [{place: a, at: this}]", True),
        ("when: Now", False),
        ("event: setup", False),
        ("do: [{}]", False),
        ("do: [{to: marine}]", False),
        ("do: [{open: a, place: b}]", False),
        ("do: [{damage: 2}]", False),
        ("do: [{open: a, to: marine}]", False),
        ("do: [{random: [[{heal: 1}]]}]", False),
        (f"event: {{bring: a}}, {WIN}", False),
        (f"event: {{use: a, enter: b}}, {WIN}", False),
        (f"event: setup, action: main, {WIN}", False),
        (f"times: 2, {WIN}", False),
        (f"if: {{round: {{}}}}, {WIN}", False),
        (f"if: {{a.b: 1}}, {WIN}", False),
    ],
)
def test_schema_and_model_agree_on_a_trigger(trigger, verdict):
    data = yaml.safe_load(MISSION) | {"triggers": [yaml.safe_load(f"{{{trigger}}}")]}
    assert (is_valid(data), model_accepts("doom-2016", data)) == (verdict, verdict)


def test_schema_and_model_agree_on_spoilt_triggers():
    chance, good = random.Random(3), yaml.safe_load(MISSION)
    for _ in range(150):
        data = copy.deepcopy(good)
        spoil(data["triggers"], chance)
        assert is_valid(data) == model_accepts("doom-2016", data), data["triggers"]


def test_fixed_words_are_offered():
    parts = schema()["definitions"]
    trigger, effect = parts["Trigger"]["properties"], parts["Effect"]["properties"]
    assert trigger["event"]["anyOf"][0]["enum"] == ["setup", "round-start", "round-end"]
    assert list(trigger["if"]["properties"]) == ["round", "frags", "marines", "demons"]
    assert list(effect["add"]["properties"]) == ["frags", "argent"]
    assert effect["to"]["examples"] == ["marine", "marines", "demons", "this"]
    assert schema(game="doom-2004")["properties"]["marines"]["items"]["maximum"] == 3


@pytest.mark.filterwarnings("error")
def test_a_house_schema_sees_the_script_in_its_canonical_spelling(tmp_path):
    typed = MISSION.replace("round-end", "Round-End").replace("stagger: none", "stagger: NONE")
    folder = scripted_pack(tmp_path, typed)
    (folder / "pack.yaml").write_text(header(schemas="{mission: house.json}"))
    wanted = {key: {"const": value} for key, value in yaml.safe_load(MISSION).items()}
    wanted["triggers"]["items"] = {"properties": {"if": {"properties": {"round": {"maximum": 6}}}}}
    (folder / "house.json").write_text(json.dumps({"properties": wanted}))
    found = [(f.path, f.line) for f in authoring.check(folder) if f.rule == "house-schema"]
    line = MISSION[: MISSION.index("id: late")].count("\n") + 1
    assert found == [(("triggers", 2, "if", "round"), line)]
