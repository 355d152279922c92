"""Cuts CSV text into rows, whichever separator the spreadsheet used."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from authoring.i18n.files import BrokenFileError

_SEPARATORS = ",;\t|"
_MOST_LINES_ABOVE_HEADER = 200


class Line(NamedTuple):
    number: int
    cells: Sequence[str]


def separated_lines(
    path: Path, text: str, is_header: Callable[[Sequence[str]], bool]
) -> list[Line]:
    """The header and the rows below it; nothing if no separator gives a header."""
    physical = io.StringIO(text.rstrip("\x1a"), newline="").readlines()
    for skipped, line in enumerate(islice(physical, _MOST_LINES_ABOVE_HEADER)):
        for separator in _SEPARATORS:
            with suppress(csv.Error):
                if is_header(next(csv.reader([line], delimiter=separator, skipinitialspace=True))):
                    return list(_rows(path, physical[skipped:], separator, skipped))
    return []


def _rows(path: Path, lines: list[str], separator: str, skipped: int) -> Iterator[Line]:
    reader = csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=True)
    width, number = 0, skipped + 1
    try:
        for cells in reader:
            width = width or len(cells)
            if any(cell.strip() for cell in cells[width:]):
                cause = f"this row has {len(cells)} cells, but the header has {width}"
                advice = f"put quotes round a text that has {separator!r} in it"
                raise BrokenFileError(path, number, cause, advice)
            yield Line(number, [*cells, *[""] * (width - len(cells))])
            number = skipped + reader.line_num + 1
    except csv.Error:
        cause = "a quote in this row is not closed where its cell ends"
        advice = 'inside a quoted cell, write a quote twice ("")'
        raise BrokenFileError(path, number, cause, advice) from None
