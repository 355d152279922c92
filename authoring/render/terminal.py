"""Draws a map in characters: three for a space, one for an edge. It also reads without color."""

from collections.abc import Sequence
from functools import cached_property

from authoring.colors import Color
from authoring.findings import StyledLine
from authoring.grid import Box, Corner, Edge, Space, Terrain, edges_round
from authoring.render.picture import DoorMark, Highlight, Line, MapPicture, Mark, Overlay, Tone
from authoring.render.terminal_names import CELL_WIDTH as CELL_WIDTH
from authoring.render.terminal_names import Slot, tile_labels, written_names

LATER = "°"
"""The sign of all that is not on the map yet."""
LATER_FLOOR = (f" {LATER} ", "dim")
COLORS: dict[Color, str] = {
    "red": "red",
    "yellow": "yellow",
    "blue": "bright_blue",
    "green": "green",
    "purple": "magenta",
    "cyan": "cyan",
    "white": "default",
    "grey": "bright_black",
}
TONES = {
    Tone.FOCUS: "bold reverse",
    Tone.GOOD: "black on green",
    Tone.CAUTION: "black on yellow",
    Tone.BAD: "bold bright_white on red",
    Tone.INFO: "black on cyan",
}
TERRAIN = {
    Terrain.FLOOR: (" · ", "dim"),
    Terrain.DIFFICULT: ("~~~", "bright_blue"),
    Terrain.BLOCKING: ("###", "red"),
    Terrain.IMPASSABLE: ("x x", "red"),
}
# Horizontal, vertical, and the style.
LINES = {
    Line.WALL: ("━━━", "┃", ""),
    Line.BLOCKING: ("───", "│", "red"),
    Line.IMPASSABLE: ("╌╌╌", "╎", "red"),
    Line.LATER: ("┅┅┅", "┇", "dim"),
}
OPEN_END = (" ∙ ", "∙", "bold yellow")
LATER_JOINT = (" ∙ ", "∙", "dim")
_NAME_STYLE = "italic"
_LABEL_STYLE = "dim italic"
_NO_LINE = ("   ", " ", "")
# Indexed by the arms that are there: north 1, east 2, south 4, west 8.
WALL_JOINTS = " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋"
_THIN_JOINTS = "   └ │┌├ ┘─┴┐┤┬┼"
# The arms of a straight line, and the index of one of them.
_STRAIGHT_THROUGH = {1 | 4: 0, 2 | 8: 1}


def door_strokes(door: DoorMark) -> tuple[str, str, str]:
    if door.is_later:
        side = "╬" if door.is_sealed else door.lock[0].upper() if door.lock else "═"
        return f"{side}{LATER}{side}", LATER, COLORS[door.lock or "cyan"]
    if door.is_sealed:
        return "╬╬╬", "╬", "bold magenta"
    if door.lock:
        letter = door.lock[0].upper()
        return f"═{letter}═", letter, f"bold reverse {COLORS[door.lock]}"
    return "═══", "║", "bold cyan"


def mark_style(mark: Mark) -> str:
    weight = "italic " if mark.is_later else "" if mark.is_flat else "bold "
    return weight + COLORS[mark.color]


def highlighted(highlight: Highlight, beneath: str = " · ", initial: str = "·") -> tuple[str, str]:
    if highlight.text:
        return f"{highlight.text[:3]:^3}", TONES[highlight.tone]
    text = initial.join(highlight.frame) if highlight.frame else beneath
    return text, TONES[highlight.tone]


