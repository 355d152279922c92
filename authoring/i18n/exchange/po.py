"""PO, for Poedit, Weblate and Crowdin."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from authoring.i18n.exchange.checksums import NOTES, SOURCE, STATE, read_stamp, stamp_text
from authoring.i18n.exchange.contents import Incoming, Outgoing, Remark, ReturnedString, Review
from authoring.i18n.plurals import PluralForms, forms_of, listed_forms
from authoring.i18n.po.entries import PoEntry
from authoring.i18n.po.file import MODEL_FIELD, new_po, parse_po
from authoring.i18n.units import Unit
from authoring.phrases import quoted

_CARRIED_OVER = ("PO-Revision-Date", "Last-Translator", "Language-Team", MODEL_FIELD)


def write(outgoing: Outgoing, path: Path) -> bytes:
    fields = {name: outgoing.header[name] for name in _CARRIED_OVER if name in outgoing.header}
    fields["X-Source-Language"] = outgoing.source_language.replace("-", "_")
    po = new_po(outgoing.project, outgoing.lang).with_fields(fields)
    return po.with_entries(_stamped(unit, outgoing.lang) for unit in outgoing.units).to_bytes()


def _stamped(unit: Unit, lang: str) -> PoEntry:
    """Adds the stamp in a `#.` comment, which translation tools keep and show as read-only."""
    texts = {form: unit.texts.get(form, "") for form in forms_of(unit.source, lang)}
    sources = ((SOURCE, text) for text in unit.source if text)
    state = STATE, _review(unit).stamped
    stamp = stamp_text(unit.key, *texts.items(), *sources, (NOTES, unit.notes), state)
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
        remarks=remarks,
        retired=[_string(entry) for entry in po.entries if entry.is_obsolete],
    )


def _review(unit: Unit) -> Review:
    return Review.WANTED if unit.needs_review else Review.DONE


def _string(entry: PoEntry) -> ReturnedString:
    assert entry.origin
    unit = entry.unit
    return ReturnedString(
        unit.key or unit.source.text,
        entry.origin.raw.line_of("msgctxt", "msgid"),
        unit.source,
        unit.texts,
        unit.notes,
        _review(unit),
        unit.previous,
        read_stamp(unit.key, unit.where),
        tuple(filter(None, unit.source)),
    )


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
