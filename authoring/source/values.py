"""Reads nodes as Python values.

Scalars stay text, so that `id: 05` and `title: No` keep what was typed; the models turn
into numbers and booleans only those that are meant to be.
"""

import re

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
    if isinstance(node, Scalar):
        if node.style:
            return node.text
        return NullWord(node.text) if node.text in _NULL_WORDS else node.text or None
    if isinstance(node, Sequence):
        return [as_text(item) for item in node.items]
    if isinstance(node, Mapping):
        return {key: as_text(value) for key, (_, value) in node.merged().items()}
    return as_text(node.target)


def as_typed(node: Node) -> object:
    """Every scalar by the YAML 1.2 core schema."""
    if isinstance(node, Scalar):
        return node.text if node.style else typed_scalar(node.text)
    if isinstance(node, Sequence):
        return [as_typed(item) for item in node.items]
    if isinstance(node, Mapping):
        return {key: as_typed(value) for key, (_, value) in node.merged().items()}
    return as_typed(node.target)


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
