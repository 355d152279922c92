"""The base class for each game's printer."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import ClassVar, Protocol, runtime_checkable

from authoring.colors import Color
from authoring.findings import FieldPath
from authoring.grid import Space
from authoring.i18n.labels import Words, labels_for
from authoring.i18n.languages import language_code
from authoring.i18n.localize import localized, translated_by
from authoring.i18n.lookup import Translations
from authoring.model.document import Card, Document, MapDocument
from authoring.model.fields import Refers
from authoring.model.markup import with_markup_read
from authoring.model.walk import marked
from authoring.packs.files import Entry
from authoring.packs.pack import Pack
from authoring.packs.paths import icon_paths
from authoring.printing.content import (
    Band,
    CardBack,
    CardFace,
    Chapter,
    Counter,
    Icon,
    Paragraph,
    Photo,
    PrintedTile,
    Sheet,
    Span,
    Standee,
    Stat,
    Text,
)
from authoring.printing.direction import WordsInBothDirections, is_right_to_left
from authoring.printing.photos import usable_picture
from authoring.printing.spans import NO_BREAK as NO_BREAK
from authoring.printing.spans import spans_of
from authoring.render.svg import Drawing
from authoring.render.svg_plan import Plan

UNVERIFIED = "*"

_PAGE_PIXELS, _ICON_PIXELS = 2600, 200


class Printer(ABC):
    """Turns a pack's documents into things to print, in one language and for one side."""

    motif: ClassVar[str]
    """The icon on a booklet's cover."""
    icon_drawings: ClassVar[Mapping[str, Span]] = {}
    """Drawings for the game's icons that have no built-in icon of the same name."""

    def __init__(
        self, pack: Pack, lang: str, *, for_marines: bool, labels: Mapping[str, str] | None = None
    ) -> None:
        """The pack must already be translated into `lang`. `labels` replaces those on disk."""
        self.pack, self.lang, self.for_marines = pack, lang, for_marines
        self.is_rtl = is_right_to_left(lang)
        labels = labels_for(pack, lang) if labels is None else labels
        self.words = (WordsInBothDirections if self.is_rtl else Words)(labels)

    @abstractmethod
    def plan(self, document: MapDocument) -> Plan:
        """The whole map, as far as it can be put together."""

    @abstractmethod
    def sheet(self, document: MapDocument) -> Sheet: ...

    @abstractmethod
    def cards(self, document: Document) -> Iterable[CardFace]:
        """Empty if the document is not a card, or is secret from the side that gets the print."""

    @abstractmethod
    def boards(
        self, documents: Iterable[Document], maps: list[MapDocument], *, has_backs: bool = False
    ) -> Iterable[PrintedTile]:
        """All of the tiles among `documents`, and enough others to lay out any of `maps`.

        With `has_backs`, the two faces of a tile are one piece where their outlines allow it.
        """

    def counters(self, documents: Iterable[Document], maps: list[MapDocument]) -> Iterable[Counter]:
        """Like `boards`, but for tokens."""
        return ()

    def standees(self, documents: Iterable[Document]) -> Iterable[Standee]:
        """For the figures among `documents` that are not in the box."""
        return ()

    def cover_art(self, documents: Iterable[Document]) -> tuple[Drawing, ...]:
        """A few of these documents' demons or weapons, the foremost first."""
        return ()

    def references(self, document: Document) -> Iterator[Entry]:
        """The documents that this document refers to."""
        return self.references_outside(document, ())

    def references_outside(
        self, document: Document, entries: Collection[FieldPath]
    ) -> Iterator[Entry]:
        """Leaves out what these entries of its lists refer to."""
        for reference in marked(document, Refers):
            if reference.path[:2] in entries:
                continue
            found = (self.pack.entry(kind, reference.value) for kind in reference.marker.kinds)
            yield from islice(filter(None, found), 1)

    def used_by(self, maps: Iterable[MapDocument]) -> list[Entry]:
        """All the documents that these maps refer to, directly or indirectly."""
        found: dict[Entry, None] = {}
        documents: list[Document | None] = [*maps]
        for document in filter(None, documents):
            for entry in self.references(document):
                if entry not in found:
                    found[entry] = None
                    documents.append(entry.document)
        return list(found)

    def chapter(self, document: Document) -> Chapter | None:
        return None

    def sight_blockers(self, document: MapDocument) -> Iterable[Space]:
        """The spaces whose pieces block sight."""
        return ()

    def word(self, english: str, number: int | None = None) -> str:
        return self.words(english) if number is None else self.words(english, number=number)

    def name_of(self, model: type[Document], id: str) -> str:
        document = self.pack.get(model, id)
        return document.label if document else id

    def text(self, written: str) -> Text:
        return spans_of(written, self.pack.icons, self._icon)

    def paragraphs(
        self, holder: object, field: str, lead: str = "", at: FieldPath = ()
    ) -> Iterator[Paragraph]:
        """The paragraph for a text field; nothing if the field is empty."""
        if text := self.text(getattr(holder, field, "")):
            is_story = field in ("flavor", "briefing")
            leads = (lead,) if lead else ()
            yield Paragraph(text, leads, "story" if is_story else "plain", (*at, field))

    def picture(self, document: Document, written: str) -> Path | None:
        """The file for one of a document's pictures, in the printer's language."""
        entry = self.pack.entry(document.kind, document.id) if written else None
        owners = self.pack.picture_owners(entry) if entry else [self.pack]
        return next(filter(None, (usable_picture(p, written, self.lang) for p in owners)), None)

    def photo(self, document: Document, written: str, *, large: bool = False) -> Photo | None:
        """For a card, or if `large`, for the width of a page."""
        path = self.picture(document, written)
        return (Photo(path, _PAGE_PIXELS) if large else Photo(path)) if path else None

    def card(
        self, card: Card, caption: str, color: Color, motif: str, *body: Paragraph | Band
    ) -> CardFace:
        """A card face with the parts that all cards share, and the given body."""
        return CardFace(
            card.name,
            self.word(caption),
            color,
            motif,
            CardBack(self.word(caption), color, motif),
            body=(*body, *self.paragraphs(card, "flavor")),
            doubt=self.doubt(card),
            photo=self.photo(card, card.picture),
            copies=getattr(card, "copies", 1),
        )

    def plain_cards(self, document: Document) -> list[CardFace]:
        """For a kind of card that has no face of its own: its name and its text."""
        if not isinstance(document, Card):
            return []
        caption = document.kind.replace("-", " ").capitalize()
        return [self.card(document, caption, "grey", "rules", *self.paragraphs(document, "text"))]

    def name_only_note(self, is_name_only: bool) -> Iterator[Paragraph]:
        """So that an empty card is not taken for one that does nothing."""
        if is_name_only:
            words = self.word("Known by name only. Use the card from the box.")
            yield Paragraph((words,), style="aside", path=("name",))

    def text_on_the_card(self, document: Document, text: str) -> Iterator[Paragraph]:
        """For a card of the box whose text we lack, although we know more than its name."""
        if not text.strip() and document.unverified and self.pack.is_from_the_box(document):
            words = self.word("Its text is on the printed card.")
            yield Paragraph((words,), style="aside", path=("name",))

    def doubt(self, document: Document) -> str:
        """A footnote, if a value on the card is unverified. Supply counts are not on cards."""
        is_in_doubt = set(document.unverified) - {"figures", "tokens", "copies"}
        return f"{UNVERIFIED}{self.word('unverified')}" if is_in_doubt else ""

    def stat(self, icon: str, label: str, value: int | None, is_unverified: bool = False) -> Stat:
        """An unknown number is left blank, to be filled in with a pen."""
        shown = () if value is None else (f"{value}{UNVERIFIED * is_unverified}",)
        return Stat(icon, shown, self.word(label))

    def _icon(self, name: str) -> Span:
        if name not in self.pack.game.icons:
            for pack in (self.pack, *self.pack.required):
                for path in icon_paths(name):
                    if found := usable_picture(pack, path, self.lang):
                        return Photo(found, _ICON_PIXELS)
        return self.icon_drawings.get(name, Icon(name))


@runtime_checkable
class PrintableGame(Protocol):
    @property
    def printer(self) -> type[Printer]: ...


def printer_for(
    pack: Pack,
    lang: str | None = None,
    *,
    for_marines: bool = False,
    translations: Translations | None = None,
) -> Printer:
    """`translations` is used in place of the catalogs on disk."""
    assert isinstance(pack.game, PrintableGame)
    kind = pack.game.printer
    view = translated_by(pack, translations) if translations else localized(pack, lang)
    if any(each.header.markup for each in (pack, *pack.required)):
        header = with_markup_read(view.header) if pack.header.markup else view.header
        view = replace(view, header=header, reads_markup=True)
    code = language_code(lang) if lang else pack.header.language
    labels = translations.labels if translations else None
    return kind(view, code, for_marines=for_marines, labels=labels)
