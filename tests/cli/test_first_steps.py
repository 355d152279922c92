"""What a newcomer types: the help, and commands with nothing after them."""

import re

import pytest

from authoring.cli import main
from tests.support import doomkit


@pytest.fixture
def inside(tmp_path, monkeypatch):
    doomkit("new", tmp_path / "Pump Room")
    monkeypatch.chdir(tmp_path / "Pump Room")
    return tmp_path / "Pump Room"


def test_the_help_lists_each_command_once_and_the_first_steps_first():
    text = doomkit("--help").stdout
    listed = re.findall(r"^  ([a-z0-9]+)  ", text, re.M)
    assert sorted(listed) == main.list_commands(None)
    assert listed[:5] == ["edit", "new", "check", "playtest", "print"]
    assert text.index("Start here:") < text.index("  edit  ") < text.index("Try a mission:")
    assert "..." not in text.partition("Start here:")[2]


@pytest.mark.parametrize("command", ["show", "solve", "report"])
def test_a_command_takes_the_pack_that_it_is_run_in(inside, command):
    result = doomkit(command)
    assert (result.exit_code, result.output) == (0, doomkit(command, ".").output)


def test_outside_a_pack_it_says_what_to_do(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = doomkit("solve")
    assert result.exit_code == 2
    assert "this folder is not in a pack; name a pack's folder" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "name"),
    [
        ("print", "Pump Room.pdf"),
        ("print pack.yaml --for marines --part sheets", "Pump Room-sheets-marines.pdf"),
        ("export missions/first-mission.yaml", "first-mission.valkyrie"),
        ("export --mission first-mission --pixels-per-space 10", "first-mission.uvtt"),
    ],
)
def test_an_output_is_named_after_what_it_holds(inside, arguments, name):
    assert doomkit(*arguments.split()).stdout.startswith(f"Wrote {name}:")
    assert (inside / name).stat().st_size > 1000


def test_an_import_is_named_after_its_file_and_replaces_nothing(inside):
    doomkit("export", "--output", "pumps.valkyrie")
    assert doomkit("import", "pumps.valkyrie").exit_code == 0
    assert (inside / "pumps" / "pack.yaml").is_file()
    assert "has files already" in doomkit("import", "pumps.valkyrie").stderr


def test_box_says_why_it_does_not_take_a_bundled_pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "in a pack of your own" in doomkit("box", "doom-2004").stderr


def test_a_brief_playtest_is_the_end_of_the_whole_one(inside):
    options = "playtest", "--games", 1, "--marines", 1, "--jobs", 1
    title, summary = doomkit(*options, "--brief").stdout.split("\n", 1)
    whole = doomkit(*options).stdout
    assert (whole.startswith(title), whole.endswith(summary)) == (True, True)
    assert summary.lstrip().startswith("How often the marines win")
