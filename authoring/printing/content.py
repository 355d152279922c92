"""The things to print, the same for every game. The templates get them as JSON."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from authoring.colors import Color
from authoring.findings import FieldPath
from authoring.grid import Size
from authoring.render.svg import Drawing
from authoring.render.svg_emblems import Emblem
from authoring.render.svg_plan import Plan

SectionKind: TypeAlias = Literal["objective", "setup", "rules", "script"]
CardSize: TypeAlias = Literal["standard", "mini"]


@dataclass(frozen=True)
class Icon:
    name: str
    """The name of a built-in icon. Any other word is printed in a frame."""


@dataclass(frozen=True)
class DieIcon:
    color: Color | Literal["black"]


@dataclass(frozen=True)
class Photo:
    """An author's picture file that the typesetter can read."""

    path: Path
    pixels: int = 750
    """The most that are worth keeping on its longer side."""


@dataclass(frozen=True)
class Styled:
    text: str
    is_bold: bool
    is_italic: bool


@dataclass(frozen=True)
class ListItem:
    text: "Text"


Span: TypeAlias = str | Styled | ListItem | Icon | DieIcon | Photo | Drawing
Text: TypeAlias = tuple[Span, ...]
"""A row of spans. Strings are printed as they are, never read as markup."""


@dataclass(frozen=True)
class Paragraph:
    text: Text
    lead: Text = ()
    """In bold, before the text."""
    style: Literal["plain", "story", "aside", "caption"] = "plain"
    path: FieldPath = ()
    """Its path in the document."""
    number: str = ""
    """In the margin of a sheet, for other parts to refer to."""


@dataclass(frozen=True)
class Band:
    """Some lines beside a sign, such as the groups for one tier of portal."""

    sign: Drawing
    color: Color
    lines: tuple[Text, ...]
    path: FieldPath = ()


@dataclass(frozen=True)
class Table:
    columns: tuple[str, ...]
    rows: tuple[tuple[Text, ...], ...]


@dataclass(frozen=True)
class Checklist:
    items: tuple[tuple[int, str], ...]
    """Each item's count and name."""


@dataclass(frozen=True)
class TrackBox:
    number: str
    icons: tuple[Icon, ...] = ()
    references: tuple[str, ...] = ()
    """The numbers of paragraphs."""
    is_marked: bool = False


@dataclass(frozen=True)
class Track:
    """A row of boxes to keep count in."""

    name: Text
    note: Text
    boxes: tuple[TrackBox, ...]


@dataclass(frozen=True)
class Stat:
    icon: str
    value: Text
    label: str


class CardBack(NamedTuple):
    """All cards that are shuffled together have the same."""

    deck: str
    color: Color
    icon: str


@dataclass(frozen=True)
class CardFace:
    """Everything that is printed on one card."""

    name: str
    caption: str
    """What sort of card it is."""
    color: Color
    motif: str
    """The icon to show if there is neither a picture nor art."""
    back: CardBack
    size: CardSize = "standard"
    badge: str = ""
    """An icon before the name."""
    corner: Text = ()
    """At the top right, where it shows when the card is turned over in defense."""
    stats: tuple[Stat, ...] = ()
    body: tuple[Paragraph | Band, ...] = ()
    footer: str = ""
    doubt: str = ""
    """A footnote, if some of the card's values are unverified."""
    photo: Photo | None = None
    art: tuple[Drawing, ...] = ()
    """Its demons, the foremost first, or its weapon."""
    original: str = ""
    """On a slip: the name before translation, by which to find the real card."""
    sign: Drawing | None = None
    """The symbol that maps use for the card's subject."""
    copies: int = 1
    path: FieldPath = ()
    """Its path in the document, if the document is a set of cards."""


@dataclass(frozen=True)
class Section:
    heading: str
    icon: str
    blocks: tuple[Paragraph | Band | Table | Checklist | Track, ...]
    is_wide: bool = False
    kind: SectionKind | None = None
    """For an export that shows some sections in places of their own."""


class Fact(NamedTuple):
    """A few words under a sheet's title."""

    icon: str
    words: str


@dataclass(frozen=True)
class Sheet:
    """The printed pages of one mission or arena."""

    title: str
    briefing: Text
    plan: Plan
    sections: tuple[Section, ...]
    note: str = ""
    """Under the map."""
    has_secrets: bool = False
    photo: Photo | None = None
    facts: tuple[Fact, ...] = ()


@dataclass(frozen=True)
class Log:
    """A table to fill in, with a row for each mission."""

    columns: tuple[str, ...]
    missions: tuple[str, ...]
    sides: tuple[str, ...]


@dataclass(frozen=True)
class Chapter:
    """Maps that are played one after another."""

    title: str
    blocks: tuple[Paragraph, ...]
    maps: tuple[str, ...]
    log: Log
    following: tuple[tuple[Fact, ...], ...]
    """For each map, what is played after it; nothing if that is always the next."""
    branches: tuple[Drawing, ...]
    epilogues: tuple[Section, ...]
    photo: Photo | None


@dataclass(frozen=True)
class PrintedTile:
    """A tile's face or an arena, to be cut out."""

    name: str
    plan: Plan
    copies: int = 1
    back: Plan | None = None
    """Its other face, as it looks when the tile is turned over from left to right."""


@dataclass(frozen=True)
class Counter:
    """A token, a door, or the base of a figure."""

    front: Emblem
    copies: int
    size: Size = (1, 1)
    back: Emblem | None = None
    is_door: bool = False


@dataclass(frozen=True)
class Standee:
    """A figure of folded paper."""

    name: str
    art: Drawing | Path
    size: Size
    copies: int
