"""The legend of a printed map. It lists only what the map has."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from authoring.board.board import Board
from authoring.grid import Edge, Terrain
from authoring.render.picture import DoorMark, Line, MapPicture, Patch
from authoring.render.svg import Drawing, Frame, Pen
from authoring.render.svg_board import draw_barriers, draw_door, draw_veil
from authoring.render.svg_captions import draw_zone, marines_sample
from authoring.render.svg_emblems import Emblem, draw_pile, emblem_drawing, is_pile
from authoring.render.svg_floors import draw_floor
from authoring.render.svg_plan import Plan
from authoring.render.svg_tags import tag_drawing

TERRAIN_NAMES = {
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
_ROUND_THE_SPACE = Frame(0, 0, 100, 100).grown(9)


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
    for terrain, name in TERRAIN_NAMES.items():
        if terrain in picture.board.terrain.values():
            yield _space_sample(terrain), word(name)
    for terrain, name in _EDGES.items():
        if terrain in picture.board.edge_terrain.values():
            yield _edge_sample(terrain), word(name)
    doors = {"Sealed door" if d.is_sealed else _DOORS[d.lock]: d for d in picture.doors}
    for name in (*_DOORS.values(), "Sealed door"):
        if door := doors.get(name):
            yield _door_sample(replace(door, is_later=False)), word(name)
    emblems = [each for _, emblem in plan.shown_pieces for each in emblem.explained_by or [emblem]]
    looks = dict.fromkeys((emblem, emblem.label) for emblem in emblems)
    # Emblems without icon or text only explain a color or shape, so they come last.
    for emblem, label in sorted(looks, key=lambda look: not (look[0].icon or look[0].text)):
        yield emblem_drawing(emblem), label
    if pile := next(filter(is_pile, plan.stacks.values()), None):
        pen, frame = Pen(), Frame(0, 0, 100, 100)
        draw_pile(pen, pile, frame)
        yield pen.drawing(frame), word("Portals on one space, the first on top")
    yield from _script_entries(plan, word)


def _script_entries(plan: Plan, word: Callable[[str], str]) -> Iterator[tuple[Drawing, str]]:
    picture = plan.picture
    if plan.zones:
        pen = Pen()
        draw_zone(pen, [(0, 0)])
        yield pen.drawing(_ROUND_THE_SPACE), word("Zone")
    if any(piece.emblem.is_later for piece in plan.shown_pieces):
        yield (
            emblem_drawing(Emblem("", "disc", "grey", is_pale=True, is_later=True)),
            word("Placed later"),
        )
    if any(piece.emblem.is_pale and not piece.emblem.is_later for piece in plan.shown_pieces):
        yield emblem_drawing(Emblem("", "disc", "grey", is_pale=True)), word("Comes with its tile")
    if any(door.is_later for door in picture.doors):
        yield _door_sample(DoorMark((), "", is_later=True)), word("Door placed later")
    if picture.later_spaces:
        pen, tile = Pen(), Patch(((0, 0),), "", is_later=True)
        draw_veil(pen, tile.spaces)
        draw_barriers(pen, MapPicture("", Board.of({(0, 0): Terrain.FLOOR}), (tile,)))
        yield pen.drawing(_ROUND_THE_SPACE), word("Later tile; wall until then")
    if marines := next((each.marines for each in plan.captions if each.marines), None):
        yield marines_sample(marines), word("Only with this many marines")


def _door_sample(door: DoorMark) -> Drawing:
    pen = Pen()
    draw_door(pen, replace(door, edges=(_SAMPLE_EDGE,)))
    return pen.drawing(_ROUND_THE_EDGE)


def _space_sample(terrain: Terrain) -> Drawing:
    around = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
    inner = {((x, y), other) for x, y in around for other in ((x + 1, y), (x, y + 1))}
    board = Board.of(dict.fromkeys(around, Terrain.FLOOR) | {(0, 0): terrain}, inner)
    return _sample(board, _ROUND_THE_SPACE)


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
