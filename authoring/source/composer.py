"""Builds nodes from libyaml's events.

PyYAML's own composer recurses in C without a bound, and hides repeated keys.
"""

from collections.abc import Iterator
from typing import Any

import yaml

from authoring import limits
from authoring.phrases import quoted
from authoring.source.nodes import (
    MERGE_KEY,
    Alias,
    Mapping,
    Node,
    Scalar,
    Sequence,
    merge_sources,
)

Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_SCALAR: Any = yaml.ScalarEvent
_SEQUENCE_END: Any = yaml.SequenceEndEvent
_MAPPING_END: Any = yaml.MappingEndEvent
TOO_DEEP = f"values are nested more than the limit of {limits.NESTING} deep"
_STANDARD_TAG = "tag:yaml.org,2002:"
QUOTE_IT = "put double quotes round the whole text"


class RefusedError(Exception):
    """YAML that parses, but that doomkit will not read."""

    def __init__(self, rule: str, offset: int, message: str, help: str = "") -> None:
        super().__init__(message)
        self.rule, self.offset, self.message, self.help = rule, offset, message, help


class Composer:
    """Builds the nodes of one text, and refuses a text that is past a limit."""

    def __init__(self, text: str) -> None:
        self._next_event = Parser(text).get_event
        self._values = 0
        self._deepest = 0
        self._anchors: dict[str, tuple[Scalar | Sequence | Mapping, int, int]] = {}
        self._repeated: list[tuple[Scalar, Scalar]] = []

    def documents(self) -> Iterator[tuple[Node, list[tuple[Scalar, Scalar]]]]:
        """Each document that is not empty, with both places of each repeated key."""
        count = 0
        while (event := self._next_event()) is not None:
            if isinstance(event, yaml.DocumentStartEvent):
                if (count := count + 1) > limits.DOCUMENTS_PER_FILE:
                    raise _too_many(event, "the file", limits.DOCUMENTS_PER_FILE, "documents")
                self._anchors, self._repeated = {}, []
                root = self._node(self._next_event(), 0)
                if not (isinstance(root, Scalar) and not root.text):
                    yield root, self._repeated

    def _node(self, event: Any, depth: int) -> Node:
        start: int = event.start_mark.index
        kind = type(event)
        is_plain = kind is _SCALAR and not (event.tag or event.anchor)
        if is_plain and self._values < limits.VALUES_PER_FILE:  # as most are
            self._values += 1
            return Scalar(start, event.end_mark.index, event.value, event.style or "")
        if kind is yaml.AliasEvent:
            return self._alias(event, depth)
        if event.tag and not event.tag.startswith(_STANDARD_TAG):
            raise RefusedError("yaml-syntax", start, "a text cannot start with '!'", QUOTE_IT)
        values_before = self._values
        self._values += 1
        node: Scalar | Sequence | Mapping
        if kind is _SCALAR:
            node = Scalar(start, event.end_mark.index, event.value, event.style or "")
        elif kind is yaml.SequenceStartEvent:
            node = self._sequence(event, depth + 1)
        else:
            node = self._mapping(event, depth + 1)
        if self._values > limits.VALUES_PER_FILE:
            raise _too_many_values(start)
        if event.anchor:
            height = max(self._deepest - depth, 0)
            self._anchors[event.anchor] = node, self._values - values_before, height
        return node

    def _sequence(self, opening: Any, depth: int) -> Sequence:
        start = self._enter(opening, depth)
        items: list[Node] = []
        while type(event := self._next_event()) is not _SEQUENCE_END:
            if len(items) == limits.ENTRIES:
                raise _too_many(opening, "this list", limits.ENTRIES, "entries")
            items.append(self._node(event, depth))
        # A block's end mark lies after any trailing comments, so use the end of its last value.
        end = event.end_mark.index if opening.flow_style else items[-1].end
        return Sequence(start, end, bool(opening.flow_style), items)

    def _mapping(self, opening: Any, depth: int) -> Mapping:
        start = end = self._enter(opening, depth)
        pairs: dict[str, tuple[Scalar, Node]] = {}
        while type(event := self._next_event()) is not _MAPPING_END:
            key = self._node(event, depth)
            if not isinstance(key, Scalar):
                message = "a field's name must be a plain word"
                advice = f"if this is text with brackets or braces in it, {QUOTE_IT}"
                raise RefusedError("yaml-syntax", key.start, message, advice)
            value = self._node(self._next_event(), depth)
            end = value.end
            if key.text == MERGE_KEY:
                _require_mappings(value)
            if key.text not in pairs:
                pairs[key.text] = key, value
            elif len(self._repeated) < limits.FINDINGS_PER_DOCUMENT:
                self._repeated.append((pairs[key.text][0], key))
            if len(pairs) > limits.ENTRIES:
                raise _too_many(opening, "this mapping", limits.ENTRIES, "fields")
        flow = bool(opening.flow_style)
        return Mapping(start, event.end_mark.index if flow else end, flow, pairs)

    def _alias(self, event: Any, depth: int) -> Alias:
        start = event.start_mark.index
        if event.anchor not in self._anchors:
            raise RefusedError(
                "yaml-syntax",
                start,
                f"the alias {quoted('*' + event.anchor)} has no finished anchor before it",
                f"an alias cannot stand inside its own anchor; if this is text, {QUOTE_IT}",
            )
        target, values, height = self._anchors[event.anchor]
        self._values += values
        if self._values > limits.VALUES_PER_FILE:
            raise _too_many_values(start)
        self._enter(event, depth + (height if values > 1 else 0))
        return Alias(start, event.end_mark.index, target)

    def _enter(self, event: Any, depth: int) -> int:
        start: int = event.start_mark.index
        if depth > self._deepest:
            self._deepest = depth
            if depth > limits.NESTING:
                raise RefusedError("limit", start, TOO_DEEP)
        return start


def _require_mappings(merged: Node) -> None:
    if not all(isinstance(source, Mapping) for source in merge_sources(merged)):
        message = "a merge key (<<) needs an alias of a mapping"
        raise RefusedError("yaml-syntax", merged.start, message, "write it as <<: *name")


def _too_many(event: Any, holder: str, limit: int, things: str) -> RefusedError:
    message = f"{holder} has more than the limit of {limit:,} {things}"
    return RefusedError("limit", event.start_mark.index, message, "split it up")


def _too_many_values(offset: int) -> RefusedError:
    return RefusedError(
        "limit",
        offset,
        f"the file holds more than the limit of {limits.VALUES_PER_FILE:,} values",
        "an alias counts as all that it stands for; split the file, or nest fewer aliases",
    )
