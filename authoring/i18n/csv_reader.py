"""Splits CSV text into rows, whichever separator the spreadsheet used."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from authoring.i18n.files import BrokenFileError, code_page, encoding_of

_SEPARATORS = ",;\t|"
_MOST_LINES_ABOVE_HEADER = 200
_LONGEST_LINE = 1_000_000


class TableRow(NamedTuple):
    number: int
    cells: Sequence[str]


class CsvTable(NamedTuple):
    """A CSV file, split at its header row."""

    encoding: str
    above: list[TableRow]
    """The lines with text above the header, each as one cell."""
    lines: Iterator[TableRow]
    """The header and the rows with text below it; nothing if no separator gives a header."""


def read_csv(
    path: Path, data: bytes, lang: str, is_header: Callable[[Sequence[str]], bool]
) -> CsvTable:
    """Reads the rows lazily, since Excel may save a million empty ones."""
    mark, encoding = encoding_of(path, data, code_page(lang))
    physical = _physical_lines(path, data, len(mark), encoding)
    above: list[TableRow] = []
    for number, line in enumerate(islice(physical, _MOST_LINES_ABOVE_HEADER), start=1):
        for separator in _SEPARATORS:
            with suppress(csv.Error):
                if is_header(next(csv.reader([line], delimiter=separator, skipinitialspace=True))):
                    rows = _rows(path, chain([line], physical), separator, number)
                    return CsvTable(encoding, above, rows)
        if (text := line.strip(f'{_SEPARATORS}" \r\n')) not in ("", "sep="):
            above.append(TableRow(number, [text]))
    return CsvTable(encoding, above, iter(()))


def _physical_lines(path: Path, data: bytes, start: int, encoding: str) -> Iterator[str]:
    stream = io.BytesIO(data)
    stream.seek(start)
    text = io.TextIOWrapper(stream, encoding, newline="")
    for number, line in enumerate(iter(partial(text.readline, _LONGEST_LINE), ""), start=1):
        if len(line) == _LONGEST_LINE:
            raise BrokenFileError(path, number, f"this line has over {_LONGEST_LINE:,} characters")
        yield line.rstrip("\x1a")


def _rows(path: Path, lines: Iterable[str], separator: str, first: int) -> Iterator[TableRow]:
    reader = csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=True)
    width, number = 0, first
    try:
        for cells in reader:
            if any(cells):
                width = width or len(cells)
                if any(cell.strip() for cell in cells[width:]):
                    cause = f"this row has {len(cells)} cells, but the header has {width}"
                    advice = f"put quotes round a text that has {separator!r} in it"
                    raise BrokenFileError(path, number, cause, advice)
                yield TableRow(number, [*cells, *[""] * (width - len(cells))])
            number = first + reader.line_num
    except csv.Error:
        cause = "a quote in this row is not closed where its cell ends"
        advice = 'inside a quoted cell, write a quote twice ("")'
        raise BrokenFileError(path, number, cause, advice) from None
