"""Excel workbooks."""

import io
import re
import warnings
import zipfile
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date, time, timedelta
from itertools import islice
from pathlib import Path
from typing import Any

from openpyxl import Workbook, load_workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.datavalidation import DataValidation

from authoring.i18n.csv_reader import TableRow
from authoring.i18n.exchange.contents import Incoming, Outgoing, Remark
from authoring.i18n.exchange.table import COLUMNS, LOST_VALUE, STAMP, STATES, cells_of, read_table
from authoring.i18n.files import MOST_BYTES, BrokenFileError
from authoring.i18n.units import UNWRITABLE

_WIDTHS = (34, 55, 55, 45, 14, 35, 11, 45)
_TEXT_FORMAT = "@"
_MOST_UNPACKED = 40 * MOST_BYTES
_MOST_FILLED = 4 * MOST_BYTES
_PREFIX = rb"(?:\w++:)?+"
_TAG_OR_SPACE = (
    rb"<(?!/?%brow\b)/?\w[^<>]*+>|\s++|\xc2\xa0|\xe3\x80\x80|_x000[9AD]_"
    rb"|&#(?:9|10|13|32|160|(?i:x0*(?:9|a|d|20|a0)));" % _PREFIX
)
_MOST_BLANK_STRINGS = 1000


def write(outgoing: Outgoing, path: Path) -> bytes:
    widths = dict(zip(COLUMNS, _WIDTHS, strict=True))
    book = text_table(outgoing.lang[:31], widths, cells_of(outgoing), "translation", ("source",))
    sheet = book.worksheets[0]
    sheet.column_dimensions[get_column_letter(COLUMNS.index(STAMP) + 1)].hidden = True
    states = DataValidation(type="list", formula1=f'"{",".join(STATES)}"', allow_blank=True)
    letter = get_column_letter(COLUMNS.index("state") + 1)
    states.add(f"{letter}2:{letter}{max(sheet.max_row, 2)}")
    sheet.add_data_validation(states)
    return as_bytes(book)


def text_table(
    title: str,
    widths: Mapping[str, int],
    rows: Iterable[Sequence[str]],
    to_fill: str,
    plain: Collection[str],
) -> Workbook:
    """`widths` names the columns. One is to be filled in; those that are not `plain` are grey."""
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = title
    wrapped = Alignment(wrap_text=True, vertical="top")
    bold, grey = Font(name="Calibri", size=11, bold=True), Font(name="Calibri", color="FF666666")
    wanted = PatternFill("solid", fgColor="FFFFF8DC")
    for number, texts in enumerate([list(widths), *rows], start=1):
        for column, (name, text) in enumerate(zip(widths, texts, strict=True), start=1):
            cell = sheet.cell(number, column, UNWRITABLE.sub("", text) or None)
            if text:
                cell.data_type = "s"  # or "=1 damage" would be a formula
            cell.number_format, cell.alignment = _TEXT_FORMAT, wrapped
            if number == 1:
                cell.font = bold
            elif name == to_fill:
                cell.fill = wanted
            elif name not in plain:
                cell.font = grey
    for column, width in enumerate(widths.values(), start=1):
        sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.freeze_panes, sheet.auto_filter.ref = "A2", sheet.dimensions
    return book


def as_bytes(book: Workbook) -> bytes:
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def read(path: Path, data: bytes, lang: str) -> Incoming:
    with sheets_in(path, data) as sheets:
        incoming = read_table(path, sheets)
    names = zipfile.ZipFile(io.BytesIO(data)).namelist()
    if any(re.match(r"xl/(comments|threadedComments)", name) for name in names):
        remark = Remark(1, "left out the comments on cells; write them in the column 'notes'")
        return replace(incoming, remarks=[*incoming.remarks, remark])
    return incoming


@contextmanager
def sheets_in(path: Path, data: bytes) -> Iterator[Iterable[tuple[str, Iterable[TableRow]]]]:
    """The name and the rows of each sheet, which are read as they are asked for."""
    with warnings.catch_warnings(action="ignore"):  # about features that openpyxl skips
        with _refusing_damage(path):
            filled = _without_empty_rows(path, zipfile.ZipFile(io.BytesIO(data)))
            typed, shown = _sheets(filled, results=False), _sheets(filled, results=True)
        yield ((pair[0].title, _lines(path, *pair)) for pair in zip(typed, shown, strict=True))


