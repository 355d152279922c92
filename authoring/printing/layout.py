"""How a print is set on paper, and the runs of pages that it is typeset in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from authoring.errors import DoomkitError
from authoring.printing.typesetter import Format

_T = TypeVar("_T")
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
INCH = 25.4
MOST_PAGES = 500


@dataclass(frozen=True)
class PageSetup:
    """The file format, paper and scale of a print."""

    format: Format = "pdf"
    paper: str = "a4"
    space: float = INCH
    """The side of a space on tiles and tokens, in millimetres."""
    ppi: int = 150
    has_backs: bool = False
    """True if each page to cut up is followed by its back, for turning on the long edge."""
    bleed: float = 0
    """How far the print goes on beyond each cut, in millimetres."""


@dataclass(frozen=True)
class PageRun:
    """A few pages that are typeset together."""

    template: str
    data: Mapping[str, object]
    heading: str = ""
    """What the contents call it. Empty if it goes on from the run before."""
    is_cut_up: bool = False


def chunks(items: Sequence[_T], size: int) -> list[Sequence[_T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def require_few_pages(pages: float, what: str) -> None:
    if pages > MOST_PAGES:
        raise DoomkitError(
            f"the {what} would fill more than {MOST_PAGES} pages; print one file at a time"
        )
