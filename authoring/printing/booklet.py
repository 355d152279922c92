"""Lays out sheets, cards, tiles and tokens as one sequence of pages."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import compress

from authoring.printing.card_pages import card_runs, slip_runs
from authoring.printing.content import (
    CardFace,
    Chapter,
    Counter,
    Photo,
    PrintedTile,
    Sheet,
    Standee,
)
from authoring.printing.cutouts import Cutout, Extent, board_cutouts, packed, reverse_side
from authoring.printing.fit import overflows
from authoring.printing.layout import INCH, PAPERS, PageRun, PageSetup, chunks, require_few_pages
from authoring.printing.legend import legend
from authoring.printing.pieces import counter_cutout, standee_cutouts
from authoring.printing.printer import Printer
from authoring.printing.typesetter import Format, Typesetter
from authoring.render.svg import Drawing
from authoring.render.svg_plan import draw_plan

_CUTOUT_MARGINS = 13, 12.7  # 7 x 10 inches then fit on both A4 and Letter
_CUTOUT_PAGES_IN_A_RUN = 2
_PIXELS_AN_INCH = 300
_FINDINGS = "Findings to fix: {number}. “doomkit check --print” lists them."
_RULER = "Print at 100%. This bar is 50 mm long."
_OVERFLOW = "Too long for its card"
_OF_BACKS = (
    "Back. Print on both sides, and turn on the long edge.",
    "This page stays empty, so that each back lies behind its front.",
)
_OF_BRANCHES = ("Course of the operation", "Marines win", "Invader wins")
_TEMPLATE_WORDS = (
    *("Legend", "Contents", "Invader only", "Draft", "Log"),
    *(_RULER, _OVERFLOW, *_OF_BACKS, *_OF_BRANCHES),
)


@dataclass
class Booklet:
    """Everything that one print contains."""

    printer: Printer
    is_whole_pack: bool = False
    chapters: list[Chapter] = field(default_factory=list)
    sheets: list[tuple[str, Sheet]] = field(default_factory=list)
    """Each sheet, after the small heading that is printed above its title."""
    cards: list[CardFace] = field(default_factory=list)
    slips: list[CardFace] = field(default_factory=list)
    boards: list[PrintedTile] = field(default_factory=list)
    counters: list[Counter] = field(default_factory=list)
    standees: list[Standee] = field(default_factory=list)
    cover_art: tuple[Drawing, ...] = ()
    """For a cover without a picture."""
    findings: int = 0
    """The number of errors and warnings. Every page shows this number, but not the findings."""

    @property
    def contents(self) -> list[object]:
        things = self.cards, self.slips, self.boards, self.counters, self.standees
        return [*self.chapters, *self.sheets, *(thing for each in things for thing in each)]

    @property
    def is_one_sheet(self) -> bool:
        return len(self.contents) == len(self.sheets) == 1 and not self.has_cover

    @property
    def has_cover(self) -> bool:
        has_picture = self.is_whole_pack and self.sheets and self.printer.pack.header.picture
        return bool(self.chapters or has_picture) or len(self.sheets) > 1

    @property
    def title(self) -> str:
        if self.chapters and not self.is_whole_pack:
            return self.chapters[0].title
        return self.sheets[0][1].title if self.is_one_sheet else self.printer.pack.header.title


def page_words(booklet: Booklet, *, has_backs: bool, has_overflow: bool) -> Iterator[str]:
    """The words that the pages add to the booklet's contents, such as legends and headings."""
    word, sheets = booklet.printer.word, [sheet for _, sheet in booklet.sheets]
    for sheet in sheets:
        yield from (label for _, label in legend(sheet.plan, word))
    parts = {
        "Cards": booklet.cards,
        "Tiles": booklet.boards,
        "Tokens": booklet.counters,
        "Standees": booklet.standees,
    }
    is_cut_up = any(parts.values())
    shown: dict[tuple[str, ...], object] = {
        ("Legend",): sheets,
        ("Invader only",): any(sheet.has_secrets for sheet in sheets),
        ("Contents",): booklet.has_cover,
        **{(heading,): booklet.has_cover and some for heading, some in parts.items()},
        ("Slips for sleeves",): booklet.has_cover and booklet.slips,
        _OF_BRANCHES: any(chapter.branches for chapter in booklet.chapters),
        ("Log",): booklet.chapters,
        ("Epilogue and log",): any(chapter.epilogues for chapter in booklet.chapters),
        (_RULER,): is_cut_up,
        _OF_BACKS: is_cut_up and has_backs,
        (_OVERFLOW,): booklet.cards and has_overflow,
    }
    yield from (word(each) for labels, is_shown in shown.items() if is_shown for each in labels)
    if booklet.findings:
        yield from (word("Draft"), word(_FINDINGS, booklet.findings))


