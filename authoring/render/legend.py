"""The legend of a map in the terminal. It lists only what the map has."""

from collections import Counter
from textwrap import wrap

from authoring.findings import StyledLine
from authoring.grid import Terrain, reading_order, xy
from authoring.phrases import listed
from authoring.render.picture import Line, MapPicture, Overlay
from authoring.render.terminal import COLORS, LINES, OPEN_END, TERRAIN, door_strokes, highlighted

_NO_BREAK = "\xa0"


def legend_entries(picture: MapPicture, overlay: Overlay) -> list[tuple[str, str, str]]:
    """The sample, its style and its meaning, for each thing drawn."""
    entries = [(*highlighted(sample), meaning) for sample, meaning in overlay.legend]
    lines, terrain = set(picture.lines.values()), set(picture.board.terrain.values())
    entries += [(LINES[line][0], LINES[line][2], line.value) for line in Line if line in lines]
    if picture.open_ends - picture.door_at.keys():
        entries.append((OPEN_END[0], OPEN_END[2], "exit that joins nothing"))
    entries += [
        (*TERRAIN[kind], f"{kind} terrain") for kind in Terrain if kind in terrain - {Terrain.FLOOR}
    ]
    for door in picture.doors:
        sample, _, style = door_strokes(door)
        entries.append((sample, style, door.label))
    entries += [
        (f" {patch.color[0]} ", COLORS[patch.color], patch.label)
        for patch in picture.patches
        if patch.color
    ]
    entries += [(mark.symbol, f"bold {COLORS[mark.color]}", mark.label) for mark in picture.marks]
    return list(dict.fromkeys(entries))


def legend(picture: MapPicture, overlay: Overlay, width: int) -> list[StyledLine]:
    entries = legend_entries(picture, overlay)
    column = min(max((len(meaning) for *_, meaning in entries), default=0), 40) + 2
    per_line = max(min(width, 120) // (column + 4), 1)
    lines: list[StyledLine] = []
    for first in range(0, len(entries), per_line):
        line: StyledLine = []
        for sample, style, meaning in entries[first : first + per_line]:
            line += (sample, style), (f" {meaning + '  ':<{column}}", "")
        lines.append(line)
    for space in sorted(picture.marks_at, key=reading_order):
        if len(marks := picture.marks_at[space]) > 1:
            lines.append([(f"At {xy(space)}: {listed(mark.label for mark in marks[::-1])}", "")])
    return lines


def tile_list(picture: MapPicture, width: int, *, numbered: bool) -> list[StyledLine]:
    """The tiles to take from the box, or what their numbers on the map stand for."""
    labels = [patch.label for patch in picture.patches if not patch.color]
    if numbered:
        names = [f"{number} {label}" for number, label in enumerate(labels, start=1)]
    else:
        names = [label + f" (x{n})" * (n > 1) for label, n in sorted(Counter(labels).items())]
    text = ", ".join(name.replace(" ", _NO_BREAK) for name in names)
    lines = wrap(
        text, width, initial_indent="Tiles: ", subsequent_indent=" " * 7, break_on_hyphens=False
    )
    return [[(line.replace(_NO_BREAK, " "), "dim")] for line in lines]
