"""CSV and tab-separated files, as spreadsheets open and save them."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from pathlib import Path

from authoring.i18n.csv_reader import CsvTable, TableRow, read_csv
from authoring.i18n.exchange.contents import Incoming, Outgoing
from authoring.i18n.exchange.table import COLUMNS, cells_of, is_header, read_table
from authoring.i18n.files import BrokenFileError, code_page

# An apostrophe keeps a spreadsheet from running such a cell as a formula.
_LIKE_A_FORMULA = re.compile(r"'*[=+\-@]")
_LOST_LETTERS = re.compile(r"[^\W\d_]\?+[a-z]|(?<!\S)\?[a-z]{2}|\?{3,},? \?{2,}|^\?{4,}$")


def write(outgoing: Outgoing, path: Path) -> bytes:
    return table_bytes(path, [COLUMNS, *cells_of(outgoing)])


def table_bytes(path: Path, rows: Iterable[Sequence[str]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter="," if path.suffix.lower() == ".csv" else "\t")
    for cells in rows:
        writer.writerow(f"'{cell}" if _LIKE_A_FORMULA.match(cell) else cell for cell in cells)
    return text.getvalue().encode("utf-8-sig")  # without the BOM, Excel assumes a code page


def read_rows(
    path: Path, data: bytes, lang: str, is_header: Callable[[Sequence[str]], bool]
) -> CsvTable:
    """Any table that `table_bytes` wrote, as a spreadsheet has saved it again."""
    if data.startswith(b"PK\x03\x04"):
        raise BrokenFileError(path, 1, "this is a workbook, not text", "end its name in .xlsx")
    table = read_csv(path, data, lang, is_header)
    lines = (
        TableRow(number, list(map(_without_apostrophe, cells))) for number, cells in table.lines
    )
    return table._replace(lines=lines)


def read(path: Path, data: bytes, lang: str) -> Incoming:
    table = read_rows(path, data, lang, is_header)
    is_narrow = data.isascii() and b"\0" not in data
    encoding = code_page(lang) if is_narrow else table.encoding
    incoming = read_table(path, [("", chain(table.above, table.lines))], encoding)
    if not incoming.encoding.startswith("utf"):
        _refuse_lost_letters(path, incoming)
    return incoming


def _without_apostrophe(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _LIKE_A_FORMULA.match(cell) else cell


def _refuse_lost_letters(path: Path, incoming: Incoming) -> None:
    """Excel writes `?` for each letter that the computer's code page lacks."""
    keyed = ((s.line, s.source.text, text) for s in incoming.strings for text in s.texts.values())
    keyless = ((row.line, row.source, row.translation) for row in incoming.keyless)
    for line, source, text in chain(keyed, keyless):
        if "?" not in source and _LOST_LETTERS.search(text):
            cause = "letters of this translation were saved as '?'"
            raise BrokenFileError(path, line, cause, "save it as .xlsx or as 'CSV UTF-8'")
