"""Tokens, doors and standees as things to cut out."""

from dataclasses import replace
from pathlib import Path

from authoring.printing.content import Counter, Standee
from authoring.printing.cutouts import Cutout, Extent
from authoring.printing.layout import PageSetup
from authoring.render.svg import (
    INK,
    PAINTS,
    PAPER,
    STEEL,
    UNIT,
    Drawing,
    Frame,
    Label,
    Pen,
    rounded,
)
from authoring.render.svg_emblems import Emblem, draw_emblem, draw_pips

_NAME_PLATE = 24
_GLOW = ("#5a1a17", "#7c2419", "#a5361b", "#d2591f")


def counter_cutout(counter: Counter, layout: PageSetup) -> Cutout:
    """A door is folded along its dashed line. Without backs, so is a token with two faces."""
    bleed = layout.bleed / layout.space * UNIT
    face = Frame(0, 0, counter.size[0] * UNIT - 10, counter.size[1] * UNIT - 10)
    back = None
    if counter.is_door:
        front = _standing_door(counter.front, counter.size[0], bleed)
    elif layout.has_backs:
        front, back = (
            _faces([e], face, bleed) for e in (counter.front, counter.back or counter.front)
        )
    else:
        front = _faces([counter.front, *filter(None, [counter.back])], face, bleed)
    return _cutout(front, layout.space, layout, back)


def _cutout(front: Drawing, space: float, layout: PageSetup, back: Drawing | None = None) -> Cutout:
    width, height = (side * space / UNIT for side in front.frame[2:])
    return Cutout(front, width, height, back=back, bleed=layout.bleed)


def _faces(emblems: list[Emblem], face: Frame, bleed: float) -> Drawing:
    """Side by side."""
    pen, frame = Pen(), face._replace(width=face.width * len(emblems))
    pen.rectangle(frame.grown(bleed), PAINTS[emblems[0].color].pale)
    for index, emblem in enumerate(emblems):
        left = index * face.width
        # Its name is under it, so letters need not cover its art.
        shown = replace(emblem, text="") if emblem.art else emblem
        draw_emblem(pen, shown, Frame(left + 8.5, 2, face.width - 17, face.height - 17))
        middle = left + face.width / 2
        pen.labels.append(Label(emblem.label, middle, face.height - 8, 10, face.width - 8))
        if index:
            _draw_fold(pen, f"M{left} 0v{face.height}", STEEL)
    return _with_cut_line(pen, frame, bleed)


def _with_cut_line(pen: Pen, frame: Frame, bleed: float) -> Drawing:
    """With bleed, marks show where to cut, so that no line is left on the piece."""
    if not bleed:
        pen.rectangle(frame, "none", stroke=STEEL, stroke_width=1)
    return pen.drawing(frame.grown(bleed))


def _draw_fold(pen: Pen, line: str, color: str) -> None:
    pen.stroke(line, color, 0.8, stroke_dasharray="3 3")


def _standing_door(emblem: Emblem, length: int, bleed: float) -> Drawing:
    """A door that stands up when it is folded in the middle."""
    pen, frame, paint = Pen(), Frame(0, -50, length * UNIT - 10, 100), PAINTS[emblem.color]
    pen.rectangle(frame.grown(bleed), paint.strong)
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
    _draw_fold(pen, f"M0 0h{frame.width}", paint.on_strong)
    return _with_cut_line(pen, frame, bleed)


def standee_cutouts(standee: Standee, layout: PageSetup, room: Extent) -> list[Cutout]:
    """Each is folded at its top, and stands on two feet that are folded under it."""
    short, long = sorted(standee.size)
    width, height, foot = short * UNIT - 10, 60 + 45 * short + 25 * long, 20 + 12 * long
    frame = Frame(0, -height - foot, width, 2 * (height + foot))
    fits = ((side - 2 * layout.bleed) / units for side, units in zip(room, frame[2:], strict=True))
    space = min(layout.space, *(UNIT * each for each in fits))
    pen, bleed = Pen(), layout.bleed / space * UNIT
    pen.rectangle(frame.grown(bleed), PAINTS["grey"].pale)
    pen.rectangle(Frame(-bleed, -height, width + 2 * bleed, 2 * height), INK)
    side = _standee_side(standee.art, width, height)
    for way in (1, -1):
        turn = 180 * (way < 0)
        pen.paste(side, Frame(0, min(way * height, 0), width, height), turn=turn)
        y = way * (height - _NAME_PLATE / 2)
        pen.labels.append(Label(standee.name, width / 2, y, 15, width - 8, PAPER, turn=turn))
        _draw_fold(pen, f"M0 {way * height}h{width}", PAPER)
    _draw_fold(pen, f"M0 0h{width}", PAPER)
    drawing = _with_cut_line(pen, frame, bleed)

    def numbered(number: int) -> Drawing:
        corners = (11, 13, 0), (width - 11, -13, 180)
        marks = (Label(str(number), x, y, 16, 18, PAPER, turn=turn) for x, y, turn in corners)
        return replace(drawing, labels=(*drawing.labels, *marks)) if standee.copies > 1 else drawing

    return [_cutout(numbered(n), space, layout) for n in range(1, standee.copies + 1)]


def _standee_side(art: Drawing | Path, width: float, height: float) -> Drawing:
    pen, window = Pen(), Frame(3, 3, width - 6, height - _NAME_PLATE - 3)
    with pen.clipped(rounded(window, 4)):
        if isinstance(art, Path):
            pen.picture(art, window)
        else:
            side = min(window.height, width * 1.25)
            frame = Frame(width / 2 - side / 2, window.top + window.height - side, side, side)
            pen.rectangle(window, _GLOW[0])
            for ring, color in enumerate(_GLOW[1:]):
                pen.disc(frame.centre, side * (0.7 - 0.14 * ring), color)
            pen.paste(art, frame)
    return pen.drawing(Frame(0, 0, width, height))
