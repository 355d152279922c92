"""Lays out sheets, cards, tiles and tokens as one sequence of pages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from authoring.errors import DoomkitError
from authoring.i18n.languages import primary
from authoring.printing.content import CardFace, Chapter, Counter, PrintedTile, Sheet
from authoring.printing.cutouts import Cutout, board_cutouts, counter_cutout, packed
from authoring.printing.fit import CARD_MILLIMETRES, card_data
from authoring.printing.legend import legend
from authoring.printing.printer import Printer
from authoring.printing.typesetter import Format, Typesetter
from authoring.render.svg_plan import draw_plan

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
INCH = 25.4
MOST_PAGES = 500

_CUTOUT_MARGINS = 13, 12.7  # 7 x 10 inches then fit on both A4 and Letter
_CARD_MARGINS = 10, 6
_TEMPLATE_WORDS = (
    "Legend",
    "Contents",
    "Cards",
    "Tiles",
    "Tokens",
    "Invader only",
    "Draft",
    "Print at 100%. This bar is 50 mm long.",
    "Too long for its card",
)


@dataclass(frozen=True)
class PageSetup:
    """The file format, paper and scale of a print."""

    format: Format = "pdf"
    paper: str = "a4"
    space: float = INCH
    """The side of a space on tiles and tokens, in millimetres."""
    ppi: int = 150


@dataclass
class Booklet:
    """Everything that one print contains."""

    printer: Printer
    is_whole_pack: bool = False
    chapters: list[Chapter] = field(default_factory=list)
    sheets: list[tuple[str, Sheet]] = field(default_factory=list)
    """Each sheet, after the small heading that is printed above its title."""
    cards: list[CardFace] = field(default_factory=list)
    boards: list[PrintedTile] = field(default_factory=list)
    counters: list[Counter] = field(default_factory=list)
    findings: int = 0
    """The number of errors and warnings. Every page shows this number, but not the findings."""

    @property
    def is_empty(self) -> bool:
        return not (self.chapters or self.sheets or self.cards or self.boards or self.counters)

    @property
    def has_cover(self) -> bool:
        return bool(self.chapters) or len(self.sheets) > 1


def typeset(booklet: Booklet, layout: PageSetup) -> list[bytes]:
    """Returns one file for PDF, and one file for each page in other formats."""
    printer = booklet.printer
    paper, header = PAPERS[layout.paper], printer.pack.header
    room = paper[0] - 2 * _CUTOUT_MARGINS[0], paper[1] - 2 * _CUTOUT_MARGINS[1]
    _require_few_pages(len(booklet.sheets), "sheets")
    decks = list(_decks(booklet.cards, paper))
    tiles = _tile_pages(booklet.boards, layout.space, room)
    tokens = _token_pages(booklet.counters, layout.space, room)
    is_one_sheet = len(booklet.sheets) == 1 and not (booklet.has_cover or decks or tiles or tokens)
    title = booklet.sheets[0][1].title if is_one_sheet else header.title
    if booklet.chapters and not booklet.is_whole_pack:
        title = booklet.chapters[0].title
    draft = "Findings to mend: {number}. “doomkit check --print” lists them."
    data = {
        "lang": primary(printer.lang),
        "words": {english: printer.word(english) for english in _TEMPLATE_WORDS},
        "paper": paper,
        "title": title,
        "game": printer.pack.game.title,
        "credit": " · ".join(filter(None, (header.title, header.version, *header.authors))),
        "draft": printer.word(draft, booklet.findings) if booklet.findings else "",
        "is_one_picture": is_one_sheet and layout.format != "pdf",
        "cover": _cover(booklet) if booklet.has_cover else None,
        "sheets": [_sheet(kicker, sheet, printer) for kicker, sheet in booklet.sheets],
        "decks": decks,
        "margins": _CUTOUT_MARGINS,
        "tiles": tiles,
        "tokens": tokens,
    }
    return printer.pack.derived(Typesetter).pages("booklet", data, layout.format, layout.ppi)


def _cover(booklet: Booklet) -> dict[str, object]:
    printer, header = booklet.printer, booklet.printer.pack.header
    return {
        "description": printer.text(header.description) if booklet.is_whole_pack else (),
        "motif": printer.motif,
        "chapters": booklet.chapters,
        "small_print": " · ".join(filter(None, (*header.authors, header.version, header.license))),
    }


def _sheet(kicker: str, sheet: Sheet, printer: Printer) -> dict[str, object]:
    plan = sheet.plan
    numbered = {text: tag.text for tag, _, text in plan.laid_tags if text != tag.text}
    key = ", ".join(f"{number}\xa0{name}" for number, name in numbered.items())
    return {
        "kicker": "" if kicker == sheet.title else kicker,
        "title": sheet.title,
        "briefing": sheet.briefing,
        "map": draw_plan(plan) if plan.picture.board.terrain else None,
        "zoom": plan.zoom,
        "legend": list(legend(plan, printer.word)),
        "notes": list(filter(None, (key, sheet.note))),
        "sections": [section for section in sheet.sections if section.blocks],
        "has_secrets": sheet.has_secrets,
    }


def _decks(cards: Sequence[CardFace], paper: tuple[float, float]) -> Iterator[dict[str, object]]:
    for size, millimetres in CARD_MILLIMETRES.items():
        if deck := [card for card in cards if card.size == size]:
            sides = zip(paper, _CARD_MARGINS, millimetres, strict=True)
            across, down = (int((side - 2 * margin) / card) for side, margin, card in sides)
            _require_few_pages(sum(card.copies for card in deck) / across / down, "cards")
            yield {"cards": list(map(card_data, deck)), "across": across, "down": down}


def _tile_pages(
    boards: Sequence[PrintedTile], space: float, room: tuple[float, float]
) -> list[list[Cutout]]:
    area = sum(len(board.plan.picture.board.terrain) * board.copies for board in boards) * space**2
    _require_few_pages(area / room[0] / room[1], "tiles")
    parts = (part for board in boards for part in board_cutouts(board, space, room) * board.copies)
    return packed(parts, room, gap=6)


def _token_pages(
    counters: Sequence[Counter], space: float, room: tuple[float, float]
) -> list[list[Cutout]]:
    parts = [part for each in counters for part in [counter_cutout(each, space)] * each.copies]
    area = sum(part.width * part.height for part in parts)
    _require_few_pages(area / room[0] / room[1], "tokens")
    return packed(parts, room, gap=1.5)


def _require_few_pages(pages: float, what: str) -> None:
    if pages > MOST_PAGES:
        raise DoomkitError(
            f"the {what} would fill more than {MOST_PAGES} pages; print one file at a time"
        )
