"""Writes the names of things on a terminal map, in the free lines between two rows of spaces."""

from collections.abc import Callable, Iterator
from typing import TypeAlias
from unicodedata import combining

from authoring.grid import Space, reading_order
from authoring.render.picture import MapPicture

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
