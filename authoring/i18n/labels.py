"""The fixed words on sheets and cards, such as "Speed", looked up by their English."""

import csv
import io
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from authoring.i18n.csv_reader import read_csv
from authoring.i18n.files import BrokenFileError, read_bytes
from authoring.i18n.languages import fallbacks
from authoring.i18n.locations import labels_path
from authoring.i18n.units import tidy
from authoring.packs.pack import Pack
from authoring.phrases import quoted

_COLUMNS = ("source", "translation")


def labels_for(pack: Pack, lang: str) -> dict[str, str]:
    """The translated labels. A pack's own override the built-in ones. Raises BrokenFileError."""
    labels: dict[str, str] = {}
    for code in reversed(fallbacks(lang)):
        labels |= {row["en"]: row[code] for row in _bundled() if row.get(code)}
        for each in reversed((pack, *pack.required)):
            labels |= _read(labels_path(each, code), code)
    return labels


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
    known = labels_for(pack, lang)
    sources = dict.fromkeys([*(row["en"] for row in _bundled()), *known])
    return [_COLUMNS, *((each, known.get(each, "")) for each in sources)]


def _plain(cell: str) -> str:
    return " ".join(tidy(cell).lower().split())


@cache
def _bundled() -> list[dict[str, str]]:
    lines = Path(__file__).with_suffix(".csv").read_text(encoding="utf-8").splitlines()
    return list(csv.DictReader(line for line in lines if not line.startswith("#")))


def _names(cells: Sequence[str]) -> list[str]:
    return [cell.strip().lower() for cell in cells]


def _is_header(cells: Sequence[str]) -> bool:
    return set(_COLUMNS) <= set(_names(cells))


def _read(path: Path, lang: str) -> dict[str, str]:
    if not path.exists():
        return {}
    lines = list(read_csv(path, read_bytes(path), lang, _is_header).lines)
    if not lines:
        raise BrokenFileError(path, 1, "no row names the columns 'source' and 'translation'")
    source, translation = map(_names(lines[0].cells).index, _COLUMNS)
    pairs = ((tidy(line.cells[source]), tidy(line.cells[translation])) for line in lines[1:])
    return {" ".join(english.split()): label for english, label in pairs if english and label}
