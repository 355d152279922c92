"""The words that doomkit itself prints, such as "Speed", looked up by their English."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from authoring.i18n.csv_reader import read_csv
from authoring.i18n.files import BrokenFileError, read_bytes
from authoring.i18n.label_list import COUNTER_KEY_START, all_labels, labels_by_english
from authoring.i18n.languages import fallbacks
from authoring.i18n.locations import catalog_paths, labels_path
from authoring.i18n.units import ONLY, Source, Unit, tidy
from authoring.packs.pack import Pack
from authoring.phrases import listed, one_line, quoted

_COLUMNS = ("source", "translation")
COPY_PLACEHOLDERS = "copy each {...} from the source, without translating it"
_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


class Words:
    """Looks labels up and fills them in. Without any translations, it speaks English."""

    def __init__(self, labels: Mapping[str, str] | None = None) -> None:
        self._labels = labels or {}
        self.said: dict[tuple[str, str], None] = {}
        """Each label that was asked for, in English, with the words that it gave."""

    def __call__(self, english: str, /, **values: object) -> str:
        words = self.filled(english, values)
        self.said[english, words] = None
        return words

    def counter(self, name: str) -> str:
        """What players call a counter."""
        key = COUNTER_KEY_START + name
        words = self._labels.get(key, name)
        self.said[key, words] = None
        return words

    def filled(self, english: str, values: Mapping[str, object]) -> str:
        """Only the label is searched for placeholders, so a value may hold braces."""
        label = self._labels.get(english, english)
        return _PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), label)


def placeholders(text: str) -> list[str]:
    """Such as `{thing}`, each once."""
    return list(dict.fromkeys(each[0] for each in _PLACEHOLDER.finditer(text)))


class LabelRow(NamedTuple):
    """A translated label, and its line if it is in a table."""

    line: int
    english: str
    label: str

    @property
    def wrong_placeholders(self) -> tuple[list[str], list[str]]:
        """Those that it lost, and those that it made up. Braces in any other label are text."""
        wanted, found = placeholders(self.english), placeholders(self.label)
        lost = [each for each in wanted if each not in found]
        return lost, [each for each in found if wanted and each not in wanted]

    @property
    def fault(self) -> str:
        """Says why it is not used; empty if it is."""
        lost, made_up = self.wrong_placeholders
        faults = [f"lacks {listed(lost)}"] if lost else []
        faults += [f"has the unknown {listed(made_up)}"] if made_up else []
        subject = f"the label for {quoted(self.english)}"
        return f"{subject} {listed(faults)}, so it is not used" if faults else ""


def labels_for(
    pack: Pack, lang: str, own: Mapping[str, Unit] | None = None, *, with_faulty: bool = False
) -> dict[str, str]:
    """The translated labels by their English, and counters by their key. Raises BrokenFileError.

    A pack's catalog overrides its table, and both override the built-in ones. `own` is used in
    place of the pack's catalog for exactly this language. A label with a wrong placeholder would
    lose a name or a number, so it is passed over.
    """
    labels: dict[str, str] = {}
    for code in reversed(fallbacks(lang)):
        built_in = ((each.english, each.built_in.get(code)) for each in all_labels().values())
        labels |= {english: text for english, text in built_in if text}
        for each in reversed((pack, *pack.required)):
            units = own if own is not None and each is pack and code == lang else _units(each, code)
            for row in (*_in_table(each, code), *_in_catalog(units)):
                if with_faulty or not row.fault:
                    labels[row.english] = row.label
            labels |= {
                key: unit.texts[ONLY]
                for key, unit in units.items()
                if key.startswith(COUNTER_KEY_START)
                and unit.is_usable(Source(key.removeprefix(COUNTER_KEY_START)))
            }
    return labels


def _units(pack: Pack, lang: str) -> Mapping[str, Unit]:
    if not (path := catalog_paths(pack).get(lang)):
        return {}
    from authoring.i18n.catalogs import read_catalog  # slow to load, and English needs none

    return read_catalog(path, lang).units


def _in_catalog(units: Mapping[str, Unit]) -> list[LabelRow]:
    return [
        LabelRow(0, label.english, unit.texts[ONLY])
        for key, label in all_labels().items()
        if (unit := units.get(key)) and unit.is_usable(Source(label.english))
    ]


def _in_table(pack: Pack, lang: str) -> list[LabelRow]:
    """Each under its present English. A row that has that wins over one with an earlier wording."""
    rows = read_labels(labels_path(pack, lang), lang)
    present = {was: each.english for each in all_labels().values() for was in each.earlier}
    reworded = [
        row._replace(english=present[row.english]) for row in rows if row.english in present
    ]
    return reworded + [row for row in rows if row.english not in present]


def labels_done(pack: Pack, lang: str) -> tuple[int, int]:
    """How many of the labels are translated, and how many there are. English needs none."""
    wanted = set() if "en" in fallbacks(lang) else {each.english for each in all_labels().values()}
    return len(wanted.intersection(labels_for(pack, lang))), len(wanted)


def labels_table(pack: Pack, lang: str) -> bytes:
    """A CSV table of all labels for a translator to fill in, with the translations so far."""
    text = io.StringIO()
    csv.writer(text).writerows(_rows(pack, lang))
    return text.getvalue().encode("utf-8-sig")


def text_outside_labels(pack: Pack, lang: str, path: Path) -> str:
    """Says which text of the table on disk a new table would lose; empty if none."""
    kept = {_plain(cell) for row in _rows(pack, lang) for cell in row} | {""}
    kept |= set(map(_plain, labels_by_english()))
    table = read_csv(path, read_bytes(path), lang, _is_header)
    for line in (*table.above, *table.lines):
        if lost := [cell for cell in line.cells if _plain(cell) not in kept]:
            text = f"{quoted(lost[0])} at line {line.number}"
            advice = "move it first, or use --force to replace it"
            return f"has text that a new table would lose ({text}); {advice}"
    return ""


def _rows(pack: Pack, lang: str) -> list[tuple[str, str]]:
    """Without those that the catalog translates, since a change to such a row would do nothing."""
    known = labels_for(pack, lang, {}, with_faulty=True)
    left_out = {row.english for row in _in_catalog(_units(pack, lang))}
    left_out -= {row.english for row in _in_table(pack, lang)}
    left_out |= {key for key in known if key.startswith(COUNTER_KEY_START)}
    english = (each.english for each in all_labels().values())
    sources = (each for each in dict.fromkeys([*english, *known]) if each not in left_out)
    return [_COLUMNS, *((each, known.get(each, "")) for each in sources)]


def _plain(cell: str) -> str:
    return one_line(tidy(cell).lower())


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
