"""The symbols for pieces. They differ in shape, icon and dots, so color is never needed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import cos, pi, sin
from pathlib import Path
from typing import Literal

from authoring.colors import Color
from authoring.grid import Terrain
from authoring.render.svg import (
    INK,
    PAINTS,
    PAPER,
    STEEL,
    TEXTURES,
    UNIT,
    Drawing,
    Frame,
    Label,
    Pen,
    Point,
    number,
    polygon,
    rounded,
)
from authoring.render.svg_icons import draw_icon

_MARGIN_AND_ROUNDING = {"disc": (0.06, 0.44), "square": (0.1, 0.12), "slab": (0.05, 0.04)}


@dataclass(frozen=True)
class Emblem:
    """The printed symbol for a piece."""

    label: str = field(compare=False)
    """What the legend calls it. Two emblems are equal if they look the same."""
    shape: Literal["disc", "square", "hexagon", "diamond", "slab"]
    """A slab fills its spaces."""
    color: Color
    icon: str = ""
    text: str = ""
    """A few characters."""
    pips: int = 0
    hollow: bool = False
    is_scenery: bool = False
    """True if it stays where it is for the whole game."""
    explained_by: tuple["Emblem", ...] = field(default=(), compare=False)
    """The emblems that the legend shows instead, if this is one of a family."""
    badge: str = ""
    """A small icon at its top right, or all that it shows if it has no icon or text."""
    terrain: Terrain | None = None
    """For a marker of terrain, which shows only its texture."""
    is_pale: bool = False
    """True if it is not on the map yet."""
    is_later: bool = False
    """True if it waits for a trigger, and not only for its tile. Its outline is dashed."""
    holds: tuple["Emblem", ...] = ()
    """A few small emblems, shown in a ring in place of an icon."""
    art: Drawing | Path | None = None
    """Our drawing or the author's picture, which fills it. Its text then gets a plate."""
    piles: bool = False
    """True if several of its kind are often on one space. Their dots tell them apart."""


def draw_emblem(pen: Pen, emblem: Emblem, frame: Frame) -> None:
    paint, side = PAINTS[emblem.color], min(frame.width, frame.height)
    ink = INK if emblem.hollow or emblem.is_pale else paint.on_strong
    if emblem.terrain:
        _draw_terrain(pen, emblem, emblem.terrain, frame)
    elif emblem.is_later:
        _draw_shape(pen, emblem, frame, 0, paint.pale, **_dashed(side))
    elif emblem.is_pale:
        _draw_shape(pen, emblem, frame, 0, paint.pale, stroke=STEEL, stroke_width=2.5)
    else:
        width = min(side * 0.035, 4)
        _draw_shape(pen, emblem, frame, 0, paint.strong, stroke=INK, stroke_width=width)
    if emblem.hollow:
        _draw_shape(pen, emblem, frame, side * (0.12 if emblem.is_pale else 0.095), PAPER)
    if emblem.art:
        _draw_art(pen, emblem, emblem.art, frame)
    else:
        _draw_signs(pen, emblem, frame, ink)
    if emblem.badge:
        radius = min(side * 0.21, 30)
        inset = radius * (0.55 if side <= UNIT else 1.2)
        centre = frame.left + frame.width - inset, frame.top + inset
        if not (emblem.icon or emblem.text or emblem.art):
            centre, radius = frame.centre, side * 0.44
        pen.disc(centre, radius, INK, stroke=PAPER, stroke_width=radius / 8)
        draw_icon(pen, emblem.badge, centre, radius * 1.3, PAPER)


def _draw_art(pen: Pen, emblem: Emblem, art: Drawing | Path, frame: Frame) -> None:
    side = min(frame.width, frame.height)
    inner = _shape(emblem, frame, min(side * 0.07, 9))
    pen.fill(inner, PAINTS[emblem.color].pale)
    with pen.clipped(inner):
        if isinstance(art, Path):
            pen.picture(art, frame.grown(-side * 0.1))
        elif art.frame.width > art.frame.height:
            raised = frame._replace(top=frame.top - side * 0.14 * bool(emblem.text))
            pen.paste(art, raised.grown(-side * 0.1), turn=-15)
        else:
            size = min(max(frame.width, frame.height), side * 1.5, frame.height * 1.1) * 1.02
            low = frame.top + max(frame.height - size, -side * 0.1)
            pen.paste(art, Frame(frame.centre[0] - size / 2, low, size, size))
    if emblem.is_pale:
        pen.fill(inner, PAPER, fill_opacity=0.5)
    if emblem.text:
        size = min(side * 0.45, 50)
        width = size * (len(emblem.text) * 0.52 + 0.35)
        plate = Frame(frame.centre[0] - width / 2, frame.top + frame.height - size, width, size)
        pen.rectangle(plate, INK, rx=size / 4, stroke=PAPER, stroke_width=size / 16)
        pen.labels.append(Label(emblem.text, *plate.centre, size, width - size / 8, PAPER))


