"""A map as Universal VTT 0.3, the format that virtual tabletops such as Foundry import."""

import json
from base64 import b64encode
from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import pi

import shapely

from authoring.errors import DoomkitError
from authoring.grid import Corner, Edge, Space, Terrain
from authoring.model.document import MapDocument
from authoring.printing.printer import Printer
from authoring.printing.typesetter import Typesetter
from authoring.render.picture import Line
from authoring.render.svg import Segment, outline, straight_runs
from authoring.render.svg_plan import draw_playing_surface

USUAL_PIXELS = 100
LONGEST_SIDE = 8192
"""In pixels: the largest texture that most graphics cards take."""

_BACKDROP = "#23262b"


def universal_vtt(
    printer: Printer, document: MapDocument, pixels: int | None = None, *, with_pieces: bool = False
) -> bytes:
    """Points are shifted so that the image starts at 0,0: not every importer reads an origin."""
    plan = printer.plan(document)
    picture = plan.picture
    box, board = picture.bounds, picture.board
    most = LONGEST_SIDE // max(box.size)
    pixels = pixels or min(USUAL_PIXELS, most)
    if pixels > most:
        raise DoomkitError(
            f"the image would be more than {LONGEST_SIDE} pixels a side; this map allows at most "
            f"{most} pixels a space"
        )

    def point(x: float, y: float) -> dict[str, float]:
        return {"x": x - box.left, "y": y - box.top}

    def lines(edges: Iterable[Edge]) -> list[list[dict[str, float]]]:
        return [[point(*start), point(*end)] for start, end in straight_runs(edges)]

    def portal(segment: Segment) -> dict[str, object]:
        (x, y), (to_x, to_y) = segment
        return {
            "position": point((x + to_x) / 2, (y + to_y) / 2),
            "bounds": [point(x, y), point(to_x, to_y)],
            "rotation": 0.0 if y == to_y else pi / 2,
            "closed": True,
            "freestanding": False,
        }

    walls = {edge for edge, line in picture.lines.items() if line is not Line.IMPASSABLE}
    walls |= picture.open_ends | set(outline(board.spaces_of(Terrain.BLOCKING)))
    pieces = tuple(piece for piece in plan.pieces if with_pieces or piece.emblem.is_scenery)
    surface = draw_playing_surface(replace(plan, pieces=pieces, tags=()), _BACKDROP)
    image = printer.pack.derived(Typesetter).surface(surface, box.size, pixels, printer.lang)
    export = {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": box.size[0], "y": box.size[1]},
            "pixels_per_grid": pixels,
        },
        "line_of_sight": lines(walls - picture.door_at.keys()),
        "objects_line_of_sight": [
            [point(*corner) for corner in polygon]
            for polygon in polygons(printer.sight_blockers(document))
        ],
        "portals": [
            portal(segment)
            for door in picture.doors
            if not door.is_open  # Foundry would make a window of it, which stops movement
            if any(at in board.terrain for edge in door.edges for at in edge)
            for segment in straight_runs(door.edges)
        ],
        "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
        "lights": [],
        "image": b64encode(image).decode("ascii"),
    }
    return (json.dumps(export) + "\n").encode("ascii")


def polygons(spaces: Iterable[Space]) -> list[list[Corner]]:
    """A closed line around each group of spaces that share edges. MapTool fills each such line."""
    shape = shapely.union_all([shapely.box(x, y, x + 1, y + 1) for x, y in spaces])
    rings = (part.normalize().simplify(0).boundary for part in _without_holes(shape))
    return sorted([(round(x), round(y)) for x, y in ring.coords] for ring in rings)


def _without_holes(shape: shapely.Geometry) -> Iterator[shapely.Polygon]:
    """The format has no holes, so a ring is cut in two along the top of its hole."""
    for part in shapely.get_parts(shape):
        if not isinstance(part, shapely.Polygon):
            continue  # a line that is left where a cut runs along an edge
        if tops := sorted(hole.bounds[1] for hole in part.interiors):
            (left, top, right, bottom), cut = part.bounds, tops[len(tops) // 2]
            yield from _without_holes(part & shapely.box(left, top, right, cut))
            yield from _without_holes(part & shapely.box(left, cut, right, bottom))
        else:
            yield part
