"""The examples in docs/contributing.md work, when they are added to a copy of the code."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.support import CONTENT, ROOT

PAGE = (ROOT / "docs" / "contributing.md").read_text("utf-8")


def add_the_examples(top):
    """A diff changes a file, or adds to its end. A block that starts with a path is a new file."""
    for name, text in re.findall(r"^```diff\n--- (\S+)\n(.*?)^```$", PAGE, re.M | re.S):
        lines, before = text.splitlines(keepends=True), (top / name).read_text("utf-8")
        old, new = ("".join(line[1:] for line in lines if line[0] != other) for other in "+-")
        assert not old or before.count(old) == 1, name
        (top / name).write_text(before.replace(old, new) if old else before + new, "utf-8")
    for name, text in re.findall(r"^```\w+\n# (\w+/\S+)\n(.*?)^```$", PAGE, re.M | re.S):
        assert not (top / name).exists(), name
        (top / name).write_text(text, "utf-8")


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    """What `tryout.py` sees. It needs a process of its own, to import the changed code."""
    top = tmp_path_factory.mktemp("examples")
    shutil.copytree(ROOT / "authoring", top / "authoring")
    shutil.copytree(CONTENT, top / "content")
    add_the_examples(top)
    run = subprocess.run(
        [sys.executable, "-m", "tests.extending.tryout"],
        cwd=top,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (top, ROOT)))},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


def test_the_examples_are_whole(seen):
    assert seen["forgotten"] == []


def test_the_effect(seen):
    assert seen["active in the script"] == seen["active in play"] == [2, 1]
    assert seen["words"] == ["Deactivate “pad”.", "Deaktiviert „pad“."]
    assert seen["built in the editor"] == [{"deactivate": "teleporter-1"}]
    assert "carry out 'deactivate' as told" in seen["export"]


def test_the_verb_of_a_card(seen):
    assert seen["hand"] == 5


def test_the_bot(seen):
    assert seen["bots"] == ["random", "greedy", "hasty", "careful"]
    assert "hasty marines" in seen["playtest"]


def test_the_language(seen):
    assert "Skřet" in seen["czech card"]
    assert seen["czech label"] == "Rychlost"
    assert seen["czech words"] == ["dva", "dve"]
