"""Excel workbooks."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date, time, timedelta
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
_EMPTY_ROWS = re.compile(
    rb"(?:<row\b[^<>]*+(?:(?<=/)>|>(?:<c\b[^<>]*+(?:(?<=/)>|></c>)|\s)*+</row>)\s*+)++"
)


def write(outgoing: Outgoing, path: Path) -> bytes:
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = outgoing.lang[:31]
    wrapped = Alignment(wrap_text=True, vertical="top")
    bold, grey = Font(name="Calibri", size=11, bold=True), Font(name="Calibri", color="FF666666")
    wanted = PatternFill("solid", fgColor="FFFFF8DC")
    for number, texts in enumerate([list(COLUMNS), *cells_of(outgoing)], start=1):
        for column, (name, text) in enumerate(zip(COLUMNS, texts, strict=True), start=1):
            cell = sheet.cell(number, column, UNWRITABLE.sub("", text) or None)
            if text:
                cell.data_type = "s"  # or "=1 damage" would be a formula
            cell.number_format, cell.alignment = _TEXT_FORMAT, wrapped
            if number == 1:
                cell.font = bold
            elif name == "translation":
                cell.fill = wanted
            elif name != "source":
                cell.font = grey
    for column, width in enumerate(_WIDTHS, start=1):
        sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.column_dimensions[get_column_letter(COLUMNS.index(STAMP) + 1)].hidden = True
    states = DataValidation(type="list", formula1=f'"{",".join(STATES)}"', allow_blank=True)
    letter = get_column_letter(COLUMNS.index("state") + 1)
    states.add(f"{letter}2:{letter}{max(sheet.max_row, 2)}")
    sheet.add_data_validation(states)
    sheet.freeze_panes, sheet.auto_filter.ref = "A2", sheet.dimensions
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def read(path: Path, data: bytes, lang: str) -> Incoming:
    with warnings.catch_warnings(action="ignore"):  # about features that openpyxl skips
        with _refusing_damage(path):
            archive = zipfile.ZipFile(io.BytesIO(data))
            filled = _without_empty_rows(path, archive)
            typed, shown = _sheets(filled, results=False), _sheets(filled, results=True)
        pairs = zip(typed, shown, strict=True)
        incoming = read_table(path, ((pair[0].title, _lines(path, *pair)) for pair in pairs))
    if any(re.match(r"xl/(comments|threadedComments)", name) for name in archive.namelist()):
        remark = Remark(1, "left out the comments on cells; write them in the column 'notes'")
        return replace(incoming, remarks=[*incoming.remarks, remark])
    return incoming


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
    stream, written = io.BytesIO(), 0
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as copy:
        for name in archive.namelist():
            with archive.open(name) as source, copy.open(name, "w") as target:
                while piece := source.read(1 << 20):
                    written += target.write(_EMPTY_ROWS.sub(b"", piece))
                    if written > _MOST_FILLED:
                        raise too_large
    return stream.getvalue()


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
    if typed.data_type == "f" and (value is None or shown.data_type == "e"):
        # Text that Excel mistook for a formula. Excel adds an = before a leading + or -.
        return re.sub(r"^=(?=[+-])", "", str(getattr(typed.value, "text", typed.value)))
    if isinstance(value, date | time | timedelta):
        return LOST_VALUE
    if isinstance(value, float):
        return f"{value * 100:.15g}%" if "%" in shown.number_format else f"{value:.15g}"
    return "" if value is None else unescape(str(value))