def is_pile(stack: Sequence[Emblem]) -> bool:
    return 1 < len(stack) <= 4 and all(emblem.piles and not emblem.badge for emblem in stack)


def draw_pile(pen: Pen, stack: Sequence[Emblem], frame: Frame) -> None:
    """A bar for each, the first on top. Its dots are larger than on a whole emblem."""
    height = (frame.height - 6) / len(stack)
    for index, emblem in enumerate(stack):
        bar = Frame(frame.left + 3, frame.top + 3 + index * height, frame.width - 6, height)
        paint, radius = PAINTS[emblem.color], height * 0.42
        edge = _dashed(80) if emblem.is_later else {"stroke": INK, "stroke_width": 4}
        pen.fill(rounded(bar, radius), paint.pale if emblem.is_pale else paint.strong, **edge)
        if emblem.hollow:
            pen.fill(rounded(bar.grown(-height * 0.19), radius * 0.6), PAPER)
        ink = INK if emblem.hollow or emblem.is_pale else paint.on_strong
        draw_pips(pen, emblem.pips, bar.centre, min(height * 0.25, 9.5), ink)


def _dashed(side: float) -> dict[str, str | float]:
    width = min(side * 0.055, 7)
    dashes = f"{number(width * 2.4)} {number(width * 1.7)}"
    return {"stroke": INK, "stroke_width": width, "stroke_dasharray": dashes}


def _draw_terrain(pen: Pen, emblem: Emblem, terrain: Terrain, frame: Frame) -> None:
    (ground, color, motif), side = TEXTURES[terrain], min(frame.width, frame.height)
    opacity, inner = 0.45 if emblem.is_pale else 1, side * 0.9
    _draw_shape(pen, emblem, frame, 0, ground, fill_opacity=opacity)
    left, top = (number(middle - inner / 2) for middle in frame.centre)
    moved = f"translate({left} {top}) scale({number(inner / UNIT)})"
    pen.stroke(f"M0 0{motif}", color, 4.5, transform=moved)
    solid: dict[str, str | float] = {
        "stroke": PAINTS[emblem.color].strong,
        "stroke_width": side / 15,
    }
    _draw_shape(pen, emblem, frame, 0, "none", **(_dashed(side) if emblem.is_later else solid))


def _draw_signs(pen: Pen, emblem: Emblem, frame: Frame, ink: str) -> None:
    (x, y), side = frame.centre, min(frame.width, frame.height)
    room = side * {"diamond": 0.5, "hexagon": 0.6}.get(emblem.shape, 0.68)
    if emblem.pips and not (emblem.icon or emblem.text):
        draw_pips(pen, emblem.pips, (x, y), side * 0.085, ink)
    elif emblem.pips:
        room, y = room * 0.68, y - side * 0.11
        draw_pips(pen, emblem.pips, (x, y + side * 0.31), side * 0.07, ink)
    if emblem.icon and emblem.text:
        draw_icon(pen, emblem.icon, (x, y - room * 0.25), room * 0.52, ink)
        pen.labels.append(Label(emblem.text, x, y + room * 0.27, room * 0.56, room, ink))
    elif emblem.icon:
        draw_icon(pen, emblem.icon, (x, y), room * 0.86, ink)
    elif emblem.text:
        pen.labels.append(Label(emblem.text, x, y, room * 0.8, room, ink))
    for index, inner in enumerate(emblem.holds):
        angle, size = 2 * pi * index / len(emblem.holds), side * 0.42
        left, top = x + side * 0.23 * sin(angle), y + side * (0.05 - 0.23 * cos(angle))
        draw_emblem(pen, inner, Frame(left - size / 2, top - size / 2, size, size))


def draw_pips(
    pen: Pen, count: int, centre: Point, radius: float, color: str, *, upright: bool = False
) -> None:
    for index in range(count):
        shift = (index - (count - 1) / 2) * radius * 2.7
        at = (centre[0], centre[1] + shift) if upright else (centre[0] + shift, centre[1])
        pen.disc(at, radius, color)


def emblem_drawing(emblem: Emblem) -> Drawing:
    pen, frame = Pen(), Frame(0, 0, 100, 100)
    draw_emblem(pen, emblem, frame)
    return pen.drawing(frame)


def _draw_shape(
    pen: Pen, emblem: Emblem, frame: Frame, inset: float, color: str, **style: str | float
) -> None:
    pen.fill(_shape(emblem, frame, inset), color, **style)


def _shape(emblem: Emblem, frame: Frame, inset: float) -> str:
    side = min(frame.width, frame.height)
    if emblem.shape in ("hexagon", "diamond"):
        corners = 6 if emblem.shape == "hexagon" else 4
        radius = side * 0.48 - inset / cos(pi / corners)
        angles = (2 * pi * index / corners for index in range(corners))
        x, y = frame.centre
        return polygon((x + radius * cos(a), y + radius * sin(a)) for a in angles)
    margin, rounding = _MARGIN_AND_ROUNDING[emblem.shape]
    return rounded(frame.grown(-side * margin - inset), max(side * rounding - inset, 0))
