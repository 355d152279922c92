"""A whole map as a drawing: a plan for a mission sheet, or a floor to play on."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil, sqrt
from typing import NamedTuple

from authoring.board.board import Board
from authoring.grid import Box, Space, Terrain
from authoring.render.picture import MapPicture
from authoring.render.svg import (
    INK,
    LETTERING,
    PAPER,
    STEEL,
    UNIT,
    Drawing,
    Frame,
    Label,
    Pen,
    edges_path,
    outline,
    spaces_path,
)
from authoring.render.svg_board import (
    WALL_WIDTH,
    draw_barriers,
    draw_door,
    draw_seams,
    draw_shadows,
    draw_thresholds,
    draw_veil,
)
from authoring.render.svg_captions import (
    TEXT_WEIGHT,
    Caption,
    door_frame,
    draw_captions,
    draw_zone,
    spaces_under,
)
from authoring.render.svg_emblems import Emblem, draw_emblem, draw_pile, is_pile
from authoring.render.svg_floors import TileFloor, draw_floor
from authoring.render.svg_tags import LaidTag, Tag, draw_tag, laid_tags

_SMALL_ZONE = 8  # spaces; a tile's name keeps off it, to leave room for the zone's
_LARGEST_LETTERING = 53


class Placed(NamedTuple):
    spaces: tuple[Space, ...]
    emblem: Emblem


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
    floors: tuple[TileFloor, ...] = ()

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
        floors = (replace(f, spaces=part) for f in self.floors if (part := inside(f.spaces)))
        return Plan(picture, pieces, tags, self.zoom, zones, tuple(captions), tuple(floors))

    @cached_property
    def shown_pieces(self) -> list[Placed]:
        """The pieces on or near the map. A piece far away would make the drawn map tiny."""
        near = self.picture.bounds.grown(2, 2)
        return [piece for piece in self.pieces if near.holds(piece.spaces[0])]

    @cached_property
    def stacks(self) -> dict[Space, list[Emblem]]:
        """The pieces of one space each, by their space."""
        stacks: dict[Space, list[Emblem]] = defaultdict(list)
        for spaces, emblem in self.shown_pieces:
            if len(spaces) == 1 and not emblem.terrain:
                stacks[spaces[0]].append(emblem)
        return stacks

    @property
    def lettering(self) -> float:
        """The size of its names. A large map is printed small, so its names are drawn larger."""
        spaces_across = (max(self.picture.bounds.size) + 2) * self.zoom
        return min(max(2.3 * spaces_across, LETTERING), _LARGEST_LETTERING) / self.zoom

    @cached_property
    def laid_tags(self) -> list[LaidTag]:
        terrain = self.picture.board.terrain
        busy = {space for piece in self.pieces for space in piece.spaces if self.zoom == 1}
        busy |= {space for space, kind in terrain.items() if kind is not Terrain.FLOOR}
        busy |= {space for zone in self.zones if len(zone) <= _SMALL_ZONE for space in zone}
        return laid_tags(self.tags, terrain.keys(), busy, self.lettering)


def draw_plan(plan: Plan, tints: Mapping[Space, str] | None = None) -> Drawing:
    """Draws the map with its pieces and tags, and the coordinates along its sides.

    `tints` are colors for the floor of some spaces.
    """
    pen, picture = Pen(), plan.picture
    draw_floor(pen, picture, plan.floors)
    if plan.floors:
        draw_shadows(pen, picture)
    draw_veil(pen, picture.later_spaces)
    for space, color in sorted((tints or {}).items()):
        pen.rectangle(Frame.of(Box.around([space])).grown(-1), color)
    for zone in plan.zones:
        draw_zone(pen, [space for space in zone if space in picture.board.terrain])
    draw_seams(pen, picture)
    _draw_walls(pen, plan, WALL_WIDTH / plan.zoom)
    _draw_pieces(pen, plan)
    drawn = [*picture.board.terrain, *(at for piece in plan.shown_pieces for at in piece.spaces)]
    taken = [(Frame.of(Box.around(piece.spaces)).grown(-8), 1) for piece in plan.shown_pieces]
    taken += [(door_frame(door.edges), 1) for door in picture.doors]
    for laid in plan.laid_tags:
        taken.append((draw_tag(pen, laid, plan.lettering), TEXT_WEIGHT))
        drawn += laid.run
    near = picture.bounds.grown(2, 2)
    captions = (replace(c, size=plan.lettering) for c in plan.captions if near.holds(c.spaces[0]))
    for frame in draw_captions(pen, captions, taken, Frame.of(picture.bounds)):
        drawn += spaces_under(frame.grown(-12))
    box = Box.around(drawn)
    return pen.drawing(_draw_rulers(pen, box, plan))


def draw_playing_surface(plan: Plan, backdrop: str = PAPER, bleed: float = 0) -> Drawing:
    """Draws the map at full size, with no margin. Doors are left out, since they are tokens.

    `bleed` is how far the wall goes on beyond the outline.
    """
    pen, picture = Pen(), plan.picture
    frame, spaces = Frame.of(picture.bounds), picture.board.terrain.keys()
    doorways = tuple(door for door in picture.doors if door.is_open)
    sills = picture.open_ends | {e for e, door in picture.door_at.items() if not door.is_open}
    pen.rectangle(frame.grown(bleed), backdrop)
    if bleed:
        pen.stroke(edges_path(outline(spaces)), INK, 2 * bleed, stroke_linecap="square")
        draw_thresholds(pen, sills, 2 * bleed)
    # A wall lies half outside its tile, where the next tile or the scissors will be.
    with pen.clipped(spaces_path(spaces)):
        draw_floor(pen, picture, plan.floors, is_full_size=True)
        if plan.floors:
            draw_shadows(pen, picture)
        draw_thresholds(pen, sills, 16)
        _draw_walls(pen, replace(plan, picture=replace(picture, doors=doorways)), 22 / plan.zoom)
    _draw_pieces(pen, plan)
    for tag in plan.tags:
        x, y = min(tag.spaces, key=lambda at: (picture.board.terrain[at] != "floor", at[::-1]))
        _draw_stamp(pen, tag.text, (x, y), 15 / plan.zoom)
    return pen.drawing(frame)


def _draw_stamp(pen: Pen, text: str, space: Space, size: float) -> None:
    """A tile's own name, on a plate that shows on any floor."""
    width = min(len(text) * size * 0.5 + size * 0.7, 72)
    plate = Frame((space[0] + 0.5) * UNIT - width / 2, space[1] * UNIT + size, width, size * 1.3)
    pen.rectangle(plate, INK, rx=size / 5, fill_opacity=0.78)
    pen.labels.append(Label(text, *plate.centre, size, width - 4, PAPER))


