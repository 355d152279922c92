"""Writes values as YAML text, the way a person would type them."""

import json
import re
from textwrap import wrap
from typing import Any

from yaml import ScalarNode
from yaml.resolver import Resolver

from authoring.source.nodes import Node, Scalar
from authoring.source.values import scalar_text, to_python, typed_scalar

LINE_WIDTH = 100
_NOT_PLAIN = re.compile(r"""^[\s?:,\[\]{}#&*!|>'"%@`]|^-(\s|--|$)|^\.\.\.|: | #|[\s:]$|^$""")
_NOT_PLAIN_IN_FLOW = re.compile(r"[,\[\]{}?]")
_YAML_1_1: Any = Resolver()


class Unquoted(str):
    """A text that was typed without quotes, and so may stand for a number or a boolean."""


def as_written(node: Node) -> Any:
    """Like `as_text`, but remembering which scalars had no quotes."""

    def read(scalar: Scalar) -> object:
        value = scalar_text(scalar)
        return Unquoted(value) if type(value) is str and not scalar.style else value

    return to_python(node, read)


def as_read(value: object) -> Any:
    """What `as_text` gives for a value once it has been written."""
    if isinstance(value, dict):
        return {str(key): as_read(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_read(item) for item in value]
    if isinstance(value, bool):
        return str(value).lower()
    return None if value is None else str(value)


def inline(value: object, *, in_flow: bool = True, quote: str = "") -> str:
    """A value on one line. `quote` is the quotation mark that a text should keep."""
    if isinstance(value, dict):
        pairs = (f"{inline(key)}: {inline(item)}" for key, item in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(inline, value)) + "]"
    if not isinstance(value, str):
        return as_read(value) or ""
    if quote == "'" and value.isprintable():
        return "'" + value.replace("'", "''") + "'"
    if not quote and _may_be_plain(value, in_flow):
        return str(value)
    escaped = json.dumps(value, ensure_ascii=False)
    return "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in escaped)


def block_scalar(text: str, *, folded: bool = False) -> tuple[str, list[str]] | None:
    """The header and the unindented lines of a text; None if a block cannot hold it."""
    body = text.removesuffix("\n")
    lines = body.split("\n")
    if not lines[0][:1].strip() or not lines[-1].strip() or not all(map(str.isprintable, lines)):
        return None
    chomp = "-" if body == text else ""
    if folded and len(lines) == 1:
        wrapped = wrap(body, LINE_WIDTH - 6, break_long_words=False, break_on_hyphens=False)
        if " ".join(wrapped) == body:
            return ">" + chomp, wrapped
    return "|" + chomp, lines


def field_lines(key: str, value: object) -> list[str]:
    """A field of a block mapping."""
    head, below = value_lines(value)
    return [f"{inline(key, in_flow=False)}: {head}".rstrip(), *indented(below, 2)]


def item_lines(value: object) -> list[str]:
    """An entry of a block list: one line, unless that would be too long to read."""
    line = inline(value, in_flow=False)
    if not isinstance(value, dict) or not value or len(line) < LINE_WIDTH:
        return [f"- {line}"]
    first, *rest = mapping_lines(value)
    return [f"- {first}", *indented(rest, 2)]


def mapping_lines(value: dict[str, Any]) -> list[str]:
    return [line for key, item in value.items() for line in field_lines(key, item)]


def value_lines(value: object) -> tuple[str, list[str]]:
    """What follows a field's colon, and the unindented lines below it."""
    line = inline(value, in_flow=False)
    if isinstance(value, str) and ("\n" in value or len(line) > LINE_WIDTH):
        return block_scalar(value, folded=" " in value) or (line, [])
    if isinstance(value, list | tuple) and any(isinstance(v, dict | list | tuple) for v in value):
        return "", [line for item in value for line in item_lines(item)]
    if isinstance(value, dict) and (len(line) > LINE_WIDTH or "\\n" in line):
        return "", mapping_lines(value)
    return line, []


def indented(lines: list[str], columns: int) -> list[str]:
    return [" " * columns + line if line else "" for line in lines]


def _may_be_plain(text: str, in_flow: bool) -> bool:
    if not text.isprintable() or _NOT_PLAIN.search(text):
        return False
    if in_flow and _NOT_PLAIN_IN_FLOW.search(text):
        return False
    if type(text) is not str:  # it was read without quotes
        return True
    # Other tools read `no` as false and `05` as 5, so such texts get quotes.
    tag = _YAML_1_1.resolve(ScalarNode, text, (True, False))
    return tag.endswith(":str") and typed_scalar(text) == text
