"""The ways through an operation, as a drawing.

The missions stand in a column. The marines' ways run on its left, and the invader's on its right.
"""

from collections.abc import Mapping, Sequence

from authoring.render.svg import INK, PAINTS, PAPER, Drawing, Frame, Label, Pen, Point, polygon
from authoring.render.svg_icons import draw_icon

_HALF, _HEIGHT, _PITCH = 170, 50, 84
"""Of a mission's box: half its width, its height, and how far down the next one is."""
_SIZES = ((660, 7), (1000, 3))
"""The width and the rows of a drawing. A short operation is larger, and stays in one piece."""
_SIDES = (-1, PAINTS["green"].strong, "none", "marine"), (1, PAINTS["red"].strong, "9 6", "demon")


def branch_drawings(
    titles: Sequence[str], ways: Sequence[Sequence[int | None]], endings: Sequence[str]
) -> tuple[Drawing, ...]:
    """Strips that join. `ways` has, for each mission, the next for each winner, or None."""
    pen, end = Pen(), len(titles)
    width, most_rows = next((size for size in _SIZES if end < size[1]), _SIZES[-1])
    for index, (side, color, _, icon) in enumerate(_SIDES):
        targets = {row: end if (to := way[index]) is None else to for row, way in enumerate(ways)}
        _draw_ways(pen, targets, index, width / 2 - _HALF - 25)
        box = Frame(min(side * 8, side * _HALF), end * _PITCH, _HALF - 8, _HEIGHT)
        pen.rectangle(box, color, rx=_HEIGHT / 2)
        draw_icon(pen, icon, (box.left + 27, box.centre[1]), 24, PAPER)
        x, y = box.centre
        pen.labels.append(Label(endings[index], x + 14, y, 17, box.width - 56, PAPER))
    for row, title in enumerate(titles):
        box = Frame(-_HALF, row * _PITCH, 2 * _HALF, _HEIGHT)
        pen.rectangle(box, "#eef0f2", rx=6, stroke=INK, stroke_width=2)
        pen.rectangle(box._replace(width=46), INK, rx=6)
        pen.labels.append(Label(str(row + 1), 23 - _HALF, box.centre[1], 24, 38, PAPER))
        pen.labels.append(Label(title, 23, box.centre[1], 22, box.width - 66))
    whole, drawings = pen.drawing(Frame(0, 0, 0, 0)), []
    for first in range(0, end + 1, most_rows):
        rows = min(most_rows, end + 1 - first)
        drawings.append(whole.cropped(Frame(-width / 2, first * _PITCH - 17, width, rows * _PITCH)))
    return tuple(drawings)


def _draw_ways(pen: Pen, targets: Mapping[int, int], winner: int, room: float) -> None:
    side, color, dashes, _ = _SIDES[winner]
    lanes = _lanes({row: to for row, to in targets.items() if to != row + 1})
    step = min(40, room / (max(lanes.values(), default=0) + 1))
    for row, to in targets.items():
        top, edge = row * _PITCH, side * _HALF
        head: list[Point]
        if to == row + 1:
            x, tip = side * 85, to * _PITCH - 1
            line = f"M{x} {top + _HEIGHT}V{tip - 10}"
            head = [(x, tip), (x - 9, tip - 14), (x + 9, tip - 14)]
        else:
            y = to * _PITCH + (13 if to in targets else _HEIGHT / 2)
            lane = side * (_HALF + 10 + step * (lanes[to] + 1))
            line = f"M{edge} {top + _HEIGHT - 12}H{lane}V{y}H{edge + side * 12}"
            head = [(edge + side, y), (edge + side * 15, y - 9), (edge + side * 15, y + 9)]
        pen.stroke(line, color, 4, stroke_dasharray=dashes, stroke_linejoin="round")
        pen.fill(polygon(head), color)


def _lanes(targets: Mapping[int, int]) -> dict[int, int]:
    """By target, since the ways to one mission join. The short ones lie nearest to the column."""
    rows = {to: [to, *(row for row in targets if targets[row] == to)] for to in targets.values()}
    lanes: dict[int, int] = {}
    for to in sorted(rows, key=lambda to: (max(rows[to]) - min(rows[to]), to)):
        low, high = min(rows[to]), max(rows[to])
        beside = (
            n for other, n in lanes.items() if min(rows[other]) <= high and low <= max(rows[other])
        )
        lanes[to] = max(beside, default=-1) + 1
    return lanes
