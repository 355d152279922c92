"""A picture of a weapon, made from its numbers and its id. It points to the right."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from authoring.render.svg import INK, Drawing, Frame, Pen, Point, polygon
from authoring.render.variety import Variety

_TRIMS = ("#e8772e", "#f5b916", "#4f9d55", "#3d84d6", "#cf3a32", "#9466c4", "#22a7b8", "#c9b48a")
_LIGHT, _METAL, _DARK, _CHARGE = "#d5dbe3", "#8c96a4", "#464d58", "#a6f3ff"
_STOCKS: tuple[tuple[Point, ...], ...] = (
    ((0, -7), (-23, -5), (-24, 13), (-17, 13), (-9, 4), (0, 4)),
    ((0, -6), (-22, -6), (-22, 11), (-18, 11), (-18, -1), (0, -1)),
    ((0, -9), (-12, -9), (-16, -4), (-16, 8), (0, 6)),
    ((0, -5), (-10, -5), (-13, -9), (-23, -9), (-21, 10), (-14, 10), (-11, 2), (0, 2)),
)


@dataclass(frozen=True)
class Armament:
    """What a weapon's cards say about its looks."""

    id: str
    form: Literal["gun", "sidearm", "melee", "grenade"] = "gun"
    range: int | None = None
    """It gives the barrel its length. A far-reaching gun has a scope."""
    dice: int = 0
    """They give the barrel its bore."""


class _Workbench:
    """The back of the weapon's body is at 0,0."""

    def __init__(self, weapon: Armament) -> None:
        self.pen, self.pick = Pen(), Variety(weapon.id).pick
        self.trim = self.pick("trim", _TRIMS)
        self.range = min(weapon.range or self.pick("range", range(3, 9)), 10)
        self.dice = min(weapon.dice or self.pick("dice", range(2, 5)), 5)

    def part(self, color: str, *points: Point) -> None:
        self.pen.fill(polygon(points), color, stroke=INK, stroke_width=1.5, stroke_linejoin="round")

    def bar(self, color: str, left: float, y: float, length: float, thickness: float) -> None:
        frame = Frame(left, y - thickness / 2, length, thickness)
        self.pen.rectangle(frame, color, rx=1.2, stroke=INK, stroke_width=1.5)

    def wheel(self, color: str, centre: Point, radius: float) -> None:
        self.pen.disc(centre, radius, color, stroke=INK, stroke_width=1.5)

    def grip(self, x: float) -> None:
        self.pen.stroke(f"M{x + 9} 14h8q4-1 4-8m-8 0q-1 3 1 5", INK, 1.6)
        self.part(_DARK, (x + 2, 4), (x + 12, 4), (x + 7, 25), (x - 4, 24))

    def vents(self, left: float, y: float, count: int) -> None:
        self.pen.stroke("".join(f"M{left + 4.5 * n} {y}l-2 5" for n in range(count)), INK, 1.4)


@lru_cache(maxsize=256)
def weapon_picture(weapon: Armament) -> Drawing:
    """Its frame is twice as wide as it is tall."""
    bench = _Workbench(weapon)
    draw = {"gun": _gun, "sidearm": _sidearm, "melee": _melee, "grenade": _grenade}[weapon.form]
    left, right = draw(bench)
    width = max(right - left + 8, 108)
    return bench.pen.drawing(Frame((left + right - width) / 2, 3 - width / 4, width, width / 2))


def _gun(bench: _Workbench) -> tuple[float, float]:
    body, bore = bench.pick("body", (36, 42, 48)), 3.5 + bench.dice * 2.1
    end, top = body + 12 + bench.range * 4, -max(bore / 2 + 4, 9)
    stock = bench.pick("stock", _STOCKS)
    bench.part(bench.pick("stock color", (_DARK, bench.trim)), *stock)
    _barrel(bench, body, end, bore)
    bench.grip(4)
    _magazine(bench, body - 11)
    if bench.range >= 7:
        bench.bar(_DARK, 17, top - 2, 10, 5)
        scope = (6, -8), (30, -8), (38, -10), (38, -1), (30, -3), (6, -3)
        bench.part(_METAL, *((x, top - 1 + y) for x, y in scope))
    elif bench.pick("handle", (True, False)):
        bench.pen.stroke(f"M7 {top}l4-7h{body - 24}l7 7", INK, 3, stroke_linejoin="round")
    bench.part(
        _METAL,
        (-1, top + 3),
        (3, top),
        (body - 3, top),
        (body + 3, top + 4),
        (body + 3, 7),
        (-1, 7),
    )
    bench.part(bench.trim, (5, top + 3.5), (body - 14, top + 3.5), (body - 19, 3), (5, 3))
    bench.vents(body - 9, top + 4, 3)
    return min(x for x, _ in stock), end + 6


