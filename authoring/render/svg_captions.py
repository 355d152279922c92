"""Zones, and the names that are written beside things on a printed map."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import floor
from typing import Literal

from authoring.grid import Box, Edge, Space, ends_of, reading_order
from authoring.render.svg import (
    INK,
    LETTERING,
    PAINTS,
    PAPER,
    STEEL,
    UNIT,
    Drawing,
    Frame,
    Label,
    Pen,
    edges_path,
    outline,
    polygon,
    spaces_path,
)
from authoring.render.svg_icons import draw_icon

_HEIGHT, _PADDING, _ICON_ROOM = 1.22, 0.26, 0.95  # of the type size
_POINTER = 11
_LETTER_WIDTH = 0.5  # of the type size; the typesetter shrinks a label that needs more
_LONGEST = 36
TEXT_WEIGHT = 5
"""How much worse it is to cover a text than a piece."""
_GREEN = PAINTS["green"].strong
_PLATES = {None: INK, "zone": _GREEN, "tile": STEEL}


@dataclass(frozen=True)
class Caption:
    """A name on a dark plate, which points at its thing or lies on it."""

    spaces: tuple[Space, ...]
    text: str
    marines: str = ""
    """The numbers of marines with which the thing exists, if not with all."""
    area: Literal["zone", "tile"] | None = None
    """The name of an area lies on its spaces, in a color of its own."""
    edges: tuple[Edge, ...] = ()
    """A door's edges."""
    size: float = LETTERING

    @property
    def short_text(self) -> str:
        """A very long name loses its middle, since a tag at its end may tell two apart."""
        text, half = self.text, _LONGEST // 2
        return text if len(text) <= _LONGEST else f"{text[:half]}…{text[1 - half :]}"

    @property
    def widths(self) -> tuple[float, float]:
        """Of its name, and of its numbers of marines with their icon."""
        name = sum(1.25 if c.isupper() or not c.isascii() else 1 for c in self.short_text)
        marines = len(self.marines) * _LETTER_WIDTH + _ICON_ROOM * bool(self.marines)
        return name * _LETTER_WIDTH * self.size, marines * self.size

    @property
    def extent(self) -> tuple[float, float]:
        """The width and height of its plate."""
        paddings = _PADDING * (2 + all(self.widths))
        return sum(self.widths) + paddings * self.size, _HEIGHT * self.size

    @property
    def target(self) -> Frame:
        return door_frame(self.edges) if self.edges else Frame.of(Box.around(self.spaces)).grown(-9)


def door_frame(edges: Iterable[Edge]) -> Frame:
    ends = Box.around([end for edge in edges for end in ends_of(edge)])
    width, height = ((side - 1) * UNIT for side in ends.size)
    return Frame(ends.left * UNIT, ends.top * UNIT, width, height).grown(15)


def draw_zone(pen: Pen, spaces: Sequence[Space]) -> None:
    """Dots and a line of dots and dashes, which no terrain has."""
    pen.fill(spaces_path(spaces), _GREEN, fill_opacity=0.16)
    dots = spaces_path(spaces, "m25 25h.1m50 0h.1m0 50h-.1m-50 0h-.1")
    pen.stroke(dots, _GREEN, 7, stroke_linecap="round")
    pen.stroke(edges_path(outline(spaces)), _GREEN, 8, stroke_dasharray="26 8 8 8")


def draw_captions(
    pen: Pen, captions: Iterable[Caption], taken: Iterable[tuple[Frame, int]], whole: Frame
) -> list[Frame]:
    """Each goes where it covers least of the others and of `taken`, whose frames have weights."""
    crowd, frames = _Crowd(), []
    for frame, weight in taken:
        crowd.add(frame, weight)
    for caption in captions:
        frame = min(
            _places(caption),
            key=lambda place: round(crowd.covered(place) + 0.3 * _outside(place, whole)),
        )
        _draw_caption(pen, caption, frame)
        crowd.add(frame.grown(3), TEXT_WEIGHT)
        frames.append(frame)
    return frames