def typeset(
    booklet: Booklet, layout: PageSetup, progress: Callable[[int, int], None] = lambda *_: None
) -> list[bytes]:
    """Returns one file for PDF, and one file for each page in other formats.

    `progress` is told how many runs of pages are done, and how many there are.
    """
    runs, press = list(_runs(booklet, layout)), _Press(booklet, layout)
    cover = _cover(booklet) if booklet.has_cover else None
    contents: list[tuple[str, int]] = []
    files: list[bytes] = []
    page = 1
    if cover:  # how long it is does not depend on the page numbers in it
        headings = [(run.heading, 1) for run in runs if run.heading]
        page += press.count(
            press.run(PageRun("cover", cover | {"contents": headings}), 1, "pdf"), "pdf"
        )
    for done, run in enumerate(runs):
        progress(done, len(runs))
        if run.is_cut_up and layout.has_backs and layout.format == "pdf" and page % 2 == 0:
            files += press.run(PageRun("empty", {}), page, layout.format)
            page += 1
        contents += [(run.heading, page)] * bool(run.heading)
        made = press.run(run, page, layout.format)
        files += made
        page += press.count(made, layout.format) if done + 1 < len(runs) else 0
    if cover:
        files[:0] = press.run(PageRun("cover", cover | {"contents": contents}), 1, layout.format)
    if layout.format != "pdf" or len(files) == 1:
        return files
    from authoring.printing.binding import bound

    return [bound(files, booklet.title, booklet.printer.lang, contents)]


class _Press:
    """Typesets runs, with what all of their pages share."""

    def __init__(self, booklet: Booklet, layout: PageSetup) -> None:
        printer, header = booklet.printer, booklet.printer.pack.header
        self._printer, self._layout = printer, layout
        self._shared = {
            "words": {english: printer.word(english) for english in _TEMPLATE_WORDS},
            "paper": PAPERS[layout.paper],
            "bleed": layout.bleed,
            "title": booklet.title,
            "game": printer.pack.game.title,
            "credit": " · ".join(filter(None, (header.title, header.version, *header.authors))),
            "draft": printer.word(_FINDINGS, booklet.findings) if booklet.findings else "",
            "is_one_picture": booklet.is_one_sheet and layout.format != "pdf",
        }

    def run(self, run: PageRun, first_page: int, format: Format) -> list[bytes]:
        data = {**self._shared, **run.data, "first_page": first_page}
        typesetter, lang = self._printer.pack.derived(Typesetter), self._printer.lang
        sharper = {"pixels_per_space": self._layout.space / INCH * _PIXELS_AN_INCH}
        options = sharper if run.is_cut_up else {}
        return typesetter.pages(run.template, data, format, self._layout.ppi, lang=lang, **options)

    def count(self, files: list[bytes], format: Format) -> int:
        from authoring.printing.binding import page_count

        return page_count(files[0]) if format == "pdf" else len(files)


def _runs(booklet: Booklet, layout: PageSetup) -> Iterator[PageRun]:
    printer, word = booklet.printer, booklet.printer.word
    require_few_pages(len(booklet.sheets), "sheets")
    for chapter in booklet.chapters:
        if _has_own_page(chapter, booklet):
            shown = (
                replace(chapter, photo=None) if chapter.photo == _cover_photo(booklet) else chapter
            )
            yield PageRun("chapter", {"chapter": shown}, chapter.title)
    for kicker, sheet in booklet.sheets:
        yield PageRun("mission", {"sheet": _sheet(kicker, sheet, printer)}, sheet.title)
    for chapter in booklet.chapters:
        heading = word("Epilogue and log") if chapter.epilogues else word("Log")
        yield PageRun("log", {"chapter": replace(chapter, photo=None), "heading": heading}, heading)
    yield from _headed(card_runs(booklet.cards, layout), word("Cards"))
    found = overflows(printer.pack.derived(Typesetter), booklet.cards, printer.lang)
    for cards in chunks(list(compress(booklet.cards, found)), 100):
        yield PageRun("overflow", {"cards": [replace(c, photo=None, art=()) for c in cards]})
    yield from _headed(slip_runs(booklet.slips), word("Slips for sleeves"))
    paper = PAPERS[layout.paper]
    room = paper[0] - 2 * _CUTOUT_MARGINS[0], paper[1] - 2 * _CUTOUT_MARGINS[1]
    tokens = [p for each in booklet.counters for p in [counter_cutout(each, layout)] * each.copies]
    standees = [part for each in booklet.standees for part in standee_cutouts(each, layout, room)]
    tiles = _tile_cutouts(booklet.boards, layout, room)
    yield from _headed(_cutout_runs(tiles, "tiles", layout, room), word("Tiles"))
    yield from _headed(_cutout_runs(tokens, "tokens", layout, room), word("Tokens"))
    yield from _headed(_cutout_runs(standees, "standees", layout, room), word("Standees"))


