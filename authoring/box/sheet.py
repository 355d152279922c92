"""The cards' questions as a spreadsheet, a row for each, and the answers read back from it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from authoring.box.box_file import Updates
from authoring.box.questions import CardQuestion, FactPath
from authoring.box.unknowns import Unknown, unknowns_of
from authoring.errors import DoomkitError
from authoring.i18n.csv_reader import TableRow
from authoring.i18n.exchange import csv_file, workbook
from authoring.i18n.exchange.table import SPREADSHEET_ERROR, column_name
from authoring.i18n.files import BrokenFileError, read_bytes
from authoring.i18n.units import tidy
from authoring.packs.pack import Pack
from authoring.phrases import counted, quoted, shown_path
from authoring.spelling import nearest

KEY, ANSWER = "key", "your answer"
_WIDTHS = {"card": 24, "question": 32, ANSWER: 26, "what to type": 48, "unconfirmed": 40, KEY: 48}
_MOST_MISTAKES = 10


def rows_for(unknowns: Iterable[Unknown]) -> list[list[str]]:
    """Below the header."""
    return [
        [
            f"{unknown.title} ({unknown.noun})",
            question.full_label + " (optional)" * question.is_optional,
            question.write(unknown.given.get(question.path)),
            # In a spreadsheet, = starts a formula.
            question.notation.hint.replace("= if", "'same' if"),
            question.bundled,
            _key_of(unknown, question),
        ]
        for unknown in unknowns
        for question in unknown.asked
    ]


def sheet_bytes(path: Path, rows: list[list[str]]) -> bytes:
    if path.suffix.lower() != ".xlsx":
        return csv_file.table_bytes(path, [list(_WIDTHS), *rows])
    return workbook.as_bytes(
        workbook.text_table("My box", _WIDTHS, rows, ANSWER, plain=("card", "question"))
    )


def read_sheet(path: Path, pack: Pack) -> Updates:
    """The answers that differ from the pack's. An empty cell changes nothing.

    Raises DoomkitError with every row that has a mistake.
    """
    data, reader = read_bytes(path), _SheetReader(path, pack.derived(unknowns_of).values())
    if path.suffix.lower() != ".xlsx":
        reader.read(csv_file.read_rows(path, data, pack.header.language, _is_header).lines)
    else:
        with workbook.sheets_in(path, data) as sheets:
            for _, rows in sheets:
                reader.read(rows)
    return reader.finish()


class _Cell(NamedTuple):
    row: int
    text: str


class _SheetReader:
    """Collects the filled cells, and then turns them into answers."""

    def __init__(self, path: Path, unknowns: Iterable[Unknown]) -> None:
        self._path = path
        self._questions = {_key_of(u, q): (u, q) for u in unknowns for q in u.questions}
        self._has_header = False
        self._cells: dict[Unknown, dict[CardQuestion, _Cell]] = {}
        self._mistakes: list[BrokenFileError] = []

    def read(self, rows: Iterable[TableRow]) -> None:
        columns: list[int] = []
        for number, cells in rows:
            if _is_header(cells):
                self._has_header, columns = True, list(self._columns(number, cells))
            elif columns:
                key, text = (tidy(cells[at]) if at < len(cells) else "" for at in columns)
                if text and (cause := self._collect(key.lower(), _Cell(number, text))):
                    self._mistakes.append(BrokenFileError(self._path, number, cause))

    def finish(self) -> Updates:
        if not self._has_header:
            cause = f"no row names the columns {ANSWER!r} and {KEY!r}"
            raise BrokenFileError(self._path, 1, cause, "keep the header row of the exported sheet")
        updates = {each.key: self._answers(each, cells) for each, cells in self._cells.items()}
        if self._mistakes:
            lines = [f"  {each}" for each in sorted(self._mistakes, key=lambda each: each.line)]
            first = f"{shown_path(self._path)} has {counted(len(lines), 'mistake')}"
            if len(lines) > _MOST_MISTAKES:
                lines[_MOST_MISTAKES:] = [f"  and {len(lines) - _MOST_MISTAKES} more"]
            raise DoomkitError("\n".join([f"{first}, so nothing was imported:", *lines]))
        return {key: values for key, values in updates.items() if values}

    def _columns(self, number: int, cells: Sequence[str]) -> Iterator[int]:
        names = list(map(column_name, cells))
        for name in (KEY, ANSWER):
            if names.count(name) > 1:
                cause = f"two columns are called {name!r}"
                raise BrokenFileError(self._path, number, cause, "rename or delete one")
            yield names.index(name)

    def _collect(self, key: str, cell: _Cell) -> str:
        """Returns what is wrong with the row, if anything."""
        if not key:
            return "this row has an answer but no key; put its key back, or delete the row"
        if key not in self._questions:
            match = nearest(key, self._questions)
            advice = f"did you mean {match!r}?" if match else "is the sheet for another game?"
            return f"doomkit asks nothing with the key {quoted(key)}; {advice}"
        unknown, question = self._questions[key]
        first = self._cells.setdefault(unknown, {}).setdefault(question, cell)
        return f"row {first.row} has the same key and another answer" * (first.text != cell.text)

    def _answers(self, unknown: Unknown, cells: dict[CardQuestion, _Cell]) -> dict[FactPath, Any]:
        """In the order of the questions, since an answer can make a later question pointless."""
        given = dict(unknown.given)
        for question in filter(cells.__contains__, unknown.questions):
            row, text = cells[question]
            is_as_exported = text == question.write(unknown.given.get(question.path))
            try:
                if question.applies(given):
                    given[question.path] = _read_cell(question, text)
                elif text not in ("-", "0") and not is_as_exported:
                    raise DoomkitError(f"{question.unless}; empty this cell")
            except DoomkitError as problem:
                cause = f"{unknown.title}, {question.full_label.lower()}: {problem}"
                self._mistakes.append(BrokenFileError(self._path, row, cause))
        return replace(unknown, given=given).news_since(unknown)


def _read_cell(question: CardQuestion, text: str) -> Any:
    if SPREADSHEET_ERROR.fullmatch(text):
        raise DoomkitError("the spreadsheet took this for a formula or a date; type ' before it")
    return question.read(text)


def _key_of(unknown: Unknown, question: CardQuestion) -> str:
    return ".".join((*unknown.subject, *question.path))


def _is_header(cells: Iterable[str]) -> bool:
    return {KEY, ANSWER} <= {column_name(cell) for cell in cells if len(cell) < 40}
