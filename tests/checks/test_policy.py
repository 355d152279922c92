"""Turning rules off and up: settings, flags, ignore comments and house schemas."""

import json

import pytest

import authoring
from authoring.workspace.rules import rule_book
from tests.support import CASES, doomkit, write_pack

TILES = (CASES / "doom-2016/tiles.yaml").read_text()
MISSION = """\
kind: mission
id: test
title: Test
tiles:
  - {tile: bay, at: [0, 0]}
teleporters: [{at: [0, 0], active: true}]
victory: Get out alive.
"""


def check(folder, mission=MISSION, flags=(), files=None, **header):
    write_pack(folder, {"t.yaml": TILES, "m.yaml": mission, **(files or {})}, **header)
    findings = json.loads(doomkit("check", folder, "--format=json", *flags).stdout)["findings"]
    return [(finding["severity"], finding["rule"], finding["line"]) for finding in findings]


def commented(comment):
    return MISSION.replace("[0, 0]}\n", f"[0, 0]}}  {comment}\n")


def test_a_pack_sets_a_level_and_a_mission_has_the_last_word(tmp_path):
    assert check(tmp_path, checks="{open-exit: error}") == [("error", "open-exit", 5)]
    assert check(tmp_path, checks="{open-exit: off}") == []
    mission = MISSION + "checks: {open-exit: Note}\n"
    assert check(tmp_path, mission, checks="{open-exit: off}") == [("note", "open-exit", 5)]


def test_flags_come_before_settings(tmp_path):
    assert check(tmp_path, flags=["--ignore", "open-exit,supply"]) == []
    assert check(tmp_path, flags=["--select", "supply"]) == []
    selected = check(tmp_path, flags=["--select=open-exit"], checks="{open-exit: off}")
    assert selected == [("warning", "open-exit", 5)]
    assert "did you mean 'open-exit'" in doomkit("check", tmp_path, "--select=open-exits").stderr


def test_a_broken_file_cannot_be_silenced(tmp_path):
    mission = MISSION + "colour: red  # doomkit: ignore[schema]\n"
    found = check(tmp_path, mission, ["--ignore=schema"])
    assert found == [("error", "schema", 8), ("warning", "unknown-rule", 8)]


@pytest.mark.parametrize(
    ("comment", "rules"),
    [
        ("# doomkit: ignore[open-exit]", []),
        ("#doomkit:ignore[ Open-Exit ] since it is a cliff", []),
        ("# a cliff  # doomkit: ignore[open-exit]", []),
        ("# doomkit: ignore[open-exit, door-bypass]", ["unused-ignore"]),
        ("# doomkit: ignore[open-exits]", ["open-exit", "unknown-rule"]),
        ("# doomkit: ignore", ["open-exit", "unknown-rule"]),
    ],
)
def test_ignore_comments(tmp_path, comment, rules):
    assert [rule for _, rule, _ in check(tmp_path, commented(comment))] == rules


def test_a_comment_is_not_stale_while_its_rule_did_not_run(tmp_path):
    mission = commented("# doomkit: ignore[open-exit]")
    assert check(tmp_path, mission, ["--ignore=open-exit"]) == []
    assert check(tmp_path, mission.replace("bay", "bai")) == [("error", "unknown-reference", 5)]


def test_text_that_looks_like_a_comment_is_text(tmp_path):
    mission = MISSION + 'briefing: "# doomkit: ignore[x]"\nspecial_rules: |\n  # doomkit: y\n'
    assert check(tmp_path, mission) == [("warning", "open-exit", 5)]


def test_a_misspelt_setting_is_reported(tmp_path):
    assert ("warning", "unknown-rule", 6) in check(tmp_path, checks="{open-exits: off}")


def house(folder, schema, mission=MISSION, **files):
    files = {"house/m.json": json.dumps(schema), "t.yaml": TILES, "m.yaml": mission} | files
    write_pack(folder, files, schemas="{mission: house/m.json}", checks="{open-exit: off}")
    return authoring.check(folder)


def test_a_house_schema_points_at_the_line(tmp_path):
    schema = {
        "$id": "https://example.org/m",
        "required": ["extra"],
        "properties": {"extra": {"$ref": "../e.json"}},
    }
    extra = {"e.json": json.dumps({"properties": {"author": {"pattern": "^[A-Z]"}}})}
    assert house(tmp_path, schema, MISSION + "extra:\n  author: Us\n", **extra) == []
    (finding,) = house(tmp_path, schema, MISSION + "extra:\n  author: us\n", **extra)
    assert (finding.rule, finding.line) == ("house-schema", 9)
    assert "'extra' is a required" in house(tmp_path, schema, **extra)[0].message


@pytest.mark.parametrize(
    ("schema", "cause"),
    [
        ({"$ref": "../../secret.json"}, "outside the pack"),
        ({"$ref": "https://schemas.invalid/a.json"}, "outside the pack"),
        ({"$ref": "#/nothing"}, "names nothing"),
        ({"$ref": "gone.json"}, "no file"),
        ({"$ref": "#"}, "loop"),
        ({"type": "thing"}, "not a JSON Schema"),
        ([], "not a JSON Schema"),
    ],
)
def test_a_house_schema_that_cannot_be_used_says_why(tmp_path, schema, cause):
    (tmp_path / "secret.json").write_text("{}")
    (finding,) = house(tmp_path / "pack", schema)
    assert cause in finding.message


def test_a_pattern_cannot_run_away(tmp_path):
    schema = {"properties": {"briefing": {"pattern": "^(a+)+$"}}}
    (finding,) = house(tmp_path, schema, MISSION + f"briefing: {'a' * 80}b\n")
    assert "does not match" in finding.message


@pytest.mark.parametrize("id", rule_book())
def test_every_rule_explains_itself_with_an_example(id):
    for rule, _ in rule_book()[id]:
        assert rule.explanation.count("```") >= 2
    assert doomkit("explain", id.upper()).stdout.startswith(id)
