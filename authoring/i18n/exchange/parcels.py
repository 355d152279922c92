"""What is sent to a translator, and what comes back, whatever the format."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from pathlib import Path

from authoring.i18n.files import BrokenFileError
from authoring.i18n.plurals import CATEGORIES, examples, needed_forms
from authoring.i18n.units import ONLY, Source, Unit
from authoring.model.fields import canonical_id
from authoring.phrases import quoted


@dataclass(frozen=True)
class Outgoing:
    project: str
    source_language: str
    lang: str
    units: Sequence[Unit]
    header: Mapping[str, str]
    """The catalog's."""


class Review(Enum):
    """What a file says of a translation."""

    DONE = auto()
    WANTED = auto()
    STALE = auto()
    """It went out as stale. Editing it is review enough."""
    UNSAID = auto()


@dataclass(frozen=True)
class Arrival:
    """One string of a returned file. A source that the file does not give is empty."""

    key: str
    line: int
    source: Source
    texts: Mapping[str, str]
    notes: str = ""
    review: Review = Review.UNSAID
    previous: Source | None = None


@dataclass(frozen=True)
class Incoming:
    arrivals: Sequence[Arrival]
    languages: Mapping[str, int] = field(default_factory=dict)
    """The languages that it says it is in, each with the first line that says so."""
    encoding: str = "utf-8"
    is_model_translated: bool = False


@dataclass(frozen=True)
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


def rows_of(unit: Unit, lang: str) -> list[Row]:
    review = Review.WANTED if unit.needs_review else Review.DONE
    if unit.is_stale(unit.source):
        review = Review.STALE
    forms = needed_forms(lang) if unit.source.plural else (ONLY,)
    return [
        Row(
            f"{unit.key}#{form}" if form else unit.key,
            unit.source.of_form(form),
            unit.texts.get(form, ""),
            unit.notes if form == forms[0] else "",
            review,
            unit.translated_from.of_form(form) if review is Review.STALE else "",
            f"{unit.where}. This form follows {examples(lang, form)}" if form else unit.where,
        )
        for form in forms
    ]


def arrivals_of(path: Path, rows: Iterable[Row]) -> list[Arrival]:
    """Puts the forms of each key together again."""
    by_key: dict[str, dict[str, Row]] = {}
    for row in rows:
        key, mark, form = canonical_id(row.key).rpartition("#")
        if not (mark and form in CATEGORIES):
            key, form = canonical_id(row.key), ONLY
        forms = by_key.setdefault(key, {})
        first = forms.setdefault(form, row)
        if not first.translation:
            forms[form] = replace(row, notes=row.notes or first.notes)
        elif row.translation not in ("", first.translation) and "." in key:
            cause = f"{quoted(row.key)} has another translation at line {first.line}"
            raise BrokenFileError(path, row.line, cause, "keep one of the two")
    return [_arrival(key, forms) for key, forms in by_key.items()]


def _arrival(key: str, forms: dict[str, Row]) -> Arrival:
    rows = list(forms.values())
    reviews = {row.review for row in rows if row.translation}
    order = (Review.WANTED, Review.STALE, Review.DONE)
    previous = _source({form: row.previous for form, row in forms.items()})
    return Arrival(
        key,
        rows[0].line,
        _source({form: row.source for form, row in forms.items()}),
        {form: row.translation for form, row in forms.items() if row.translation},
        "\n".join(dict.fromkeys(row.notes for row in rows if row.notes)),
        next((review for review in order if review in reviews), Review.UNSAID),
        previous if any(previous) else None,
    )


def _source(by_form: dict[str, str]) -> Source:
    plurals = (text for form, text in by_form.items() if text and form not in (ONLY, "one"))
    return Source(by_form.get(ONLY) or by_form.get("one", ""), next(plurals, ""))
