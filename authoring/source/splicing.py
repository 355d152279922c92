"""Works out the smallest change of text that replaces, adds or removes one value."""

import re
from dataclasses import replace
from typing import NamedTuple, TypeAlias, TypeGuard

from authoring.source.file import LINE_END, SourceFile
from authoring.source.nodes import Mapping, Node, Scalar, Sequence, members
from authoring.source.writing import (
    block_scalar,
    field_lines,
    indented,
    inline,
    item_lines,
    value_lines,
)

Collection: TypeAlias = Mapping | Sequence
_COMMA = re.compile(r"(?:\s|#[^\r\n]*)*,")
_REST_OF_LINE = re.compile(r"[ \t]*,?[ \t]*(#[^\r\n]*)?(?=[\r\n]|\Z)")
_ANCHOR = re.compile(r"&\S+\s+")
_DASH_LAST = re.compile(r"[ -]*(-)[ \t]*(?:&\S+[ \t]*)?(?:#.*)?$")


class Splice(NamedTuple):
    """Replaces the text between two offsets."""

    start: int
    end: int
    text: str = ""


def spliced(source: SourceFile, splices: list[Splice]) -> SourceFile:
    text = source.text
    for start, end, new in sorted(splices, key=lambda splice: splice[:2])[::-1]:
        text = text[:start] + new + text[end:]
    return replace(source, text=text)


