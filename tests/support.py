"""What many tests need: little packs, the command line, and `# expect:` comments."""

import re
from pathlib import Path
from textwrap import dedent

from click.testing import CliRunner

from authoring.cli import main

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
CONTENT = ROOT / "content"


def header(game="doom-2016", id="test", **fields):
    extra = "".join(f"{name}: {value}\n" for name, value in fields.items())
    return f"kind: pack\nformat: 1\nid: {id}\ntitle: Test\ngame: {game}\n{extra}"


def write_pack(folder, files, game="doom-2016", **fields):
    """Writes the files (name to text or bytes), with a pack.yaml unless they have one."""
    for name, content in ({"pack.yaml": header(game, **fields)} | files).items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
    return folder


def doomkit(*arguments, env=None):
    """Runs the command in this process. An exception fails the test."""
    env = {"GITHUB_ACTIONS": None, "FORCE_COLOR": None} | (env or {})
    return CliRunner().invoke(main, list(map(str, arguments)), env=env, catch_exceptions=False)


def expected_findings(path):
    """The (line, severity, rule) of each `# expect: SEVERITY RULE` comment."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return sorted(
        (number, *found)
        for number, line in enumerate(lines, start=1)
        for found in re.findall(r"expect: (error|warning|note) ([\w-]+)", line)
    )
