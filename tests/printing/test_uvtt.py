import json
import struct
from base64 import b64decode
from math import pi

import pytest
from hypothesis import given
from hypothesis import strategies as st
from shapely import LineString, MultiLineString, Polygon, box, union_all

from authoring.grid import ends_of, rectangle
from authoring.printing.uvtt import polygons
from authoring.workspace.opening import open_map
from tests.editing.bench import MISSION, pack_in
from tests.support import CASES, CONTENT, doomkit, write_pack


def exported(path, folder, *options):
    result = doomkit("export", path, "--output", folder / "map.uvtt", *options)
    assert result.exit_code == 0, result.output
    return json.loads((folder / "map.uvtt").read_text())


def points(line):
    return [(point["x"], point["y"]) for point in line]


def test_walls_have_a_gap_where_the_door_is(tmp_path):
    pack = pack_in(tmp_path, MISSION + "doors: [{at: [3, 0], side: east}]\n")
    vtt = exported(pack, tmp_path, "--pixels-per-space", 20)
    assert (vtt["format"], vtt["lights"]) == (0.3, [])
    assert vtt["resolution"] == {
        "map_origin": {"x": 0, "y": 0},
        "map_size": {"x": 8, "y": 4},
        "pixels_per_grid": 20,
    }
    assert vtt["portals"] == [
        {
            "position": {"x": 4, "y": 2},
            "bounds": [{"x": 4, "y": 1}, {"x": 4, "y": 3}],
            "rotation": pi / 2,
            "closed": True,
            "freestanding": False,
        }
    ]
    outlines = box(0, 1, 4, 4).boundary | box(4, 0, 8, 3).boundary
    walls = MultiLineString(list(map(points, vtt["line_of_sight"])))
    assert walls.equals(outlines - LineString([(4, 1), (4, 3)]))


@pytest.mark.parametrize(
    "path",
    [
        "cinder-deep/missions/slag-tide.yaml",
        "dead-air/missions/dead-air.yaml",
        "overtime/arenas/carousel.yaml",
    ],
)
def test_the_image_fits_the_grid_in_every_game(tmp_path, path):
    vtt = exported(CONTENT / path, tmp_path, "--pixels-per-space", 30)
    image, size = b64decode(vtt["image"], validate=True), vtt["resolution"]["map_size"]
    assert image.startswith(b"\x89PNG")
    assert struct.unpack(">II", image[16:24]) == (30 * size["x"], 30 * size["y"])


def test_an_open_doorway_is_only_a_gap_in_the_wall(tmp_path):
    arena = CONTENT / "overtime/arenas/carousel.yaml"
    vtt = exported(arena, tmp_path, "--pixels-per-space", 10)
    assert vtt["portals"] == []
    walls = MultiLineString(list(map(points, vtt["line_of_sight"])))
    picture = open_map(arena, None).scene.picture
    assert picture.bounds[:2] == (0, 0)
    assert picture.door_at
    assert not any(walls.covers(LineString(ends_of(edge))) for edge in picture.door_at)


def test_an_obstacle_is_one_closed_polygon(tmp_path):
    mission = """\
        kind: mission
        id: m
        title: M
        tiles: [{tile: bay, at: [10, 20]}]
        tokens: [{token: obstacle-3, at: [10, 20]}, {token: obstacle-1, at: [13, 23]}]
        """
    files = {"m.yaml": mission, "t.yaml": (CASES / "doom-2004/tiles.yaml").read_text()}
    vtt = exported(write_pack(tmp_path / "pack", files, "doom-2004"), tmp_path)
    assert list(map(points, vtt["objects_line_of_sight"])) == [
        [(0, 0), (0, 1), (3, 1), (3, 0), (0, 0)],
        [(3, 3), (3, 4), (4, 4), (4, 3), (3, 3)],
    ]


@pytest.mark.parametrize(
    ("drawing", "corners"),
    [
        ("...", []),
        ("#. ##", [6]),
        ("#. .#", [4, 4]),
        ("### #.# ###", [4, 8]),
        ("##. #.# ###", [4, 8]),
    ],
)
def test_obstacles_that_share_an_edge_are_joined_and_a_ring_is_cut_open(drawing, corners):
    rows = enumerate(drawing.split())
    spaces = [(x, y) for y, row in rows for x, mark in enumerate(row) if mark == "#"]
    assert [len(line) - 1 for line in polygons(spaces)] == corners


@given(st.sets(st.tuples(st.integers(0, 6), st.integers(0, 6)), max_size=20), st.booleans())
def test_filling_the_polygons_covers_exactly_the_obstacles(spaces, are_holes):
    if are_holes:
        spaces = set(rectangle((0, 0), (7, 7))) - spaces
    lines = polygons(spaces)
    shapes = list(map(Polygon, lines))
    assert all(line[0] == line[-1] for line in lines)
    assert all(shape.is_valid for shape in shapes)
    assert sum(shape.area for shape in shapes) == len(spaces)
    assert all(union_all(shapes).covers(box(x, y, x + 1, y + 1)) for x, y in spaces)
