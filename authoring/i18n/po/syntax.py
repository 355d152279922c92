"""Splits a PO file into entries, and records the lines of each part of an entry."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from authoring.i18n.files import BrokenFileError
from authoring.phrases import quoted

NOTES, WHERE, FILES, FLAGS, PREVIOUS = "#", "#.", "#:", "#,", "#|"
COMMENTS = (NOTES, WHERE, FILES, FLAGS, PREVIOUS)

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_KEYWORD = re.compile(r"(msgctxt|msgid_plural|msgid|msgstr(?:\[\d\])?)(?![\w\[])\s*")
_STRING = re.compile(r'"([^"\\]*(?:\\.[^"\\]*)*)"\s*')
_ESCAPE = re.compile(r"(?:\\[0-7]{1,3}|\\x[0-9a-fA-F]{1,2})+|\\.")
_ESCAPED = dict(zip('ntrabfv"\\', '\n\t\r\a\b\f\v"\\', strict=True))
_ESCAPING = str.maketrans({plain: f"\\{letter}" for letter, plain in _ESCAPED.items()})
_MAY_FOLLOW = {"msgctxt": ("",), "msgid": ("", "msgctxt")}


@dataclass
class RawEntry:
    """One entry as it is written in the file."""

    text: str = ""
    """The entry's exact text."""
    gap: str = ""
    """The blank lines before it."""
    strings: dict[str, str] = field(default_factory=dict)
    """By keyword."""
    comments: dict[str, list[str]] = field(default_factory=dict)
    """By their prefix, such as `#.`."""
    lines: dict[str, list[tuple[int, str]]] = field(default_factory=dict)
    """The numbered lines of each keyword and each kind of comment."""
    is_obsolete: bool = False
    """True if it is commented out with `#~`."""

    def line_of(self, *parts: str) -> int:
        """The line number of the first of these parts that the entry has."""
        return next(self.lines[part][0][0] for part in parts if part in self.lines)

    def previous(self) -> dict[str, str]:
        """The strings in its `#|` comments, as far as they can be read."""
        strings: dict[str, str] = {}
        keyword = ""
        for comment in self.comments.get(PREVIOUS, ()):
            if match := _KEYWORD.match(comment):
                keyword = match[1]
            for piece in _STRING.findall(comment):
                strings[keyword] = strings.get(keyword, "") + _ESCAPE.sub(_leniently, piece)
        return strings


def quote(text: str) -> str:
    return f'"{text.translate(_ESCAPING)}"'


def split_entries(path: Path, text: str) -> tuple[list[RawEntry], str]:
    """The entries, and whatever comments and blank lines come after the last."""
    splitter = _Splitter(path)
    for number, line in enumerate(_LINE.findall(text), start=1):
        splitter.feed(number, line)
    return splitter.finish()


class _Splitter:
    """Parses a PO file line by line."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._entries: list[RawEntry] = []
        self._entry = RawEntry()
        self._keyword = ""
        self._blanks = ""
        self._number = 0

    def feed(self, number: int, line: str) -> None:
        content = line.strip()
        if content in ("", "#~", "\x1a"):
            self._blanks += line
            return
        self._number = number
        is_obsolete = content.startswith("#~")
        if is_obsolete:
            content = f"#{content[2:]}" if content[2] == "|" else content[2:].lstrip()
        part = self._comment(content) if content[0] == "#" else self._statement(content)
        entry = self._entry
        if entry.text:
            entry.text += self._blanks
        else:
            entry.gap = self._blanks
        self._blanks = ""
        entry.text += line
        entry.is_obsolete |= is_obsolete
        entry.lines.setdefault(part, []).append((number, line.rstrip("\r\n")))

    def finish(self) -> tuple[list[RawEntry], str]:
        if self._keyword:
            self._end_entry()
        return self._entries, self._entry.gap + self._entry.text + self._blanks

    def _broken(self, cause: str, advice: str = "") -> BrokenFileError:
        return BrokenFileError(self._path, self._number, cause, advice)

    def _end_entry(self) -> None:
        if not self._keyword.startswith("msgstr"):
            self._number = self._entry.line_of(self._keyword)
            missing = "msgid" if self._keyword == "msgctxt" else "msgstr"
            raise self._broken(f"this {self._keyword} has no {missing} after it")
        self._entries.append(self._entry)
        self._entry, self._keyword = RawEntry(), ""

    def _comment(self, content: str) -> str:
        if self._keyword:
            self._end_entry()
        mark = content[:2] if content[:2] in COMMENTS else NOTES
        self._entry.comments.setdefault(mark, []).append(content[len(mark) :].removeprefix(" "))
        return mark

    def _statement(self, content: str) -> str:
        position = 0
        if match := _KEYWORD.match(content):
            self._begin(match[1])
            position = match.end()
        elif content.startswith(("<<<<<<<", "=======", ">>>>>>>")):
            raise self._broken("this is a merge conflict marker", "keep one of the two versions")
        elif not (self._keyword and content[0] == '"'):
            advice = 'each line starts with #, msgctxt, msgid, msgstr or a quote (")'
            raise self._broken(f"{quoted(content)} is not a line of a PO file", advice)
        start = position
        while match := _STRING.match(content, position):
            piece = match[1]
            self._entry.strings[self._keyword] += self._unescape(piece) if "\\" in piece else piece
            position = match.end()
        rest = content[position:]
        if position == start and not rest.startswith('"'):
            raise self._broken(f'the text after {self._keyword} must stand in straight quotes (")')
        if rest.startswith("#"):
            self._entry.comments.setdefault(NOTES, []).append(rest[1:].strip())
        elif rest.startswith('"'):
            raise self._broken("a quote is opened here and never closed", 'end the line with "')
        elif rest:
            advice = 'write a quote inside a text as \\"'
            raise self._broken(f"{quoted(rest)} stands after the closing quote", advice)
        return self._keyword

    def _begin(self, keyword: str) -> None:
        if keyword in _MAY_FOLLOW and self._keyword not in _MAY_FOLLOW[keyword]:
            self._end_entry()
        strings = self._entry.strings
        if keyword in strings:
            raise self._broken(f"this entry already has a {keyword}")
        if "msgid" not in strings and keyword not in ("msgctxt", "msgid"):
            raise self._broken(f"this {keyword} has no msgid before it")
        if keyword == "msgid_plural" and self._keyword != "msgid":
            raise self._broken("msgid_plural must come straight after msgid")
        if keyword.startswith("msgstr") and ("[" in keyword) != ("msgid_plural" in strings):
            advice = "an entry with msgid_plural has msgstr[0], msgstr[1]...; any other, msgstr"
            raise self._broken(f"{keyword} does not belong in this entry", advice)
        strings[keyword], self._keyword = "", keyword

    def _unescape(self, piece: str) -> str:
        try:
            return _ESCAPE.sub(_strictly, piece)
        except KeyError as problem:
            cause = f"\\{problem.args[0]} means nothing in a PO file"
            raise self._broken(cause, "write a backslash as \\\\") from None
        except ValueError:
            raise self._broken("these escaped bytes are not UTF-8", "type the letter") from None


def _strictly(match: re.Match[str]) -> str:
    codes = match[0].split("\\")[1:]
    if len(match[0]) == 2 and not match[0][1].isdigit():
        return _ESCAPED[match[0][1]]
    return bytes(int(code[1:], 16) if code[0] == "x" else int(code, 8) for code in codes).decode()


def _leniently(match: re.Match[str]) -> str:
    return _ESCAPED.get(match[0][1:], match[0])
