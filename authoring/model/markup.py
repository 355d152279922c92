"""Markup in the texts of a pack that asks for it: `**bold**`, `*italic*` and dash lists.

For printing, the marks are replaced by signs that Unicode keeps free for such use. A text can
then be joined to others whose stars are plain stars.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from authoring.model.document import Part
from authoring.model.fields import Translatable
from authoring.model.walk import marked, with_value

_P = TypeVar("_P", bound=Part)

BOLD, ITALIC, ITEM = "\ufdd0", "\ufdd1", "\ufdd2"
"""The first two each turn their style on or off. The third starts the line of a list's item."""
SIGNS = re.compile(f"[{BOLD}{ITALIC}{ITEM}]")
UNCLOSED_ADVICE = "write **bold** or *italic*, with no space inside the stars; a plain star is \\*"

_STARS = {BOLD: "**", ITALIC: "*"}
_STYLES = {1: (ITALIC,), 2: (BOLD,), 3: (BOLD, ITALIC)}
_NOUNS = {BOLD: "bold text", ITALIC: "italic text", ITEM: "list item"}
_RUN = re.compile(r"(\\\*|(?<=\d)\*(?=\d)|\*+)")
_DASH = re.compile(r"[ \t]*-[ \t]+(?=\S)")
_BREAK = re.compile(rf"(\n[ \t]*\n|\n(?={ITEM}))")
_ITEM_LINE = re.compile(rf"(^{ITEM}.*$)", re.MULTILINE)


@dataclass(frozen=True)
class Markup:
    """A text whose marks have been read."""

    signed: str
    """With signs in place of its marks. A mark that has no partner stays as it was typed."""
    unclosed: tuple[str, ...] = ()
    """Each mark that has no partner, with the word that it touches."""

    @property
    def marks(self) -> Counter[str]:
        """How many bold texts, italic texts and list items it has."""
        count = self.signed.count
        return Counter({noun: count(s) // (1 + (s in _STARS)) for s, noun in _NOUNS.items()})


def without_signs(text: str) -> str:
    return SIGNS.sub("", text.replace(ITEM, "- "))


@lru_cache(maxsize=4096)
def read_markup(text: str) -> Markup:
    """A mark must close in its paragraph, or in its item of a list."""
    lines = "\n".join(_lines(SIGNS.sub("\ufffd", text)))
    parts = [_paired(part) for block in _BREAK.split(lines) for part in _ITEM_LINE.split(block)]
    unclosed = tuple(mark for part in parts for mark in part.unclosed)
    return Markup("".join(part.signed for part in parts), unclosed)


def with_markup_read(part: _P) -> _P:
    """With signs in its texts. A name has the style of its place, so it only loses its marks."""
    for text in marked(part, Translatable):
        if text.marker.icons != "none":
            read = read_markup(text.value).signed
        else:
            read = without_signs(_paired(text.value).signed)
        if read != text.value:
            part = with_value(part, text.path, read)
    return part


def _lines(text: str) -> Iterator[str]:
    """An indented line goes on with the item above it."""
    item = ""
    for line in text.split("\n"):
        dash = _DASH.match(line)
        if item and not dash and line[:1].isspace() and line.strip():
            item += f" {line.strip()}"
            continue
        if item:
            yield item
        item = ITEM + line[dash.end() :] if dash else ""
        if not dash:
            yield line
    if item:
        yield item


def _paired(text: str) -> Markup:
    typed = _RUN.split(text)
    signed = {at: dict[str, str]() for at in range(1, len(typed), 2)}
    opened: dict[str, int] = {}
    stray: list[int] = []
    for at in signed:
        before, after = typed[at - 1][-1:].strip(ITEM), typed[at + 1][:1]
        if typed[at] == "\\*" or (typed[at] == "*" and before.isdigit() and after.isdigit()):
            continue
        before, after = before or "\\" * (at > 1), after or "\\" * (at + 2 < len(typed))
        can_close = bool(before.strip())
        can_open = bool(after.strip()) and not (can_close and after in ".,;:!?)")
        for style in _STYLES.get(len(typed[at]), ()):
            signed[at][style] = _STARS[style]
            if can_close and style in opened:
                signed[opened.pop(style)][style] = signed[at][style] = style
            elif can_open:
                stray += [opened[style]] if style in opened else []
                opened[style] = at
            elif can_close:
                stray.append(at)
    unclosed = (_with_its_word(typed, at) for at in sorted({*stray, *opened.values()}))
    runs = {at: "".join(each.values()) or typed[at].lstrip("\\") for at, each in signed.items()}
    return Markup("".join(runs.get(at, piece) for at, piece in enumerate(typed)), tuple(unclosed))


def _with_its_word(typed: list[str], at: int) -> str:
    before, after = re.split(rf"[\s{ITEM}]", typed[at - 1][-20:]), typed[at + 1][:20].split(" ")
    return before[-1] + typed[at] + after[0].partition("\n")[0]
