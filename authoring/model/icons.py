"""Icons in card text: `[damage]` is one, and `[[` is a plain bracket."""

import re
from collections.abc import Container
from typing import NamedTuple

_BRACKETS = re.compile(r"\[\[|\[([^\[\]\n]*)\]")


class Fragment(NamedTuple):
    text: str
    is_icon: bool


def icon_names(text: str) -> list[str]:
    """Every word in single square brackets, in lower case, whether or not it is a known icon."""
    return [match[1].lower() for match in _BRACKETS.finditer(text) if match[1] is not None]


def fragments(text: str, icons: Container[str]) -> list[Fragment]:
    """A text cut into words and known icons. Other brackets stay as typed."""
    pieces, position = [], 0
    for match in _BRACKETS.finditer(text):
        if match[1] is None:
            pieces.append(Fragment(text[position : match.start() + 1], False))
        elif match[1].lower() in icons:
            pieces.append(Fragment(text[position : match.start()], False))
            pieces.append(Fragment(match[1].lower(), True))
        else:
            continue
        position = match.end()
    pieces.append(Fragment(text[position:], False))
    return [piece for piece in pieces if piece.text]
