"""Finds where YAML took the rest of a text for a comment, as in `Reach reactor #2`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from authoring.findings import FieldPath, Place
from authoring.source.file import SourceFile
from authoring.source.nodes import Mapping, Node, Scalar, Sequence, members
from authoring.source.writing import inline

_SIGN = re.compile(r"#(?<=[ \t]#)\S")
# The lost words end at a real comment: one with a space after its #, or one meant for doomkit.
_LOST = re.compile(
    r"[ \t]*+(?P<line_end>\r\n|\r|\n)?[ \t]*+(?<=[ \t])"
    r"(?P<words>#(?!doomkit[ \t]*:)\S(?:(?![ \t]#(?:\s|doomkit|$))[^\r\n])*)"
)
_LONGEST_SHOWN = 160


class Cut(NamedTuple):
    """Words that were probably meant as text, but that YAML read as a comment."""

    place: Place
    """Where the lost words are."""
    advice: str


def cuts_in(source: SourceFile, root: Node) -> Iterator[tuple[FieldPath, Cut]]:
    """Each cut, with the path of its value. The value may be a text, a number or an id."""
    if _SIGN.search(source.text, root.start, root.end) or _LOST.match(source.text, root.end):
        yield from _cuts_below(source, root, ())


def cut_after(
    source: SourceFile, key: Scalar | None, node: Node, *, in_flow: bool = False
) -> Cut | None:
    if not isinstance(node, Scalar) or node.style:
        return None
    lost = _LOST.match(source.text, node.end)
    if lost is None:
        return None
    place = source.place(*lost.span("words"))
    if lost["line_end"]:
        # Words on their own line continue the text only if they are indented far enough.
        least = source.place(key.start).column + 1 if key else source.place(node.start).column
        if not node.text or place.column < least:
            return None
    whole = f"{node.text} {lost['words']}".strip()
    spelt = inline(whole.removesuffix(",") if in_flow else whole, quote='"')
    how = f"write {spelt}" if len(spelt) <= _LONGEST_SHOWN else "put quotes round the whole text"
    return Cut(place, f"if it is a comment, put a space after the #; if not, {how}")


def _cuts_below(source: SourceFile, node: Node, path: FieldPath) -> Iterator[tuple[FieldPath, Cut]]:
    if isinstance(node, Mapping | Sequence):
        for index, (key, value) in enumerate(members(node)):
            where = (*path, key.text if key else index)
            if cut := cut_after(source, key, value, in_flow=node.flow):
                yield where, cut
            yield from _cuts_below(source, value, where)
