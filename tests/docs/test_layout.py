"""What docs/contributing.md says of the code is true."""

import ast
import re
from collections import Counter

from authoring.checks.policy import Options
from authoring.checks.rule import Rule
from authoring.checks.runner import Runner
from authoring.games import GAMES
from authoring.workspace.opening import open_pack
from tests.support import CASES, CONTENT, ROOT, write_pack

PAGE = (ROOT / "docs" / "contributing.md").read_text("utf-8")
SOURCES = [path for top in ("authoring", "tui") for path in (ROOT / top).rglob("*.py")]


def test_the_layout_table_names_every_folder_and_nothing_else():
    listed = set(
        re.findall(
            r"`((?:authoring|tui)[\w/.]*)`", PAGE.partition("## Layout")[2].partition("\n## ")[0]
        )
    )
    assert [name for name in listed if not (ROOT / name).exists()] == []
    folders = {path.parent.relative_to(ROOT).as_posix() for path in SOURCES}
    in_a_game = re.compile(r"authoring/games/\w+/(model|core|views|checks)")
    modules = {f"authoring/{path.name}" for path in (ROOT / "authoring").glob("[a-z]*.py")}
    assert {name for name in folders | modules if not in_a_game.fullmatch(name)} - listed <= {
        "authoring"
    }


def test_no_two_classes_have_one_name():
    trees = (ast.parse(path.read_text("utf-8")) for path in SOURCES)
    names = Counter(
        node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef)
    )
    assert [name for name, count in names.items() if count > 1] == []


def example_rule():
    module = {}
    exec(re.search(r"````python\n(.*?)````", PAGE, re.DOTALL)[1], module)
    (rule,) = (value for value in module.values() if isinstance(value, Rule))
    return rule


def found_by(rule, folder):
    pack = open_pack(folder)
    runner = Runner(pack, GAMES["doom-2016"], [rule], Options())
    return [f.line for file in pack.files for f in runner.check_file(file) if f.rule == rule.id]


def test_the_example_rule_finds_its_fault_and_nothing_in_sound_packs(tmp_path):
    mission = """\
        kind: mission
        id: m
        title: M
        tiles: [{tile: "08", at: [0, 0]}]
        teleporters: [{at: [0, 0], active: true}]
        tokens: [{token: objective, at: [0, 0]}]
        """
    rule = example_rule()
    assert found_by(rule, write_pack(tmp_path, {"m.yaml": mission})) == [6]
    for folder in (
        CONTENT / "cinder-deep",
        CASES / "doom-2016",
        ROOT / "tests/formats/1/doom-2016",
    ):
        assert found_by(rule, folder) == []
