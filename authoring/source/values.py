"""Reads nodes as Python values.

Scalars stay text, so that `id: 05` and `title: No` keep what was typed; the models turn
into numbers and booleans only those that are meant to be.
"""

import re
from collections.abc import Callable

from authoring.source.nodes import Mapping, Node, Scalar, Sequence

_NULL_WORDS = frozenset({"~", "null", "Null", "NULL"})
_BOOLEANS = {
    spell(str(value)): value for value in (True, False) for spell in (str, str.lower, str.upper)
}
_INTEGER = re.compile(r"[-+]?[0-9]{1,100}")
_PREFIXED_INTEGER = re.compile(r"0o[0-7]{1,100}|0x[0-9a-fA-F]{1,100}")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_NOT_FINITE = re.compile(r"[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN)")


class NullWord(str):
    """An unquoted `null` or `~`: no value where the field is optional, else that text."""


def as_text(node: Node) -> object:
    """Every scalar as text; None where nothing was typed."""
    return to_python(node, scalar_text)


def as_typed(node: Node) -> object:
    """Every scalar by the YAML 1.2 core schema."""
    return to_python(node, lambda each: each.text if each.style else typed_scalar(each.text))


def to_python(node: Node, read: Callable[[Scalar], object]) -> object:
    """Lists and dicts, with aliases and merge keys followed. `read` converts each scalar."""
    if isinstance(node, Scalar):
        return read(node)
    if isinstance(node, Sequence):
        return [
            read(each) if type(each) is Scalar else to_python(each, read) for each in node.items
        ]
    if isinstance(node, Mapping):
        return {
            key: read(value) if type(value) is Scalar else to_python(value, read)
            for key, (_, value) in node.merged().items()
        }
    return to_python(node.target, read)


def scalar_text(node: Scalar) -> str | None:
    if node.style:
        return node.text
    return NullWord(node.text) if node.text in _NULL_WORDS else node.text or None


def typed_scalar(text: str) -> object:
    if not text or text in _NULL_WORDS:
        return None
    if _INTEGER.fullmatch(text):
        return int(text)
    if _PREFIXED_INTEGER.fullmatch(text):
        return int(text, 0)
    if _FLOAT.fullmatch(text):
        return float(text)
    if _NOT_FINITE.fullmatch(text):
        return float(text.replace(".", ""))
    return _BOOLEANS.get(text, text)
