"""Excel workbooks."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date, time, timedelta
from pathlib import Path
from typing import Any

from openpyxl import Workbook, load_workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.datavalidation import DataValidation

from authoring.i18n.exchange.parcels import Incoming, Outgoing
from authoring.i18n.exchange.table import COLUMNS, SPOILT, STATES, cells_of, read_table
from authoring.i18n.files import MOST_BYTES, BrokenFileError
from authoring.i18n.separated import Line
from authoring.i18n.units import UNWRITABLE

_WIDTHS = (34, 55, 55, 45, 14, 35, 11)
_MOST_COLUMNS = 100
_TEXT_FORMAT = "@"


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
    states = DataValidation(
        type="list", formula1=f'"{",".join(STATES.values())}"', allow_blank=True
    )
    letter = get_column_letter(COLUMNS.index("state") + 1)
    states.add(f"{letter}2:{letter}{max(sheet.max_row, 2)}")
    sheet.add_data_validation(states)
    sheet.freeze_panes, sheet.auto_filter.ref = "A2", sheet.dimensions
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def read(path: Path, data: bytes, lang: str) -> Incoming:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            size = sum(member.file_size for member in archive.infolist())
        if size > 4 * MOST_BYTES:
            raise BrokenFileError(path, 1, f"the workbook unpacks to {size:,} bytes, too many")
        with warnings.catch_warnings(action="ignore"):  # of features that openpyxl passes over
            sheets = list(_sheets(data))
    except BrokenFileError:
        raise
    except Exception as problem:  # openpyxl lets out whatever zipfile and its XML parser raise
        cause = "this is not an .xlsx workbook, or it is damaged or has a password"
        raise BrokenFileError(path, 1, cause, "open it and save it again as .xlsx") from problem
    return read_table(path, sheets)


def _sheets(data: bytes) -> Iterator[list[Line]]:
    typed = _cells(data, results=False)
    has_formulas = any(cell.data_type == "f" for rows in typed for row in rows for cell in row)
    shown = _cells(data, results=True) if has_formulas else typed
    for typed_rows, shown_rows in zip(typed, shown, strict=True):
        rows = enumerate(zip(typed_rows, shown_rows, strict=True), start=1)
        yield [Line(number, list(map(_text, *pair))) for number, pair in rows]


def _cells(data: bytes, *, results: bool) -> list[list[Any]]:
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=results)
    sheets: list[Any] = list(book.worksheets)
    for sheet in sheets:
        sheet.reset_dimensions()  # some programs state too small a size
    return [[row[:_MOST_COLUMNS] for row in sheet.iter_rows()] for sheet in sheets]


def _text(typed: Any, shown: Any) -> str:
    value = shown.value
    if typed.data_type == "f" and (value is None or shown.data_type == "e"):
        # Words that only looked like a formula. Excel puts its own = before a + or a -.
        return re.sub(r"^=(?=[+-])", "", str(getattr(typed.value, "text", typed.value)))
    if isinstance(value, date | time | timedelta):
        return SPOILT
    if isinstance(value, float):
        return f"{value * 100:.15g}%" if "%" in shown.number_format else f"{value:.15g}"
    return "" if value is None else unescape(str(value))
