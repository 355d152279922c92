"""The fixed words on sheets and cards, such as "Speed", looked up by their English."""

import csv
import io
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from authoring.i18n.files import BrokenFileError, code_page, decode, read_bytes
from authoring.i18n.languages import fallbacks
from authoring.i18n.locations import labels_path
from authoring.i18n.separated import separated_lines
from authoring.i18n.units import tidy
from authoring.packs.pack import Pack
from authoring.source.saving import write_atomically

_COLUMNS = ("source", "translation")


def labels_for(pack: Pack, lang: str) -> dict[str, str]:
    """The translated ones; a pack's own win. Raises BrokenFileError."""
    labels: dict[str, str] = {}
    for code in reversed(fallbacks(lang)):
        labels |= {row["en"]: row[code] for row in _bundled() if row.get(code)}
        for each in reversed((pack, *pack.required)):
            labels |= _read(labels_path(each, code), code)
    return labels


def write_labels(pack: Pack, lang: str) -> Path:
    """A table of them all for a translator to fill in, with what is translated already."""
    known, text = labels_for(pack, lang), io.StringIO()
    sources = dict.fromkeys([*(row["en"] for row in _bundled()), *known])
    csv.writer(text).writerows([_COLUMNS, *((each, known.get(each, "")) for each in sources)])
    path = labels_path(pack, lang)
    write_atomically(path, text.getvalue().encode("utf-8-sig"))
    return path


@cache
def _bundled() -> list[dict[str, str]]:
    lines = Path(__file__).with_suffix(".csv").read_text(encoding="utf-8").splitlines()
    return list(csv.DictReader(line for line in lines if not line.startswith("#")))


def _names(cells: Sequence[str]) -> list[str]:
    return [cell.strip().lower() for cell in cells]


def _read(path: Path, lang: str) -> dict[str, str]:
    if not path.exists():
        return {}
    text = decode(path, read_bytes(path), code_page(lang)).text
    lines = separated_lines(path, text, lambda cells: set(_COLUMNS) <= set(_names(cells)))
    if not lines:
        raise BrokenFileError(path, 1, "no row names the columns 'source' and 'translation'")
    source, translation = map(_names(lines[0].cells).index, _COLUMNS)
    pairs = ((tidy(line.cells[source]), tidy(line.cells[translation])) for line in lines[1:])
    return {" ".join(english.split()): label for english, label in pairs if english and label}
