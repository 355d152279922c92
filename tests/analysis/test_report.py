"""`doomkit report`, on maps small enough to count on."""

import json

import pytest

from authoring.analysis.report import design_report
from authoring.games import game_of
from authoring.workspace.opening import open_map, open_pack
from tests.maps import open_spaces
from tests.support import CONTENT, doomkit, write_pack

#   0 1 2 3 4 5 6 7 8 9 10
# 0 . . . . - - - . . . .
# 1 T . . . . . .|. x . .
# 2 . . . . . . .|. x P !
# 3 . . . . - - - . x . .
HALL = """
    kind: tile
    id: hall
    faces:
      A:
        grid: |
          ....---....
          ........x..
          ........x..
          ....---.x..
"""
DEMONS = """
    {kind: demon, id: walker, name: "[bold]Walker", figures: 9, speed: 4}
    ---
    {kind: demon, id: flier, name: Flier, figures: 9, speed: 4, flying: true}
    ---
    {kind: demon, id: big, name: Big, figures: 9, size: [2, 2]}
    ---
    {kind: demon, id: huge, name: Huge, figures: 9, size: [3, 3], speed: 1}
    ---
    kind: invasion
    id: wave
    name: Wave
    groups: [{tier: blue, demons: {walker: 1, flier: 1}}, {tier: red, demons: {big: 1, huge: 1}}]
"""
MISSION = """
    kind: mission
    id: test
    title: Test
    invasion: [wave]
    tiles: [{tile: hall, at: [0, 0]}]
    doors: [{at: [6, 1], side: east}]
    teleporters: [{at: [0, 1], active: true}]
    portals: [{at: [9, 2], tier: blue}, {at: [9, 2], tier: red}]
    tokens: [{token: chainsaw, at: [3, 3]}, {token: objective, at: [10, 2]}]
    figures: [{figure: walker, at: [10, 3]}, {figure: flier, at: [10, 2]}]
"""


def hall(folder, mission=MISSION):
    return write_pack(folder, {"hall.yaml": HALL, "demons.yaml": DEMONS, "test.yaml": mission})


