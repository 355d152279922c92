"""Files as people save them, and files that are not YAML."""

import codecs
import math

import pytest

import authoring
from authoring import limits
from authoring.model.document import MapDocument
from authoring.workspace.opening import open_pack
from tests.support import CASES, write_pack

TILES = (CASES / "doom-2016/tiles.yaml").read_text()
MISSION = """\
kind: mission
id: test
title: Żółć
tiles:
  - {tile: bay, at: [0, 0]}
  - {tile: hall, at: [4, 1]}
teleporters:
  - {at: [0, 0], active: true}
tokens:
  - {token: objective, at: [9, 9]}
victory: Get out alive.
"""
FINDINGS = [("open-exit", 6), ("bad-space", 10)]


def check(folder, content, name="mission.yaml"):
    return authoring.check(write_pack(folder, {"tiles.yaml": TILES, name: content}))


@pytest.mark.parametrize(
    "saved",
    {
        "plain": MISSION.encode(),
        "BOM": codecs.BOM_UTF8 + MISSION.encode(),
        "CRLF": MISSION.replace("\n", "\r\n").encode(),
        "CR": MISSION.replace("\n", "\r").encode(),
        "UTF-16": MISSION.encode("utf-16"),
        "UTF-16 BE without BOM": MISSION.encode("utf-16-be"),
        "closing ---": (MISSION + "---\n").encode(),
        "no last line end": MISSION.strip().encode(),
        "quoted numbers": MISSION.replace("[4, 1]", "[\"4\", '1']").encode(),
        "empty list": (MISSION + "figures:\nbriefing: ~\nthreat: null\n").encode(),
        "capitals": MISSION.replace("mission", "Mission").replace("bay", "BAY").encode(),
        "anchor": MISSION.replace("[0, 0]}", "&o [0, 0]}").replace("[0, 0], a", "*o, a").encode(),
        "merge key": MISSION.replace("- {tile: bay", "- &b {tile: bay")
        .replace("{tile: hall", "{<<: *b, tile: hall")
        .encode(),
    }.items(),
    ids=lambda pair: pair[0],
)
def test_a_file_saved_another_way_gives_the_same_findings(tmp_path, saved):
    assert [(f.rule, f.line) for f in check(tmp_path, saved[1])] == FINDINGS


@pytest.mark.parametrize("name", ["M.YAML", "m.Yml", "misje główne/mój plik.yaml"])
def test_any_file_name_will_do(tmp_path, name):
    assert [(f.rule, f.line) for f in check(tmp_path, MISSION, name)] == FINDINGS


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("  - {tile: hall", "\t- {tile: hall", 6, "tab"),
        ("Żółć", "“Alarm: level 6”", 3, "curly quotes"),
        ("tile: hall", "tile: “hall”", 6, "curly quotes"),
        ("Żółć", "Alarm: level 6", 3, 'title: "Alarm: level 6"'),
        ("Żółć", "*Alarm*", 3, "quotes"),
        ("Żółć", "!Alarm", 3, "quotes"),
        ("Żółć", '"Alarm', 3, "never closed"),
        ("Żółć", '"C:\\maps"', 3, "backslash"),
        ("Żółć", "[damage] ahead", 3, "[icon]"),
        ("Żółć", "A\x07", 3, "control character"),
        ("title: Żółć", "title:Alarm", 3, "space after the colon"),
        ("kind: mission", "kind:\xa0mission", 1, "no-break space"),
        ("kind: mission", "```yaml\nkind: mission", 1, "code fence"),
        ("[4, 1]}", "[4, 1]", 6, "not closed"),
        ("[4, 1]", "[4]", 6, "two numbers"),
        ("[4, 1]", "[4, 1, 2]", 6, "two numbers"),
        ("[4, 1]", "[4, one]", 6, "whole number"),
        ("tiles:", "tiels:", 4, "did you mean 'tiles'"),
        ("kind: mission", "kind: misson", 1, "did you mean 'mission'"),
        ("id: test", "id: a.b", 2, "no dot or colon"),
        ("tokens:", "triggers:\n  - {when: Now, text: Run, then hide}\ntokens:", 10, "comma"),
        ("tokens:", "triggers:\n  - {when: Now, text: Gain 1 [argent]}\ntokens:", 10, "[icon]"),
        ("tokens:", "<<<<<<< HEAD\ntokens:", 9, "merge conflict"),
    ],
)
def test_a_slip_gets_one_finding_that_names_it(tmp_path, old, new, line, words):
    (finding,) = check(tmp_path, MISSION.replace(old, new).encode())
    assert (finding.severity, finding.line) == ("error", line)
    assert words in f"{finding.message} {finding.help}"


