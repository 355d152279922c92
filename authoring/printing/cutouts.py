"""Tiles and tokens at true size: split if they are larger than a page, then packed onto pages."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from math import ceil

from authoring.errors import DoomkitError
from authoring.grid import Box
from authoring.printing.content import Counter, PrintedTile
from authoring.render.svg import INK, PAINTS, STEEL, UNIT, Drawing, Frame, Label, Pen
from authoring.render.svg_emblems import Emblem, draw_emblem, draw_pips
from authoring.render.svg_plan import draw_playing_surface

Extent = tuple[float, float]
"""Width and height in millimetres."""


@dataclass(frozen=True)
class Cutout:
    """One piece to cut out. Its size and position are in millimetres."""

    drawing: Drawing
    width: float
    height: float
    caption: str = ""
    is_turned: bool = False
    x: float = 0
    y: float = 0

    @property
    def extent(self) -> Extent:
        """Its size on the page, after turning."""
        return (self.height, self.width) if self.is_turned else (self.width, self.height)


def board_cutouts(board: PrintedTile, space: float, room: Extent) -> list[Cutout]:
    """One copy, cut along grid lines into the fewest parts that fit a page."""
    space = min(space * board.plan.zoom, *room)
    box, drawing = board.plan.picture.bounds, draw_playing_surface(board.plan)
    across, down = (int(side / space + 1e-9) for side in room)
    upright, turned = _split(box, across, down), _split(box, down, across)
    is_turned = len(turned) < len(upright)
    spaces = board.plan.picture.board.terrain
    boxes = turned if is_turned else upright
    parts = [part for part in boxes if any(at in spaces for at in part.spaces())]
    cutouts = []
    for number, part in enumerate(parts, start=1):
        (width, height), caption = part.size, board.name
        if len(parts) > 1:
            caption += f" · {number}/{len(parts)}"
        shown = drawing.cropped(Frame.of(part))
        cutouts.append(Cutout(shown, width * space, height * space, caption, is_turned))
    return cutouts


def _split(box: Box, most_across: int, most_down: int) -> list[Box]:
    def cuts(start: int, length: int, most: int) -> Iterator[tuple[int, int]]:
        count = ceil(length / most)
        return pairwise(start + length * step // count for step in range(count + 1))

    width, height = box.size
    return [
        Box(left, top, right - 1, bottom - 1)
        for top, bottom in cuts(box.top, height, most_down)
        for left, right in cuts(box.left, width, most_across)
    ]


def counter_cutout(counter: Counter, space: float) -> Cutout:
    """A token with two faces, or a door, is folded along its dashed line."""
    pen = Pen()
    face = Frame(0, 0, counter.size[0] * UNIT - 10, counter.size[1] * UNIT - 10)
    frame = face
    if counter.is_door:
        frame = _draw_standing_door(pen, counter.front, counter.size[0])
    else:
        _draw_face(pen, counter.front, face)
    if counter.back:
        _draw_face(pen, counter.back, face._replace(left=face.width))
        pen.stroke(f"M{face.width} 0v{face.height}", STEEL, 0.8, stroke_dasharray="3 3")
        frame = face._replace(width=2 * face.width)
    pen.rectangle(frame, "none", stroke=STEEL, stroke_width=1)
    return Cutout(pen.drawing(frame), frame.width * space / UNIT, frame.height * space / UNIT)


def _draw_face(pen: Pen, emblem: Emblem, face: Frame) -> None:
    pen.rectangle(face, PAINTS[emblem.color].pale)
    draw_emblem(pen, emblem, Frame(face.left + 8.5, 2, face.width - 17, face.height - 17))
    pen.labels.append(Label(emblem.label, face.centre[0], face.height - 9, 10, face.width - 8))


def _draw_standing_door(pen: Pen, emblem: Emblem, length: int) -> Frame:
    """A door that stands up when it is folded in the middle."""
    frame, paint = Frame(0, -50, length * UNIT - 10, 100), PAINTS[emblem.color]
    pen.rectangle(frame, paint.strong)
    middle = frame.centre[0]
    for side in (-1, 1):
        panel = Frame(6, side * 23 - 17, frame.width - 12, 34)
        pen.rectangle(panel, paint.pale, rx=4, stroke=INK, stroke_width=1.5)
        draw_pips(pen, emblem.pips, (middle, side * 33), 3.2, INK)
        turn = 180 * (side < 0)
        y = side * (18 if emblem.pips else 23)
        pen.labels.append(Label(emblem.label, middle, y, 14, panel.width - 10, turn=turn))
        sill = f"M0 {side * 47}h{frame.width}"
        pen.stroke(sill, PAINTS["yellow"].strong, 6)
        pen.stroke(sill, INK, 6, stroke_dasharray="10 10")
    pen.stroke(f"M0 0h{frame.width}", paint.on_strong, 0.8, stroke_dasharray="3 3")
    return frame


@dataclass
class _Page:
    free: list[Frame]
    cutouts: list[Cutout] = field(default_factory=list)

    def take(self, cutout: Cutout, gap: float) -> bool:
        """Puts the cutout into the first free rectangle that fits, and splits the rest in two."""
        width, height = (side + gap for side in cutout.extent)
        for index, (left, top, room_across, room_down) in enumerate(self.free):
            if width <= room_across + 1e-6 and height <= room_down + 1e-6:
                self.cutouts.append(replace(cutout, x=left, y=top))
                self.free[index : index + 1] = (
                    Frame(left + width, top, room_across - width, height),
                    Frame(left, top + height, room_across, room_down - height),
                )
                return True
        return False


def packed(cutouts: Iterable[Cutout], room: Extent, gap: float) -> list[list[Cutout]]:
    """Packs cutouts onto pages, tallest first. Each must fit an empty page, upright or turned."""
    pages: list[_Page] = []
    for cutout in sorted(cutouts, key=lambda each: -each.extent[1]):
        ways = cutout, replace(cutout, is_turned=not cutout.is_turned)
        if not any(page.take(way, gap) for page in pages[-20:] for way in ways):
            pages.append(_Page([Frame(0, 0, room[0] + gap, room[1] + gap)]))
            if not any(pages[-1].take(way, gap) for way in ways):
                raise DoomkitError(
                    f"a piece of {cutout.width:.0f} x {cutout.height:.0f} mm is larger than the "
                    "page; choose a smaller --space-size"
                )
    return [page.cutouts for page in pages]
