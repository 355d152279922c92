"""The names of tiles, rooms and areas on a printed map."""

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from math import ceil, dist
from typing import NamedTuple

from authoring.grid import Box, Space, reading_order
from authoring.render.svg import (
    INK,
    LETTERING,
    PAPER,
    UNIT,
    Drawing,
    Frame,
    Label,
    Pen,
    Point,
    number,
    outline,
    polygon,
)

_LETTER_WIDTH = 0.48  # of the type size; the typesetter shrinks a label that needs more
_PADDING, _ARROW_ROOM, _THICKNESS = 0.36, 0.6, 1.2  # of the type size
_INSET = 9


@dataclass(frozen=True)
class Tag:
    """A name written on a free part of a tile, a room or an area."""

    spaces: tuple[Space, ...]
    text: str
    turn: int | None = None
    """How far a tile is turned. An arrow then points to its top."""
    is_badge: bool = False
    """A number in a disc, near the middle."""

    def length(self, text: str, size: float) -> float:
        return size * (len(text) * _LETTER_WIDTH + _PADDING + _ARROW_ROOM * (self.turn is not None))


class LaidTag(NamedTuple):
    tag: Tag
    run: tuple[Space, ...]
    text: str
    """The tag's own, or a number if there is no room for that."""


def laid_tags(tags: Iterable[Tag], map: Set[Space], busy: Set[Space], size: float) -> list[LaidTag]:
    """Each lies on its own spaces, or else beside them off the map, but never on a busy space."""
    taken, numbers, laid = set(busy), dict[str, str](), []
    for tag in tags:
        free, text = set(tag.spaces) - taken, tag.text
        run: tuple[Space, ...]
        if tag.is_badge:
            run = (_nearest_the_middle(free or set(tag.spaces), tag.spaces),)
        elif not (run := _room_for(tag, text, size, map, taken)):
            if _spaces_needed(tag, text, size) > 1:
                text = numbers.setdefault(text, f"#{len(numbers) + 1}")
            anywhere = (min(free or tag.spaces, key=reading_order),)
            run = _room_for(tag, text, size, map, taken) or anywhere
        taken.update(run)
        laid.append(LaidTag(tag, run, text))
    return laid


def _spaces_needed(tag: Tag, text: str, size: float) -> int:
    return ceil((tag.length(text, size) * 0.88 + _INSET) / UNIT)


def _room_for(
    tag: Tag, text: str, size: float, map: Set[Space], taken: Set[Space]
) -> tuple[Space, ...]:
    needed = _spaces_needed(tag, text, size)
    if run := next(_runs(set(tag.spaces) - taken, needed), ()):
        return run
    border = {at for edge in outline(tag.spaces) for at in edge}
    outside = set(Box.around(tag.spaces).grown(needed, needed).spaces()) - map - taken
    beside = [run for run in _runs(outside, needed) if not border.isdisjoint(run)]
    return max(beside, key=lambda run: len(border.intersection(run)), default=())


def _runs(free: Set[Space], length: int) -> Iterator[tuple[Space, ...]]:
    """Each straight run of free spaces with this length, the horizontal ones first."""
    for dx, dy in ((1, 0), (0, 1)):
        for x, y in sorted(free, key=reading_order):
            run = tuple((x + step * dx, y + step * dy) for step in range(length))
            if all(at in free for at in run):
                yield run


def _nearest_the_middle(choices: set[Space], spaces: Sequence[Space]) -> Space:
    middle = [sum(values) / len(spaces) for values in zip(*spaces, strict=True)]
    return min(sorted(choices), key=lambda space: dist(space, middle))


def draw_tag(pen: Pen, laid: LaidTag, size: float) -> Frame:
    """Returns the frame that it covers."""
    tag, run, text = laid
    if tag.is_badge:
        centre = Frame.of(Box.around(run)).centre
        pen.disc(centre, 40, PAPER, stroke=INK, stroke_width=9)
        pen.labels.append(Label(text, *centre, 66, 56))
        return Frame(*centre, 0, 0).grown(44)
    is_upright = run[0][0] == run[-1][0] and len(run) > 1
    inset, thickness = min(_INSET, size / 3), size * _THICKNESS
    length = min(tag.length(text, size), len(run) * UNIT - inset)
    left, top = run[0][0] * UNIT + inset, run[0][1] * UNIT + inset

    def point(distance: float) -> Point:
        if is_upright:
            return left + thickness / 2, top + distance
        return left + distance, top + thickness / 2

    frame = Frame(left, top, *((thickness, length) if is_upright else (length, thickness)))
    if set(run).isdisjoint(tag.spaces):
        _draw_pin(pen, laid, frame)
    pen.rectangle(frame, PAPER, rx=size / 5, stroke=INK, stroke_width=size / 16)
    if tag.turn is not None:
        length -= size * _ARROW_ROOM
        x, y = map(number, point(length + size * 0.2))
        moved = f"translate({x} {y}) rotate({tag.turn}) scale({number(size / 30)})"
        pen.fill("M0-10l8 11h-5v8h-6v-8h-5z", INK, transform=moved)
    pen.labels.append(
        Label(text, *point(length / 2), size, length - size / 8, turn=90 * is_upright)
    )
    return frame


def _draw_pin(pen: Pen, laid: LaidTag, frame: Frame) -> None:
    """Ties a tag that lies off the map to its own tile, since others may be as near."""
    centres = [Frame.of(Box.around([at])).centre for at in laid.tag.spaces]
    x, y = min(centres, key=lambda at: dist(at, frame.centre))
    from_x = min(max(x, frame.left + 20), frame.left + frame.width - 20)
    from_y = min(max(y, frame.top + 20), frame.top + frame.height - 20)
    back = 47 / dist((x, y), (from_x, from_y))
    x, y = x + (from_x - x) * back, y + (from_y - y) * back
    pen.stroke(polygon([(from_x, from_y), (x, y)]), INK, 6)
    pen.disc((x, y), 10, PAPER, stroke=INK, stroke_width=4)  # on the wall, to cover no piece


def tag_drawing(tag: Tag) -> Drawing:
    """A tag by itself, for a legend."""
    pen = Pen()
    frame = draw_tag(pen, LaidTag(tag, ((0, 0),), tag.text), LETTERING)
    x, y = frame.centre
    return pen.drawing(Frame(x, y, 0, 0).grown(frame.width / 2 + 3))
