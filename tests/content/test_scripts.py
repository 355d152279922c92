"""The bundled missions and objective cards have scripts with which the marines can win."""

import json

import pytest

import authoring
from authoring.workspace.opening import open_pack
from tests.support import CONTENT, ROOT, doomkit, write_pack

MISSIONS = [
    (folder.name, id, marines)
    for folder in sorted(file.parent for file in CONTENT.glob("*/pack.yaml"))
    for (kind, id), entry in open_pack(folder).own.items()
    if kind == "mission"
    for marines in entry.document.squads
]


def solve(path, *options):
    return json.loads(doomkit("solve", path, "--format", "json", *options).stdout)


def test_the_missions_of_both_games_are_found():
    assert {pack for pack, _, _ in MISSIONS} == {"cinder-deep", "dead-air"}


@pytest.mark.parametrize(("pack", "id", "marines"), MISSIONS)
def test_every_mission_is_winnable_with_each_number_of_marines(pack, id, marines):
    solution = solve(CONTENT / pack, "--mission", id, "--marines", marines)
    assert solution["winnable"]
    assert solution["steps"][-1]["triggers"]


@pytest.mark.parametrize("game", ["doom-2016", "doom-2004"])
def test_the_scripted_packs_that_other_tests_use_are_clean(game):
    assert authoring.check(ROOT / "tests/scripted" / game) == []


@pytest.mark.parametrize("tokens", range(1, 7))
def test_containment_protocol_takes_two_uses_of_each_token(tmp_path, tokens):
    spaces = [[9, 0], [8, 5], [1, 4], [3, 0], [9, 3], [9, 1]][:tokens]
    mission = f"""\
        kind: mission
        id: m
        title: M
        objective: containment-protocol
        tiles:
          - {{tile: "06", at: [0, 0]}}
          - {{tile: "15", at: [1, 4], rotate: 180}}
          - {{tile: "11", at: [4, 1]}}
          - {{tile: "07", at: [6, 0], rotate: 90}}
          - {{tile: "13", at: [7, 4], rotate: 180}}
        doors: [{{at: [5, 1], side: east}}]
        teleporters: [{{at: [0, 0], active: true}}]
        tokens: {json.dumps([{"token": "objective", "at": at} for at in spaces])}
        """
    path = write_pack(tmp_path, {"m.yaml": mission}) / "m.yaml"
    assert [finding.rule for finding in authoring.check(path)] == ["untraced-terrain"]
    fired = [id for step in solve(path)["steps"] for id in step["triggers"]]
    assert (fired.count("progress"), fired.count("contained")) == (2 * tokens, tokens)
    assert fired[-1] == "victory"
