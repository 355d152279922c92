"""A whole map as a drawing: a plan for a mission sheet, or a floor to play on."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil, dist, sqrt
from typing import NamedTuple

from authoring.board.board import Board
from authoring.grid import Box, Space, Terrain, reading_order
from authoring.render.picture import MapPicture
from authoring.render.svg import (
    INK,
    PAPER,
    STEEL,
    UNIT,
    Drawing,
    Frame,
    Label,
    Pen,
    Point,
    spaces_path,
)
from authoring.render.svg_board import (
    WALL_WIDTH,
    draw_barriers,
    draw_door,
    draw_floor,
    draw_seams,
    draw_thresholds,
    draw_veil,
    outline,
)
from authoring.render.svg_captions import (
    TEXT_WEIGHT,
    Caption,
    door_frame,
    draw_captions,
    draw_zone,
    spaces_under,
)
from authoring.render.svg_emblems import Emblem, draw_emblem

_TAG_SIZE = 34
_LETTER_WIDTH = 0.49  # of the type size; the typesetter shrinks a label that needs more
_ARROW_ROOM = 24
_SMALL_ZONE = 8  # spaces; a tile's name keeps off it, to leave room for the zone's


class Placed(NamedTuple):
    spaces: tuple[Space, ...]
    emblem: Emblem


@dataclass(frozen=True)
class Tag:
    """A name written on a free part of a tile, a room or an area."""

    spaces: tuple[Space, ...]
    text: str
    turn: int | None = None
    """How far a tile is turned. An arrow then points to its top."""
    is_badge: bool = False
    """A number in a disc, near the middle."""


@dataclass(frozen=True, eq=False)
class Plan:
    """A map with the emblems and name tags to print on it."""

    picture: MapPicture
    pieces: tuple[Placed, ...] = ()
    tags: tuple[Tag, ...] = ()
    zoom: float = 1
    """How many ordinary spaces wide one of its spaces is, where several figures share one."""
    zones: tuple[tuple[Space, ...], ...] = ()
    captions: tuple[Caption, ...] = ()

    def within(self, spaces: Collection[Space]) -> "Plan":
        """The part of the plan on these spaces. Ways to the rest of the map become open ends."""
        old = self.picture
        kept = set(spaces) & old.board.terrain.keys()
        board = Board.of(
            {space: kind for space, kind in old.board.terrain.items() if space in kept},
            {edge for edge in old.board.unwalled if kept.issuperset(edge)},
            {edge: kind for edge, kind in old.board.edge_terrain.items() if kept.issuperset(edge)},
        )
        leaving = {edge for edge in old.board.unwalled if len(kept.intersection(edge)) == 1}

        def inside(some: tuple[Space, ...]) -> tuple[Space, ...]:
            return tuple(filter(kept.__contains__, some))

        patches = (replace(p, spaces=part) for p in old.patches if (part := inside(p.spaces)))
        doors = (door for door in old.doors if any(map(inside, door.edges)))
        open_ends = frozenset(leaving.union(filter(inside, old.open_ends)))
        picture = MapPicture(old.title, board, tuple(patches), tuple(doors), open_ends=open_ends)
        pieces = tuple(piece for piece in self.pieces if kept.issuperset(piece.spaces))
        tags = tuple(replace(tag, spaces=part) for tag in self.tags if (part := inside(tag.spaces)))
        zones = tuple(filter(None, map(inside, self.zones)))
        captions = (replace(c, spaces=part) for c in self.captions if (part := inside(c.spaces)))
        return Plan(picture, pieces, tags, self.zoom, zones, tuple(captions))

    @cached_property
    def shown_pieces(self) -> list[Placed]:
        """The pieces on or near the map. A piece far away would make the drawn map tiny."""
        near = self.picture.bounds.grown(2, 2)
        return [piece for piece in self.pieces if near.holds(piece.spaces[0])]

    @cached_property
    def laid_tags(self) -> list[tuple[Tag, tuple[Space, ...], str]]:
        """Each tag, its spaces and its text. A text that does not fit is replaced by a number."""
        terrain = self.picture.board.terrain
        busy = {space for piece in self.pieces for space in piece.spaces if self.zoom == 1}
        busy |= {space for space, kind in terrain.items() if kind is not Terrain.FLOOR}
        busy |= {space for zone in self.zones if len(zone) <= _SMALL_ZONE for space in zone}
        numbers: dict[str, str] = {}
        laid = []
        for tag in self.tags:
            free = set(tag.spaces) - busy
            needed = ceil(_tag_length(tag.text, tag) / self.zoom / UNIT * 0.92)
            run, text = next(_free_runs(free, needed), ()), tag.text
            if tag.is_badge:
                run = (_nearest_the_middle(free or set(tag.spaces), tag.spaces),)
            elif not run:
                # Beside the tile rather than over a piece.
                border = {at for edge in outline(tag.spaces) for at in edge}
                outside = border - terrain.keys() - busy
                run = (min(free or outside or tag.spaces, key=reading_order),)
                if needed > 1:
                    text = numbers.setdefault(text, f"#{len(numbers) + 1}")
            busy.update(run)
            laid.append((tag, run, text))
        return laid


def draw_plan(plan: Plan, tints: Mapping[Space, str] | None = None) -> Drawing:
    """Draws the map with its pieces and tags, and the coordinates along its sides.

    `tints` are colors for the floor of some spaces.
    """
    pen, picture = Pen(), plan.picture
    draw_floor(pen, picture)
    draw_veil(pen, picture.later_spaces)
    for space, color in sorted((tints or {}).items()):
        pen.rectangle(Frame.of(Box.around([space])).grown(-1), color)
    for zone in plan.zones:
        draw_zone(pen, [space for space in zone if space in picture.board.terrain])
    draw_seams(pen, picture)
    _draw_walls(pen, plan, WALL_WIDTH / plan.zoom)
    _draw_pieces(pen, plan.shown_pieces, plan.zoom)
    drawn = [*picture.board.terrain, *(at for piece in plan.shown_pieces for at in piece.spaces)]
    taken = [(Frame.of(Box.around(piece.spaces)).grown(-8), 1) for piece in plan.shown_pieces]
    taken += [(door_frame(door.edges), 1) for door in picture.doors]
    for tag, run, text in plan.laid_tags:
        taken.append((_draw_tag(pen, tag, run, text, plan.zoom), TEXT_WEIGHT))
        drawn += run
    near = picture.bounds.grown(2, 2)
    captions = (each for each in plan.captions if near.holds(each.spaces[0]))
    for frame in draw_captions(pen, captions, taken, Frame.of(picture.bounds)):
        drawn += spaces_under(frame.grown(-12))
    box = Box.around(drawn)
    return pen.drawing(_draw_rulers(pen, box, plan.zoom))


def draw_playing_surface(plan: Plan, backdrop: str = PAPER) -> Drawing:
    """Draws the map at full size, with no margin. Doors are left out, since they are tokens."""
    pen, picture = Pen(), plan.picture
    frame = Frame.of(picture.bounds)
    pen.rectangle(frame, backdrop)
    draw_floor(pen, picture, plated=True)
    doorways = tuple(door for door in picture.doors if door.is_open)
    sills = picture.open_ends | {e for e, door in picture.door_at.items() if not door.is_open}
    draw_thresholds(pen, sills, 16)
    _draw_walls(pen, replace(plan, picture=replace(picture, doors=doorways)), 22 / plan.zoom)
    # A wall lies half outside its tile, where the next tile or the scissors will be.
    pen.fill(spaces_path(set(picture.bounds.spaces()) - picture.board.terrain.keys()), backdrop)
    _draw_pieces(pen, plan.shown_pieces, plan.zoom)
    for tag in plan.tags:
        x, y = min(tag.spaces, key=lambda at: (picture.board.terrain[at] != "floor", at[::-1]))
        size = 13 / plan.zoom
        pen.labels.append(Label(tag.text, x * UNIT + 50, y * UNIT + 2.4 * size, size, 72, STEEL))
    return pen.drawing(frame)


def tag_drawing(tag: Tag) -> Drawing:
    """A tag by itself, for a legend."""
    pen = Pen()
    _draw_tag(pen, tag, ((0, 0),), tag.text, 1)
    return pen.drawing(Frame(0, 0 if tag.is_badge else -18, UNIT, UNIT))


def _draw_walls(pen: Pen, plan: Plan, width: float) -> None:
    draw_barriers(pen, plan.picture, width)
    for door in plan.picture.doors:
        draw_door(pen, door, width)


def _draw_pieces(pen: Pen, pieces: list[Placed], zoom: float) -> None:
    stacks: dict[Space, list[Emblem]] = defaultdict(list)
    for spaces, emblem in pieces:
        if len(spaces) > 1 or emblem.terrain:
            draw_emblem(pen, emblem, Frame.of(Box.around(spaces)))
        else:
            stacks[spaces[0]].append(emblem)
    covered = {space for spaces, _ in pieces if len(spaces) > 1 for space in spaces}
    for (x, y), stack in stacks.items():
        for emblem, cell in zip(stack, _cells(len(stack), (x, y) in covered, zoom), strict=False):
            frame = cell._replace(left=cell.left + x * UNIT, top=cell.top + y * UNIT)
            draw_emblem(pen, emblem, frame)


def _cells(count: int, is_covered: bool, zoom: float) -> list[Frame]:
    """Where the pieces that share a space go."""
    if count == 1 and not is_covered:
        return [Frame(0, 0, UNIT, UNIT).grown(-UNIT * (1 - 1 / zoom) / 2)]
    if count <= 2:
        return [Frame(0, 0, 62, 62), Frame(38, 38, 62, 62)]
    across = ceil(sqrt(count))
    side = UNIT / across
    return [Frame(at % across * side, at // across * side, side, side) for at in range(count)]


def _free_runs(free: set[Space], length: int) -> Iterator[tuple[Space, ...]]:
    """Each straight run of free spaces with this length, the horizontal ones first."""
    for dx, dy in ((1, 0), (0, 1)):
        for x, y in sorted(free, key=reading_order):
            run = tuple((x + step * dx, y + step * dy) for step in range(length))
            if free.issuperset(run):
                yield run


def _nearest_the_middle(choices: set[Space], spaces: tuple[Space, ...]) -> Space:
    middle = [sum(values) / len(spaces) for values in zip(*spaces, strict=True)]
    return min(sorted(choices), key=lambda space: dist(space, middle))


def _tag_length(text: str, tag: Tag) -> float:
    return len(text) * _TAG_SIZE * _LETTER_WIDTH + 16 + _ARROW_ROOM * (tag.turn is not None)


def _draw_tag(pen: Pen, tag: Tag, run: tuple[Space, ...], text: str, zoom: float) -> Frame:
    if tag.is_badge:
        centre = Frame.of(Box.around(run)).centre
        pen.disc(centre, 40, PAPER, stroke=INK, stroke_width=9)
        pen.labels.append(Label(text, *centre, 66, 56))
        return Frame(*centre, 0, 0).grown(44)
    is_upright = run[0][0] == run[-1][0] and len(run) > 1
    inset, thickness = 11 / zoom, 42 / zoom
    length = min(_tag_length(text, tag) / zoom, len(run) * UNIT - 2 * inset)
    left, top = run[0][0] * UNIT + inset, run[0][1] * UNIT + inset

    def point(distance: float) -> Point:
        if is_upright:
            return left + thickness / 2, top + distance
        return left + distance, top + thickness / 2

    size = (thickness, length) if is_upright else (length, thickness)
    pen.rectangle(Frame(left, top, *size), PAPER, rx=7 / zoom, stroke=STEEL, stroke_width=2 / zoom)
    if tag.turn is not None:
        length -= _ARROW_ROOM - 4
        x, y = point(length + 7)
        pen.fill(
            "M0-10l8 11h-5v8h-6v-8h-5z", STEEL, transform=f"translate({x} {y}) rotate({tag.turn})"
        )
    room = length - 8 / zoom
    pen.labels.append(Label(text, *point(length / 2), _TAG_SIZE / zoom, room, turn=90 * is_upright))
    return Frame(left, top, *size)


def _draw_rulers(pen: Pen, box: Box, zoom: float) -> Frame:
    """Draws the coordinates, and returns a frame that includes them."""
    frame, step = Frame.of(box), ceil(max(box.size) / 45)
    size = 36 * step / zoom
    gap = 1.3 * size
    left, top = frame.left - gap, frame.top - gap
    for x in range(box.left, box.right + 1):
        if x % step == 0:
            pen.labels.append(Label(str(x), x * UNIT + 50, top, size, 90 * step, STEEL, bold=False))
    for y in range(box.top, box.bottom + 1):
        if y % step == 0:
            pen.labels.append(
                Label(str(y), left, y * UNIT + 50, size, 1.8 * size, STEEL, bold=False)
            )
    before, after = gap + size, 22 / zoom
    extra = before + after
    return Frame(frame.left - before, frame.top - before, frame.width + extra, frame.height + extra)