def _barrel(bench: _Workbench, start: float, end: float, bore: float) -> None:
    kind, length = bench.pick("barrel", ("plain", "many", "coils", "shroud")), end - start
    if kind == "many":
        count = max(2, min(bench.dice, 3))
        for n in range(count):
            bench.bar(_LIGHT, start, -2 + (n - (count - 1) / 2) * 5, length + 4, 4.4)
        for x in (start + length * 0.35, end - 6):
            bench.bar(_DARK, x, -2, 4.5, count * 5 + 3)
        return
    bench.bar(_CHARGE if kind == "coils" else _LIGHT, start, -2, length, bore * 0.62)
    if kind == "coils":
        for x in range(int(start) + 6, int(end) - 7, 7):
            bench.bar(bench.trim, x, -2, 3.5, bore + 2)
    elif kind == "shroud":
        bench.bar(_DARK, start, -2, length * 0.68, bore + 2)
        for x in range(int(start) + 8, int(start + length * 0.68) - 2, 6):
            bench.pen.disc((x, -2), 1.6, _LIGHT)
    else:
        bench.bar(bench.trim, start + 3, bore * 0.31 + 1, length * 0.5, 6)
    flare = bench.pick("muzzle", (0, 3, -1.5))
    back, front = bore / 2, bore / 2 + flare
    bench.part(
        _METAL,
        (end - 5, -2 - back),
        (end + 5, -2 - front),
        (end + 5, front - 2),
        (end - 5, back - 2),
    )


def _magazine(bench: _Workbench, x: float) -> None:
    kind = bench.pick("magazine", ("box", "drum", "cell", "none"))
    if kind == "box":
        bench.part(_DARK, (x, 5), (x + 10, 5), (x + 11, 15), (x + 15, 24), (x + 6, 27), (x + 1, 16))
    elif kind == "drum":
        bench.wheel(_DARK, (x + 9, 14), 10)
        bench.wheel(bench.trim, (x + 9, 14), 4)
    elif kind == "cell":
        bench.bar(_DARK, x + 1, 11, 22, 10)
        bench.bar(_CHARGE, x + 5, 11.5, 14, 5)


def _sidearm(bench: _Workbench) -> tuple[float, float]:
    end = 34 + bench.range * 3
    bench.grip(3)
    bench.bar(_LIGHT, end - 4, -5, 9, 5)
    bench.part(bench.trim, (0, -2), (end - 3, -2), (end - 6, 5), (2, 6))
    for x in (3, end - 7):
        bench.bar(_DARK, x, -11, 3.5, 4)
    bench.part(_METAL, (-2, -1), (0, -10), (end - 2, -10), (end, -7), (end, -1))
    bench.vents(7, -8, bench.pick("vents", (2, 3, 4)))
    return -3, end + 5


def _melee(bench: _Workbench) -> tuple[float, float]:
    end, half = 72 + bench.dice * 5, bench.pick("blade", (5, 6.5, 8))
    pitch = bench.pick("teeth", (6, 8, 11))
    for x in range(34, end - 4, pitch):
        bench.part(_DARK, (x, -half), (x + pitch - 1, -half - 4.5), (x + pitch - 1, -half))
        bench.part(_DARK, (x, half), (x, half + 4.5), (x + pitch - 1, half))
    tip = bench.pick("tip", (-half, 0))
    bench.part(_LIGHT, (28, -half), (end, -half), (end + 11, tip), (end, half), (28, half))
    bench.pen.stroke(f"M36 0H{end - 6}", _METAL, 2.5, stroke_linecap="round")
    bench.pen.stroke("M2-7h-13l-4 6v10H2M21-11l3-11h6l1 12", INK, 3.6, stroke_linejoin="round")
    bench.part(bench.trim, (0, -9), (7, -13), (29, -13), (34, -7), (34, 12), (0, 12))
    bench.wheel(_METAL, (21, 0), 7)
    bench.vents(7, -3, 2)
    return -17, end + 11


def _grenade(bench: _Workbench) -> tuple[float, float]:
    half = bench.pick("girth", (11, 14, 17))
    bench.bar(_METAL, -5, -14, 10, 10)
    bench.pen.disc((-11, -15), 5, "none", stroke=INK, stroke_width=2)
    frame, rounding = Frame(-half, -11, 2 * half, 37), bench.pick("rounding", (4, 9, half))
    bench.pen.rectangle(frame, bench.trim, rx=rounding, stroke=INK, stroke_width=1.5)
    bands = bench.pick("bands", (1, 2, 3))
    for band in range(bands):
        bench.bar(_DARK, -half, 7.5 + (band - (bands - 1) / 2) * 7, 2 * half, 3)
    bench.wheel(_CHARGE, (0, 7.5), 4)
    bench.part(
        _LIGHT,
        (-5, -21),
        (8, -21),
        (half + 6, -6),
        (half + 5, 14),
        (half + 2, -5),
        (6, -17),
        (-5, -17),
    )
    return -half, half + 4
