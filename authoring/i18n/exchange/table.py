"""The table that CSV and xlsx files share: its columns, and how to find them again."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from authoring.i18n.exchange.parcels import Incoming, Outgoing, Review, Row, arrivals_of, rows_of
from authoring.i18n.files import BrokenFileError
from authoring.i18n.separated import Line
from authoring.i18n.units import tidy
from authoring.phrases import listed, quoted

COLUMNS = ("key", "source", "translation", "notes", "state", "previous source", "language")
STATES = {Review.DONE: "translated", Review.WANTED: "needs review", Review.STALE: "stale"}
WHERE = "Where:"
SPOILT = "#VALUE!"
"""Stands for a cell whose text cannot be had back."""

_REVIEWS = {word: review for review, word in STATES.items()} | {
    **dict.fromkeys(("", "done", "ok", "reviewed", "approved", "final"), Review.DONE),
    **dict.fromkeys(("new", "untranslated"), Review.DONE),
    **dict.fromkeys(("fuzzy", "review", "needs work"), Review.WANTED),
}
_OTHER_NAMES = {"target": "translation", "note": "notes"}
_SPREADSHEET_ERROR = re.compile(
    r"#(NAME|NAZWA|NOME|NOM|¿NOMBRE|ИМЯ)\s?\?|#(VALUE|ARG|WERT|VALORE|ЗНАЧ|REF|ERROR|DIV/0)!"
    r"|#N/A|Err:\d{3}"
)


def cells_of(outgoing: Outgoing) -> Iterator[list[str]]:
    """The rows below the header."""
    for unit in outgoing.units:
        for row in rows_of(unit, outgoing.lang):
            notes = f"{WHERE} {row.where}\n{row.notes}".strip()
            state = STATES[row.review] if row.translation else ""
            yield [row.key, row.source, row.translation, notes, state, row.previous, outgoing.lang]


def column_name(cell: str) -> str:
    name = " ".join(re.sub(r"[_*:\ufeff\u200b-]", " ", cell).lower().split())
    return _OTHER_NAMES.get(name, name)


def is_header(cells: Iterable[str]) -> bool:
    return {"key", "translation"} <= set(map(column_name, cells))


def read_table(path: Path, sheets: Iterable[Sequence[Line]], encoding: str = "utf-8") -> Incoming:
    """Whatever stands above the header, and any sheet without one, is passed over."""
    rows: list[Row] = []
    languages: dict[str, int] = {}
    tables = [lines for lines in sheets if any(is_header(line.cells) for line in lines)]
    if not tables:
        cause = "no row names the columns 'key' and 'translation'"
        raise BrokenFileError(path, 1, cause, "keep the header row of the exported table")
    for lines in tables:
        for number, cells in _records(path, lines):
            rows.append(_row(path, number, cells))
            if cells.get("language"):
                languages.setdefault(cells["language"], number)
    return Incoming(arrivals_of(path, rows), languages, encoding)


def _records(path: Path, lines: Sequence[Line]) -> Iterator[tuple[int, dict[str, str]]]:
    columns: dict[str, int] = {}
    for line in lines:
        if is_header(line.cells):
            columns = _columns(path, line)
        elif columns:
            cells = {n: tidy(line.cells[at]) for n, at in columns.items() if at < len(line.cells)}
            if cells.get("key"):
                yield line.number, cells
            elif cells.get("translation") and cells.get("source"):
                cause = "this row has a translation but no key"
                raise BrokenFileError(path, line.number, cause, "put its key back, or delete it")


def _columns(path: Path, header: Line) -> dict[str, int]:
    columns: dict[str, int] = {}
    for index, name in enumerate(map(column_name, header.cells)):
        if name in COLUMNS and columns.setdefault(name, index) != index:
            cause = f"two columns are called {quoted(name)}"
            raise BrokenFileError(path, header.number, cause, "rename or delete one")
    return columns


def _row(path: Path, number: int, cells: dict[str, str]) -> Row:
    translation = cells.get("translation", "")
    if _SPREADSHEET_ERROR.fullmatch(translation):
        cause = f"the spreadsheet took this translation for a formula or a date ({translation})"
        raise BrokenFileError(path, number, cause, "type it again with an apostrophe (') first")
    review = Review.UNSAID
    if "state" in cells and translation:
        if (found := _REVIEWS.get(column_name(cells["state"]))) is None:
            advice = f"write {listed(map(quoted, STATES.values()), 'or')}, or leave it empty"
            raise BrokenFileError(path, number, f"{quoted(cells['state'])} is no state", advice)
        review = found
    notes = [line for line in cells.get("notes", "").split("\n") if not line.startswith(WHERE)]
    return Row(
        cells["key"],
        cells.get("source", ""),
        translation,
        "\n".join(notes).strip(),
        review,
        cells.get("previous source", ""),
        line=number,
    )