class Canvas:
    """The characters for each space, edge and corner of a picture."""

    def __init__(
        self, picture: MapPicture, overlay: Overlay | None = None, *, labels: Sequence[str] = ()
    ) -> None:
        """`labels` has what to write on each tile, in order."""
        self.picture = picture
        self.overlay = overlay or Overlay()
        self._tile_labels = labels

    def space(self, space: Space) -> tuple[str, str]:
        marks = self.picture.visible_marks(space)
        terrain = self.picture.drawn_board.terrain.get(space)
        if len(marks) > 1:
            initials = "".join(mark.initial for mark in reversed(marks))
            text, style = f"{initials[:3]:^3}", "bold underline"
        elif marks:
            text, style = marks[0].symbol, mark_style(marks[0])
            if marks[0].is_flat and terrain and terrain is not Terrain.FLOOR:
                text = text.replace(":", TERRAIN[terrain][0][0])  # a zone lets terrain show
        else:
            text, style = self._ground.get(space) or (TERRAIN[terrain] if terrain else ("   ", ""))
        if highlight := self.overlay.spaces.get(space):
            return highlighted(highlight, text, marks[-1].initial if marks else text[1])
        if len(marks) == 1 and terrain is Terrain.DIFFICULT:
            text = text.replace(" ", "~")
        return text, style

    def edge(self, edge: Edge) -> tuple[str, str]:
        (x, _), (other_x, y) = edge
        if self._names and x == other_x:
            slots = [(x * CELL_WIDTH + step, y) for step in (1, 2, 3)]
            if not self._names.keys().isdisjoint(slots):
                return "".join(self._names.get(slot, " ") for slot in slots), _NAME_STYLE
        if x != other_x and (letter := self._labels.get((other_x * CELL_WIDTH, y))):
            return letter, _LABEL_STYLE
        return self._bare_edge(edge)

    def corner(self, corner: Corner) -> tuple[str, str]:
        if self._names and (letter := self._names.get((corner[0] * CELL_WIDTH, corner[1]))):
            return letter, _NAME_STYLE
        return self._bare_corner(corner)

    @cached_property
    def _names(self) -> dict[Slot, str]:
        def is_blank(slot: Slot) -> bool:
            (x, step), y = divmod(slot[0], CELL_WIDTH), slot[1]
            glyph = self._bare_edge(((x, y - 1), (x, y))) if step else self._bare_corner((x, y))
            return glyph[0].isspace()

        return written_names(self.picture, is_blank)

    def _bare_edge(self, edge: Edge) -> tuple[str, str]:
        if door := self.picture.door_at.get(edge):
            lying, standing, style = door_strokes(door)
        elif line := self.picture.lines.get(edge):
            lying, standing, style = LINES[line]
        elif edge in self.picture.later_joints:
            lying, standing, style = LATER_JOINT
        else:
            lying, standing, style = OPEN_END if edge in self.picture.open_ends else _NO_LINE
        if edge in self.overlay.edges:
            style = TONES[self.overlay.edge_tone]
        return (lying if edge[0][0] == edge[1][0] else standing), style

    def _bare_corner(self, corner: Corner) -> tuple[str, str]:
        walls = later = thin = 0
        doors = []
        for arm, edge in enumerate(edges_round(corner)):
            if door := self.picture.door_at.get(edge):
                doors.append((door, arm))
            elif (line := self.picture.lines.get(edge)) is Line.WALL:
                walls |= 1 << arm
            elif line is Line.LATER:
                later |= 1 << arm
            elif line:
                thin |= 1 << arm
        if walls:
            return WALL_JOINTS[walls | later], ""
        if later:
            return {1 | 4: "┇", 2 | 8: "┅"}.get(later, WALL_JOINTS[later]), "dim"
        if len(doors) == 2 and doors[0][0] is doors[1][0]:
            door, arm = doors[0]
            return "╬" if door.is_sealed else "═" if arm % 2 else "║", door_strokes(door)[2]
        if thin in _STRAIGHT_THROUGH:
            edge = edges_round(corner)[_STRAIGHT_THROUGH[thin]]
            return self._bare_edge(edge)[0][0], "red"
        return _THIN_JOINTS[thin], "red" if thin else ""

    def rows(self, columns: Sequence[int], y: int) -> tuple[StyledLine, StyledLine]:
        """The line along the north edges of a row of spaces, and the line through them."""
        above: StyledLine = []
        through: StyledLine = []
        for x in columns:
            above += self.corner((x, y)), self.edge(((x, y - 1), (x, y)))
            through += self.edge(((x - 1, y), (x, y))), self.space((x, y))
        x = columns[-1] + 1
        above.append(self.corner((x, y)))
        through.append(self.edge(((x - 1, y), (x, y))))
        return above, through

    @cached_property
    def _labels(self) -> dict[Slot, str]:
        labelled = zip(self.picture.patches, self._tile_labels, strict=False)
        return tile_labels(self.picture, labelled, lambda edge: self._bare_edge(edge)[0].isspace())

    @cached_property
    def _ground(self) -> dict[Space, tuple[str, str]]:
        """What a room shows in place of bare floor, and where each tile shows its label."""
        picture, terrain = self.picture, self.picture.drawn_board.terrain
        ground = {at: LATER_FLOOR for at in picture.later_spaces if terrain[at] is Terrain.FLOOR}
        for patch in picture.patches:
            if patch.color:
                letter = f" {patch.color[0]} ", COLORS[patch.color]
                ground |= dict.fromkeys(patch.spaces, letter)
        for x, y in {(column // CELL_WIDTH, y) for column, y in self._labels}:
            letters = (self._labels.get((x * CELL_WIDTH + step, y), " ") for step in (1, 2, 3))
            ground[x, y] = "".join(letters), _LABEL_STYLE
        return ground


def draw(canvas: Canvas, columns: Sequence[int], rows: Sequence[int]) -> list[StyledLine]:
    """Some columns and rows of a map, with rulers."""
    margin = max(len(str(rows[0])), len(str(rows[-1]))) + 1
    # Numbers too long for one column each get two.
    every = 1 if max(len(str(columns[0])), len(str(columns[-1]))) < CELL_WIDTH else 2
    ruler = "".join(f"{f'{x:^3}':<{CELL_WIDTH * every}}" for x in columns[::every])
    lines: list[StyledLine] = [[(" " * (margin + 1) + ruler.rstrip(), "dim")]]
    for y in rows:
        above, through = canvas.rows(columns, y)
        lines.append([(" " * margin, ""), *above])
        lines.append([(f"{y:>{margin - 1}} ", "dim"), *through])
    lines.append([(" " * margin, ""), *canvas.rows(columns, rows[-1] + 1)[0]])
    return [merged(line) for line in lines]


def draw_whole(canvas: Canvas, width: int) -> list[StyledLine]:
    """The whole map, in strips if it is wider than `width`. Long empty stretches are left out."""
    spaces = [*canvas.picture.drawn_board.terrain, *canvas.picture.marks_at] or [(0, 0)]
    columns, rows = (_occupied([space[axis] for space in spaces]) for axis in (0, 1))
    margin = max(len(str(rows[0])), len(str(rows[-1]))) + 2
    per_strip = max((width - margin) // CELL_WIDTH, 4)
    lines: list[StyledLine] = []
    for first in range(0, len(columns), per_strip):
        if first:
            lines += [[], [("continued to the east:", "dim")]]
        lines += draw(canvas, columns[first : first + per_strip], rows)
    return lines


def sketch(
    picture: MapPicture, spaces: Sequence[Space], culprits: Sequence[Space]
) -> list[StyledLine]:
    """The map near a finding: >< marks its spaces, and {} marks the spaces that cause it."""
    marked = dict.fromkeys(culprits, Highlight(Tone.CAUTION, frame="{}"))
    marked |= dict.fromkeys(spaces, Highlight(Tone.BAD, frame="><"))
    window = Box.around(marked)
    if window.size[0] > 16 or window.size[1] > 10:
        window = Box.around((culprits or spaces)[:1])
    near, whole = window.grown(3, 1), picture.bounds
    left, right = max(near.left, whole.left), min(near.right, whole.right)
    top, bottom = max(near.top, whole.top), min(near.bottom, whole.bottom)
    columns = range(min(left, window.left), max(right, window.right) + 1)
    rows = range(min(top, window.top), max(bottom, window.bottom) + 1)
    if len(columns) > 24 or len(rows) > 14:
        return []
    return draw(Canvas(picture, Overlay(marked)), columns, rows)


def merged(line: StyledLine) -> StyledLine:
    """Joins neighboring pieces that have the same style."""
    pieces: StyledLine = []
    for text, style in line:
        if pieces and pieces[-1][1] == style:
            pieces[-1] = pieces[-1][0] + text, style
        else:
            pieces.append((text, style))
    return pieces


def _occupied(coordinates: list[int]) -> list[int]:
    used = set(coordinates)
    padded = {value + offset for value in used for offset in (-1, 0, 1)}
    low, high = min(used), max(used)
    return sorted(value for value in padded if low <= value <= high)
