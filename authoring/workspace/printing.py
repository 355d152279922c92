"""A run of `print`: works out what a path stands for, checks it, and writes the pages."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass, fields, is_dataclass
from pathlib import Path
from threading import Thread

from authoring.checks.policy import Options
from authoring.checks.rules.references import missing_picture, not_checked
from authoring.checks.rules.settings import unused_ignore
from authoring.checks.runner import Runner
from authoring.errors import DoomkitError
from authoring.findings import Finding, Severity
from authoring.games import game_of
from authoring.i18n.messages import Message
from authoring.i18n.progress import untranslated
from authoring.model.document import Document, MapDocument
from authoring.model.fields import canonical_id
from authoring.model.icons import fragments
from authoring.packs.files import Entry, PackFile
from authoring.packs.pack import Pack
from authoring.phrases import listed, quoted, suggestion
from authoring.printing.booklet import Booklet, PageSetup, typeset
from authoring.printing.printer import Printer, printer_for
from authoring.printing.rules import fit
from authoring.printing.typesetter import FORMATS, Format
from authoring.workspace.checking import settled
from authoring.workspace.guesses import without_guesses
from authoring.workspace.opening import entries_at, existing, in_one_line, open_pack
from authoring.workspace.outputs import write_outputs
from authoring.workspace.rules import rules_for

PARTS = ("sheets", "cards", "tiles", "tokens")
_ABOUT_CARDS = {fit.card_overflow.id, fit.unreadable_picture.id, missing_picture.id}


@dataclass(frozen=True)
class Order:
    """What to print. With no `parts`, whatever the path itself holds."""

    path: Path
    mission: str | None = None
    parts: Collection[str] = ()
    lang: str | None = None
    for_marines: bool = False


@dataclass(frozen=True)
class Printed:
    """The result of a run of `print`."""

    booklet: Booklet
    findings: list[Finding]
    files: list[Path]
    untranslated: list[Message]
    """The texts on its pages that stay in their source language."""


def format_of(output: Path) -> Format:
    for format in FORMATS:
        if output.suffix.lower() == f".{format}":
            return format
    raise DoomkitError(f"cannot tell what to make of {output}: end it in .pdf, .png or .svg")


def print_to(
    output: Path,
    order: Order,
    layout: PageSetup,
    progress: Callable[[int, int], None] | None = None,
) -> Printed:
    """Nothing is written until every page is made, and `output` itself is written last."""
    pack = without_guesses(open_pack(order.path))
    selection = _Selection(
        pack, order, printer_for(pack, order.lang, for_marines=order.for_marines)
    )
    booklet = selection.booklet()
    files = selection.files_to_check()
    findings: list[Finding] = []
    for done, file in enumerate(files, start=1):
        findings += selection.findings_in(file)
        if progress:
            progress(done, len(files) + 1)
    findings = settled(findings)
    if booklet.is_empty:
        raise DoomkitError(_why_nothing(order, findings))
    booklet.findings = len(findings)
    typesetting = _in_background(lambda: typeset(booklet, layout))
    while not wait([typesetting], timeout=0.2).done:
        if progress:
            progress(len(files), len(files) + 1)
    pages = typesetting.result()
    paths = [page_path(output, number) for number in range(1, len(pages) + 1)]
    write_outputs(dict(reversed(list(zip(paths, pages, strict=True)))), pack)
    return Printed(booklet, findings, paths, selection.untranslated(booklet) if order.lang else [])


def _in_background(job: Callable[[], list[bytes]]) -> Future[list[bytes]]:
    """Typst runs in one long call. A thread keeps progress and ctrl+c working meanwhile."""
    future = Future[list[bytes]]()

    def run() -> None:
        try:
            future.set_result(job())
        except BaseException as problem:
            future.set_exception(problem)

    Thread(target=run, daemon=True).start()
    return future


def page_path(output: Path, number: int) -> Path:
    return output.with_stem(f"{output.stem}-page-{number}") if number > 1 else output


def _why_nothing(order: Order, findings: Sequence[Finding]) -> str:
    if errors := [finding for finding in findings if finding.severity is Severity.ERROR]:
        return in_one_line(errors[0])
    wanted = listed(order.parts or ("missions", "cards", "tiles", "tokens"), "or")
    return f"{order.path} has no {wanted} to print" + " for the marines" * order.for_marines


def _strings(content: object) -> Iterator[str]:
    """The text in some of a booklet's content, without the code of its drawings."""
    if isinstance(content, str):
        yield content
    elif isinstance(content, list | tuple):
        for item in content:
            yield from _strings(item)
    elif is_dataclass(content):
        names = (field.name for field in fields(content) if field.name not in ("svg", "path"))
        yield from _strings([getattr(content, name) for name in names])


