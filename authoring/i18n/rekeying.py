"""Gives the rows of a table or XLIFF file their lost keys again, by their source text."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from authoring.i18n.catalogs import Catalog
from authoring.i18n.exchange.checksums import SOURCE, read_stamp
from authoring.i18n.exchange.contents import (
    Incoming,
    Remark,
    Review,
    Row,
    hint,
    row_key,
    strings_of,
    without_example,
)
from authoring.i18n.label_list import is_label
from authoring.i18n.messages import Message, label_messages
from authoring.phrases import one_line, quoted


class _Slot(NamedTuple):
    """One form of one text, which is what a row translates."""

    message: Message
    form: str

    @property
    def key(self) -> str:
        return row_key(self.message.key, self.form)


def rekeyed(path: Path, incoming: Incoming, catalog: Catalog) -> Incoming:
    """A row that fits no text stays in `keyless`, and is named in a remark."""
    if not incoming.keyless:
        return incoming
    taken = {row_key(each.key, form) for each in incoming.strings for form in each.texts}
    slots: dict[str, list[_Slot]] = {}
    messages = {message.key: message for message in catalog.messages(with_base=True)}
    for message in (messages | catalog.pack.derived(label_messages)).values():
        for slot in (_Slot(message, form) for form in message.forms(catalog.lang)):
            slots.setdefault(one_line(message.source.of_form(slot.form)), []).append(slot)
    by_source: dict[str, list[Row]] = {}
    for row in incoming.keyless:
        by_source.setdefault(one_line(row.source), []).append(row)
    keyed: list[Row] = []
    unmatched: list[Row] = []
    remarks = list(incoming.remarks)
    for source, rows in by_source.items():
        free = [slot for slot in slots.get(source, ()) if slot.key not in taken]
        found = list(_matched(rows, free, catalog))
        keyed += (new for _, new in found)
        used = {id(row) for row, _ in found}
        for row in (row for row in rows if id(row) not in used):
            unmatched.append(row)
            remarks += [_left_out(row, source in slots)] * bool(row.translation or row.notes)
    strings = [replace(each, had_no_key=True) for each in strings_of(path, keyed)]
    everything = sorted([*incoming.strings, *strings], key=lambda each: each.line)
    return replace(incoming, strings=everything, keyless=unmatched, remarks=remarks)


def _matched(rows: list[Row], slots: list[_Slot], catalog: Catalog) -> Iterator[tuple[Row, Row]]:
    """Each row with a copy that has a key. The rows and slots all have one source text."""
    rest = []
    for row in rows:
        if slot := next((each for each in slots if _is_marked_for(row, each, catalog.lang)), None):
            slots.remove(slot)
            yield row, replace(row, key=slot.key)
        else:
            rest.append(row)
    if len(others := [slot for slot in slots if not is_label(slot.key)]) >= len(rest):
        slots = others  # a label is meant only if a row is left over for it
    # A row is for the base pack only if the pack has no such text, or has too few of them.
    nearer = [s for s in slots if ":" not in s.key or s.message.key in catalog.units]
    slots = nearer if nearer and len(rest) != len(slots) else slots
    texts = {row.translation for row in rest}
    if len(rest) == len(slots):
        # The file may have been sorted, so among several texts the order is a guess.
        is_guess = len(texts) > 1
        yield from (
            (row, _copy(row, slot, is_guess)) for row, slot in zip(rest, slots, strict=True)
        )
    elif slots and len(texts - {""}) == 1:
        yield from _repeated([row for row in rest if row.translation], slots, catalog)


def _repeated(
    rows: Sequence[Row], slots: list[_Slot], catalog: Catalog
) -> Iterator[tuple[Row, Row]]:
    """One translation for a text that the pack has several times. It replaces no other."""
    text = rows[0].translation
    for slot in slots:
        unit = catalog.units.get(slot.message.key)
        if len(slots) == 1 or not unit or unit.texts.get(slot.form, text) == text:
            is_guess = sum(each.message is slot.message for each in slots) > 1  # plural forms
            yield from ((row, _copy(row, slot, is_guess)) for row in rows)


def _is_marked_for(row: Row, slot: _Slot, lang: str) -> bool:
    """Its checksums and its "Where:" line still tell which text it was exported for."""
    is_stamped = read_stamp(slot.message.key, row.stamp).has(SOURCE, row.source)
    is_hinted = without_example(one_line(row.where)) == hint(slot.message.where, lang, slot.form)
    return is_hinted if slot.form or not row.stamp else is_stamped


def _copy(row: Row, slot: _Slot, is_guess: bool) -> Row:
    return replace(row, key=slot.key, review=Review.WANTED if is_guess else row.review)


def _left_out(row: Row, is_known: bool) -> Remark:
    cause = "it is not clear which text it is for" if is_known else "no text has that source"
    message = f"left out {quoted(row.translation or row.notes)}: the row for {quoted(row.source)}"
    return Remark(row.line, f"{message} has no key, and {cause}")