def _headed(runs: Iterable[PageRun], heading: str) -> Iterator[PageRun]:
    return (run if index else replace(run, heading=heading) for index, run in enumerate(runs))


def _cover_photo(booklet: Booklet) -> Photo | None:
    """The pack's picture or the first operation's, whichever the print is named after."""
    header, first = booklet.printer.pack.header, booklet.chapters[:1]
    photos = [booklet.printer.photo(header, header.picture, large=True), *(c.photo for c in first)]
    return next(filter(None, photos if booklet.is_whole_pack else photos[::-1]), None)


def _has_own_page(chapter: Chapter, booklet: Booklet) -> bool:
    return bool(chapter.branches) or chapter.photo not in (None, _cover_photo(booklet))


def _cover(booklet: Booklet) -> dict[str, object]:
    printer, header = booklet.printer, booklet.printer.pack.header
    chapters = (each for each in booklet.chapters if not _has_own_page(each, booklet))
    return {
        "description": printer.text(header.description) if booklet.is_whole_pack else (),
        "motif": printer.motif,
        "photo": _cover_photo(booklet),
        "art": booklet.cover_art,
        "chapters": [replace(each, photo=None) for each in chapters],
        "small_print": " · ".join(filter(None, (*header.authors, header.version, header.license))),
    }


def _sheet(kicker: str, sheet: Sheet, printer: Printer) -> dict[str, object]:
    plan = sheet.plan
    numbered = {text: tag.text for tag, _, text in plan.laid_tags if text != tag.text}
    key = ", ".join(f"{number}\xa0{name}" for number, name in numbered.items())
    return {
        "kicker": "" if kicker == sheet.title else kicker,
        "title": sheet.title,
        "photo": sheet.photo,
        "facts": sheet.facts,
        "briefing": sheet.briefing,
        "map": draw_plan(plan) if plan.picture.board.terrain else None,
        "zoom": plan.zoom,
        "legend": list(legend(plan, printer.word)),
        "notes": list(filter(None, (key, sheet.note))),
        "sections": [section for section in sheet.sections if section.blocks],
        "has_secrets": sheet.has_secrets,
    }


def _tile_cutouts(boards: list[PrintedTile], layout: PageSetup, room: Extent) -> list[Cutout]:
    spaces = sum(len(board.plan.picture.board.terrain) * board.copies for board in boards)
    require_few_pages(spaces * layout.space**2 / room[0] / room[1], "tiles")
    return [
        part
        for board in boards
        for part in board_cutouts(board, layout.space, room, layout.bleed) * board.copies
    ]


def _cutout_runs(
    parts: list[Cutout], what: str, layout: PageSetup, room: Extent
) -> Iterator[PageRun]:
    require_few_pages(sum(part.width * part.height for part in parts) / room[0] / room[1], what)
    has_marks = what == "tiles" or layout.bleed > 0
    for some in chunks(packed(parts, room, gap=6 if has_marks else 1.5), _CUTOUT_PAGES_IN_A_RUN):
        pages = []
        for page in some:
            pages.append({"is_back": False, "items": [replace(each, back=None) for each in page]})
            if layout.has_backs:
                pages.append({"is_back": True, "items": reverse_side(page, room)})
        data = {"pages": pages, "margins": _CUTOUT_MARGINS, "has_marks": has_marks}
        yield PageRun("cutouts", data, is_cut_up=True)
