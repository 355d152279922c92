"""Tiles and tokens at true size: split if they are larger than a page, then packed onto pages."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from math import ceil

from authoring.errors import DoomkitError
from authoring.grid import Box
from authoring.printing.content import PrintedTile
from authoring.render.svg import UNIT, Drawing, Frame
from authoring.render.svg_plan import draw_playing_surface

Extent = tuple[float, float]
"""Width and height in millimetres."""


@dataclass(frozen=True)
class Cutout:
    """One piece to cut out. Its size and position are in millimetres, and include its bleed."""

    drawing: Drawing
    width: float
    height: float
    caption: str = ""
    back: Drawing | None = None
    """As it looks when the piece is turned over from left to right."""
    bleed: float = 0
    turn: int = 0
    x: float = 0
    y: float = 0

    @property
    def extent(self) -> Extent:
        """Its size on the page, after turning."""
        return (self.height, self.width) if self.turn else (self.width, self.height)


def reverse_side(page: Iterable[Cutout], room: Extent) -> list[Cutout]:
    """The backs, each behind its front once the sheet is turned on its long edge."""
    return [
        replace(c, drawing=c.back, back=None, turn=-c.turn, x=room[0] - c.x - c.extent[0])
        for c in page
        if c.back
    ]


def board_cutouts(board: PrintedTile, space: float, room: Extent, bleed: float) -> list[Cutout]:
    """One copy, cut along grid lines into the fewest parts that fit a page."""
    room = room[0] - 2 * bleed, room[1] - 2 * bleed
    space = min(space * board.plan.zoom, *room)
    box, beyond = board.plan.picture.bounds, bleed / space * UNIT
    front = draw_playing_surface(board.plan, bleed=beyond)
    back = draw_playing_surface(board.back, bleed=beyond) if board.back else None
    across, down = (int(side / space + 1e-9) for side in room)
    upright, turned = _split(box, across, down), _split(box, down, across)
    turn = 90 * (len(turned) < len(upright))
    spaces = board.plan.picture.board.terrain
    parts = [p for p in (turned if turn else upright) if any(at in spaces for at in p.spaces())]
    cutouts = []
    for number, part in enumerate(parts, start=1):
        width, height = (side * space + 2 * bleed for side in part.size)
        caption = board.name + f" · {number}/{len(parts)}" * (len(parts) > 1)
        shown, behind = front.cropped(Frame.of(part).grown(beyond)), None
        if back:
            left = back.frame.left + (box.right - part.right) * UNIT
            frame = Frame.of(part)._replace(
                left=left, top=back.frame.top + (part.top - box.top) * UNIT
            )
            behind = back.cropped(frame.grown(beyond))
        cutouts.append(Cutout(shown, width, height, caption, behind, bleed, turn))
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
        ways = cutout, replace(cutout, turn=90 - cutout.turn)
        if not any(page.take(way, gap) for page in pages[-20:] for way in ways):
            pages.append(_Page([Frame(0, 0, room[0] + gap, room[1] + gap)]))
            if not any(pages[-1].take(way, gap) for way in ways):
                raise DoomkitError(
                    f"a piece of {cutout.width:.0f} x {cutout.height:.0f} mm is larger than the "
                    "page; choose a smaller --space-size"
                )
    return [page.cutouts for page in pages]
