"""Reads a text file in any form of Unicode, with any line ends."""

import codecs
import re
import stat
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from authoring import limits
from authoring.findings import Finding, Place, error

LINE_END = re.compile(r"\r\n|\r|\n")
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)


@dataclass(frozen=True)
class SourceFile:
    """A file's text, with its line ends as they were and without its byte order mark."""

    path: Path
    text: str
    encoding: str = "utf-8"
    byte_order_mark: bytes = b""
    failure: Finding | None = None
    """Why the file could not be read. `text` is then a guess, good only for searching."""

    def to_bytes(self) -> bytes:
        return self.byte_order_mark + self.text.encode(self.encoding)

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *(match.end() for match in LINE_END.finditer(self.text))]

    def line_number(self, offset: int) -> int:
        return bisect_right(self.line_starts, offset)

    def line_text(self, number: int) -> str:
        starts = self.line_starts
        end = starts[number] if number < len(starts) else None
        return self.text[starts[number - 1] : end].rstrip("\r\n")

    def line_start(self, offset: int) -> int:
        return self.line_starts[self.line_number(offset) - 1]

    def line_end(self, offset: int) -> int:
        match = LINE_END.search(self.text, offset)
        return match.start() if match else len(self.text)

    def newline(self, near: int = 0) -> str:
        """The characters that end a line at this offset."""
        match = LINE_END.search(self.text, near) or LINE_END.search(self.text)
        return match[0] if match else "\n"

    def offset(self, place: Place) -> int:
        return self.line_starts[place.line - 1] + place.column - 1

    def place(self, start: int, end: int | None = None) -> Place:
        """The place of a range of the text, cut off at the end of its first line."""
        number = self.line_number(start)
        line = self.line_text(number)
        column = start - self.line_starts[number - 1]
        stretch = line[column:] if end is None else line[column : column + end - start]
        return Place(self.path, number, column + 1, len(stretch.rstrip()), line)


def read_source(path: Path) -> SourceFile:
    """Never raises: a file that cannot be read comes back with its `failure` set."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            return _unreadable(path, "this is not an ordinary file")
        with path.open("rb") as stream:
            data = stream.read(limits.FILE_BYTES + 1)
    except OSError as problem:
        return _unreadable(path, f"cannot read this file: {problem.strerror}")
    if len(data) > limits.FILE_BYTES:
        message = f"the file is larger than the limit of {limits.FILE_BYTES:,} bytes"
        failure = error("limit", Place(path), message, "split it into several files")
        return SourceFile(path, decode(path, data).text, failure=failure)
    return decode(path, data)


def decode(path: Path, data: bytes) -> SourceFile:
    mark, encoding = unicode_encoding(data)
    body = data[len(mark) :]
    try:
        return SourceFile(path, body.decode(encoding), encoding, mark)
    except UnicodeDecodeError as problem:
        guess = SourceFile(path, body.decode(encoding, errors="replace"))
        offset = len(body[: problem.start].decode(encoding, errors="replace"))
        cause = "it seems to be saved in a Windows code page (ANSI)"
        failure = error(
            "yaml-syntax",
            guess.place(offset, offset + 1),
            f"the file is not UTF-8: {cause if encoding == 'utf-8' else 'it is damaged'}",
            "save it again with the encoding UTF-8; Notepad has that beside its Save button",
        )
        return SourceFile(path, guess.text, failure=failure)


def unicode_encoding(data: bytes) -> tuple[bytes, str]:
    """The byte order mark, if there is one, and the form of Unicode that the bytes start in."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return mark, encoding
    if len(data) >= 2 and data[:2].count(0) == 1:
        return b"", "utf-16-le" if data[0] else "utf-16-be"
    return b"", "utf-8"


def _unreadable(path: Path, message: str) -> SourceFile:
    return SourceFile(path, "", failure=error("unreadable-file", Place(path), message))
