"""Each pack in tests/cases gives exactly the findings that its comments expect.

To test a rule, drop a YAML file into one of these packs.
"""

import json
from functools import cache

import pytest

import authoring
from tests.support import CASES, doomkit, expected_findings

PACKS = sorted(path.parent for path in CASES.glob("*/pack.yaml"))
FILES = [(pack, file) for pack in PACKS for file in sorted(pack.rglob("*.yaml"))]
# Other notes count only in a file that expects one of that rule.
NOTES_THAT_ALWAYS_COUNT = {"spawn-no-room", "exposed-respawn"}
MAZES = [json.loads(line) for line in (CASES / "geometry/expected.jsonl").read_text().splitlines()]

check_pack = cache(authoring.check)


@pytest.mark.parametrize(("pack", "file"), FILES, ids=[f"{p.name}/{f.stem}" for p, f in FILES])
def test_file_gives_its_expected_findings(pack, file):
    expected = expected_findings(file)
    counting = NOTES_THAT_ALWAYS_COUNT | {rule for *_, rule in expected}
    for findings in (check_pack(pack), authoring.check(file)):
        found = [
            f for f in findings if f.file == file and (f.severity != "note" or f.rule in counting)
        ]
        assert sorted((f.line, f.severity, f.rule) for f in found) == expected


def answer(command, maze, *spaces):
    flags = [f"{flag}={x},{y}" for flag, (x, y) in zip(("--from", "--to"), spaces, strict=False)]
    result = doomkit(command, CASES / "geometry" / maze["file"], *flags, "--format", "json")
    return json.loads(result.stdout)


@pytest.mark.parametrize("maze", MAZES, ids=lambda maze: f"{maze['file']}-{maze['from']}")
def test_maze_gives_its_expected_sight_and_routes(maze):
    assert answer("sight", maze, maze["from"]) == {"from": maze["from"], "visible": maze["visible"]}
    for route in maze.get("routes", []):
        assert answer("route", maze, maze["from"], route["to"])["cost"] == route["cost"]
