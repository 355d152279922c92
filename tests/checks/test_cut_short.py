"""Where findings are cut short, the output says that there are more."""

import json
import re

import pytest

import authoring
from tests.support import doomkit, header, write_pack

DEMON = "kind: demon\nid: d\nname: D\nfigures: 1\n"


def walled_off(folder, tokens, ignored=0, **fields):
    """A mission with this many tokens that no marine reaches."""
    rows = ["." * 40, "#" * 40, *["." * 40] * 25]
    tile = f"kind: tile\nid: t\nfaces: {{A: {{grid: {json.dumps(chr(10).join(rows))}}}}}\n"
    mission = "kind: mission\nid: m\ntitle: M\ntiles: [{tile: t, at: [0, 0]}]\n"
    mission += "teleporters: [{at: [0, 0], active: true}]\ntokens:\n"
    for n in range(tokens):
        comment = "  # doomkit: ignore[unreachable]" * (n < ignored or n == 999)
        mission += f"  - {{token: objective, at: [{n % 40}, {2 + n // 40}]}}{comment}\n"
    return write_pack(folder, {"t.yaml": tile, "m.yaml": mission}, **fields)


def summary(pack):
    return doomkit("check", pack, "--format=concise").stderr


@pytest.mark.parametrize("name", ["text", "concise", "json", "github", "sarif", "junit"])
def test_every_format_says_that_there_are_more(tmp_path, name):
    result = doomkit("check", walled_off(tmp_path, 1000), "--format", name, "--select=unreachable")
    assert result.exit_code == 1
    assert "at 39,6 (there are more: a rule lists at most 200 findings in a doc" in result.stdout
    if name in ("text", "concise", "github"):
        assert ": at least 200 errors. There are more: " in result.output
    if name == "json":
        data = json.loads(result.stdout)
        assert (len(data["findings"]), len(data["cut_short"])) == (200, 1)


def test_exactly_the_limit_is_not_cut_short(tmp_path):
    result = doomkit("check", walled_off(tmp_path, 200), "--select=unreachable")
    assert ": 200 errors. To learn" in result.stdout
    assert "are more" not in result.stdout


def test_ignored_findings_do_not_hide_the_one_after_them(tmp_path):
    findings = authoring.check(walled_off(tmp_path, 251, ignored=250))
    assert [finding.line for finding in findings if finding.rule == "unreachable"] == [257]


def test_an_ignore_comment_past_the_cut_is_not_stale(tmp_path):
    pack = walled_off(tmp_path, 1000, checks="{unreachable: warning, supply: off}")
    assert "unused-ignore" not in {finding.rule for finding in authoring.check(pack)}
    assert re.search(r"files: at least 20\d warnings", summary(pack))


@pytest.mark.parametrize(
    "files",
    [
        {"a.yaml": DEMON + "".join(f"field{n}: 1\n" for n in range(60))},
        {"a.yaml": DEMON + "name: D\n" * 60},
        {"a.yaml": "kind: mission\nid: m\ntitle: M\ntiles:\n" + "- {tlie: a, at: [0, 0]}\n" * 40},
        {"pack.yaml": header(**{f"field{n}": 1 for n in range(60)})},
    ],
    ids=["unknown", "repeated", "misspelt", "header"],
)
def test_a_document_with_too_many_mistakes(tmp_path, files):
    pack = write_pack(tmp_path, files)
    assert authoring.check(pack)[-1].message.endswith("reading a document stops at 50 mistakes)")
    assert re.search(r"at least \d+ errors. There may be more", summary(pack))


def test_a_few_mistakes_are_all_there_is(tmp_path):
    pack = write_pack(tmp_path, {"a.yaml": DEMON + "".join(f"field{n}: 1\n" for n in range(49))})
    assert ": 49 errors. To learn" in summary(pack)


def test_a_file_with_too_many_mistakes(tmp_path):
    pack = write_pack(tmp_path, {"a.yaml": "kind: nothing\n---\n" * 600})
    assert "at least 502 errors. There may be more: reading a file stops after 500" in summary(pack)
