"""Turns a PO entry into a unit, and a unit into the lines of an entry."""

from dataclasses import dataclass

from authoring.i18n.plurals import PluralForms
from authoring.i18n.po.syntax import FILES, FLAGS, NOTES, PREVIOUS, WHERE, RawEntry, quote
from authoring.i18n.units import ONLY, Source, Unit, tidy
from authoring.model.fields import canonical_id


@dataclass(frozen=True)
class PoEntry:
    """A unit in a PO file. An obsolete entry is commented out with `#~`."""

    unit: Unit
    is_obsolete: bool = False
    origin: "Origin | None" = None


@dataclass(frozen=True)
class Origin:
    """An entry as it was read, so that writing can leave alone what has not changed."""

    raw: RawEntry
    unit: Unit
    forms: PluralForms


def read_entry(raw: RawEntry, forms: PluralForms) -> PoEntry:
    strings, previous = raw.strings, raw.previous()
    texts = {form: tidy(strings.get(keyword, "")) for keyword, form in keywords(raw, forms).items()}
    unit = Unit(
        canonical_id(strings.get("msgctxt", "")),
        _source(strings),
        forms.by_form(texts),
        tidy("\n".join(raw.comments.get(NOTES, ()))),
        "fuzzy" in _flags(raw),
        _source(previous) if previous.get("msgid") else None,
        " ".join(raw.comments.get(WHERE, ())),
        " ".join(raw.comments.get(FILES, ())),
    )
    return PoEntry(unit, raw.is_obsolete, Origin(raw, unit, forms))


def keywords(raw: RawEntry, forms: PluralForms) -> dict[str, str]:
    """The form that each `msgstr` of an entry stands for."""
    if "msgid_plural" not in raw.strings:
        return {"msgstr": ONLY}
    return {f"msgstr[{index}]": name for index, name in enumerate(forms.names)}


def entry_text(entry: PoEntry, forms: PluralForms, newline: str) -> str:
    origin = entry.origin
    if origin and origin.raw.is_obsolete == entry.is_obsolete:
        is_same = origin.unit is entry.unit or origin.unit == entry.unit
        if is_same and (not entry.unit.source.plural or origin.forms == forms):
            return origin.raw.text
    flags = [flag for flag in _flags(origin.raw) if flag != "fuzzy"] if origin else []
    parts = _parts(entry.unit, flags, forms)
    is_in_use = origin and not (origin.raw.is_obsolete or entry.is_obsolete)
    if origin and is_in_use and not _has_comment_after_text(origin.raw):
        for name, lines in _parts(origin.unit, flags, origin.forms).items():
            if parts.get(name) == lines and name in origin.raw.lines:
                parts[name] = [line for _, line in origin.raw.lines[name]]
    lines = [line for part in parts.values() for line in part]
    return "".join(f"{_retired(line) if entry.is_obsolete else line}{newline}" for line in lines)


def statement(keyword: str, text: str) -> list[str]:
    """One line for each line of the text. Nothing is wrapped, so a small change is a small diff."""
    *full, last = text.split("\n")
    if not full:
        return [f"{keyword} {quote(text)}"]
    return [f'{keyword} ""', *(quote(f"{line}\n") for line in full), *([quote(last)] * bool(last))]


def _source(strings: dict[str, str]) -> Source:
    text = tidy(strings["msgid"])
    return Source(text, tidy(strings["msgid_plural"]) or text if "msgid_plural" in strings else "")


def _flags(raw: RawEntry) -> list[str]:
    return " ".join(raw.comments.get(FLAGS, ())).replace(",", " ").split()


def _has_comment_after_text(raw: RawEntry) -> bool:
    return len(raw.comments.get(NOTES, ())) != len(raw.lines.get(NOTES, ()))


def _parts(unit: Unit, other_flags: list[str], forms: PluralForms) -> dict[str, list[str]]:
    flags = ["fuzzy"] * unit.needs_review + other_flags
    previous = _source_parts(unit.previous).values() if unit.previous else ()
    parts = {
        NOTES: [f"# {line}".rstrip() for line in unit.notes.split("\n")] if unit.notes else [],
        WHERE: [f"#. {line}" for line in unit.where.splitlines()],
        FILES: [f"#: {' '.join(unit.file.split())}"] if unit.file else [],
        FLAGS: [f"#, {', '.join(flags)}"] if flags else [],
        PREVIOUS: [f"#| {line}" for lines in previous for line in lines],
        "msgctxt": statement("msgctxt", unit.key) if unit.key else [],
        **_source_parts(unit.source),
    }
    if not unit.source.plural:
        return parts | {"msgstr": statement("msgstr", unit.texts.get(ONLY, ""))}
    for index, text in enumerate(forms.by_index(unit.texts)):
        parts[f"msgstr[{index}]"] = statement(f"msgstr[{index}]", text)
    return parts


def _source_parts(source: Source) -> dict[str, list[str]]:
    plural = statement("msgid_plural", source.plural) if source.plural else []
    return {"msgid": statement("msgid", source.text), "msgid_plural": plural}


def _retired(line: str) -> str:
    if line.startswith(PREVIOUS):
        return f"#~{line[1:]}"
    return line if line.startswith("#") else f"#~ {line}"
