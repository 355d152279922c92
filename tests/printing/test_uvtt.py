import json
import struct
from base64 import b64decode
from math import pi

import pytest
from shapely import LineString, MultiLineString, box

from tests.editing.bench import MISSION, pack_in
from tests.support import CONTENT, doomkit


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