def marines_sample(marines: str) -> Drawing:
    """For a legend."""
    pen, caption = Pen(), Caption(((0, 0),), "", marines, area="tile")
    width, height = caption.extent
    _draw_caption(pen, caption, Frame(0, 0, width, height))
    return pen.drawing(Frame(0, (height - width) / 2, width, width))


class _Crowd:
    """Frames by the spaces that they touch, so that a large map stays quick."""

    def __init__(self) -> None:
        self._at: dict[Space, list[tuple[Frame, int]]] = {}

    def add(self, frame: Frame, weight: int) -> None:
        for space in spaces_under(frame):
            self._at.setdefault(space, []).append((frame, weight))

    def covered(self, frame: Frame) -> float:
        near = dict.fromkeys(each for at in spaces_under(frame) for each in self._at.get(at, ()))
        return sum(_overlap(frame, other) * weight for other, weight in near)


def spaces_under(frame: Frame) -> Iterable[Space]:
    left, top, width, height = frame
    return Box(*(floor(side / UNIT) for side in (left, top, left + width, top + height))).spaces()


def _overlap(one: Frame, other: Frame) -> float:
    across = min(one.left + one.width, other.left + other.width) - max(one.left, other.left)
    down = min(one.top + one.height, other.top + other.height) - max(one.top, other.top)
    return max(across, 0) * max(down, 0)


def _outside(frame: Frame, whole: Frame) -> float:
    return frame.width * frame.height - _overlap(frame, whole)


def _places(caption: Caption) -> Iterator[Frame]:
    """The best first."""
    (width, height), target = caption.extent, caption.target
    x, y = target.centre
    if caption.area:
        near = sorted(caption.spaces, key=reading_order)
        near.sort(key=lambda at: abs((at[0] + 0.5) * UNIT - x) + abs((at[1] + 0.5) * UNIT - y))
        for at_x, at_y in near[:40]:
            left = (at_x + 0.5) * UNIT - width / 2
            if width <= target.width:
                left = min(max(left, target.left), target.left + target.width - width)
            for drop in ((UNIT - height) / 2, 6, UNIT - 6 - height):
                yield Frame(left, at_y * UNIT + drop, width, height)
        return
    beside = [
        Frame(left, y - height / 2, width, height)
        for left in (target.left + target.width + _POINTER, target.left - _POINTER - width)
    ]
    is_upright_door = bool(caption.edges) and target.height > target.width
    yield from beside * is_upright_door
    for left in (x - width / 2, x - 28, x + 28 - width):
        for top in (target.top + target.height + _POINTER, target.top - _POINTER - height):
            yield Frame(left, top, width, height)
    yield from beside


def _draw_caption(pen: Pen, caption: Caption, frame: Frame) -> None:
    pen.rectangle(
        frame, _PLATES[caption.area if caption.text else None], rx=8, stroke=PAPER, stroke_width=3
    )
    if not caption.area:
        pen.fill(_pointer(frame, caption.target), INK)
    (name, marines), size, y = caption.widths, caption.size, frame.centre[1]
    left = frame.left + _PADDING * size
    if name:
        pen.labels.append(Label(caption.short_text, left + name / 2, y, size, name + 8, PAPER))
        left += name + _PADDING * size
    if marines:
        draw_icon(pen, "marine", (left + size * 0.4, y), size * 0.82, PAPER)
        room = marines - _ICON_ROOM * size
        middle = left + marines - room / 2
        pen.labels.append(Label(caption.marines, middle, y, size, room + 6, PAPER))


def _pointer(frame: Frame, target: Frame) -> str:
    (x, y), reach, half = target.centre, _POINTER + 5, 13
    if frame.top <= y <= frame.top + frame.height:
        side, way = (frame.left + 3, -1) if frame.left > x else (frame.left + frame.width - 3, 1)
        return polygon([(side, y - half), (side + way * reach, y), (side, y + half)])
    side, way = (frame.top + 3, -1) if frame.top > y else (frame.top + frame.height - 3, 1)
    return polygon([(x - half, side), (x, side + way * reach), (x + half, side)])
