"""Each output format says the same, safely."""

import json
import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from benchmarks.missions import write_pack as generate
from tests.support import CASES, ROOT, doomkit, write_pack

PACK = CASES / "doom-2016"
NASTY = 'kind: demon\nid: d\nname: D\nfigures: 1\n"[/red] <b>&%0A\\e[2J\\n::error": 1\n'


@pytest.fixture
def nasty(tmp_path, monkeypatch):
    monkeypatch.chdir(write_pack(tmp_path, {"ó, a.yaml": NASTY}))


def run(*arguments, **env):
    command = [sys.executable, "-m", "authoring", *map(str, arguments)]
    clean = {name: value for name, value in os.environ.items() if name != "GITHUB_ACTIONS"}
    return subprocess.run(command, capture_output=True, cwd=ROOT, env=clean | env, check=False)


def test_text_has_the_line_the_map_and_the_help(monkeypatch):
    monkeypatch.chdir(PACK)
    lines = doomkit("check", "missions/pinched.yaml").stdout.splitlines()
    assert (
        lines[0] == "missions/pinched.yaml:19:5: error[unreachable]: "
        "marines cannot reach the objective token at 11,3, so they cannot win"
    )
    assert lines[1].startswith("   19 |   - {token: objective")
    assert lines[2] == "      |     " + "^" * 31
    assert sum(line.count("{#}") for line in lines) == 2
    assert any(">!<" in line for line in lines)
    assert "   help: the blocking spaces at 5,1 and 6,2 touch at a corner" in lines[-3]


def test_every_format_has_every_finding():
    def output(name):
        return doomkit("check", PACK, "--format", name).stdout

    findings = json.loads(output("json"))["findings"]
    assert findings[0].keys() >= {"rule", "severity", "message", "file", "line", "column", "spaces"}
    assert (
        len(output("concise").splitlines()) == len(output("github").splitlines()) == len(findings)
    )
    (sarif,) = json.loads(output("sarif"))["runs"]
    rules = sarif["tool"]["driver"]["rules"]
    assert [rules[r["ruleIndex"]]["id"] for r in sarif["results"]] == [f["rule"] for f in findings]
    errors = [finding for finding in findings if finding["severity"] == "error"]
    assert ElementTree.fromstring(output("junit")).get("failures") == str(len(errors))


@pytest.mark.usefixtures("nasty")
def test_users_text_is_escaped_for_each_format():
    text = doomkit("check").stdout
    assert "[/red] <b>" in text
    assert "\x1b" not in text
    (annotation,) = doomkit("check", env={"GITHUB_ACTIONS": "true"}).stdout.splitlines()
    assert annotation.startswith("::error file=ó%2C a.yaml,line=5,col=1,")
    assert "&%250A" in annotation
    failure = ElementTree.fromstring(doomkit("check", "--format=junit").stdout).find(".//failure")
    assert "<b>&" in failure.get("message")
    assert '"uri": "%C3%B3%2C%20a.yaml"' in doomkit("check", "--format=sarif").stdout


def test_exit_status():
    warned = PACK / "missions/open-exit.yaml"
    assert doomkit("check", warned).exit_code == 0
    assert doomkit("check", warned, "--strict").exit_code == 1
    assert doomkit("check", PACK / "missions/ambush.yaml", "--strict").exit_code == 0
    assert doomkit("check", PACK / "missions/pinched.yaml").exit_code == 1


@pytest.mark.slow
def test_output_is_the_same_on_every_run_and_with_any_number_of_processes(tmp_path):
    pack = generate(tmp_path / "many", 150)
    one = run("check", pack, PACK, "--jobs=1", PYTHONHASHSEED="1", LC_ALL="C")
    two = run("check", PACK, pack, "--jobs=2", PYTHONHASHSEED="2", LC_ALL="C.UTF-8")
    assert one.stdout == two.stdout
    assert one.stdout.count(b".yaml:7:1: note[untraced-terrain]") == 150
    assert one.stderr == two.stderr == b""


def test_an_old_windows_console_gets_a_map_in_ascii():
    result = run("show", PACK / "missions/pinched.yaml", PYTHONIOENCODING="cp1252")
    assert result.returncode == 0
    assert b"+---" in result.stdout
    assert result.stdout.isascii()


def test_a_closed_pipe_is_no_crash():
    command = [sys.executable, "-m", "authoring", "check", "--format=text", str(PACK)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, cwd=ROOT
    ) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
        assert process.wait() == 1
