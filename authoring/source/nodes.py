"""A YAML document as it was written: every value with its start and end in the text."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from authoring.findings import FieldPath

MERGE_KEY = "<<"


@dataclass(slots=True, eq=False)
class Scalar:
    start: int
    end: int
    text: str
    style: str
    """The quote or block mark it was written with; empty if it was plain."""


@dataclass(slots=True, eq=False)
class Sequence:
    start: int
    end: int
    flow: bool
    items: "list[Node]"


@dataclass(slots=True, eq=False)
class Mapping:
    start: int
    end: int
    flow: bool
    pairs: "dict[str, tuple[Scalar, Node]]"
    """Key and value as written here, a merge key included."""

    def merged(self) -> "dict[str, tuple[Scalar, Node]]":
        """Its own pairs, and those that a merge key adds."""
        if MERGE_KEY not in self.pairs:
            return self.pairs
        pairs = dict(self.pairs)
        for source in merge_sources(pairs.pop(MERGE_KEY)[1]):
            if isinstance(source, Mapping):
                pairs = source.merged() | pairs
        return pairs


@dataclass(slots=True, eq=False)
class Alias:
    start: int
    end: int
    target: Scalar | Sequence | Mapping


Node: TypeAlias = Scalar | Sequence | Mapping | Alias


def resolved(node: Node) -> Scalar | Sequence | Mapping:
    return node.target if isinstance(node, Alias) else node


def merge_sources(value: Node) -> list[Scalar | Sequence | Mapping]:
    value = resolved(value)
    return [resolved(item) for item in value.items] if isinstance(value, Sequence) else [value]


def child(node: Node, step: str | int) -> tuple[Scalar | None, Node] | None:
    """The key and value one step down. A key may be written in another letter case."""
    node = resolved(node)
    if isinstance(node, Sequence) and isinstance(step, int) and 0 <= step < len(node.items):
        return None, node.items[step]
    if isinstance(node, Mapping):
        pairs, name = node.merged(), str(step)
        alike = (pair for key, pair in pairs.items() if key.strip().lower() == name.lower())
        return pairs.get(name) or next(alike, None)
    return None


def locate(root: Node, path: FieldPath) -> tuple[Scalar | None, Node]:
    """The key and value at a path, or at the longest start of that path that exists."""
    found: tuple[Scalar | None, Node] = (None, root)
    for step in path:
        deeper = child(found[1], step)
        if deeper is None:
            break
        found = deeper
    return found


def members(holder: Mapping | Sequence) -> list[tuple[Scalar | None, Node]]:
    """Each key and value as written; the entries of a list have no key."""
    if isinstance(holder, Mapping):
        return list(holder.pairs.values())
    return [(None, item) for item in holder.items]


def descendants(node: Node) -> Iterator[Node]:
    """The node and every value written inside it, in the order of the text."""
    yield node
    if isinstance(node, Mapping | Sequence):
        for _, value in members(node):
            yield from descendants(value)
