"""Turns a text into spans: words in their styles, icons, and the items of lists."""

import re
from collections.abc import Callable, Container, Iterator

from authoring.model.icons import fragments
from authoring.model.markup import BOLD, ITALIC, ITEM
from authoring.printing.content import ListItem, Span, Styled, Text

NO_BREAK = "\xa0"

_STYLE_SIGNS = re.compile(f"([{BOLD}{ITALIC}])")
_ITEM_LINE = re.compile(rf"\n*{ITEM}(.*)\n*")
_AFTER_A_NUMBER = re.compile(rf"(\d[{BOLD}{ITALIC}]*) $")


def spans_of(written: str, icons: Container[str], icon: Callable[[str], Span]) -> Text:
    """Only the signs that `read_markup` has put in count as marks."""
    spans: list[Span] = []
    for index, part in enumerate(_ITEM_LINE.split(written.strip())):
        inline = tuple(_inline(part, icons, icon))
        spans += [ListItem(inline)] if index % 2 else inline
    return tuple(spans)


def _inline(written: str, icons: Container[str], icon: Callable[[str], Span]) -> Iterator[Span]:
    pieces, styles = fragments(written, icons), set[str]()
    for index, (piece, is_icon) in enumerate(pieces, start=1):
        if is_icon:
            yield icon(piece)
            continue
        if any(after.is_icon for after in pieces[index : index + 1]):
            piece = _AFTER_A_NUMBER.sub(rf"\1{NO_BREAK}", piece)  # they stay on one line
        for words in filter(None, _STYLE_SIGNS.split(piece)):
            if words in (BOLD, ITALIC):
                styles ^= {words}
            else:
                yield Styled(words, BOLD in styles, ITALIC in styles) if styles else words


def flattened(text: Text) -> Iterator[Span]:
    """With the spans of each item in place of the item."""
    for span in text:
        yield from span.text if isinstance(span, ListItem) else (span,)


def strings_in(text: Text) -> list[str]:
    words = (span.text if isinstance(span, Styled) else span for span in flattened(text))
    return [each for each in words if isinstance(each, str)]
