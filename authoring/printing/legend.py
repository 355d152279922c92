"""The legend of a printed map. It lists only what the map has."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from authoring.board.board import Board
from authoring.grid import Edge, Terrain
from authoring.render.picture import Line, MapPicture
from authoring.render.svg import Drawing, Frame, Pen
from authoring.render.svg_board import draw_barriers, draw_door, draw_floor
from authoring.render.svg_emblems import emblem_drawing
from authoring.render.svg_plan import Plan, tag_drawing

_TERRAIN = {
    Terrain.DIFFICULT: "Difficult terrain",
    Terrain.IMPASSABLE: "Impassable terrain",
    Terrain.BLOCKING: "Blocking terrain",
}
_EDGES = {Terrain.IMPASSABLE: "Impassable edge", Terrain.BLOCKING: "Blocking edge"}
_DOORS = {
    None: "Door",
    "blue": "Blue locked door",
    "yellow": "Yellow locked door",
    "red": "Red locked door",
}
_SAMPLE_EDGE: Edge = ((0, -1), (0, 0))
_ROUND_THE_EDGE = Frame(0, -50, 100, 100)


def door_name(lock: str | None) -> str:
    return _DOORS[lock]


def legend(plan: Plan, word: Callable[[str], str]) -> Iterator[tuple[Drawing, str]]:
    picture = plan.picture
    if tile := next((tag for tag in plan.tags if tag.turn is not None), None):
        sample = replace(tile, text="01A", turn=0)
        yield tag_drawing(sample), word("Tile and face; the arrow points to its top")
    if badge := next((tag for tag in plan.tags if tag.is_badge), None):
        yield tag_drawing(badge), word("Area")
    if Line.WALL in picture.lines.values():
        yield _edge_sample(None), word("Wall")
    for terrain, name in _TERRAIN.items():
        if terrain in picture.board.terrain.values():
            yield _space_sample(terrain), word(name)
    for terrain, name in _EDGES.items():
        if terrain in picture.board.edge_terrain.values():
            yield _edge_sample(terrain), word(name)
    for lock, name in _DOORS.items():
        if door := next((door for door in picture.doors if door.lock == lock), None):
            pen = Pen()
            draw_door(pen, replace(door, edges=(_SAMPLE_EDGE,)))
            yield pen.drawing(_ROUND_THE_EDGE), word(name)
    emblems = [each for _, emblem in plan.shown_pieces for each in emblem.explained_by or [emblem]]
    looks = dict.fromkeys((emblem, emblem.label) for emblem in emblems)
    # Emblems without icon or text only explain a color or shape, so they come last.
    for emblem, label in sorted(looks, key=lambda look: not (look[0].icon or look[0].text)):
        yield emblem_drawing(emblem), label


def _space_sample(terrain: Terrain) -> Drawing:
    around = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
    inner = {((x, y), other) for x, y in around for other in ((x + 1, y), (x, y + 1))}
    board = Board.of(dict.fromkeys(around, Terrain.FLOOR) | {(0, 0): terrain}, inner)
    return _sample(board, Frame(0, 0, 100, 100).grown(9))


def _edge_sample(terrain: Terrain | None) -> Drawing:
    """A sample of an edge with this terrain, or of a wall for None."""
    spaces = dict.fromkeys(_SAMPLE_EDGE, Terrain.FLOOR)
    edges = {_SAMPLE_EDGE: terrain} if terrain else {}
    return _sample(Board.of(spaces, set(edges), edges), Frame(12, -38, 76, 76))


def _sample(board: Board, frame: Frame) -> Drawing:
    pen, picture = Pen(), MapPicture("", board)
    draw_floor(pen, picture)
    draw_barriers(pen, picture)
    return pen.drawing(frame)
