"""The table that CSV and xlsx files share: its columns, and how to find them again."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from authoring.i18n.csv_reader import TableRow
from authoring.i18n.exchange.checksums import is_stamp
from authoring.i18n.exchange.contents import (
    Incoming,
    Outgoing,
    Remark,
    Review,
    Row,
    incoming_of,
    left_out,
    rows_of,
)
from authoring.i18n.files import BrokenFileError
from authoring.i18n.units import tidy
from authoring.phrases import listed, quoted

STAMP = "as exported"
COLUMNS = ("key", "source", "translation", "notes", "state", "previous source", "language", STAMP)
STATES = {review.value: review for review in (Review.DONE, Review.WANTED, Review.STALE)}
WHERE = "Where:"
LOST_VALUE = "#VALUE!"
"""Replaces a cell whose typed text is lost, such as one that became a date."""

_MOST_ROWS = 300_000
_NOT_BEGUN = ("", "new", "untranslated")
_REVIEWS = STATES | {
    **dict.fromkeys(("new", "untranslated"), Review.WANTED),
    **dict.fromkeys(("", "done", "ok", "reviewed", "approved", "final"), Review.DONE),
    **dict.fromkeys(("fuzzy", "draft", "review", "needs work", "needs editing"), Review.WANTED),
}
_OTHER_NAMES = {"target": "translation", "note": "notes"}
SPREADSHEET_ERROR = re.compile(
    r"#(NAME|NAZWA|NOME|NOM|¿NOMBRE|ИМЯ)\s?\?|#(VALUE|ARG|WERT|VALORE|ЗНАЧ|REF|ERROR|DIV/0)!"
    r"|#N/A|Err:\d{3}"
)


def cells_of(outgoing: Outgoing) -> Iterator[list[str]]:
    """The rows below the header."""
    for unit in outgoing.units:
        for row in rows_of(unit, outgoing.lang):
            notes = f"{WHERE} {row.where}\n{row.notes}".strip()
            state = row.review.value if row.translation else ""
            cells = [row.key, row.source, row.translation, notes, state, row.previous]
            yield [*cells, outgoing.lang, row.stamp]


@lru_cache(maxsize=256)
def column_name(cell: str) -> str:
    name = " ".join(re.sub(r"[_*:\ufeff\u200b-]", " ", cell).lower().split())
    return _OTHER_NAMES.get(name, name)


def is_header(cells: Iterable[str]) -> bool:
    names = {column_name(cell) for cell in cells if 2 < len(cell) < 40}
    return "translation" in names and not names.isdisjoint(("key", "source"))


def read_table(
    path: Path, sheets: Iterable[tuple[str, Iterable[TableRow]]], encoding: str = "utf-8"
) -> Incoming:
    """Each sheet has its name and its rows. A CSV file is one sheet without a name."""
    reader = _Reader(path)
    incoming = incoming_of(path, (row for sheet in sheets for row in reader.rows(*sheet)))
    if not reader.has_header:
        cause = "no row names the columns 'key' and 'translation', or 'source' and 'translation'"
        raise BrokenFileError(path, 1, cause, "keep the header row of the exported table")
    found = replace(incoming, languages=reader.languages, remarks=reader.remarks())
    return replace(found, encoding=encoding, is_table=True)


class _Reader:
    """Reads the rows of sheets, and counts the texts that it has to skip."""

    def __init__(self, path: Path) -> None:
        self.has_header = False
        self.languages: dict[str, int] = {}
        self._path = path
        self._rows = 0
        self._skipped: Counter[str] = Counter()
        self._first_skipped: dict[str, tuple[int, str]] = {}

    def rows(self, sheet: str, lines: Iterable[TableRow]) -> Iterator[Row]:
        header: Sequence[str] = ()
        columns: dict[str, int] = {}
        in_sheet = f" in the sheet {quoted(sheet)}" if sheet else ""
        for number, texts in lines:
            if is_header(texts):
                self.has_header = True
                header, columns = texts, _columns(self._path, TableRow(number, texts))
                continue
            filled = {at: text for at, cell in enumerate(texts) if cell and (text := tidy(cell))}
            cells = {name: filled.pop(at, "") for name, at in columns.items()}
            for at, text in filled.items():
                name = header[at].strip() if at < len(header) else ""
                place = f"in the column {quoted(name) if name else at + 1}{in_sheet}"
                self._skip(place if columns else f"outside the table{in_sheet}", number, text)
            is_text = cells.get("source") and (cells["translation"] or "key" not in columns)
            if (
                cells.get("key")
                or is_text
                or (cells.get("source") and is_stamp(cells.get(STAMP, "")))
            ):
                yield self._text_row(number, {"key": "", **cells})
            else:
                for name in ("translation", "source", "notes", "previous source"):
                    self._skip(f"in a row without a key{in_sheet}", number, cells.get(name))

    def _text_row(self, number: int, cells: dict[str, str]) -> Row:
        self._rows += 1
        if self._rows > _MOST_ROWS:
            cause = f"the table has more than {_MOST_ROWS:,} rows"
            raise BrokenFileError(self._path, number, cause, "split it into several files")
        if cells.get("language"):
            self.languages.setdefault(cells["language"], number)
        if not is_stamp(cells.get(STAMP, "")):
            self._skip(f"in the column {quoted(STAMP)}", number, cells.get(STAMP))
        if not cells["translation"]:
            place = "in the column {} of a row without a translation"
            if column_name(cells.get("state", "")) not in _NOT_BEGUN:
                self._skip(place.format("'state'"), number, cells["state"])
            # A stale counted name shows its previous source also beside a form that it lacks.
            if "#" not in cells["key"]:
                previous = cells.get("previous source")
                self._skip(place.format("'previous source'"), number, previous)
        return _row(self._path, number, cells)

    def _skip(self, place: str, number: int, text: str | None) -> None:
        if text:
            self._skipped[place] += 1
            self._first_skipped.setdefault(place, (number, text))

    def remarks(self) -> list[Remark]:
        skipped = self._first_skipped.items()
        return [
            left_out(line, self._skipped[place], place, text) for place, (line, text) in skipped
        ]


def _columns(path: Path, header: TableRow) -> dict[str, int]:
    columns: dict[str, int] = {}
    for index, name in enumerate(map(column_name, header.cells)):
        if name in COLUMNS and columns.setdefault(name, index) != index:
            cause = f"two columns are called {quoted(name)}"
            raise BrokenFileError(path, header.number, cause, "rename or delete one")
    return columns


def _row(path: Path, number: int, cells: dict[str, str]) -> Row:
    translation = cells.get("translation", "")
    if SPREADSHEET_ERROR.fullmatch(translation):
        cause = f"the spreadsheet took this translation for a formula or a date ({translation})"
        raise BrokenFileError(path, number, cause, "type it again with an apostrophe (') first")
    review = Review.UNSAID
    if "state" in cells and translation:
        if (found := _REVIEWS.get(column_name(cells["state"]))) is None:
            advice = f"write {listed(map(quoted, STATES), 'or')}, or leave it empty"
            raise BrokenFileError(path, number, f"{quoted(cells['state'])} is no state", advice)
        review = found
    notes = cells.get("notes", "").split("\n")
    ours = next((at for at, line in enumerate(notes) if line.startswith(WHERE)), None)
    where = "" if ours is None else notes.pop(ours).removeprefix(WHERE).strip()
    return Row(
        cells["key"],
        cells.get("source", ""),
        translation,
        "\n".join(notes).strip(),
        review,
        cells.get("previous source", ""),
        where,
        number,
        cells.get(STAMP, ""),
    )