@contextmanager
def _refusing_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except (BrokenFileError, MemoryError):
        raise
    except Exception as problem:  # openpyxl passes on any error of zipfile or its XML parser
        cause = "this is not an .xlsx workbook, or it is damaged or has a password"
        raise BrokenFileError(path, 1, cause, "open it and save it again as .xlsx") from problem


def _without_empty_rows(path: Path, archive: zipfile.ZipFile) -> bytes:
    """Removes empty rows. Formatting whole columns can leave a million, and openpyxl keeps each.

    An empty row that is split between two pieces stays, which does no harm.
    """
    size = sum(member.file_size for member in archive.infolist())
    too_large = BrokenFileError(path, 1, f"the workbook unpacks to {size:,} bytes, too many")
    if size > _MOST_UNPACKED:
        raise too_large
    stream, written, empty_rows = io.BytesIO(), 0, _empty_rows_pattern(archive)
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as copy:
        for name in archive.namelist():
            with archive.open(name) as source, copy.open(name, "w") as target:
                while piece := source.read(1 << 20):
                    written += target.write(empty_rows.sub(b"", piece))
                    if written > _MOST_FILLED:
                        raise too_large
    return stream.getvalue()


def _empty_rows_pattern(archive: zipfile.ZipFile) -> re.Pattern[bytes]:
    """Matches rows in which each value, shared string and result of a formula is blank."""
    blank = b"|".join(islice(_blank_shared_strings(archive), _MOST_BLANK_STRINGS))
    cell = rb"""<%bc\b[^<>]*?\bt=["']""" % _PREFIX
    shared = rb"""%bs["'][^<>]*+>\s*+<%bv>(?:%b)(?=<)""" % (cell, _PREFIX, blank)
    # A formula that was never worked out may be typed text, unless it has "" in it.
    formula = rb'(?:%bstr[^<>]*+>\s*+|(?=<[^<]*""))<%bf\b[^<>]*+>[^<]*+' % (cell, _PREFIX)
    parts = [shared] * bool(blank) + [formula, _TAG_OR_SPACE]
    row = rb"<%brow\b[^<>]*+(?:(?<=/)>|>(?:%b)*+</%brow>)" % (_PREFIX, b"|".join(parts), _PREFIX)
    return re.compile(rb"(?:%b\s*+)++" % row)


def _blank_shared_strings(archive: zipfile.ZipFile) -> Iterator[bytes]:
    """Their numbers, which is all that a cell holds of them."""
    if "xl/sharedStrings.xml" not in archive.namelist():
        return
    with archive.open("xl/sharedStrings.xml") as source:
        strings = source.read(_MOST_FILLED)
    start = rb"<%bsi\b[^<>]*+(?:((?<=/)>|>(?:%b)*?</%bsi>)|>)" % (_PREFIX, _TAG_OR_SPACE, _PREFIX)
    yield from (b"%d" % at for at, found in enumerate(re.finditer(start, strings)) if found[1])


def _sheets(data: bytes, *, results: bool) -> list[Any]:
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=results)
    sheets: list[Any] = list(book.worksheets)
    for sheet in sheets:
        sheet.reset_dimensions()  # some programs state too small a size
    return sheets


def _lines(path: Path, typed: Any, shown: Any) -> Iterator[TableRow]:
    """Formula results need a second reading of the sheet, which stops at the last formula."""
    with _refusing_damage(path):
        results = enumerate(shown.iter_rows(), start=1)
        for number, row in enumerate(typed.iter_rows(), start=1):
            if row and any(cell.value is not None for cell in row):
                has_formula = any(cell.data_type == "f" for cell in row)
                values = next(each for at, each in results if at == number) if has_formula else row
                yield TableRow(number, list(map(_text, row, values)))


def _text(typed: Any, shown: Any) -> str:
    value = shown.value
    has_result = shown.data_type == "str" or (value is not None and shown.data_type != "e")
    if typed.data_type == "f" and not has_result:
        # Text that Excel mistook for a formula. Excel adds an = before a leading + or -.
        return re.sub(r"^=(?=[+-])", "", str(getattr(typed.value, "text", typed.value)))
    if isinstance(value, date | time | timedelta):
        return LOST_VALUE
    if isinstance(value, float):
        return f"{value * 100:.15g}%" if "%" in shown.number_format else f"{value:.15g}"
    return "" if value is None else unescape(str(value))
