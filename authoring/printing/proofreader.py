"""Checks a pack as it would be printed, for the rules in `rules/`."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from authoring.errors import DoomkitError
from authoring.findings import Fault, FieldPath, Place
from authoring.i18n.catalogs import read_catalog
from authoring.i18n.languages import described
from authoring.i18n.localize import languages
from authoring.i18n.locations import catalog_paths
from authoring.i18n.messages import message_for
from authoring.model.document import Document, MapDocument
from authoring.model.fields import Translatable
from authoring.model.header import PackHeader
from authoring.model.markup import without_signs
from authoring.model.tile import Tile
from authoring.model.walk import marked
from authoring.packs.files import Entry
from authoring.packs.pack import Pack
from authoring.packs.paths import FONT_FOLDER
from authoring.phrases import listed
from authoring.printing.content import CardFace
from authoring.printing.fit import (
    CARDS_AT_ONCE,
    Overflow,
    in_words,
    missing_glyphs,
    overflows,
    path_of,
)
from authoring.printing.layout import chunks
from authoring.printing.printer import Printer, printer_for
from authoring.printing.template_data import printable
from authoring.printing.typesetter import Typesetter


class Proofreader:
    """Finds overflows and missing glyphs. Get it with `pack.derived`, which shares its caches."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._typesetter = pack.derived(Typesetter)
        self._overflows: dict[tuple[Entry, str], list[Fault]] = {}
        self._has_glyph: dict[str, bool] = {}
        self._printers: dict[str, Printer] = {}

    @cached_property
    def _readable_languages(self) -> list[str]:
        """Skips a language whose catalog cannot be read; another rule reports that."""
        readable = []
        for lang in languages(self._pack):
            with suppress(DoomkitError):
                readable.append(self._printer(lang).lang)
        return readable

    def languages_of(self, entry: Entry) -> list[str]:
        """The pack's own language, and each language with a translation in this document."""
        own = self._pack.header.language
        original = self._as_written.document(entry)
        return [
            lang
            for lang in self._readable_languages
            if lang == own or self._printer(lang).pack.document(entry) != original
        ]

    @cached_property
    def _as_written(self) -> Pack:
        return replace(self._pack, reads_markup=True)

    def overflows(self, entry: Entry, lang: str) -> list[Fault]:
        if (entry, lang) not in self._overflows:
            self._typeset([entry, *entry.file.entries], lang)
        return self._overflows[entry, lang]

    def measure(
        self, entries: Sequence[Entry], lang: str | None, progress: Callable[[int, int], None]
    ) -> None:
        """Lays out these cards ahead of the rules, in one language or in all that they have.

        That is quicker than file by file. `progress` is told how many are done, of how many.
        """
        kinds, no_cards = self._pack.game.kinds, MapDocument | PackHeader | Tile
        entries = [e for e in entries if not issubclass(kinds.get(e.kind, Tile), no_cards)]
        own = {self._pack.header.language, *catalog_paths(self._pack)}
        langs = [lang] if lang else [each for each in self._readable_languages if each in own]
        done = 0
        for some in chunks(entries, CARDS_AT_ONCE):
            needed = {entry: langs if lang else self.languages_of(entry) for entry in some}
            for each in langs:
                progress(done, len(entries) * len(langs))
                self._typeset([entry for entry in some if each in needed[entry]], each)
                done += len(some)

    def missing_glyphs(
        self, entry: Entry, lang: str, *, only_translated: bool = False
    ) -> Iterator[Fault]:
        document = self._printer(lang).pack.document(entry)
        if document is None or entry.document is None:
            return
        texts = dict(_printed_texts(document))
        if only_translated:
            originals = dict(_printed_texts(self._as_written.document(entry) or document))
            texts = {path: text for path, text in texts.items() if originals.get(path) != text}
        new = {character for text in texts.values() for character in text} - self._has_glyph.keys()
        missing = missing_glyphs(self._typesetter, new)
        for character in new:
            self._has_glyph[character] = not (character in missing or _is_control(character))
        for path, text in texts.items():
            if lacking := [c for c in dict.fromkeys(text) if not self._has_glyph[c]]:
                names = listed(map(_named, lacking), most=4)
                yield Fault(
                    path,
                    f"{self._language_prefix(lang)}no font has {names}",
                    f"use another character, or put a font that has it into the pack's folder "
                    f"{FONT_FOLDER!r}",
                )

    def in_borrowed_texts(self, check: Callable[[Entry, str], Iterable[Fault]]) -> Iterator[Fault]:
        """Checks this pack's translations of other packs' documents.

        The faults point into this pack's catalog, since its author cannot edit the other YAML.
        """
        for lang, path in catalog_paths(self._pack).items():
            if lang in self._readable_languages:
                for entry, places in self._borrowed(lang, path).items():
                    for fault in check(entry, lang):
                        yield replace(fault, at=places.get(fault.at) or next(iter(places.values())))

    def _borrowed(self, lang: str, path: Path) -> dict[Entry, dict[object, Place]]:
        places: dict[Entry, dict[object, Place]] = {}
        for each in read_catalog(path, lang).entries:
            message = message_for(self._pack, each.unit.key) if ":" in each.unit.key else None
            if message and each.origin and each.unit.is_usable(message.source):
                line = each.origin.raw.line_of("msgctxt")
                places.setdefault(message.entry, {})[message.path] = Place(path, line)
        return places

    def _printer(self, lang: str) -> Printer:
        if lang not in self._printers:
            self._printers[lang] = printer_for(self._pack, lang)
        return self._printers[lang]

    def _language_prefix(self, lang: str) -> str:
        return "" if lang == self._pack.header.language else f"in {described(lang)}, "

    def _typeset(self, entries: Iterable[Entry], lang: str) -> None:
        printer = self._printer(lang)
        new = {entry: list[Fault]() for entry in entries if (entry, lang) not in self._overflows}
        documents = ((entry, printer.pack.document(entry)) for entry in new)
        cards = [(entry, card) for entry, each in documents if each for card in printer.cards(each)]
        found = overflows(self._typesetter, [card for _, card in cards], printer.lang)
        for (entry, card), of_the_card in zip(cards, found, strict=True):
            new[entry] += (self._fault(each, card, printer.lang) for each in of_the_card)
        self._overflows |= {(entry, lang): faults for entry, faults in new.items()}

    def _fault(self, overflow: Overflow, card: CardFace, lang: str) -> Fault:
        message, advice = in_words(overflow, card)
        if self._language_prefix(lang):
            advice += f"; the translation is in the catalog {lang}.po"
        return Fault(path_of(overflow, card), self._language_prefix(lang) + message, advice)


def _printed_texts(document: Document) -> Iterator[tuple[FieldPath, str]]:
    yield from ((text.path, without_signs(text.value)) for text in marked(document, Translatable))
    if isinstance(document, Tile):
        yield ("id",), document.id
    if isinstance(document, PackHeader):
        yield from ((("authors", at), name) for at, name in enumerate(document.authors))


def _is_control(character: str) -> bool:
    return printable(character) not in (character, " ")


def _named(character: str) -> str:
    code = f"U+{ord(character):04X} {unicodedata.name(character, '').lower()}".strip()
    return f"{character} ({code})" if character.isprintable() else code