def _draw_walls(pen: Pen, plan: Plan, width: float) -> None:
    draw_barriers(pen, plan.picture, width)
    for door in plan.picture.doors:
        draw_door(pen, door, width)


def _draw_pieces(pen: Pen, plan: Plan) -> None:
    for spaces, emblem in plan.shown_pieces:
        if len(spaces) > 1 or emblem.terrain:
            draw_emblem(pen, emblem, Frame.of(Box.around(spaces)))
    covered = {space for spaces, _ in plan.shown_pieces if len(spaces) > 1 for space in spaces}
    for (x, y), stack in plan.stacks.items():
        if is_pile(stack) and (x, y) not in covered:
            draw_pile(pen, stack, Frame(x * UNIT, y * UNIT, UNIT, UNIT))
            continue
        cells = _cells(len(stack), (x, y) in covered, plan.zoom)
        for emblem, cell in zip(stack, cells, strict=False):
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


def _draw_rulers(pen: Pen, box: Box, plan: Plan) -> Frame:
    """Draws the coordinates, and returns a frame that includes them."""
    frame, step = Frame.of(box), ceil(max(box.size) / 45)
    size = max(plan.lettering, 36 * step / plan.zoom)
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
    before, after = gap + size, 22 / plan.zoom
    extra = before + after
    return Frame(frame.left - before, frame.top - before, frame.width + extra, frame.height + extra)
