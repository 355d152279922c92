"""The fixed words on sheets and cards, such as "Speed", looked up by their English."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from authoring.i18n.csv_reader import read_csv
from authoring.i18n.files import BrokenFileError, read_bytes
from authoring.i18n.languages import fallbacks
from authoring.i18n.locations import labels_path
from authoring.i18n.units import tidy
from authoring.packs.pack import Pack
from authoring.phrases import one_line, quoted

_COLUMNS = ("source", "translation")
_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


class Words:
    """Looks labels up and fills them in. Without any translations, it speaks English."""

    def __init__(self, labels: Mapping[str, str] | None = None) -> None:
        self._labels = labels or {}

    def __call__(self, english: str, /, **values: object) -> str:
        """Only the label is searched for placeholders, so a value may hold braces."""
        label = self._labels.get(english, english)
        return _PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), label)


class LabelRow(NamedTuple):
    """A translation in a pack's table."""

    line: int
    english: str
    label: str

    @property
    def wrong_placeholders(self) -> tuple[list[str], list[str]]:
        """Those that it lost, and those that it made up. Braces in any other label are text."""
        wanted, found = (
            dict.fromkeys(each[0] for each in _PLACEHOLDER.finditer(text))
            for text in (self.english, self.label)
        )
        lost = [each for each in wanted if each not in found]
        return lost, [each for each in found if wanted and each not in wanted]


def labels_for(pack: Pack, lang: str, *, with_faulty: bool = False) -> dict[str, str]:
    """The translated labels. A pack's own override the built-in ones. Raises BrokenFileError.

    A label with a wrong placeholder would lose a name or a number, so it is passed over.
    """
    labels: dict[str, str] = {}
    for code in reversed(fallbacks(lang)):
        labels |= {row["en"]: row[code] for row in _bundled() if row.get(code)}
        for each in reversed((pack, *pack.required)):
            for row in read_labels(labels_path(each, code), code):
                if with_faulty or not any(row.wrong_placeholders):
                    labels[row.english] = row.label
    return labels


def labels_done(pack: Pack, lang: str) -> tuple[int, int]:
    """How many of the labels are translated, and how many there are. English needs none."""
    wanted = set() if "en" in fallbacks(lang) else {row["en"] for row in _bundled()}
    return len(wanted.intersection(labels_for(pack, lang))), len(wanted)


def labels_table(pack: Pack, lang: str) -> bytes:
    """A CSV table of all labels for a translator to fill in, with the translations so far."""
    text = io.StringIO()
    csv.writer(text).writerows(_rows(pack, lang))
    return text.getvalue().encode("utf-8-sig")


def text_outside_labels(pack: Pack, lang: str, path: Path) -> str:
    """Says which text of the table on disk a new table would lose; empty if none."""
    kept = {_plain(cell) for row in _rows(pack, lang) for cell in row} | {""}
    table = read_csv(path, read_bytes(path), lang, _is_header)
    for line in (*table.above, *table.lines):
        if lost := [cell for cell in line.cells if _plain(cell) not in kept]:
            text = f"{quoted(lost[0])} at line {line.number}"
            advice = "move it first, or use --force to replace it"
            return f"has text that a new table would lose ({text}); {advice}"
    return ""


def _rows(pack: Pack, lang: str) -> list[tuple[str, str]]:
    known = labels_for(pack, lang, with_faulty=True)
    sources = dict.fromkeys([*(row["en"] for row in _bundled()), *known])
    return [_COLUMNS, *((each, known.get(each, "")) for each in sources)]


def _plain(cell: str) -> str:
    return one_line(tidy(cell).lower())


@cache
def _bundled() -> list[dict[str, str]]:
    lines = Path(__file__).with_suffix(".csv").read_text(encoding="utf-8").splitlines()
    return list(csv.DictReader(line for line in lines if not line.startswith("#")))


def _names(cells: Sequence[str]) -> list[str]:
    return [cell.strip().lower() for cell in cells]


def _is_header(cells: Sequence[str]) -> bool:
    return set(_COLUMNS) <= set(_names(cells))


def read_labels(path: Path, lang: str) -> list[LabelRow]:
    """The rows that are filled in. Raises BrokenFileError."""
    if not path.exists():
        return []
    lines = list(read_csv(path, read_bytes(path), lang, _is_header).lines)
    if not lines:
        raise BrokenFileError(path, 1, "no row names the columns 'source' and 'translation'")
    source, translation = map(_names(lines[0].cells).index, _COLUMNS)
    rows = (
        LabelRow(each.number, one_line(tidy(each.cells[source])), tidy(each.cells[translation]))
        for each in lines[1:]
    )
    return [row for row in rows if row.english and row.label]
