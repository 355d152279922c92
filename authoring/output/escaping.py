"""Keeps a user's text from acting on a terminal, or on a CI system that reads the log."""

import re

from authoring.findings import StyledLine

CONTROLS = dict.fromkeys((*range(32), *range(127, 160), 0x2028, 0x2029), "\ufffd")
_NO_CHARACTERS = dict.fromkeys((*range(0xD800, 0xE000), 0xFFFE, 0xFFFF), "\ufffd")
_HIDDEN = CONTROLS | _NO_CHARACTERS

# GitHub obeys `::name::` at the start of a line, and `##[name]` anywhere; Azure, `##vso[name]`.
SECOND_HASH = re.compile(r"(?<=#)#(?=(?:vso)?\[)")
_SECOND_COLON = re.compile(r"\s*:(:)(?![:\s])")


def visible(text: str) -> str:
    """The text on one line, without characters that an encoder or an XML parser refuses."""
    return text.translate(_HIDDEN)


def plain(line: StyledLine) -> str:
    return "".join(text for text, _ in line)


def without_commands(line: StyledLine) -> StyledLine:
    """The line with a space inside each `::` and `##` that would start a command."""
    whole = plain(line)
    gaps = {match.start() for match in SECOND_HASH.finditer(whole)}
    if match := _SECOND_COLON.match(whole):
        gaps.add(match.start(1))
    if not gaps:
        return line
    spaced, start = [], 0
    for text, style in line:
        spaced.append(("".join(" " * (at in gaps) + c for at, c in enumerate(text, start)), style))
        start += len(text)
    return spaced
