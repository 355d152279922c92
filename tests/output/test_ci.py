"""What GitHub, GitLab and their logs make of our output."""

import json
import os
import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
import yaml
from markdown_it import MarkdownIt

from tests.editing.bench import MISSION, pack_in
from tests.support import CASES, ROOT, doomkit, write_pack

PACK = CASES / "doom-2016"
FORMATS = ["text", "concise", "json", "github", "sarif", "junit"]
DEMON = "kind: demon\nid: d\nname: D\nfigures: 1\n"
CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029]")


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary.md"))


def output(name, path="."):
    return doomkit("check", path, "--format", name).stdout


def commands_in(log):
    """The lines that GitHub's runner would try to obey."""
    lines = re.sub(r"\x1b\[[\d;]*m", "", log).splitlines()
    return [line for line in lines if re.match(r"\s*::[\w-]", line) or "##[" in line]


def test_each_annotation_and_the_step_summary_name_every_place(tmp_path):
    (tmp_path / "summary.md").write_text("earlier\n")
    findings = json.loads(output("json", PACK))["findings"]
    assert (tmp_path / "summary.md").read_text() == "earlier\n"
    annotations = output("github", PACK).splitlines()
    summary = (tmp_path / "summary.md").read_text("utf-8")
    assert summary.startswith("earlier\n")
    assert len(findings) > 30
    for each, annotation in zip(findings, annotations, strict=True):
        assert annotation.split("::")[2].startswith(f"{each['file']}:{each['line']}: ")
        assert "{file}:{line}:{column}: {severity}[{rule}]: {message}\n".format(**each) in summary


def test_users_text_stays_text_in_the_step_summary(tmp_path):
    words = "``` <img src=x> [a](b) | *c* @d"
    write_pack(tmp_path, {"````\n# a.yaml": f'{DEMON}"{words}": 1\n'})
    output("github")
    tokens = MarkdownIt().parse((tmp_path / "summary.md").read_text("utf-8"))
    assert [t.type for t in tokens if t.nesting >= 0] == [
        *("heading_open", "inline", "paragraph_open", "inline", "fence")
    ]
    assert tokens[-1].content.startswith(
        f"````�# a.yaml:5:1: error[schema]: unknown field '{words}'"
    )


@pytest.mark.parametrize("room", [10, 3000])
def test_the_step_summary_keeps_to_its_size_and_drops_errors_last(tmp_path, room):
    used = 1024 * 1024 - room
    (tmp_path / "summary.md").write_bytes(b"x" * used)
    count = len(output("github", PACK).splitlines())
    added = (tmp_path / "summary.md").read_bytes()[used:]
    assert len(added) <= room
    if room > 10:
        listed = re.findall(rb": (error|warning|note)\[", added)
        assert set(listed) == {b"error"}
        assert f"no room here for {count - len(listed)} more findings".encode() in added


def test_a_step_summary_that_cannot_be_written_does_not_fail_the_check(tmp_path):
    (tmp_path / "summary.md").mkdir()
    result = doomkit("check", PACK / "missions/sound.yaml", "--format=github")
    assert result.exit_code == 0
    assert "cannot write the step summary" in result.stderr


@pytest.mark.parametrize("name", FORMATS)
def test_no_control_character_or_command_gets_through(tmp_path, name):
    (tmp_path / "house.json").write_text(
        json.dumps({"required": ["x"], "description": "\x1b[2J\r::stop-commands::x\n##[error]y"})
    )
    files = {"::error::\x1b\x07\x7f\x9b\t\n::warning::##[error].yaml": DEMON, "\x1b.yaml": ""}
    write_pack(tmp_path, files, schemas="{demon: house.json}")
    result = doomkit("check", "--format", name)
    assert result.exit_code == 1
    assert not CONTROL.search(result.output)
    ours = result.stdout.splitlines() if name == "github" else []
    assert commands_in(result.output) == ours
    if name == "github":
        assert [line[:13] for line in ours] == ["::error file="]
        assert not CONTROL.search((tmp_path / "summary.md").read_text("utf-8"))
    if name == "json":
        assert json.loads(result.stdout)["findings"][0]["file"] == next(iter(files))
    if name == "junit":
        case = ElementTree.fromstring(result.stdout).find(".//failure/..")
        assert case.get("file") == "::error::������::warning::##[error].yaml"


