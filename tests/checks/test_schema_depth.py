"""A house schema that goes too deep is stopped by our own bound, and not by Python's."""

import json
import sys

import pytest

from authoring import limits
from authoring.checks.house_schema import HouseSchema
from authoring.errors import DoomkitError
from tests.checks.test_policy import MISSION, house

DRAFT_7 = "http://json-schema.org/draft-07/schema#"
DRAFT_2019 = "https://json-schema.org/draft/2019-09/schema"
DRAFT_2020 = "https://json-schema.org/draft/2020-12/schema"
AGAIN = {"$ref": "#"}
LOOPS = {
    "ref": AGAIN,
    "draft 7": {"$schema": DRAFT_7, **AGAIN},
    "dynamicRef": {"$dynamicAnchor": "a", "$dynamicRef": "#a"},
    "recursiveRef": {"$schema": DRAFT_2019, "$recursiveAnchor": True, "$recursiveRef": "#"},
    "allOf": {"allOf": [{"allOf": [AGAIN]}]},
    "anyOf": {"anyOf": [AGAIN, AGAIN]},
    "oneOf": {"oneOf": [True, AGAIN]},
    "not": {"not": AGAIN},
    "if": {"if": AGAIN},
    "unevaluated": {"unevaluatedProperties": False, **AGAIN},
    "files": {"$ref": "../other.json"},
    "inner draft": {"$ref": "#/x", "x": {"$schema": DRAFT_2020, "$ref": "#/x"}},
    "long chain": {"$ref": "#/0", **{n: {"$ref": f"#/{n + 1}"} for n in range(999)}, 999: True},
}
OTHER = {"other.json": json.dumps({"allOf": [{"$ref": "house/m.json"}]})}


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_is_a_finding(tmp_path, name):
    (finding,) = house(tmp_path, LOOPS[name], **OTHER)
    assert (finding.rule, finding.file.name) == ("house-schema", "m.yaml")
    assert "go round in a loop" in finding.message


@pytest.mark.parametrize("name", LOOPS)
def test_the_stack_never_fills_however_deep_the_caller_is(tmp_path, name):
    house(tmp_path, LOOPS[name], **OTHER)
    schema = HouseSchema(tmp_path, "house/m.json")

    def call_from(depth):
        return call_from(depth - 1) if depth else schema.errors({"a": 1})

    for depth in (*range(8), sys.getrecursionlimit() - 200):
        with pytest.raises(DoomkitError, match="loop") as raised:
            call_from(depth)
        assert not isinstance(raised.value.__context__, RecursionError)


@pytest.mark.parametrize(
    ("start", "again"),
    [
        ({}, {"$ref": "#/$defs/tree"}),
        ({}, {"$dynamicRef": "#tree"}),
        ({"$schema": DRAFT_2019}, {"$recursiveRef": "#"}),
    ],
)
def test_a_recursive_schema_reaches_the_bottom_of_the_deepest_document(tmp_path, start, again):
    branch = {"type": "object", "properties": {"more": {"allOf": [again]}}}
    tree = {"$dynamicAnchor": "tree", "anyOf": [{"type": "integer"}, branch]}
    other = {"tree.json": json.dumps({**start, "$ref": "#/$defs/tree", "$defs": {"tree": tree}})}
    schema = {**start, "properties": {"extra": {"$ref": "../tree.json"}}}

    def findings(leaf):
        depth = limits.NESTING - 2
        extra = "{more: " * depth + leaf + "}" * depth
        return house(tmp_path, schema, f"{MISSION}extra: {extra}\n", **other)

    assert findings("1") == []
    assert "is not valid under any" in findings("leaf")[0].message


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[" * 100_000, "nested more than 100 deep"),
        ('{"not":' * 99 + "{}" + "}" * 99, "nested too deeply"),
        ('{"$ref": "#/required", "required": ["id"]}', "not a schema"),
        ('{"$ref": "#/x", "x": {"type": "thing"}}', "not a schema"),
        ('{"maximum": ' + "9" * 5000 + "}", "number that is too long"),
        ('{"pattern": "' + "(" * 5000 + '"}', "too complex"),
    ],
    ids=["brackets", "not", "list", "type", "number", "pattern"],
)
def test_a_schema_that_cannot_be_read_says_why(tmp_path, text, cause):
    (finding,) = house(tmp_path, {}, **{"house/m.json": text})
    assert cause in finding.message


def test_brackets_in_a_text_are_no_nesting(tmp_path):
    assert house(tmp_path, {"description": '\\"' + "[" * 500}) == []
