"""The commands for maps and packs, as a user runs them."""

import json
import re
import subprocess
import sys

import pytest
import yaml

import authoring
from authoring.cli import watching
from authoring.games import GAMES
from tests.support import CASES, CONTENT, ROOT, doomkit, write_pack

MISSIONS = CASES / "doom-2016/missions"


def test_show_tells_everything_apart_without_color():
    maze = doomkit("show", CASES / "geometry/doom-2016-maze-1.yaml").stdout
    samples = ["━━━ wall", "─── blocking edge", "~~~ difficult", "### blocking", "x x impassable"]
    for sample in [*samples, "═══ door", "[T] active", "[t] inactive", "Imp Imp", "-4  -3"]:
        assert sample in maze
    assert " 1 ┃ ·   ·   ·   · ║"[1:] in doomkit("show", MISSIONS / "sound.yaml").stdout
    assert "2 hall" in doomkit("show", MISSIONS / "sound.yaml", "--tiles").stdout


def test_show_works_on_a_mission_with_errors_if_it_can_be_assembled():
    assert doomkit("show", MISSIONS / "token-off-map.yaml").exit_code == 0
    misspelt = doomkit("show", MISSIONS / "misspelt-field.yaml")
    assert "[t] inactive teleporter" in misspelt.stdout
    assert "unknown field 'activ'" in misspelt.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["show", MISSIONS / "overlap.yaml"], "overlap"),
        (["show", MISSIONS / "misspelt-tile.yaml"], "'hal'"),
        (["show", MISSIONS / "colon-in-title.yaml"], "colon-in-title.yaml:4"),
        (["show", MISSIONS / "odd-angle.yaml"], "'rotate'"),
        (["show", MISSIONS], "--mission"),
        (["show", MISSIONS, "--mission", "sond"], "did you mean 'sound'"),
        (["show", MISSIONS.parent / "tiles.yaml"], "no mission"),
        (["sight", MISSIONS / "sound.yaml", "--from", "50,0"], "no space at 50,0"),
        (["sight", MISSIONS / "sound.yaml", "--from", "3"], "X,Y"),
        (["spawn", MISSIONS / "sound.yaml"], "this game has no"),
        (["targets", MISSIONS / "sound.yaml", "--weapon=a", "--from=0,0"], "this game has no"),
        (["route", MISSIONS / "sound.yaml", "--from=0,0", "--to=1,1", "--as=ipm"], "'imp'"),
        (["explain", "unreachble"], "did you mean 'unreachable'"),
        (["chek"], "did you mean 'check'"),
        (["new", MISSIONS.parent], "is a pack already"),
        (["new", "x", "--game", "doom"], "no game"),
    ],
)
def test_a_job_that_cannot_be_done_says_why(arguments, cause):
    result = doomkit(*arguments)
    assert result.exit_code == 2
    assert cause in result.stderr


def test_sight_to_one_space_says_what_is_in_the_way():
    arguments = "sight", MISSIONS / "sightlines.yaml", "--from", "9,1", "--to", "4,1"
    assert "the blocking space at 5,1" in doomkit(*arguments).stdout
    assert json.loads(doomkit(*arguments, "--format=json").stdout)["visible"] == []


def test_route_draws_its_cost_or_fails():
    result = doomkit("route", MISSIONS, "--mission=sound", "--from=0,0", "--to=11,3")
    assert "costs 12 movement points, in 11 steps" in result.stdout
    assert "opens the door" in result.stdout
    none = doomkit("route", MISSIONS / "pinched.yaml", "--from=0,0", "--to=11,3", "--format=json")
    assert (none.exit_code, json.loads(none.stdout)["cost"]) == (1, None)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("flags", [[], ["--example"]])
def test_a_new_pack_passes_and_has_its_schemas_at_hand(tmp_path, game, flags):
    folder = tmp_path / "1.5: Żółć"
    assert doomkit("new", folder, "--game", game, *flags).exit_code == 0
    assert doomkit("check", "--strict", folder).exit_code == 0
    for file in folder.rglob("*.yaml"):
        documents = re.split(r"(?m)^---\n", file.read_text("utf-8"))
        assert len(documents) == len(list(yaml.compose_all(file.read_text("utf-8"))))
        for document in documents:  # the comment covers one, and must stand at its top
            schema = re.match(r"# yaml-language-server: \$schema=(.*)", document)[1]
            assert (file.parent / schema).is_file()


def test_new_ci_puts_the_workflow_at_the_top_of_the_repository(tmp_path):
    (tmp_path / ".git").mkdir()
    pack = write_pack(tmp_path / "packs" / "my pack", {})
    assert doomkit("new", pack, "--ci", "--action", "fans/doomkit@v1").exit_code == 0
    workflow = yaml.safe_load((tmp_path / ".github/workflows/doomkit.yml").read_text())
    step = workflow["jobs"]["check"]["steps"][-1]
    assert (step["uses"], step["with"]["paths"]) == ("fans/doomkit@v1", "packs/my pack")
    assert step["with"].keys() <= yaml.safe_load((ROOT / "action.yml").read_text())["inputs"].keys()
    assert "exists already" in doomkit("new", pack, "--ci").stderr


def test_schema_writes_what_is_published(tmp_path):
    doomkit("schema", tmp_path)
    for path in (ROOT / "schemas").rglob("*.json"):
        assert (tmp_path / path.parent.name / path.name).read_bytes() == path.read_bytes()


def test_watch_checks_again_when_a_required_pack_changes(tmp_path, monkeypatch):
    tiles = write_pack(tmp_path / "tiles", {"t.yaml": (MISSIONS.parent / "tiles.yaml").read_text()})
    files = {"m.yaml": (MISSIONS / "bare.yaml").read_text() + "victory: Get out alive.\n"}
    pack = write_pack(tmp_path / "missions", files, requires="[../tiles]")

    def while_waiting(_):
        if not (tiles / "t.yaml").exists() and waits.pop():
            raise KeyboardInterrupt
        (tiles / "t.yaml").unlink(missing_ok=True)

    waits = [True, False]
    monkeypatch.setattr(watching.time, "sleep", while_waiting)
    first, second = doomkit("check", "--watch", pack / "m.yaml").stdout.split("all is well")
    assert "unknown-reference" in second
    assert "error" not in first


def test_bundled_content_passes():
    assert [f for f in authoring.check(CONTENT) if f.severity != "note"] == []


def test_the_public_api_is_what_was_released():
    assert {"DoomkitError", "Finding", "Severity", "check"} <= set(authoring.__all__)
    (finding,) = authoring.check(str(MISSIONS / "pinched.yaml"))
    assert (finding.rule, finding.severity, finding.line) == (
        "unreachable",
        authoring.Severity.ERROR,
        19,
    )
    assert finding.spaces == ((11, 3), (5, 1), (6, 2))


def test_help_loads_nothing_heavy():
    script = (
        "import sys; from authoring.cli import main; main(['--help'], standalone_mode=False);"
        "heavy = {'pydantic', 'networkx', 'shapely', 'textual', 'typst', 'yaml'};"
        "print(*heavy & set(sys.modules), file=sys.stderr)"
    )
    result = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, cwd=ROOT, check=True
    )
    assert result.stderr.strip() == b""
