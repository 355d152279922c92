"""A portrait of a demon, made from its numbers and its id. The same demon always looks the same."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import hypot

from authoring.render.svg import INK, Drawing, Frame, Pen, Point, polygon
from authoring.render.variety import Variety

_SKINS = (
    ("#d9482b", "#9c2a1a"),
    ("#e08a2e", "#a4561a"),
    ("#b8628f", "#7c3660"),
    ("#8d9a5b", "#59662f"),
    ("#8f98ab", "#586078"),
    ("#c9a27a", "#8d6644"),
    ("#b3303f", "#701a2b"),
    ("#5f9a94", "#34625f"),
)
"""Lit, and in shadow."""
_GLOWS = ("#ffe45c", "#c8ff6b", "#9ff3ff", "#fff3d6")
_BONE, _OLD_BONE, _IRON, _MAW = "#f1e7d0", "#b9a67f", "#aab4c2", "#2a0d10"
_HORNS: tuple[tuple[Point, Point, Point], ...] = (
    ((17, -1), (23, -12), (16, -29)),
    ((12, -22), (36, -6), (19, 17)),
    ((2, -9), (5, -17), (10, -29)),
    ((10, -7), (19, -4), (28, -17)),
    ((17, -9), (-3, -17), (10, -30)),
    ((21, -4), (17, -26), (-4, -28)),
    ((13, -8), (24, -6), (26, 10)),
)
"""The curve of a horn from its root: two control points and the tip."""
_JAWS = ((0.92, 0.62, 27), (0.6, 0.2, 33), (1.08, 0.85, 25), (0.7, 0.45, 31))
"""The width of the jaw and of the chin, as shares of the head's, and how far down the chin is."""


@dataclass(frozen=True)
class Physique:
    """What a demon's card says about its looks. A number is None if it is unknown."""

    id: str
    health: int | None = None
    """On a scale where 3 is frail and 18 is huge. It gives the demon its bulk."""
    speed: int | None = None
    """A fast demon has swept spines."""
    range: int | None = None
    """A demon that must come close has tusks, and one that shoots far has more eyes."""
    dice: int = 0
    """It has a tooth for each, on each side."""
    has_wings: bool = False
    has_armor: bool = False


class _Sketch:
    """Draws the right half of a thing, and mirrors it. The middle of the face is 0,0."""

    def __init__(self) -> None:
        self.pen = Pen()

    def pair(self, points: Sequence[Point], color: str, line: float = 1.3) -> None:
        self._fill(polygon(points) + polygon((-x, y) for x, y in points), color, line)

    def whole(self, half: Sequence[Point], color: str, line: float = 1.3) -> None:
        self._fill(polygon([*half, *((-x, y) for x, y in reversed(half))]), color, line)

    def horn(self, root: Point, curve: Iterable[Point], width: float, color: str = _BONE) -> None:
        spine = _spine(root, [(root[0] + x, root[1] + y) for x, y in curve])
        one, other = _side(spine, width), _side(spine, -width)
        self.pair([*one, *reversed(other)], color)
        if color == _BONE and width > 3:
            self.pair(
                [*_side(spine, width * 0.1), *reversed(_side(spine, width * 0.8))], _OLD_BONE, 0
            )

    def _fill(self, outline: str, color: str, line: float) -> None:
        self.pen.fill(outline, color, stroke=INK, stroke_width=line, stroke_linejoin="round")


def _spine(root: Point, curve: Sequence[Point]) -> list[Point]:
    def at(t: float, axis: int) -> float:
        weights = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        return sum(w * point[axis] for w, point in zip(weights, (root, *curve), strict=True))

    return [(at(step / 10, 0), at(step / 10, 1)) for step in range(11)]


def _side(spine: Sequence[Point], width: float) -> list[Point]:
    points = []
    for index, ((x, y), (to_x, to_y)) in enumerate(pairwise(spine)):
        share = width * (1 - (index / 10) ** 1.4) / hypot(to_x - x, to_y - y)
        points.append((x - (to_y - y) * share, y + (to_x - x) * share))
    return [*points, spine[-1]]


@lru_cache(maxsize=256)
def demon_portrait(demon: Physique) -> Drawing:
    """Head and shoulders. The shoulders reach the bottom of the frame."""
    sketch, variety = _Sketch(), Variety(demon.id)
    skin, shade = variety.pick("coat", _SKINS)
    health = demon.health or variety.pick("bulk", range(4, 12))
    half = 13.5 + min(health, 18) * 0.5
    if demon.has_wings:
        _draw_wings(sketch, shade)
    _draw_shoulders(sketch, demon, half, shade)
    for spine in range(min(max((demon.speed or 3) - 3, 0), 3)):
        reach = 15 - 2.5 * spine
        curve = (reach * 0.4, 0), (reach * 0.8, -2), (reach, spine * 2 - 8)
        sketch.horn((half - 3, spine * 6 - 1), curve, 3.6, shade)
    _draw_horns(sketch, variety, half)
    chin = _draw_head(sketch, variety, half, skin, shade)
    _draw_eyes(sketch, demon, variety, half, shade)
    _draw_mouth(sketch, demon, variety, half, chin)
    if demon.has_armor:
        sketch.whole([(0, -27), (6, -25), (7.5, -17), (3, -9), (0, -5)], _IRON)
        for y in (-21, -14):
            sketch.pen.disc((0, y), 1.1, INK)
    return sketch.pen.drawing(Frame(-50, -50, 100, 100))


