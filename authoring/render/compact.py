"""Draws a map small: one character for a space, one for its east edge, and no row between rows."""

from authoring.grid import Space, Terrain
from authoring.render.picture import Highlight, MapPicture
from authoring.render.terminal import LATER, TERRAIN, TONES, Canvas, door_strokes, mark_style

CELL_WIDTH = 2


class CompactCanvas:
    """The characters of a small map. A south wall between two spaces is drawn as an underline."""

    def __init__(self, picture: MapPicture) -> None:
        self.picture = picture
        self._full = Canvas(picture)

    def space(self, space: Space) -> tuple[str, str]:
        picture, (x, y) = self.picture, space
        terrain, marks = picture.drawn_board.terrain.get(space), picture.visible_marks(space)
        south, north = (space, (x, y + 1)), ((x, y - 1), space)
        door = picture.door_at.get(south)
        if marks and not (door and marks[-1].is_flat):
            text, style = marks[-1].initial, mark_style(marks[-1])
        elif door:
            lying, _, style = door_strokes(door)
            text = lying[1]
        elif terrain is Terrain.FLOOR:
            wide, style = self._full.space(space)
            text = wide[1]
        elif terrain:
            text, style = TERRAIN[terrain][0][0], TERRAIN[terrain][1]
        elif north in picture.open_ends or south in picture.open_ends:
            lying, style = self._full.edge(north if north in picture.open_ends else south)
            text = lying[1]
        else:
            return " ", ""
        is_inner = terrain and south[1] in picture.drawn_board.terrain
        if (is_inner and (south in picture.lines or south in picture.later_joints)) or (
            door and marks
        ):
            style += " underline"
        return text, style

    def east_edge(self, space: Space) -> tuple[str, str]:
        """Where it is free, it tells that the mark before it is not on the map yet."""
        text, style = self._full.edge((space, (space[0] + 1, space[1])))
        marks = self.picture.visible_marks(space)
        if text == " " and marks and marks[-1].is_later:
            return LATER, mark_style(marks[-1])
        return text, style


def compactly(highlight: Highlight, beneath: str) -> tuple[str, str]:
    """A highlight in two characters, for a space and its east edge. A longer text is shortened."""
    text = highlight.text.strip("[]() ")
    if len(text) > CELL_WIDTH:
        text = f"+{text[-1]}" if text[0].isdigit() and text[1].isdigit() else text[::2]
    elif not text:
        text = beneath + highlight.frame[1:]
    return text, TONES[highlight.tone]