class _Selection:
    """The documents that an order prints, and the findings that concern them."""

    def __init__(self, pack: Pack, order: Order, printer: Printer) -> None:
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
        card_entries = [*self._named, *self._used] if order.parts else self._named
        self._card_entries = dict.fromkeys(card_entries if self._wants("cards") else ())
        self._concerned = {
            (e.kind, e.id): e for e in (*self._named, *self._map_headings, *self._used)
        }

    def _wants(self, part: str) -> bool:
        return not self._order.parts or part in self._order.parts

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

    def _maps_in_order(self) -> dict[Entry, str]:
        """The maps, each with the line above its title. An operation's maps come first."""
        printer, headings = self._printer, dict[Entry, str]()
        for chapter in filter(None, map(printer.chapter, self._documents(self._named))):
            for number, id in enumerate(chapter.maps, start=1):
                if entry := self._pack.entry(self._kind, id):
                    place = printer.word("Mission {number}", number)
                    headings.setdefault(entry, f"{chapter.title} · {place}")
        for entry in self._named:
            if entry.kind == self._kind:
                headings.setdefault(entry, printer.pack.header.title)
        return headings

    def booklet(self) -> Booklet:
        printer, named = self._printer, self._documents(self._named)
        booklet = Booklet(printer, self._is_whole_pack)
        in_use = self._maps if self._order.parts else []
        if self._wants("sheets"):
            booklet.chapters = list(filter(None, map(printer.chapter, named)))
            for entry, heading in self._map_headings.items():
                if isinstance(document := printer.pack.document(entry), MapDocument):
                    booklet.sheets.append((heading, printer.sheet(document)))
        booklet.cards = [
            card for each in self._documents(self._card_entries) for card in printer.cards(each)
        ]
        if self._wants("tiles"):
            booklet.boards = list(printer.boards(named, in_use))
        if self._wants("tokens"):
            if not (self._order.parts or self._is_whole_pack):
                # Printing a file of demons gives their cards, but not their figures.
                named = [each for each in named if not any(printer.cards(each))]
            booklet.counters = list(printer.counters(named, in_use))
        return booklet

    def untranslated(self, booklet: Booklet) -> list[Message]:
        """Pages show only some of a document's texts, so each text is looked for on the pages."""
        pack, printer = self._pack, self._printer
        shown = self._documents(self._concerned.values())
        entries = [*self._concerned.values(), *(e for d in shown for e in printer.references(d))]
        entries += filter(None, [pack.own.get((pack.header.kind, pack.id))])
        header = printer.pack.header
        pages = [booklet.chapters, booklet.sheets, booklet.cards, booklet.boards, booklet.counters]
        cover = header.description if booklet.has_cover and booklet.is_whole_pack else ""
        words = "\n".join(_strings([header.title, cover, *pages])).casefold()

        def is_shown(source: str) -> bool:
            pieces = (piece for piece, is_icon in fragments(source, pack.icons) if not is_icon)
            return all(piece.strip().casefold() in words for piece in pieces)

        missing = untranslated(pack, printer.lang, dict.fromkeys(entries))
        return [each for each in missing if any(map(is_shown, filter(None, each.source)))]

    def files_to_check(self) -> list[PackFile]:
        pack = self._pack
        files = [entry.file for entry in self._concerned.values() if pack.owner(entry) is pack]
        files += [entry.file for entry in self._card_entries]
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
        return entry is not None and (
            finding.rule not in _ABOUT_CARDS or entry in self._card_entries
        )
