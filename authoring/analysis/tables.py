"""One table of measurements, which gives both the text and the JSON."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from textwrap import wrap
from typing import Any

from rich.cells import cell_len

from authoring.findings import StyledLine
from authoring.grid import Space, xy

_GAP = "  "
_NUMBER = re.compile(r"\d[\d./]*%?")


def _plain(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return " ".join(str(value).split())


def spaces_text(spaces: Sequence[Space]) -> str:
    return " ".join(map(xy, spaces)) or "none"


@dataclass(frozen=True)
class Column:
    key: str
    """Its name in JSON."""
    heading: str = ""
    """Empty for a column that only JSON has."""
    text: Callable[[Any], str] = _plain
    missing: str = "-"
    """What stands for a value of None."""

    def cell(self, value: object) -> str:
        return self.missing if value is None else self.text(value)


@dataclass(frozen=True)
class ReportSection:
    key: str
    title: str
    fields: Sequence[Column] = ()
    records: Sequence[Sequence[object]] = ()
    """One value for each field."""
    note: str = ""
    """How it was measured, or why there is nothing to show."""

    @property
    def columns(self) -> tuple[str, ...]:
        return tuple(field.heading for field in self.fields if field.heading)

    @property
    def rows(self) -> tuple[tuple[str, ...], ...]:
        return tuple(
            tuple(
                field.cell(value)
                for field, value in zip(self.fields, record, strict=True)
                if field.heading
            )
            for record in self.records
        )

    def as_json(self) -> list[dict[str, object]]:
        keys = [field.key for field in self.fields]
        return [dict(zip(keys, record, strict=True)) for record in self.records]

    def lines(self, width: int) -> list[StyledLine]:
        body = table_lines(self.columns, self.rows) if self.records else []
        return [[(self.title, "bold")], *body, *paragraph(self.note, width, "dim")]


def table_lines(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> list[StyledLine]:
    """Columns of numbers are set to the right, and all others to the left."""
    columns = []
    for heading, *cells in zip(headings, *rows, strict=True):
        size = max(map(cell_len, (heading, *cells)))
        is_numeric = any(map(_NUMBER.fullmatch, cells))
        columns.append([_padded(cell, size, is_numeric) for cell in (heading, *cells)])
    head, *body = (_GAP + _GAP.join(cells).rstrip() for cells in zip(*columns, strict=True))
    return [[(head, "cyan")], *([(line, "")] for line in body)]


def _padded(text: str, size: int, to_the_right: bool) -> str:
    padding = " " * (size - cell_len(text))
    return padding + text if to_the_right else text + padding


def paragraph(text: str, width: int, style: str = "", bullet: str = "") -> list[StyledLine]:
    lines = wrap(
        text,
        max(width, 20),
        initial_indent=_GAP + bullet,
        subsequent_indent=_GAP + " " * len(bullet),
        break_on_hyphens=False,
    )
    return [[(line, style)] for line in lines]
