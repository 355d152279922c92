"""The legend of a map in the terminal. It lists only what the map has."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import ceil
from textwrap import wrap

from rich.cells import cell_len

from authoring.findings import StyledLine
from authoring.grid import Space, Terrain, reading_order, xy
from authoring.phrases import listed
from authoring.render.picture import Line, MapPicture, Mark, Overlay
from authoring.render.terminal import (
    COLORS,
    LATER_FLOOR,
    LATER_JOINT,
    LINES,
    OPEN_END,
    TERRAIN,
    door_strokes,
    highlighted,
    mark_style,
)

_WIDEST = 40
_NO_BREAK = "\xa0"


def legend_entries(picture: MapPicture, overlay: Overlay) -> list[tuple[str, str, str]]:
    """The sample, its style and its meaning, for each thing drawn."""
    entries = [(*highlighted(sample), meaning) for sample, meaning in overlay.legend]
    lines, terrain = set(picture.lines.values()), set(picture.drawn_board.terrain.values())
    entries += [(LINES[line][0], LINES[line][2], line.value) for line in Line if line in lines]
    if picture.open_ends - picture.door_at.keys():
        entries.append((OPEN_END[0], OPEN_END[2], "exit that joins nothing"))
    if picture.later_joints - picture.door_at.keys():
        entries.append((LATER_JOINT[0], LATER_JOINT[2], "wall until the later tile is laid"))
    if picture.later_spaces:
        entries.append((*LATER_FLOOR, "tile that is laid later"))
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
    return list(dict.fromkeys((*entries, *_mark_entries(picture.marks))))


def _mark_entries(marks: Iterable[Mark]) -> Iterator[tuple[str, str, str]]:
    """One for each symbol. If it has several meanings, their places tell them apart."""
    looks: dict[tuple[str, str], dict[str, list[Space]]] = {}
    for mark in marks:
        meanings = looks.setdefault((mark.symbol, mark_style(mark)), {})
        meanings.setdefault(mark.label, []).append(mark.spaces[0])
    for (symbol, style), meanings in looks.items():
        usual, *others = sorted(meanings, key=lambda label: -len(meanings[label]))
        told = (f"at {listed(map(xy, meanings[label]), most=4)}: {label}" for label in others)
        yield symbol, style, "; ".join((usual, *told))


def legend(picture: MapPicture, overlay: Overlay, width: int) -> list[StyledLine]:
    entries = legend_entries(picture, overlay)
    sizes = (cell_len(meaning) for *_, meaning in entries)
    column = max((size for size in sizes if size <= _WIDEST), default=_WIDEST) + 2
    per_line = max(min(width, 120) // (column + 4), 1)
    lines: list[StyledLine] = []
    free = 0
    for sample, style, meaning in entries:
        # A long entry takes several columns, so that the next one still starts at a column.
        size = cell_len(meaning)
        columns = ceil((size + 6) / (column + 4))
        if columns > free:
            lines.append([])
            free = per_line
        free -= columns
        padding = " " * (columns * (column + 4) - 4 - size) if free > 0 else ""
        lines[-1] += (sample, style), (f" {meaning}{padding}", "")
    for space in sorted(picture.marks_at, key=reading_order):
        if len(marks := _worth_telling(picture.marks_at[space])) > 1:
            lines.append([(f"At {xy(space)}: {listed(mark.label for mark in marks[::-1])}", "")])
    return lines + _names(picture, width)


def _worth_telling(stack: list[Mark]) -> list[Mark]:
    """Zones and terrain that overlap would give a line for each of their spaces."""
    return [] if all(mark.is_flat for mark in stack) else stack


def _names(picture: MapPicture, width: int) -> list[StyledLine]:
    """Every name in full, since the map may have no room for it."""
    places: dict[str, list[str]] = {}
    for name, spaces in picture.names:
        places.setdefault(name, []).append(xy(min(spaces, key=reading_order)))
    return _wrapped(
        "Names",
        (f"{name} at {listed(dict.fromkeys(at))}" for name, at in places.items()),
        width,
        ";",
    )


def tile_list(picture: MapPicture, width: int, *, numbered: bool) -> list[StyledLine]:
    """The tiles to take from the box, or what their numbers on the map stand for."""
    labels = [
        patch.label + " (later)" * patch.is_later for patch in picture.patches if not patch.color
    ]
    if numbered:
        names = [f"{number} {label}" for number, label in enumerate(labels, start=1)]
    else:
        names = [label + f" (x{n})" * (n > 1) for label, n in sorted(Counter(labels).items())]
    return _wrapped("Tiles", names, width, ",")


def _wrapped(heading: str, items: Iterable[str], width: int, separator: str) -> list[StyledLine]:
    text = f"{separator} ".join(item.replace(" ", _NO_BREAK) for item in items)
    first, indent = f"{heading}: ", " " * (len(heading) + 2)
    lines = wrap(
        text, width, initial_indent=first, subsequent_indent=indent, break_on_hyphens=False
    )
    return [[(line.replace(_NO_BREAK, " "), "dim")] for line in lines]