def test_a_windows_code_page_is_named(tmp_path):
    (finding,) = check(tmp_path, MISSION.encode("cp1250"))
    assert finding.line == 3
    assert "code page" in finding.message


def test_a_syntax_error_costs_only_its_own_document(tmp_path):
    text = f"kind: demon\nid: a\nname: a: b\n---\n{MISSION}---\nkind: demon\nname: [\n"
    found = [(f.rule, f.line) for f in check(tmp_path, text)]
    assert found == [("yaml-syntax", 3), ("open-exit", 10), ("bad-space", 14), ("yaml-syntax", 18)]


@pytest.mark.parametrize("typed", ["05", "no", "1.10", "1:30", "null", "2016-05-13"])
def test_text_stays_as_typed(tmp_path, typed):
    pack = open_pack(write_pack(tmp_path, {"m.yaml": MISSION.replace("Żółć", typed)}))
    mission = pack.own["mission", "test"].document
    assert isinstance(mission, MapDocument)
    assert mission.title == typed


def test_extra_has_yaml_1_2_types(tmp_path):
    extra = 'extra: {a: no, b: 010, c: 1.5, d: "3", e: ~, f: [True, 0x1F], g: -.inf}\n'
    pack = open_pack(write_pack(tmp_path, {"m.yaml": MISSION + extra}))
    assert pack.own["mission", "test"].document.extra == {
        "a": "no", "b": 10, "c": 1.5, "d": "3", "e": None, "f": [True, 31], "g": -math.inf
    }  # fmt: skip


BOMB = "extra:\n  a0: &a0 [x, x]\n" + "".join(
    f"  a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 30)
)
TOWER = "extra:\n  a0: &a0 [x]\n" + "".join(f"  a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 400))


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        pytest.param(MISSION + "#" * limits.FILE_BYTES, "limit", id="file size"),
        pytest.param(MISSION + "extra: " + "[" * 100_000, "limit", id="nesting"),
        pytest.param("---\n" * 9000 + MISSION, "limit", id="documents"),
        pytest.param(MISSION + f"doors: [{'1,' * 9000}]", "limit", id="entries"),
        pytest.param(MISSION + "".join(f"k{n}: 1\n" for n in range(9000)), "limit", id="fields"),
        pytest.param(MISSION + BOMB, "limit", id="alias expansion"),
        pytest.param(MISSION + TOWER, "limit", id="nesting by aliases"),
        pytest.param(MISSION + "extra: &a {a: *a}", "yaml-syntax", id="alias loop"),
        pytest.param(MISSION.replace("[4, 1]", "[4, 99999999]"), "schema", id="coordinate"),
        pytest.param(MISSION.replace("[4, 1]", f"[4, {'9' * 9999}]"), "schema", id="digits"),
        pytest.param(MISSION.replace("[4, 1]", "[4, 9000]"), "limit", id="map size"),
        pytest.param(
            MISSION + "doors: [{at: [0, 0], side: east, length: 9999999}]", "schema", id="run"
        ),
        pytest.param(
            "kind: tile\nid: t\nfaces: {A: {grid: " + "." * 5000 + "}}", "tile-shape", id="tile"
        ),
        pytest.param(
            "kind: invasion\nid: i\nname: I\ngroups: [{tier: red, demons: {imp: 99999}}]",
            "schema",
            id="group",
        ),
    ],
)
def test_input_past_a_limit_is_one_error(tmp_path, text, rule):
    assert [(f.rule, f.severity) for f in check(tmp_path, text)] == [(rule, "error")]


def test_a_flood_of_mistakes_is_cut_short(tmp_path):
    document = "kind: demon\n" + "unknown: 1\n" * 500 + "---\n"
    findings = authoring.check(write_pack(tmp_path, {"flood.yaml": document * 100}))
    assert len(findings) <= limits.FINDINGS_PER_FILE + limits.FINDINGS_PER_DOCUMENT + 1
    assert findings[-1].rule == "limit"
