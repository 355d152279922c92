"""A whole PO file: its header, its entries, and the way that it was saved."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path

from authoring.i18n.files import BrokenFileError, code_page, decode, known_encoding
from authoring.i18n.languages import are_compatible, as_language
from authoring.i18n.plurals import PluralForms, declared_forms, usual_forms
from authoring.i18n.po.entries import PoEntry, entry_text, keywords, read_entry, statement
from authoring.i18n.po.syntax import COMMENTS, RawEntry, split_entries
from authoring.i18n.units import ONLY, Unit
from authoring.phrases import quoted

MODEL_FIELD = "X-Model-Translated"
_UTF8 = "text/plain; charset=UTF-8"
_CHARSET = re.compile(rb"charset=([\w-]+)", re.IGNORECASE)


@dataclass(frozen=True)
class PoFile:
    """A parsed PO file. A change returns a new one."""

    lang: str
    fields: Mapping[str, str]
    """The fields of the header."""
    entries: tuple[PoEntry, ...] = ()
    header: RawEntry | None = None
    tail: str = ""
    newline: str = "\n"
    mark: bytes = field(default=b"", repr=False)

    @cached_property
    def units(self) -> dict[str, Unit]:
        """By key, without the obsolete ones."""
        return {entry.unit.key: entry.unit for entry in self.entries if not entry.is_obsolete}

    @property
    def stated_language(self) -> str:
        """Without the encoding that a locale's name may have, as in `de_DE.UTF-8`."""
        return re.sub(r"\.[^@]*", "", self.fields.get("Language", ""))

    @property
    def is_model_translated(self) -> bool:
        return self.fields.get(MODEL_FIELD, "").lower() in ("yes", "true")

    @property
    def forms(self) -> PluralForms:
        header = self.fields.get("Plural-Forms", "")
        if not header or "INTEGER" in header:  # a template's placeholder
            return usual_forms(self.lang)
        stated = as_language(self.stated_language)
        foreign = stated if stated and not are_compatible(stated, self.lang) else None
        return declared_forms(header, foreign or self.lang)

    def line_of(self, name: str) -> int:
        """The line number of a header field."""
        lines = self.header.lines["msgstr"] if self.header else ()
        return next((number for number, text in lines if f'"{name}:' in text), 1)

    def with_fields(self, fields: Mapping[str, str]) -> "PoFile":
        return replace(self, fields={**self.fields, **fields})

    def with_entries(self, entries: Iterable[PoEntry]) -> "PoFile":
        """Also corrects `Plural-Forms`, if it lacks a form that one of the entries has."""
        changed = replace(self, entries=tuple(entries))
        counted = [e.unit.texts for e in changed.entries if e.unit.source.plural and e.unit.texts]
        is_declared = "nplurals" in self.fields.get("Plural-Forms", "")
        if not counted or (is_declared and all(map(self.forms.can_hold, counted))):
            return changed
        usual = usual_forms(self.lang)
        moved = tuple(_with_spare_forms_as_notes(entry, usual) for entry in changed.entries)
        return replace(changed, entries=moved).with_fields({"Plural-Forms": usual.header})

    def to_bytes(self) -> bytes:
        newline, forms = self.newline, self.forms
        pieces = [self._header_text()]
        for entry in self.entries:
            if pieces[-1] and not pieces[-1].endswith(("\n", "\r")):
                pieces.append(newline)
            gap = entry.origin.raw.gap if entry.origin else newline
            pieces.append(gap + entry_text(entry, forms, newline))
        return self.mark + "".join([*pieces, self.tail]).encode()

    def _header_text(self) -> str:
        header = self.header
        if header and _fields(header) == self.fields:
            return header.gap + header.text
        old_lines = header.lines if header else {}
        kept = [line for mark in COMMENTS for _, line in old_lines.get(mark, ())]
        text = "".join(f"{name}: {value}\n" for name, value in self.fields.items())
        lines = [*kept, 'msgid ""', *statement("msgstr", text)] if text else []
        return "".join(line + self.newline for line in lines)


def new_po(project: str, lang: str) -> PoFile:
    fields = {
        "Project-Id-Version": project,
        "PO-Revision-Date": datetime.now(UTC).strftime("%Y-%m-%d %H:%M%z"),
        "Last-Translator": "",
        "Language-Team": "",
        "Language": lang.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": _UTF8,
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": usual_forms(lang).header,
    }
    return PoFile(lang, fields)


def parse_po(path: Path, data: bytes, lang: str) -> PoFile:
    """Raises BrokenFileError. A file in another encoding will be written back as UTF-8."""
    charset = _stated_charset(data)
    decoded = decode(path, data, charset or code_page(lang))
    raws, tail = split_entries(path, decoded.text)
    header = next(filter(_is_header, raws), None)
    file = PoFile(
        lang,
        _fields(header) if header else {},
        header=header,
        tail=tail,
        newline="\r\n" if "\r\n" in decoded.text[:2000] else "\n",
        mark=decoded.byte_order_mark if decoded.encoding == "utf-8" else b"",
    )
    if charset:
        file = file.with_fields({"Content-Type": _UTF8})
    try:
        forms = file.forms
    except ValueError:
        line = file.line_of("Plural-Forms")
        advice = f"write: Plural-Forms: {usual_forms(lang).header}"
        raise BrokenFileError(path, line, "Plural-Forms cannot be understood", advice) from None
    entries = tuple(read_entry(raw, forms) for raw in raws if raw is not header)
    _refuse_ambiguity(path, entries, forms)
    return replace(file, entries=entries)


def _with_spare_forms_as_notes(entry: PoEntry, forms: PluralForms) -> PoEntry:
    """Moves each text that has no `msgstr` under the new header into the notes."""
    unit = entry.unit
    kept = {form: text for form, text in unit.texts.items() if form in (ONLY, *forms.names)}
    notes = [f"{form}: {text}" for form, text in unit.texts.items() if form not in kept]
    unit = replace(unit, texts=kept, notes="\n".join(filter(None, [unit.notes, *notes])))
    return replace(entry, unit=unit)


def _is_header(raw: RawEntry) -> bool:
    is_plain = raw.strings.keys() == {"msgid", "msgstr"}
    return is_plain and not raw.strings["msgid"] and not raw.is_obsolete


def _fields(header: RawEntry) -> dict[str, str]:
    pairs = (line.partition(":") for line in header.strings["msgstr"].split("\n"))
    return {name.strip(): value.strip() for name, colon, value in pairs if colon}


def _stated_charset(data: bytes) -> str | None:
    """The 8-bit encoding that the header names, if it names one."""
    match = _CHARSET.search(data, 0, 8000)
    return known_encoding(match[1].decode()) if match else None


def _refuse_ambiguity(path: Path, entries: Iterable[PoEntry], forms: PluralForms) -> None:
    first_lines: dict[str, int] = {}
    for entry in entries:
        assert entry.origin
        raw, key = entry.origin.raw, entry.unit.key
        if entry.is_obsolete or not key:
            continue
        line = raw.line_of("msgctxt")
        if first_lines.setdefault(key, line) != line and "." in key:
            cause = f"the key {quoted(key)} is already at line {first_lines[key]}"
            raise BrokenFileError(path, line, cause, "keep one of the two entries")
        known = keywords(raw, forms)
        for keyword, text in raw.strings.items():
            if keyword.startswith("msgstr[") and keyword not in known and text:
                cause = f"{keyword} is one too many: Plural-Forms says nplurals={len(forms.names)}"
                raise BrokenFileError(path, raw.line_of(keyword), cause)