def report(*arguments):
    result = doomkit("report", *arguments, "--format", "json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def picked(records, *keys):
    return [tuple(record[key] for key in keys) for record in records]


@pytest.fixture(scope="module")
def measured(tmp_path_factory):
    return report(hall(tmp_path_factory.mktemp("hall")))


def test_distances_pay_for_the_door_and_go_round_the_pit(measured):
    found = picked(measured["distances"], "kind", "cost", "sprints")
    assert found == [("objective", 11, 2), ("weapon", 3, 1)]


def test_the_door_is_the_only_way_to_the_objective(measured):
    (door,) = (point for point in measured["chokepoints"] if point["door"])
    assert (door["way_round"], door["cuts_off"], door["behind"]) == (None, 13, ["Objective token"])


def test_each_demon_comes_by_its_own_rules(measured):
    assert picked(measured["portals"], "figure", "tiers", "cost", "activations") == [
        ("walker", ["blue"], 9, 3),
        ("flier", ["blue"], 9, 3),
        ("big", ["red"], 8, None),  # lands across the pit, and has no speed
        ("huge", ["red"], None, None),  # wider than the corridor
    ]
    assert picked(measured["figures"], "figure", "cost") == [("walker", 11), ("flier", 10)]


def test_a_door_hides_the_respawn_point_until_it_is_opened(measured):
    found = picked(measured["respawn_sight"], "at", "sees", "sees_with_doors_open")
    assert found == [([9, 2], [], [[0, 1]])]


def test_the_longest_sightline_runs_through_the_open_door(measured):
    assert picked(measured["longest_sightline"], "range") == [(10,)]


def test_exposure_is_what_sight_says_with_the_door_and_figures_gone(measured, tmp_path):
    bare = "\n".join(row for row in MISSION.split("\n") if "doors" not in row and "fig" not in row)
    scene = open_map(hall(tmp_path, bare)).scene
    seen = [sighting.at for at in open_spaces(scene) for sighting in scene.sight_from(at)]
    counts = {tuple(space["at"]): space["seen_from"] for space in measured["exposure"]}
    assert counts == {at: seen.count(at) for at in open_spaces(scene)}


def test_demons_do_not_pass_a_locked_door(tmp_path):
    found = report(hall(tmp_path, MISSION.replace("side: east", "side: east, lock: red")))
    assert {record["cost"] for record in found["portals"] + found["figures"]} == {None}


def test_a_bare_draft_is_measured_as_far_as_it_can_be(tmp_path):
    pack = hall(tmp_path, "{kind: mission, id: a, title: A, tiles: [{tile: hall, at: [0, 0]}]}")
    found = report(pack)
    assert found["distances"] == found["portals"] == [] and len(found["exposure"]) == 35
    assert "no start to measure from" in doomkit("report", pack).stdout


def test_the_text_keeps_names_as_typed_and_promises_no_balance(tmp_path):
    text = doomkit("report", hall(tmp_path), env={"FORCE_COLOR": "1"}).stdout
    assert "[bold]Walker" in text and "do not predict balance" in text


def test_a_map_that_cannot_be_put_together_says_so(tmp_path):
    folder = hall(tmp_path, MISSION.replace("tile: hall", "tile: nothing"))
    pack = open_pack(folder)
    game = game_of(pack)
    (section,) = design_report(game.scene(pack.get(game.map_model, "test"), pack), pack).sections
    assert "cannot be put together" in section.note and not section.rows
    assert doomkit("report", folder).exit_code == 2


def test_a_map_past_the_limit_is_refused(tmp_path):
    field = json.dumps(
        {"kind": "tile", "id": "hall", "faces": {"A": {"grid": f"{'.' * 60}\n" * 60}}}
    )
    result = doomkit("report", write_pack(tmp_path, {"hall.yaml": field, "test.yaml": MISSION}))
    assert result.exit_code == 2 and "3,600 spaces" in result.stderr


SCENARIO = """
    kind: mission
    id: test
    title: Test
    tiles: [{tile: hall, at: [0, 0]}]
    starts: [[0, 1]]
    areas: [{id: near, at: [0, 0]}, {id: far, at: [10, 0]}]
    doors: [{at: [6, 1], side: east, lock: red}]
    goals: [{at: [10, 1]}]
    encounters: [{at: [1, 3], gives: [red-key]}]
    tokens: [{token: duct, at: [10, 3]}, {token: duct, at: [3, 0]}]
    figures: [{figure: trite, at: [9, 3]}, {figure: zombie, at: [9, 0]}]
"""


def test_doom_2004_has_locks_areas_and_ducts(tmp_path):
    files = {"hall.yaml": HALL.replace("x", "."), "test.yaml": SCENARIO}
    found = report(write_pack(tmp_path, files, "doom-2004"))
    assert picked(found["distances"], "kind", "cost", "sprints") == [
        ("goal", 12, 2),
        ("encounter", 2, 1),
    ]
    assert picked(found["locks"], "lock", "key_at", "cost") == [("red", [1, 3], 5)]
    assert picked(found["areas"], "id", "size", "cost", "invaders") == [
        ("near", 22, 0, 0),
        ("far", 16, 9, 2),
    ]
    assert picked(found["figures"], "figure", "cost", "activations") == [
        ("trite", 4, 1),
        ("zombie", None, None),
    ]


def test_adrenaline_sight_is_one_way():
    found = report(CONTENT / "adrenaline", "--arena", "small")
    squares = {tuple(square["at"]): square for square in found["squares"]}
    # The middle of the blue room has no door, but two red squares look in.
    assert picked([squares[1, 0]], "sees", "seen_from", "seen_blind") == [(2, 4, 2)]
    assert {tuple(space["at"]): space["seen_from"] for space in found["exposure"]} == {
        at: square["seen_from"] for at, square in squares.items()
    }
    assert picked(found["spawns"], "room", "nearest_spawn", "ammo_within_1")[0] == ("blue", 3, 2)
    assert [door["way_round"] for door in found["chokepoints"]] == [5] * 5


@pytest.mark.parametrize(
    "path", ["cinder-deep/missions/fire-drill.yaml", "dead-air", "overtime/arenas"]
)
def test_the_editor_gets_tables_of_text_and_a_heat_map(path):
    files = sorted((CONTENT / path).glob("*.yaml")) if path.endswith("arenas") else [CONTENT / path]
    opened = open_map(files[0])
    found = design_report(opened.scene, opened.pack)
    for section in found.sections:
        assert section.title and section.note
        assert all(len(row) == len(section.columns) for row in section.rows)
        assert all(isinstance(cell, str) for row in section.rows for cell in row)
    assert found.heat_map.spaces.keys() == found.exposure.seen_from.keys() != set()