@pytest.mark.parametrize("color", [None, "1"])
@pytest.mark.parametrize(
    ("title", "shown"),
    [
        ("::error::x", ": :error::x"),
        ("\u00a0 ::add-mask::x", ": :add-mask::x"),
        ("a\\n::error::x", "a�::error::x"),
        ("see ##[error]x", "see # #[error]x"),
        ("###vso[task.complete]", "## #vso[task.complete]"),
        ("a :: b ## [c]", "a :: b ## [c]"),
    ],
)
def test_a_title_is_never_a_workflow_command(tmp_path, title, shown, color):
    pack = pack_in(tmp_path, re.sub("title: .*", lambda _: f'title: "{title}"', MISSION))
    log = doomkit("show", pack, env={"FORCE_COLOR": color}).output
    assert shown in log.splitlines()[0]
    assert commands_in(log) == commands_in(doomkit("report", pack).output) == []
    assert commands_in(doomkit("report", pack, "--format=json").output) == []


def test_a_usage_error_quotes_a_file_name_safely():
    result = doomkit("show", "a.yaml", "b\x1bc\n::error::x.yaml")
    assert result.exit_code == 2
    assert "Usage:" in result.stderr
    assert "b�c\n: :error::x.yaml" in result.stderr


def test_junit_names_are_unique(tmp_path):
    write_pack(tmp_path, {"a.yaml": "kind: demon\n", "b.yaml": "kind: demon\n", "c.yaml": DEMON})
    names = [case.get("name") for case in ElementTree.fromstring(output("junit")).iter("testcase")]
    assert names[:2] == ["schema at a.yaml:1:1", "schema at a.yaml:1:1 (2)"]
    assert len(set(names)) == len(names)


def test_sarif_has_what_code_scanning_needs(tmp_path):
    def run(text):
        write_pack(tmp_path, {"a.yaml": text})
        return json.loads(output("sarif"))["runs"][0]

    def fingerprints(text):
        return [r["partialFingerprints"]["primaryLocationLineHash"] for r in run(text)["results"]]

    broken = f"{DEMON}name: E\n---\nkind: demon\n"
    before = fingerprints(broken)
    assert len(set(before)) == len(before) > 2
    assert fingerprints(f"# moved\n\n{broken}".replace("\n", "\r\n")) == before
    assert fingerprints(broken.replace("name: E\n", "")) == before[1:]
    region = run(broken)["results"][0]["locations"][0]["physicalLocation"]["region"]
    assert region == {"startLine": 5, "startColumn": 1, "endLine": 5, "endColumn": 5}
    described = run(broken)["tool"]["driver"]["rules"][0]["fullDescription"]["text"]
    assert described.startswith("The same field name is written twice in one place. Other programs")


@pytest.mark.skipif(not shutil.which("bash"), reason="the action's script is for bash")
@pytest.mark.parametrize(
    ("inputs", "arguments"),
    [
        ({}, ["--", "."]),
        ({"BALANCE": "true"}, ["--balance", "--", "."]),
        ({"ARGS": "--print\n--ignore a,b\n"}, ["--print", "--ignore", "a,b", "--", "."]),
        ({"ARGS": "\r\n  --print \r\n* $(id)"}, ["--print", "*", "$(id)", "--", "."]),
        (
            {"TARGETS": "a b\r\n\n -c \nd\\e", "STRICT": "true"},
            ["--strict", "--", "a b", "-c", "d\\e"],
        ),
    ],
)
def test_the_action_passes_on_every_line(tmp_path, inputs, arguments):
    spy = write_pack(tmp_path, {"doomkit/bin/doomkit": '#!/bin/sh\nprintf "%s\\0" "$@"\nexit 1'})
    (spy / "doomkit/bin/doomkit").chmod(0o755)
    script = yaml.safe_load((ROOT / "action.yml").read_text())["runs"]["steps"][-1]["run"]
    usual = {"RUNNER_TEMP": str(tmp_path), "TARGETS": ".", "STRICT": "false", "ARGS": ""}
    usual["BALANCE"] = "false"
    bash = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", script]
    result = subprocess.run(bash, env=os.environ | usual | inputs, capture_output=True, check=False)
    assert result.stdout.decode().split("\0") == ["check", "--format", "github", *arguments, ""]
    assert result.returncode == 1
