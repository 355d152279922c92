"""Draws a map small: one character for a space, one for its east edge, and no row between rows."""

from authoring.grid import Edge, Space, Terrain, beside, edges_of
from authoring.render.picture import Highlight, Line, MapPicture
from authoring.render.terminal import (
    LATER,
    TERRAIN,
    TONES,
    WALL_JOINTS,
    Canvas,
    door_strokes,
    mark_style,
)

CELL_WIDTH = 2
_NORTH, _EAST, _SOUTH, _WEST = 1, 2, 4, 8


class CompactCanvas:
    """The characters of a small map.

    A wall that runs east is drawn in the empty row beside it. Between two spaces there is no such
    row, so it underlines the northern one.
    """

    def __init__(self, picture: MapPicture) -> None:
        self.picture = picture
        self._full = Canvas(picture)

    def space(self, space: Space) -> tuple[str, str]:
        picture = self.picture
        terrain, marks = picture.drawn_board.terrain.get(space), picture.visible_marks(space)
        door, under = picture.door_at.get(edges_of(space)[2]), self._line_under(space)
        if marks and not (door and marks[-1].is_flat):
            text, style = marks[-1].initial, mark_style(marks[-1])
        elif door:
            lying, _, style = door_strokes(door)
            return lying[1], style
        elif terrain is Terrain.FLOOR:
            wide, style = under or self._full.space(space)
            return ("_" if under else wide[1]), style
        elif terrain:
            text, style = TERRAIN[terrain][0][0], TERRAIN[terrain][1]
        elif edges := self._outer_edges(space):
            lying, style = self._full.edge(edges[0])
            return lying[1], style
        else:
            return " ", ""
        return text, style + " underline" * bool(under or (door and marks))

    def east_edge(self, space: Space) -> tuple[str, str]:
        """Where it is free, it tells that the mark before it is not on the map yet."""
        east = beside(space, "east")
        text, style = self._full.edge((space, east))
        marks = self.picture.visible_marks(space)
        if text == " " and marks and marks[-1].is_later:
            return LATER, mark_style(marks[-1])
        if text == " " and (under := self._line_under(space)) and self._line_under(east):
            return "_", under[1]
        if (space, east) not in self.picture.door_at and (joint := self._joint(space, east)):
            return joint, ""
        return text, style

    def _line_under(self, space: Space) -> tuple[str, str] | None:
        """The line between a space and the one south of it, if both are on the map."""
        picture, south = self.picture, edges_of(space)[2]
        is_line = south in picture.lines or south in picture.later_joints
        is_inner = is_line and all(at in picture.drawn_board.terrain for at in south)
        return self._full.edge(south) if is_inner and south not in picture.door_at else None

    def _outer_edges(self, space: Space) -> list[Edge]:
        """For a place off the map, its edges to the spaces north and south of it."""
        terrain = self.picture.drawn_board.terrain
        edges = () if space in terrain else edges_of(space)[::2]
        return [edge for edge in edges if not terrain.keys().isdisjoint(edge)]

    def _joint(self, west: Space, east: Space) -> str:
        """Where the outer walls of two neighbors meet. Empty if they have none."""

        def is_wall(edge: Edge) -> bool:
            return self.picture.lines.get(edge) in (Line.WALL, Line.LATER)

        walls = {at: list(filter(is_wall, self._outer_edges(at))) for at in (west, east)}
        arms = _WEST * bool(walls[west]) | _EAST * bool(walls[east])
        if not arms:
            return ""
        for arm, side, step in ((_NORTH, 0, -1), (_SOUTH, 2, 1)):
            # A wall that has moved into this row takes its corner along.
            has_moved = any(edges_of(at)[side] in walls[at] for at in walls)
            y = west[1] + step * has_moved
            arms |= arm * is_wall(((west[0], y), (east[0], y)))
        if arms == _WEST | _EAST:
            return self._full.edge(walls[west][0])[0][1]
        return WALL_JOINTS[arms]


def compactly(highlight: Highlight, beneath: str) -> tuple[str, str]:
    """A highlight in two characters, for a space and its east edge. A longer text is shortened."""
    text = highlight.text.strip("[]() ")
    if len(text) > CELL_WIDTH:
        text = f"+{text[-1]}" if text[0].isdigit() and text[1].isdigit() else text[::2]
    elif not text:
        text = beneath + highlight.frame[1:]
    return text, TONES[highlight.tone]