def _draw_wings(sketch: _Sketch, shade: str) -> None:
    joint, tips = (33, -24), [(49, -5), (47, 16), (38, 32)]
    web = [(12, 30), joint, tips[0], (42, 2), tips[1], (39, 19), tips[2], (28, 34)]
    sketch.pair(web, shade)
    for tip in tips:
        sketch.pair([joint, tip], INK, 1)
    sketch.horn(joint, ((1, -3), (0, -6), (-3, -9)), 2)


def _draw_shoulders(sketch: _Sketch, demon: Physique, half: float, shade: str) -> None:
    wide, top = half * 1.9 + 2, 47 - half
    sketch.whole([(half * 0.62, 8), (half * 0.9, top - 2), (wide - 7, top + 5), (wide, 52)], shade)
    sketch.pair([(2, 44), (half * 0.7, 38), (wide - 12, 39), (half * 0.7, 40.5)], INK, 0)
    if demon.has_armor:
        left = half * 0.95
        sketch.horn((wide - 9, top + 3), ((2, -4), (4, -8), (4, -14)), 3)
        plate = [(left, top + 1), (wide - 7, top - 1), (wide + 2, top + 9), (wide + 3, 46)]
        sketch.pair([*plate, (left + 5, 42)], _IRON)
        sketch.pair([(left + 3, top + 9), (wide + 2, top + 14)], INK, 1)


def _draw_horns(sketch: _Sketch, variety: Variety, half: float) -> None:
    crest = variety.pick("crest", ("none", "spike", "crown", "pair"))
    if crest in ("spike", "crown"):
        sketch.whole([(0, -39), (3.5, -22)], _BONE)
    if crest in ("crown", "pair"):
        sketch.horn((half * 0.33, -21), ((0.5, -4), (1.5, -8), (2, -13)), 2.8)
    color = variety.pick("horn color", (_BONE, _BONE, "#4a4148"))
    sketch.horn((half * 0.66, -17), variety.pick("horns", _HORNS), 2.6 + half * 0.15, color)


def _draw_head(sketch: _Sketch, variety: Variety, half: float, skin: str, shade: str) -> float:
    """Returns how far down the chin is."""
    jaw, chin, low = variety.pick("jaw", _JAWS)
    dome = variety.pick("dome", (-23, -26, -29))
    cheek, hollow = (half * 1.1, 3), (half * jaw, 15)
    skull = [(0, dome), (half * 0.55, dome + 2), (half * 0.95, -15), (half * 0.92, -4)]
    sketch.whole([*skull, cheek, hollow, (half * chin, low - 2), (0, low)], skin, 1.6)
    sketch.pair([(half * 1.04, 3.4), (half * 0.42, 5.5), (hollow[0] * 0.94, 14)], shade, 0)
    for ridge in range(variety.pick("ridges", (0, 2, 3))):
        y = -13 - ridge * 3.6
        sketch.whole([(0, y), (half * (0.5 - ridge * 0.1), y - 4), (0, y + 1.9)], shade, 0)
    return low


def _draw_eyes(sketch: _Sketch, demon: Physique, variety: Variety, half: float, shade: str) -> None:
    glow, slant = variety.pick("glow", _GLOWS), variety.pick("slant", (3.5, 5, 7))
    inner, outer, reach = 2.8, half * 0.78, demon.range or variety.pick("range", range(1, 6))
    socket = [(0, -4), (half * 0.92, -8 - slant), (half * 0.84, -1), (half * 0.4, 2.5), (0, 0)]
    sketch.pair(socket, shade, 0)
    sketch.pair([(inner, -2.5), (outer, -4.5 - slant), (outer - 2, -2), (inner + 4, 0.4)], glow)
    if reach >= 5:
        sketch.pair([(half * 0.5, 3.4), (half * 0.93, 0), (half * 0.76, 5.2)], glow, 1)
    if reach in (4, 6) or reach > 7:
        sketch.whole([(0, -20), (3.2, -14), (0, -8)], glow, 1.1)
    sketch.pair([(0.9, 3.6), (2.9, 7.4), (0.9, 8.2)], INK, 0)


def _draw_mouth(
    sketch: _Sketch, demon: Physique, variety: Variety, half: float, chin: float
) -> None:
    jaw, tip, _ = variety.pick("jaw", _JAWS)
    wide, top, bottom = half * jaw * 0.8, 12.5, chin - variety.pick("gape", (4.5, 6, 8))
    under = min(half * tip * 0.8 + 1, wide * 0.8)
    sketch.whole([(0, top), (wide, top - 2), (under, bottom), (0, bottom + 0.6)], _MAW)
    teeth = min(demon.dice or 3, 5)
    step = wide * 0.92 / teeth
    for tooth in range(teeth):
        x, y = tooth * step, top - 2 * tooth / teeth
        length = (bottom - top) * (0.72 if tooth == teeth // 2 else 0.42)
        sketch.pair([(x, y), (x + step, y - 2 / teeth), (x + step / 2, y + length)], _BONE, 0.5)
    for x in (under * 0.05, under * 0.5):
        sketch.pair(
            [(x, bottom), (x + under * 0.4, bottom), (x + under * 0.2, bottom - 3)], _BONE, 0
        )
    if demon.range is not None and demon.range <= 2:
        sketch.horn((under, bottom - 1), ((5, -2), (8, -7), (6, -17)), 2.7)
