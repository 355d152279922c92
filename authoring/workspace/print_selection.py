"""Works out what an order to print stands for, and which findings concern it."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from authoring.checks.policy import Options
from authoring.checks.rules.references import not_checked
from authoring.checks.rules.settings import unused_ignore
from authoring.checks.runner import Runner
from authoring.errors import DoomkitError
from authoring.findings import Finding, Severity
from authoring.games import game_of
from authoring.i18n.catalogs import read_catalog
from authoring.i18n.languages import fallbacks
from authoring.i18n.locations import catalog_paths
from authoring.i18n.lookup import Translations
from authoring.i18n.messages import Message, message_for
from authoring.model.document import Document, MapDocument
from authoring.model.fields import canonical_id
from authoring.packs.files import Entry, PackFile
from authoring.packs.pack import Pack
from authoring.phrases import quoted, suggestion
from authoring.printing.booklet import Booklet, page_words
from authoring.printing.card_pages import slip_of
from authoring.printing.content import CardFace, Fact, Sheet
from authoring.printing.printer import Printer, printer_for
from authoring.printing.rules import fit
from authoring.printing.shown_texts import shown_texts
from authoring.workspace.opening import entries_at, existing
from authoring.workspace.rules import rules_for

PARTS = ("sheets", "cards", "tiles", "tokens", "standees")
SLIPS = "slips"
"""A part that is printed only when it is asked for by name."""


@dataclass(frozen=True)
class Order:
    """What to print. With no `parts`, whatever the path itself holds."""

    path: Path
    mission: str | None = None
    parts: Collection[str] = ()
    lang: str | None = None
    for_marines: bool = False


class PrintSelection:
    """The documents that an order prints, and the findings that concern them."""

    def __init__(
        self, pack: Pack, order: Order, printer: Printer, more_cards: Iterable[Entry] = ()
    ) -> None:
        self._pack, self._order, self._printer = pack, order, printer
        self._kind = game_of(pack).map_model.kind
        self._where = existing(order.path)
        self._is_whole_pack = not order.mission and self._where in (pack.root, pack.path)
        self._named = self._named_entries()
        self._map_headings = self._maps_in_order()
        self._maps = [
            each for each in self._documents(self._map_headings) if isinstance(each, MapDocument)
        ]
        self._used = printer.used_by(self._maps)
        in_use = [*self._named, *self._used] if order.parts else self._named
        wants_cards = self._wants("cards") or self._wants(SLIPS)
        self.card_entries = dict.fromkeys(
            [*in_use, *self._translated(), *more_cards] if wants_cards else ()
        )
        concerned = (*self._named, *self._map_headings, *self._used, *self.card_entries)
        if self._is_whole_pack or any(map(printer.chapter, self._documents(self._named))):
            concerned += tuple(filter(None, [pack.own.get((pack.header.kind, pack.id))]))
        self._concerned = {(entry.kind, entry.id): entry for entry in concerned}

    def _wants(self, part: str) -> bool:
        return part in (self._order.parts or PARTS)

    def _translated(self) -> list[Entry]:
        """Other packs' documents that this pack translates, such as the cards of the box."""
        pack, paths = self._pack, catalog_paths(self._pack)
        codes = [code for code in fallbacks(self._printer.lang) if code in paths]
        found = set()
        for code in codes if self._is_whole_pack else ():
            for key, unit in read_catalog(paths[code], code).units.items():
                message = message_for(pack, key) if ":" in key else None
                if message and unit.is_usable(message.source):
                    found.add((message.entry.kind, message.entry.id))
        keys = (key for other in pack.required for key in other.own if key in found)
        return list(filter(None, (pack.entry(*key) for key in keys)))

    def _documents(self, entries: Iterable[Entry]) -> list[Document]:
        return list(filter(None, map(self._printer.pack.document, entries)))

    def _named_entries(self) -> list[Entry]:
        order, pack = self._order, self._pack
        entries = [e for e in entries_at(pack, order.path) if pack.own[e.kind, e.id] is e]
        if order.mission is None:
            return entries
        maps = {entry.id: entry for entry in entries if entry.kind == self._kind}
        id = canonical_id(order.mission)
        if entry := maps.get(id) or pack.inherited(self._kind, id):
            return [entry]
        advice = suggestion(order.mission, maps) or "it has none at all"
        raise DoomkitError(f"{order.path} has no {self._kind} {quoted(order.mission)}; {advice}")

    def _maps_in_order(self) -> dict[Entry, tuple[str, tuple[Fact, ...]]]:
        """Each with the line above its title, and what follows it. An operation's come first."""
        printer, headings = self._printer, dict[Entry, tuple[str, tuple[Fact, ...]]]()
        for chapter in filter(None, map(printer.chapter, self._documents(self._named))):
            for number, id in enumerate(chapter.maps, start=1):
                if entry := self._pack.entry(self._kind, id):
                    place = printer.word("Mission {number}", number)
                    following = chapter.following[number - 1]
                    headings.setdefault(entry, (f"{chapter.title} · {place}", following))
        for entry in self._named:
            if entry.kind == self._kind:
                headings.setdefault(entry, (printer.pack.header.title, ()))
        return headings

    def booklet(self, *, has_backs: bool) -> Booklet:
        printer, named = self._printer, self._documents(self._named)
        booklet, used = Booklet(printer, self._is_whole_pack), self._documents(self._used)
        in_use = self._maps if self._order.parts else []
        if self._wants("sheets"):
            booklet.chapters = list(filter(None, map(printer.chapter, named)))
            booklet.sheets = list(self._sheets())
            booklet.cover_art = printer.cover_art(named) or printer.cover_art(used)
        if self._wants("cards"):
            booklet.cards = self.cards()
        if self._wants(SLIPS):
            booklet.slips = list(self._slips())
        if self._wants("tiles"):
            booklet.boards = list(printer.boards(named, in_use, has_backs=has_backs))
        if not (self._order.parts or self._is_whole_pack):
            # Printing a file of demons gives their cards, but not their figures.
            named = [each for each in named if not any(printer.cards(each))]
        if self._wants("tokens"):
            booklet.counters = list(printer.counters(named, in_use))
        if self._wants("standees"):
            booklet.standees = list(printer.standees([*named, *(used if in_use else ())]))
        return booklet

    def cards(self) -> list[CardFace]:
        documents = self._documents(self.card_entries)
        return [card for each in documents for card in self._printer.cards(each)]

    def _sheets(self) -> Iterator[tuple[str, Sheet]]:
        printer = self._printer
        for entry, (heading, following) in self._map_headings.items():
            if isinstance(document := printer.pack.document(entry), MapDocument):
                sheet = printer.sheet(document)
                photo = printer.photo(document, document.picture, large=True)
                yield heading, replace(sheet, photo=photo, facts=(*sheet.facts, *following))

    def _slips(self) -> Iterator[CardFace]:
        printer = self._printer
        untouched = printer_for(self._pack, translations=Translations(self._pack, "und"))
        for entry in self.card_entries:
            ours, theirs = (
                [*each.cards(document)] if (document := each.pack.document(entry)) else []
                for each in (printer, untouched)
            )
            for card, original in zip(ours, theirs, strict=False):
                if slip := slip_of(card):
                    yield replace(slip, original=original.name)

    def shown_texts(
        self, booklet: Booklet, *, has_backs: bool, has_overflow: bool
    ) -> dict[Message, str]:
        """The texts on the booklet's pages that are as their source has them, and its labels."""
        pack, printer = self._pack, self._printer
        shown = self._documents(self._concerned.values())
        entries = [*self._concerned.values(), *(e for d in shown for e in printer.references(d))]
        entries += filter(None, [pack.own.get((pack.header.kind, pack.id))])
        header = printer.pack.header
        cover = header.description if booklet.has_cover and booklet.is_whole_pack else ""
        added = list(page_words(booklet, has_backs=has_backs, has_overflow=has_overflow))
        return shown_texts(pack, [header.title, cover, booklet.contents, added], entries, [printer])

    def files_to_check(self) -> list[PackFile]:
        pack = self._pack
        files = [entry.file for entry in self._concerned.values() if pack.owner(entry) is pack]
        files += [entry.file for entry in self.card_entries]
        if self._order.mission is None:
            folder = pack.root if self._is_whole_pack else self._where
            files += [file for file in pack.files if file.path.is_relative_to(folder)]
        return list(dict.fromkeys(files))

    def findings_in(self, file: PackFile) -> list[Finding]:
        """The errors and warnings that concern what is printed, in the language printed."""
        pack = self._pack
        rules = [rule for rule in rules_for(pack.game.id) if not rule.needs_print]
        rules += fit.for_one_language(self._printer.lang)
        is_own = file in pack.files
        select = frozenset() if is_own else frozenset({fit.card_overflow.id, fit.missing_glyph.id})
        options = Options(select, frozenset({unused_ignore.id}), with_print=True)
        found = Runner(pack, game_of(pack), rules, options).check_file(file)
        return [
            finding for finding in found if finding.file == file.path and self._is_relevant(finding)
        ]

    def _is_relevant(self, finding: Finding) -> bool:
        if finding.severity is Severity.NOTE and finding.rule != not_checked.id:
            return False
        if finding.document is None:
            return True
        entry = self._concerned.get(finding.document)
        if finding.rule == fit.card_overflow.id:
            return entry in self.card_entries and self._wants("cards")
        return entry is not None
