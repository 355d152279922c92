"""Writes on a terminal map: the names of things between two rows of spaces, and tiles' labels."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias
from unicodedata import combining

from authoring.grid import Edge, Space, Terrain, reading_order
from authoring.render.picture import MapPicture, Patch

CELL_WIDTH = 4
_LONGEST, _SHORTEST = 24, 4

Slot: TypeAlias = tuple[int, int]
"""A column of characters, and the row of spaces that lies below its line."""


def narrow(text: str) -> str:
    """A wide or invisible character would push the rest of its row out of line."""
    return "".join(
        c if c.isprintable() and c < "\u1100" and not combining(c) else "?" for c in text
    )


def written_names(picture: MapPicture, is_blank: Callable[[Slot], bool]) -> dict[Slot, str]:
    """An arrow points from a name to its thing. A name that finds no room is left out."""
    written: dict[Slot, str] = {}
    bounds = picture.bounds
    columns = range(bounds.left * CELL_WIDTH, (bounds.right + 1) * CELL_WIDTH)

    def fits(start: int, y: int, text: str) -> bool:
        slots = [(x, y) for x in range(start, start + len(text))]
        with_gaps = (start - 1, y), *slots, (start + len(text), y)
        is_inside = start in columns and slots[-1][0] in columns
        is_inside &= bounds.top <= y <= bounds.bottom + 1
        return is_inside and written.keys().isdisjoint(with_gaps) and all(map(is_blank, slots))

    for name, spaces in picture.names:
        if way := next((way for way in _ways(narrow(name), spaces) if fits(*way)), None):
            start, y, text = way
            written |= {(x, y): character for x, character in enumerate(text, start)}
    return written


def tile_labels(
    picture: MapPicture, labelled: Iterable[tuple[Patch, str]], is_open: Callable[[Edge], bool]
) -> dict[Slot, str]:
    """Each runs along the first row of bare floor that holds it, or else the longest."""
    written: dict[Slot, str] = {}
    terrain = picture.drawn_board.terrain
    for patch, whole in labelled:
        label, rows = f"{narrow(whole):^3}", list[list[Space]]()
        for x, y in sorted(patch.spaces, key=reading_order):
            if terrain[x, y] is not Terrain.FLOOR or (x, y) in picture.marks_at:
                continue
            if rows and rows[-1][-1] == (x - 1, y) and is_open(((x - 1, y), (x, y))):
                rows[-1].append((x, y))
            else:
                rows.append([(x, y)])
        if rows and not patch.color:
            row = max(rows, key=lambda row: min(len(row) * CELL_WIDTH - 1, len(label)))
            (x, y), room = row[0], len(row) * CELL_WIDTH - 1
            text = label if len(label) <= room else label[: room - 1] + "…"
            written |= {(n, y): letter for n, letter in enumerate(text, x * CELL_WIDTH + 1)}
    return written


def _ways(name: str, spaces: tuple[Space, ...]) -> Iterator[tuple[int, int, str]]:
    """Each first column, line and text, from the whole name to its start."""
    # Only a few of its spaces are tried, since a tile may have thousands.
    near = sorted(spaces, key=reading_order)[:12]
    for length in range(min(len(name), _LONGEST), min(len(name), _SHORTEST) - 1, -1):
        text = name if length == len(name) else name[: length - 1].rstrip() + "…"
        for x, y in near:
            middle = x * CELL_WIDTH + 2
            for arrow, line in (("↑", y + 1), ("↓", y)):
                yield middle, line, arrow + text
                yield middle - len(text), line, text + arrow
