"""The things to print, the same for every game. The templates get them as JSON."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeAlias

from authoring.colors import Color
from authoring.findings import FieldPath
from authoring.grid import Size
from authoring.render.svg import Drawing
from authoring.render.svg_emblems import Emblem
from authoring.render.svg_plan import Plan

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


Span: TypeAlias = str | Icon | DieIcon | Photo | Drawing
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


@dataclass(frozen=True)
class CardFace:
    """Everything that is printed on one card."""

    name: str
    caption: str
    """What sort of card it is."""
    color: Color
    motif: str
    """The icon to show if there is no picture."""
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


@dataclass(frozen=True)
class Chapter:
    """Maps that are played in order."""

    title: str
    blocks: tuple[Paragraph, ...]
    maps: tuple[str, ...]


@dataclass(frozen=True)
class PrintedTile:
    """A tile's face or an arena, to be cut out."""

    name: str
    plan: Plan
    copies: int = 1


@dataclass(frozen=True)
class Counter:
    """A token, a door, or a stand-in for a figure."""

    front: Emblem
    copies: int
    size: Size = (1, 1)
    back: Emblem | None = None
    is_door: bool = False
