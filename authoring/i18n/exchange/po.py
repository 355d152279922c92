"""PO, for Poedit, Weblate and Crowdin."""

from pathlib import Path

from authoring.i18n.exchange.parcels import Arrival, Incoming, Outgoing, Review
from authoring.i18n.po.entries import PoEntry
from authoring.i18n.po.file import MODEL_FIELD, new_po, parse_po

_CARRIED_OVER = ("PO-Revision-Date", "Last-Translator", "Language-Team", MODEL_FIELD)


def write(outgoing: Outgoing, path: Path) -> bytes:
    fields = {name: outgoing.header[name] for name in _CARRIED_OVER if name in outgoing.header}
    fields["X-Source-Language"] = outgoing.source_language.replace("-", "_")
    po = new_po(outgoing.project, outgoing.lang).with_fields(fields)
    return po.with_entries(map(PoEntry, outgoing.units)).to_bytes()


def read(path: Path, data: bytes, lang: str) -> Incoming:
    po = parse_po(path, data, lang)
    arrivals = [
        Arrival(
            entry.unit.key or entry.unit.source.text,
            entry.origin.raw.line_of("msgctxt", "msgid"),
            entry.unit.source,
            entry.unit.texts,
            entry.unit.notes,
            Review.WANTED if entry.unit.needs_review else Review.DONE,
            entry.unit.previous,
        )
        for entry in po.entries
        if entry.origin and not entry.is_obsolete
    ]
    languages = {po.stated_language: po.line_of("Language")} if po.stated_language else {}
    return Incoming(arrivals, languages, is_model_translated=po.is_model_translated)
