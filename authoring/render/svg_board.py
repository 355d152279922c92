"""Terrain lines, walls and doors, in the line styles of the rulebook.

A wall is thick and black, blocking terrain solid red, impassable terrain dotted red and
difficult terrain dotted blue. Each terrain also has a texture, for black and white.
"""

from collections.abc import Iterable

from authoring.grid import Edge, Space, Terrain
from authoring.render.picture import DoorMark, Line, MapPicture
from authoring.render.svg import (
    INK,
    PAINTS,
    PAPER,
    PIPS,
    STEEL,
    UNIT,
    Frame,
    Paint,
    Pen,
    edges_path,
    outline,
    spaces_path,
    straight_runs,
)
from authoring.render.svg_emblems import draw_pips

WALL_WIDTH = 16
_HATCHING = "#9aa2ad"
_DOOR = Paint("#aab4c2", PAPER, INK)
_RED, _BLUE = PAINTS["red"].strong, PAINTS["blue"].strong


def draw_veil(pen: Pen, spaces: Iterable[Space]) -> None:
    """Makes the tiles that are laid later pale and hatched."""
    pen.fill(spaces_path(spaces), PAPER, fill_opacity=0.6)
    pen.stroke(spaces_path(spaces, "m0 50l50 50m50 0l-100-100m50 0l50 50"), _HATCHING, 1.6)


def draw_seams(pen: Pen, picture: MapPicture) -> None:
    """Draws the borders between tiles."""
    tiles = (patch.spaces for patch in picture.patches if not (patch.color or patch.is_later))
    pen.stroke(edges_path(edge for spaces in tiles for edge in outline(spaces)), STEEL, 4.5)


def draw_shadows(pen: Pen, picture: MapPicture) -> None:
    """Darkens the floor along the walls."""
    walls = edges_path(edge for edge, line in picture.lines.items() if line is Line.WALL)
    with pen.clipped(spaces_path(picture.board.terrain)):
        for width in (34, 52, 72):
            pen.stroke(walls, INK, width, stroke_opacity=0.07, stroke_linecap="round")


def draw_barriers(pen: Pen, picture: MapPicture, wall_width: float = WALL_WIDTH) -> None:
    def edges(line: Line) -> set[Edge]:
        return {edge for edge, kind in picture.lines.items() if kind is line}

    def around(terrain: Terrain) -> set[Edge]:
        return set(outline(picture.board.spaces_of(terrain)))

    walls = edges(Line.WALL)
    blocking = (edges(Line.BLOCKING) | around(Terrain.BLOCKING)) - walls
    impassable = (edges(Line.IMPASSABLE) | around(Terrain.IMPASSABLE)) - walls - blocking
    difficult = around(Terrain.DIFFICULT) - walls - blocking - impassable
    pen.stroke(edges_path(difficult | impassable), PAPER, 5)
    pen.stroke(edges_path(difficult), _BLUE, 7.5, stroke_dasharray="0 12.5", stroke_linecap="round")
    pen.stroke(edges_path(impassable), _RED, 13, stroke_dasharray="0 20", stroke_linecap="round")
    pen.stroke(edges_path(blocking), PAPER, 16)
    pen.stroke(edges_path(blocking), _RED, 11, stroke_linecap="square")
    dashes = {"stroke_dasharray": "30 20", "stroke_dashoffset": "15"}
    pen.stroke(edges_path(edges(Line.LATER)), STEEL, wall_width * 0.75, **dashes)
    pen.stroke(edges_path(picture.later_joints), INK, wall_width * 0.4, stroke_dasharray="10 10")
    doorways = (edge for door in picture.doors if door.is_open for edge in door.edges)
    solid = edges_path(walls.difference(doorways))
    # The light edge shows a wall on a dark picture.
    pen.stroke(solid, PAPER, wall_width + 4, stroke_linecap="square", stroke_opacity=0.55)
    pen.stroke(solid, INK, wall_width, stroke_linecap="square")


def draw_door(pen: Pen, door: DoorMark, wall_width: float = WALL_WIDTH) -> None:
    for (x, y), (to_x, to_y) in straight_runs(door.edges):
        line = Frame(x * UNIT, y * UNIT, (to_x - x) * UNIT, (to_y - y) * UNIT)
        if door.is_open:
            _draw_doorway(pen, line, wall_width)
        else:
            _draw_leaf(pen, line, door)


def _bar(line: Frame, start: float, length: float, thickness: float) -> Frame:
    """A rectangle along part of a horizontal or vertical line."""
    if line.width:
        return Frame(line.left + start, line.top - thickness / 2, length, thickness)
    return Frame(line.left - thickness / 2, line.top + start, thickness, length)


def _draw_doorway(pen: Pen, line: Frame, wall_width: float) -> None:
    length, jamb = line.width + line.height, 27
    for start in (0, length - jamb):
        pen.rectangle(_bar(line, start, jamb, wall_width), INK)
    for start in (jamb - wall_width * 0.6, length - jamb):
        pen.rectangle(_bar(line, start, wall_width * 0.6, wall_width * 2), INK)


def _draw_leaf(pen: Pen, line: Frame, door: DoorMark) -> None:
    length, paint = line.width + line.height, PAINTS[door.lock] if door.lock else _DOOR
    leaf = _bar(line, 4, length - 8, 30)
    if door.is_later:
        paint = Paint(paint.pale, PAPER, INK)
        pen.rectangle(leaf, paint.strong, rx=5, stroke=INK, stroke_width=5, stroke_dasharray="11 8")
    else:
        pen.rectangle(leaf, paint.strong, rx=5, stroke=INK, stroke_width=5)
        for start in (0, length - 16):
            pen.rectangle(_bar(line, start, 16, 38), INK, rx=3)
    if door.is_sealed:
        for start in range(24, int(length) - 30, 26):
            left, top, width, height = _bar(line, start + 3, 20, 22)
            pen.stroke(f"M{left} {top}l{width} {height}m0 {-height}l{-width} {height}", INK, 5)
    elif door.lock:
        draw_pips(
            pen, PIPS.get(door.lock, 4), line.centre, 7, paint.on_strong, upright=not line.width
        )
    else:
        pen.rectangle(_bar(line, length / 2 - 2.5, 5, 30), INK)


def draw_thresholds(pen: Pen, edges: Iterable[Edge], width: float) -> None:
    """Hazard stripes, for an exit or the place of a door."""
    stripes = edges_path(edges)
    pen.stroke(stripes, PAINTS["yellow"].strong, width)
    pen.stroke(stripes, STEEL, width, stroke_dasharray="10 10", stroke_dashoffset=5)
