"""PO, for Poedit, Weblate and Crowdin."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from authoring.i18n.exchange.checksums import (
    HINT,
    NOTES,
    SOURCE,
    STATE,
    read_stamp,
    stamp_text,
    without_stamps,
)
from authoring.i18n.exchange.contents import (
    Incoming,
    Outgoing,
    Remark,
    ReturnedString,
    Review,
    left_out,
)
from authoring.i18n.plurals import PluralForms, forms_of, listed_forms
from authoring.i18n.po import syntax
from authoring.i18n.po.entries import PoEntry
from authoring.i18n.po.file import MODEL_FIELD, PoFile, new_po, parse_po
from authoring.i18n.units import Unit
from authoring.phrases import quoted

_CARRIED_OVER = ("PO-Revision-Date", "Last-Translator", "Language-Team", MODEL_FIELD)
# What gettext, Weblate and others write above the header: a title, a licence and the authors.
_CREDITS = re.compile(
    r"SOME DESCRIPTIVE TITLE|Copyright (\([Cc]\)|©|\d)|This file is distributed under|SPDX-|#-#-#"
    r"|Translators:$|.* translations? for .* package\.?$|(.*>|\S+( \S+)?), (YEAR|\d{4})[\d, .-]*$"
)
_AS_TOOLS_WRITE = {
    syntax.FILES: re.compile(r"(?is).*\.ya?ml\W?(:\d+)?"),
    syntax.FLAGS: re.compile(r"([a-z0-9+-]++(:[^,\n]*+)?+\s*(,\s*|$))*+", re.MULTILINE),
    syntax.PREVIOUS: re.compile(r'((msg\w+ *)?".*"\s*)*+'),
}
_LINE_OF_AN_ENTRY = re.compile(r'#[.:,|]|(msg[\w\[\]]+\s*)?".*"$')


def write(outgoing: Outgoing, path: Path) -> bytes:
    fields = {name: outgoing.header[name] for name in _CARRIED_OVER if name in outgoing.header}
    fields["X-Source-Language"] = outgoing.source_language.replace("-", "_")
    po = new_po(outgoing.project, outgoing.lang).with_fields(fields)
    return po.with_entries(_stamped(unit, outgoing.lang) for unit in outgoing.units).to_bytes()


def _stamped(unit: Unit, lang: str) -> PoEntry:
    """Adds the stamp in a `#.` comment, which translation tools keep and show as read-only."""
    texts = {form: unit.texts.get(form, "") for form in forms_of(unit.source, lang)}
    sources = ((SOURCE, text) for text in unit.source if text)
    others = (NOTES, unit.notes), (HINT, unit.where), (STATE, _review(unit).stamped)
    stamp = stamp_text(unit.key, *texts.items(), *sources, *others)
    filled = {form: text for form, text in texts.items() if text}
    return PoEntry(replace(unit, texts=filled, where=f"{unit.where}\n{stamp}"))


def read(path: Path, data: bytes, lang: str) -> Incoming:
    po = parse_po(path, data, lang)
    strings = [_string(entry) for entry in po.entries if not entry.is_obsolete]
    forms = po.forms
    remarks = [remark for each in strings for remark in _plural_remarks(each, forms, lang)]
    return Incoming(
        [
            replace(each, texts={f: text for f, text in each.texts.items() if f not in forms.spare})
            for each in strings
        ],
        {po.stated_language: po.line_of("Language")} if po.stated_language else {},
        is_model_translated=po.is_model_translated,
        remarks=[*remarks, *_comment_remarks(po)],
        retired=[_string(entry) for entry in po.entries if entry.is_obsolete],
    )


def _review(unit: Unit) -> Review:
    return Review.WANTED if unit.needs_review else Review.DONE


def _string(entry: PoEntry) -> ReturnedString:
    assert entry.origin
    unit, comments = entry.unit, entry.origin.raw.comments
    where = "\n".join(comments.get(syntax.WHERE, ()))
    where = re.sub(r"(?<=\w-)\n(?=\w)", "", where)  # a tool may wrap the line at a hyphen
    commented_out = _commented_out(entry)
    return ReturnedString(
        unit.key or unit.source.text,
        entry.origin.raw.line_of("msgctxt", "msgid"),
        unit.source,
        unit.texts,
        "\n".join(line for line in unit.notes.split("\n") if line not in commented_out).strip(),
        _review(unit),
        unit.previous,
        read_stamp(unit.key, where),
        tuple(filter(None, unit.source)),
        tuple(filter(None, [without_stamps(where)])),
    )


def _commented_out(entry: PoEntry) -> list[str]:
    """An entry that is commented out with `# ` reads as notes of the entry after it."""
    unit = entry.unit
    lines = [line for line in unit.notes.split("\n") if _LINE_OF_AN_ENTRY.match(line.strip())]
    is_entry = any(line.lstrip().startswith("msgid") for line in lines)
    return lines if is_entry and not read_stamp(unit.key, unit.where).has(NOTES, unit.notes) else []


def _comment_remarks(po: PoFile) -> Iterator[Remark]:
    """Reports text in comments that are not the notes of an entry."""
    if po.header:
        above = (
            *po.header.comments.get(syntax.NOTES, ()),
            *po.header.comments.get(syntax.WHERE, ()),
        )
        yield from _left_out(
            1, "in the comments of the header", [c for c in above if not _CREDITS.match(c)]
        )
    for entry in po.entries:
        assert entry.origin
        raw = entry.origin.raw
        if lines := _commented_out(entry):
            line = raw.line_of(syntax.NOTES, "msgid")
            yield from _left_out(line, "in an entry that is commented out", lines)
        for mark, usual in _AS_TOOLS_WRITE.items():
            text = "\n".join(raw.comments.get(mark, ())).strip()
            if text and read_stamp("", entry.unit.where) and not usual.fullmatch(text):
                yield from _left_out(raw.line_of(mark), f"after {quoted(mark)}", [text])
    tail = [each.lstrip("#~ \t") for each in po.tail.lstrip().splitlines()]
    line = len(po.to_bytes().splitlines()) - len(tail) + 1 if tail else 0
    yield from _left_out(line, "in comments at the end of the file", tail)


def _left_out(line: int, place: str, comments: list[str]) -> Iterator[Remark]:
    if texts := [text for text in map(str.strip, comments) if any(map(str.isalnum, text))]:
        shown = next((text for text in texts if re.match(r'msgstr\S*\s*"[^"]', text)), texts[0])
        yield left_out(line, len(texts), place, shown)


def _plural_remarks(string: ReturnedString, forms: PluralForms, lang: str) -> Iterator[Remark]:
    """Reports texts for which the file's `Plural-Forms` does not match the language's forms."""
    for index, name in enumerate(forms.names):
        if name not in string.texts:
            continue
        subject = f"msgstr[{index}] of {quoted(string.key)}, {quoted(string.texts[name])},"
        if name in forms.spare:
            used = quoted(string.texts[forms.spare[name]])
            message = f"{subject} was left out: doomkit has no such form, and uses {used} there"
            yield Remark(string.line, message, string.key)
        elif others := [form for form, other in forms.shared.items() if other == name]:
            uses = listed_forms(lang, (name, *others))
            message = f"{subject} stands for {uses}, since Plural-Forms does not tell them apart"
            yield Remark(string.line, f"{message}; check each form", string.key, is_loss=False)