class Splicer:
    """Makes splices for one file. An `index` counts a list's or mapping's members as written."""

    def __init__(self, source: SourceFile, *, one_line: bool = False) -> None:
        """With `one_line`, nothing new is written as a block."""
        self._source, self._text, self._one_line = source, source.text, one_line

    def replace(self, holder: Collection, index: int, value: object) -> list[Splice]:
        key, node = members(holder)[index]
        end = self.end_of(node)
        style = node.style if isinstance(node, Scalar) and isinstance(value, str) else ""
        head = inline(value, in_flow=holder.flow, quote=style if style in ("'", '"') else "")
        below: list[str] = []
        indent = self._column(self._start_of(holder, index)) + 2
        if isinstance(value, str) and style in ("|", ">") and not self._one_line:
            head, below = block_scalar(value, folded=style == ">") or (head, [])
        elif key and not (holder.flow or self._one_line or style):
            head, below = value_lines(value)
        if _is_block_scalar(node):
            return self._replace_block_scalar(node, head, below, indent)
        start = node.start
        if key and (_is_block(node) or start == end or not head):
            start, head = key.end, f": {head}".rstrip()
        elif start == end:
            head = f" {head}"
        if not below:
            return [Splice(start, end, head)]
        stop = self._source.line_end(end)
        return [Splice(start, stop, head + self._text[end:stop] + self._lines(stop, below, indent))]

    def retype(self, node: Scalar, word: str) -> Splice:
        """Replaces the word of a key or a value, and keeps its quotes and anchor."""
        anchor = _ANCHOR.match(self._text, node.start, node.end)
        quote = node.style if node.style in ("'", '"') else ""
        return Splice(
            anchor.end() if anchor else node.start, self.end_of(node), inline(word, quote=quote)
        )

    def add(self, holder: Collection, after: int, key: str | None, value: object) -> list[Splice]:
        """A new member after the one at this index."""
        line = inline(value) if key is None else f"{inline(key)}: {inline(value)}"
        if holder.flow:
            return self._add_in_flow(holder, after, line)
        lines = item_lines(value) if key is None else field_lines(key, value)
        if self._one_line:
            lines = [f"- {line}" if key is None else line]
        at = self._source.line_end(self.end_of(members(holder)[after][1]))
        indent = self._column(self._start_of(holder, after))
        return [Splice(at, at, self._lines(at, lines, indent))]

    def remove(self, holder: Collection, index: int, key: Scalar | None) -> list[Splice]:
        """`key` is the key of `holder`, needed when its last member is removed."""
        written = members(holder)
        start, end = self._start_of(holder, index), self.end_of(written[index][1])
        rest = _REST_OF_LINE.match(self._text, end)
        alone = self._starts_line(start) and rest is not None
        if holder.flow and not alone:
            return [self._remove_in_flow(holder, index, start, end)]
        if not holder.flow and len(written) == 1:
            empty = "{}" if isinstance(holder, Mapping) else "[]"
            if key is None or not alone:
                return [Splice(start, end, empty)]
            colon = self._text.index(":", key.end) + 1
            return [Splice(colon, colon, f" {empty}"), self.whole_lines(start, end)]
        if alone:
            return [self.whole_lines(start, end)]
        # It shares its line with the dash of a list, so the next member moves up if it can.
        stop, following = self._source.line_end(end), self._start_of(holder, index + 1)
        return [Splice(start, stop if self._text[stop:following].strip() else following)]

    def end_of(self, node: Node) -> int:
        """Where a value's last visible character ends."""
        if _is_block(node):
            return self.end_of(members(node)[-1][1])
        if _is_block_scalar(node):
            return self._source.line_end(
                node.start + len(self._text[node.start : node.end].rstrip())
            )
        return node.end

    def whole_lines(self, start: int, end: int) -> Splice:
        """Removes every line that this range touches."""
        first = self._source.line_start(start)
        if match := LINE_END.search(self._text, end):
            return Splice(first, match.end())
        return Splice(self._end_of_line_above(first), len(self._text))

    def _replace_block_scalar(
        self, node: Node, head: str, below: list[str], indent: int
    ) -> list[Splice]:
        header_end, end = self._source.line_end(node.start), self.end_of(node)
        comment = re.search(r"[ \t]+#.*", self._text[node.start : header_end])
        if old := re.search(r"[\r\n]( +)\S", self._text[header_end:end]):
            indent = len(old[1])
        body = self._lines(header_end, below, indent)
        return [Splice(node.start, end, head + (comment[0] if comment else "") + body)]

    def _add_in_flow(self, holder: Collection, after: int, line: str) -> list[Splice]:
        if not members(holder):
            return [Splice(holder.end - 1, holder.end - 1, line)]
        start, end = self._start_of(holder, after), members(holder)[after][1].end
        rest = _REST_OF_LINE.match(self._text, end)
        if not (rest and self._starts_line(start)):
            return [Splice(end, end, f", {line}")]
        has_comma = _COMMA.match(self._text, end) is not None
        added = self._lines(end, [line + "," * has_comma], self._column(start))
        return [Splice(end, rest.end(), "," * (not has_comma) + rest[0] + added)]

    def _remove_in_flow(self, holder: Collection, index: int, start: int, end: int) -> Splice:
        if index:
            before = members(holder)[index - 1][1].end
            if self._text[before:start].strip() == ",":
                return Splice(before, end)
        comma = re.compile(r"\s*,[ \t]*(?![ \t#])|\s*,").match(self._text, end)
        return Splice(start, comma.end() if comma else end)

    def _start_of(self, holder: Collection, index: int) -> int:
        """Where a member starts: at its key, or at its dash."""
        key, node = members(holder)[index]
        if key or holder.flow:
            return (key or node).start
        stop = node.start
        while stop > 0:
            first = self._source.line_start(stop)
            if dash := _DASH_LAST.match(self._text[first:stop]):
                return first + dash.start(1)
            stop = self._end_of_line_above(first) if first else 0
        return node.start

    def _end_of_line_above(self, line_start: int) -> int:
        return self._source.line_end(self._source.line_start(max(line_start - 1, 0)))

    def _column(self, offset: int) -> int:
        return offset - self._source.line_start(offset)

    def _starts_line(self, offset: int) -> bool:
        return not self._text[self._source.line_start(offset) : offset].strip()

    def _lines(self, near: int, lines: list[str], indent: int) -> str:
        return "".join(self._source.newline(near) + line for line in indented(lines, indent))


def _is_block_scalar(node: Node) -> bool:
    return isinstance(node, Scalar) and node.style in ("|", ">")


def _is_block(node: Node) -> TypeGuard[Collection]:
    return isinstance(node, Mapping | Sequence) and not node.flow
