"""What is sent to a translator, and what comes back, whatever the format."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from pathlib import Path

from authoring.i18n.exchange.checksums import (
    HINT,
    NOTES,
    SOURCE,
    STATE,
    Checksums,
    read_stamp,
    stamp_text,
)
from authoring.i18n.files import BrokenFileError
from authoring.i18n.plurals import CATEGORIES, examples, forms_of
from authoring.i18n.units import ONLY, Source, Unit
from authoring.model.fields import canonical_id
from authoring.phrases import counted, quoted

_NO_STAMP = Checksums()
_EXAMPLE = re.compile(r"\. For example \[.*\]")
_KEY = re.compile(r"[^\s.]+\.[^\s.]")


@dataclass(frozen=True)
class Outgoing:
    """The content of a file to export."""

    project: str
    source_language: str
    lang: str
    units: Sequence[Unit]
    header: Mapping[str, str]
    """The header fields of the catalog."""


class Review(Enum):
    """The review state that a file gives a translation."""

    DONE = "translated"
    WANTED = "needs review"
    STALE = "stale"
    """Exported as stale. Editing the translation counts as its review."""
    UNSAID = ""

    @property
    def stamped(self) -> str:
        """The state in a stamp. Most formats cannot tell WANTED from STALE."""
        return "done" if self is Review.DONE else "draft"


@dataclass(frozen=True, slots=True)
class Remark:
    """A message about text in a returned file that is not imported, or not as it is written."""

    line: int
    message: str
    key: str = ""
    is_loss: bool = True
    """Whether the file is the only place that has the text."""


@dataclass(frozen=True, slots=True)
class ReturnedString:
    """One string of a returned file. A source that the file does not give is empty."""

    key: str
    line: int
    source: Source
    texts: Mapping[str, str]
    notes: str = ""
    review: Review = Review.UNSAID
    previous: Source | None = None
    stamp: Checksums = _NO_STAMP
    sources: Sequence[str] = ()
    """The source text in each of its rows."""
    hints: Sequence[str] = ()
    """The lines that say where players see it, with anything that was typed on them."""
    had_no_key: bool = False
    """True if its key was found by its source text."""


@dataclass(frozen=True)
class Incoming:
    """The content of a returned file."""

    strings: Sequence[ReturnedString]
    languages: Mapping[str, int] = field(default_factory=dict)
    """The languages that the file states, each with the first line that states it."""
    encoding: str = "utf-8"
    is_model_translated: bool = False
    remarks: Sequence[Remark] = ()
    retired: Sequence[ReturnedString] = ()
    """The entries that a PO file has commented out."""
    is_table: bool = False
    """A table has its hints among the notes, so words after a hint are a note."""
    keyless: Sequence["Row"] = ()
    """The rows that have a source text, but have lost their key."""


@dataclass(frozen=True, slots=True)
class Row:
    """One form of a unit: a row of a table, or a trans-unit of XLIFF."""

    key: str
    """`KEY`, or `KEY#few`."""
    source: str
    translation: str
    notes: str = ""
    review: Review = Review.UNSAID
    previous: str = ""
    where: str = ""
    line: int = 0
    stamp: str = ""


def incoming_of(path: Path, rows: Iterable[Row]) -> Incoming:
    """A tool may drop the keys, or put its own numbers in their place."""
    keyless: list[Row] = []

    def keyed() -> Iterator[Row]:
        for row in rows:
            if row.source and not _KEY.match(row.key):
                keyless.append(row)
            else:
                yield row

    return Incoming(strings_of(path, keyed()), keyless=keyless)


def left_out(line: int, count: int, place: str, first: str) -> Remark:
    example = f"{', such as' if count > 1 else ':'} {quoted(first)}"
    return Remark(line, f"left out {counted(count, 'text')} {place}{example}")


def review_of(unit: Unit) -> Review:
    if unit.is_stale(unit.source):
        return Review.STALE
    return Review.WANTED if unit.needs_review else Review.DONE


def rows_of(unit: Unit, lang: str) -> Iterator[Row]:
    review, forms = review_of(unit), forms_of(unit.source, lang)
    for form in forms:
        source, text = unit.source.of_form(form), unit.texts.get(form, "")
        where = hint(unit.where, lang, form)
        parts = (form, text), (SOURCE, source), (NOTES, unit.notes), (HINT, where)
        stamp = stamp_text(unit.key, *parts, (STATE, review.stamped))
        notes = unit.notes if form == forms[0] else ""
        previous = unit.translated_from.of_form(form) if review is Review.STALE else ""
        key = row_key(unit.key, form)
        yield Row(key, source, text, notes, review, previous, where, stamp=stamp)


def row_key(key: str, form: str) -> str:
    return f"{key}#{form}" if form else key


def hint(where: str, lang: str, form: str) -> str:
    return f"{where}. This form follows {examples(lang, form)}" if form else where


def with_example(where: str, example: str) -> str:
    return f"{where}. For example [{example}]" if example else where


def without_example(written: str) -> str:
    return _EXAMPLE.sub("", written)


def strings_of(path: Path, rows: Iterable[Row]) -> list[ReturnedString]:
    """Groups the rows by key, so that the plural forms of one key make one string."""
    by_key: dict[str, dict[str, Row]] = {}
    for row in rows:
        key, mark, form = canonical_id(row.key).rpartition("#")
        if not (mark and form in CATEGORIES):
            key, form = canonical_id(row.key), ONLY
        forms = by_key.setdefault(key, {})
        forms[form] = _joined(path, forms[form], row) if form in forms else row
    return [_string(key, by_key.pop(key)) for key in list(by_key)]


def _joined(path: Path, first: Row, again: Row) -> Row:
    """Joins two rows that have the same key."""
    if first.translation and again.translation not in ("", first.translation) and "." in again.key:
        cause = f"{quoted(again.key)} has another translation at line {first.line}"
        raise BrokenFileError(path, again.line, cause, "keep one of the two")
    rows = [first, again]
    return replace(first if first.translation else again, notes=_notes(rows), review=_review(rows))


def _string(key: str, forms: dict[str, Row]) -> ReturnedString:
    rows = list(forms.values())
    previous = _source({form: row.previous for form, row in forms.items()})
    return ReturnedString(
        key,
        rows[0].line,
        _source({form: row.source for form, row in forms.items()}),
        {form: row.translation for form, row in forms.items() if row.translation},
        _notes(rows),
        _review(rows),
        previous if any(previous) else None,
        read_stamp(key, " ".join(row.stamp for row in rows)),
        tuple(row.source for row in rows if row.source),
        tuple(row.where for row in rows if row.where),
    )


def _notes(rows: Iterable[Row]) -> str:
    notes = ""
    for row in rows:
        if f"\n{row.notes}\n" not in f"\n{notes}\n":
            notes = f"{notes}\n{row.notes}".strip()
    return notes


def _review(rows: Iterable[Row]) -> Review:
    reviews = {row.review for row in rows if row.translation}
    order = (Review.WANTED, Review.STALE, Review.DONE)
    return next((review for review in order if review in reviews), Review.UNSAID)


def _source(by_form: dict[str, str]) -> Source:
    plurals = (text for form, text in by_form.items() if text and form not in (ONLY, "one"))
    return Source(by_form.get(ONLY) or by_form.get("one", ""), next(plurals, ""))
