"""Reads the agreed terms of a pack and its game from their `glossary.csv` files."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from pathlib import Path

from authoring.i18n.csv_reader import TableRow, read_csv
from authoring.i18n.files import BrokenFileError, read_bytes
from authoring.i18n.languages import as_language, fallbacks
from authoring.i18n.locations import glossary_path
from authoring.i18n.review.words import WORD
from authoring.i18n.units import tidy
from authoring.packs.pack import Pack
from authoring.phrases import quoted, suggestion

_FORBIDDEN = "forbidden"


class Scope(StrEnum):
    """Where a translation must use the term."""

    EVERYWHERE = "everywhere"
    RULES = "rules"
    """In rules text, but not in story text, where the term may be an everyday word."""
    NAME = "name"
    """Only where it is written as a name."""
    NEVER = "never"


@dataclass(frozen=True)
class Term:
    """One term of a glossary, with its translations into one language."""

    spellings: tuple[str, ...]
    """In the source language."""
    approved: tuple[str, ...]
    """The first is the one to suggest."""
    forbidden: tuple[str, ...] = ()
    scope: Scope = Scope.EVERYWHERE
    notes: str = ""


def terms_for(pack: Pack, source_lang: str, lang: str) -> tuple[Term, ...]:
    """A pack's terms override those of the packs that it requires. Raises BrokenFileError."""
    terms: dict[str, Term] = {}
    for each in reversed((pack, *pack.required)):
        if (path := glossary_path(each)).is_file():
            for term in _read_terms(path, read_bytes(path), source_lang, lang):
                name = term.spellings[0].casefold()
                terms[name] = _overriding(term, terms[name]) if name in terms else term
    return tuple(terms.values())


def _overriding(term: Term, inherited: Term) -> Term:
    if term.approved:
        return term
    approved = tuple(word for word in inherited.approved if word not in term.forbidden)
    return replace(inherited, approved=approved, forbidden=inherited.forbidden + term.forbidden)


@lru_cache(maxsize=32)
def _read_terms(path: Path, data: bytes, source_lang: str, lang: str) -> list[Term]:
    table = read_csv(path, data, lang, _is_header)
    lines = list(table.lines)
    if not lines and table.above:
        advice = "start with a row such as: en,pl,pl forbidden,notes"
        raise BrokenFileError(path, 1, "no row names the glossary's languages", advice)
    terms: dict[str, Term] = {}
    columns = [_column(cell) for line in lines[:1] for cell in line.cells]
    for line in lines[1:]:
        cells = dict(zip(columns, map(tidy, line.cells), strict=False))
        if spellings := _variants(cells, fallbacks(source_lang)):
            term = Term(
                spellings,
                _variants(cells, fallbacks(lang)),
                _variants(cells, (f"{code} {_FORBIDDEN}" for code in fallbacks(lang))),
                _scope(path, line, cells.get("check", "")),
                cells.get("notes", ""),
            )
            if same := terms.get(name := spellings[0].casefold()):  # one word, two meanings
                approved, forbidden = same.approved + term.approved, same.forbidden + term.forbidden
                term = replace(same, approved=approved, forbidden=forbidden)
            terms[name] = term
    return list(terms.values())


def _column(cell: str) -> str:
    name = cell.strip().lower()
    language = name.replace(_FORBIDDEN, "").strip(" _-:()")
    code = as_language(language)
    if code is None:
        return name
    return f"{code} {_FORBIDDEN}" if _FORBIDDEN in name else code


def _is_header(cells: Sequence[str]) -> bool:
    return sum(bool(as_language(_column(cell).partition(" f")[0])) for cell in cells) > 1


def _variants(cells: dict[str, str], columns: Iterable[str]) -> tuple[str, ...]:
    cell = next(filter(None, map(cells.get, columns)), "")
    return tuple(variant.strip() for variant in re.split(r"[|\n]", cell) if WORD.search(variant))


def _scope(path: Path, line: TableRow, written: str) -> Scope:
    try:
        return Scope(written.lower() or Scope.EVERYWHERE)
    except ValueError:
        cause = f"{quoted(written)} is no value for the column 'check'"
        advice = suggestion(written, (scope.value for scope in Scope))
        raise BrokenFileError(path, line.number, cause, advice) from None
