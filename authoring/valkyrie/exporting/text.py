"""Our texts in the app's markup. What an author has typed is never read as a command."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple, TypeAlias

from authoring.printing.content import (
    Checklist,
    Icon,
    ListItem,
    Paragraph,
    Photo,
    Section,
    Span,
    Styled,
    Table,
)
from authoring.printing.template_data import printable
from authoring.valkyrie.format.doom_pack import SYMBOLS

_PAGE = 700
"""About how many letters fit in one of the app's dialogs."""

# The app has no escapes. It may skip an invisible character, so each sign gets a look-alike.
_COMMANDS = re.compile(r"[{}]|<(?=[/A-Za-z]|$)|\\(?=n|$)")
_LOOK_ALIKES = {"{": "\uff5b", "}": "\uff5d", "<": "\uff1c", "\\": "\uff3c"}
_LINE_BREAKS = re.compile("\r\n?|[\x85\u2028\u2029]")


class ValueOf(NamedTuple):
    """The app shows the variable's value."""

    variable: str


Line: TypeAlias = tuple[Span | ValueOf, ...]
"""A paragraph."""


def marked_up(paragraphs: Iterable[Line]) -> str:
    texts = ("".join(map(_span, line)).strip() for line in paragraphs)
    return re.sub("\n+(?=\n•)|</b><b>", "", "\n\n".join(filter(None, texts)))


def _span(span: Span | ValueOf) -> str:
    match span:
        case str():
            text = printable(_LINE_BREAKS.sub("\n", span))
            return _COMMANDS.sub(lambda found: _LOOK_ALIKES[found[0]], text)
        case Styled(text, is_bold, is_italic):
            text = f"<i>{_span(text)}</i>" if is_italic else _span(text)
            return f"<b>{text}</b>" if is_bold else text
        case ListItem(text):
            return f"\n• {''.join(map(_span, text))}\n"
        case ValueOf(variable):
            return f"{{var:{variable}}}"
        case Icon(name):
            return SYMBOLS.get(name) or _span(f"[{name}]")
        case Photo(path):
            return _span(f"[{path.name.partition('.')[0]}]")
    return ""


def bold(line: Iterable[Span | ValueOf]) -> Line:
    return tuple(Styled(span, True, False) if isinstance(span, str) else span for span in line)


def lines_of(section: Section) -> list[Line]:
    """A section of the mission's sheet. Empty if it says nothing."""
    lines = [line for block in section.blocks for line in block_lines(block)]
    return headed(section.heading, lines) if lines else []


def headed(heading: str, lines: Sequence[Line]) -> list[Line]:
    """The heading joins the first paragraph, so that no page ends with it."""
    return [(*bold([heading]), "\n", *lines[0]), *lines[1:]]


def block_lines(block: object) -> Iterator[Line]:
    match block:
        case Paragraph(text, lead, number=number):
            yield *bold([f"{number}. " * bool(number), *lead][not number :]), " ", *text
        case Table(columns, rows):
            for label, *cells in rows:
                pairs = zip(columns[1:], cells, strict=True)
                each = ((f"\n{columns[0]} ({name}): ", *cell) for name, cell in pairs)
                yield *bold(label), *chain.from_iterable(each)
        case Checklist(items):
            yield ("\n".join(f"{number} × {name}" for number, name in items),)


def pages(paragraphs: Iterable[Line]) -> list[list[Line]]:
    found: list[list[Line]] = []
    for line in paragraphs:
        if not found or len(marked_up([*found[-1], line])) > _PAGE:
            found.append([])
        found[-1].append(line)
    return found
