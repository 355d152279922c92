"""Finds out which texts and labels an output really shows, by looking for them in it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import fields, is_dataclass

from authoring.i18n.label_list import labels_by_english
from authoring.i18n.messages import Message, label_messages, messages_in
from authoring.model.icons import fragments
from authoring.packs.files import Entry
from authoring.packs.pack import Pack
from authoring.phrases import one_line
from authoring.printing.content import Section
from authoring.printing.printer import Printer

_NOT_SHOWN = ("shapes", "path", "original")
_SHORT_WORD = re.compile("[A-Za-z]{1,3}")
_MARKS = re.compile(r"[\s*\\\u2068\u2069-]+")


def shown_texts(
    pack: Pack, content: object, entries: Iterable[Entry], printers: Iterable[Printer]
) -> dict[Message, str]:
    """The untranslated texts of `entries` in `content`, and the labels that `printers` put there.

    A label with placeholders comes with an example of how it was filled in.
    """
    strings = list(_strings(content))
    words = _bare("".join(strings))
    whole_words = set(re.findall("[a-z]+", " ".join(strings).lower()))

    def is_shown(text: str) -> bool:
        if _SHORT_WORD.fullmatch(text):  # or "or" would be found in "door"
            return text.lower() in whole_words
        pieces = (piece for piece, is_icon in fragments(text, pack.icons) if not is_icon)
        return all(_bare(piece) in words for piece in pieces)

    texts = (m for entry in dict.fromkeys(entries) for m in messages_in(entry, pack.owner(entry)))
    shown = {each: "" for each in texts if any(map(is_shown, filter(None, each.source)))}
    labels, messages = labels_by_english(), pack.derived(label_messages)
    for asked, said in (pair for printer in printers for pair in printer.words.said):
        label = messages.get(labels[asked].key if asked in labels else asked)
        if label and label not in shown and is_shown(said):
            shown[label] = one_line(said) * ("{" in asked)
    return shown


def _bare(text: str) -> str:
    """Without what markup changes."""
    return _MARKS.sub("", text).casefold()


def _strings(content: object) -> Iterator[str]:
    """The text in some of a booklet's content, without the code of its drawings."""
    if isinstance(content, str):
        yield content
    elif isinstance(content, list | tuple):
        for item in content:
            yield from _strings(item)
    elif is_dataclass(content) and not (isinstance(content, Section) and not content.blocks):
        names = (field.name for field in fields(content) if field.name not in _NOT_SHOWN)
        yield from _strings([getattr(content, name) for name in names])
