"""`# doomkit: ignore[rule, rule]` comments."""

import re
from bisect import bisect_right
from dataclasses import dataclass

from authoring.findings import Place
from authoring.packs.files import PackFile
from authoring.source.nodes import Scalar, descendants

_COMMENT = re.compile(r"#[ \t]*doomkit[ \t]*:(?P<rest>[^\r\n]*)", re.IGNORECASE)
_IGNORE = re.compile(r"\s*ignore\s*\[(?P<rules>[^\]]*)\]", re.IGNORECASE)


@dataclass(frozen=True)
class Waiver:
    """One ignore comment."""

    place: Place
    rules: tuple[str, ...]
    """Empty if the comment is addressed to doomkit but is not well formed."""


def waived_rules(directive: str) -> tuple[str, ...]:
    """The rule ids in `ignore[a, b]`."""
    match = _IGNORE.match(directive)
    return tuple(match["rules"].lower().replace(",", " ").split()) if match else ()


def waivers_in(file: PackFile) -> dict[int, Waiver]:
    """The file's ignore comments, by line number. A `#` inside a text starts no comment."""
    source = file.source
    matches = list(_COMMENT.finditer(source.text))
    if not matches:
        return {}
    texts = []
    for reading in file.contents.readings:
        for node in descendants(reading.yaml.root):
            if isinstance(node, Scalar):
                # The first line of a block of text may still end in a comment.
                start = source.line_end(node.start) if node.style in ("|", ">") else node.start
                texts.append((start, node.end))
    waivers = {}
    for match in matches:
        before = bisect_right(texts, (match.start(), len(source.text))) - 1
        if before < 0 or texts[before][1] <= match.start():
            place = source.place(*match.span())
            waivers[place.line] = Waiver(place, waived_rules(match["rest"]))
    return waivers
