"""Changes values in a YAML file, leaving every other character as it was.

Each patch is parsed again and compared with the intended values, and used only if they match.
"""

import copy
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any, TypeAlias

from authoring.errors import DoomkitError
from authoring.findings import FieldPath
from authoring.phrases import quoted
from authoring.source.file import LINE_END, SourceFile
from authoring.source.markers import MARKER, REST_OF_LINE, SCHEMA_COMMENT
from authoring.source.nodes import (
    Alias,
    Mapping,
    Node,
    Scalar,
    Sequence,
    child,
    descendants,
    locate,
    members,
    resolved,
)
from authoring.source.parsing import parse
from authoring.source.splicing import Splice, Splicer, spliced
from authoring.source.writing import as_read, as_written, inline


@dataclass(frozen=True)
class Put:
    """Sets a value. In an existing list or mapping, only the differences are written."""

    path: FieldPath
    value: Any
    after: str = ""
    """The field that a new field follows; by default, the last."""


@dataclass(frozen=True)
class Append:
    """Adds an entry to a list, and creates the list if there is none."""

    path: FieldPath
    value: Any


@dataclass(frozen=True)
class Remove:
    path: FieldPath


@dataclass(frozen=True)
class Rename:
    """Gives a mapping's entry another key. Its place, value and comments stay."""

    path: FieldPath
    key: str


class RenamedKey(str):
    """A key in a `Put` mapping, which takes the place of the key that it `was`."""

    was: str


Change: TypeAlias = Put | Append | Remove | Rename
_FEW = 3


def value_at(data: Any, path: FieldPath) -> Any:
    """None if there is nothing at the path. Keys may be written in another letter case."""
    for step in path:
        if isinstance(data, dict):
            data = data.get(_key_as_written(data, step))
        elif isinstance(data, list | tuple) and isinstance(step, int) and step < len(data):
            data = data[step]
        else:
            return None
    return data


def patched(source: SourceFile, position: int, changes: Iterable[Change]) -> SourceFile:
    """The file with these changes made, in order, to the document at this position."""
    roots, changes = _roots(source), list(changes)
    if len(changes) > _FEW and (quickly := _side_by_side(source, roots, position, changes)):
        return quickly
    for change in changes:
        for step in _steps(as_written(roots[position]), change):
            source, roots = _patch(source, roots, position, step)
    return source


def applied(data: Any, changes: Iterable[Change]) -> Any:
    """A copy of plain values, with these changes."""
    data = copy.deepcopy(data)
    for change in changes:
        _apply(data, change)
    return data


def patched_together(source: SourceFile, position: int, steps: list[Put | Rename]) -> SourceFile:
    """Like `patched`, for single words. A word that aliases share is changed at its anchor."""
    roots = _roots(source)
    root, meant = roots[position], [as_written(root) for root in roots]
    splices = set()
    for step in steps:
        meant[position] = applied(meant[position], [step])
        key, value = locate(root, step.path)
        node, word = (key, step.key) if isinstance(step, Rename) else (resolved(value), step.value)
        if isinstance(node, Scalar):
            splices.add(Splicer(source).retype(node, word))
    attempt = spliced(source, list(splices))
    return attempt if _roots_if_as_meant(attempt, meant) else patched(source, position, steps)


def document_text(source: SourceFile, position: int) -> str:
    """One document of a file, with the comments inside it, and with plain line ends."""
    root = _roots(source)[position]
    start, end = source.line_start(root.start), source.line_end(Splicer(source).end_of(root))
    start = root.start if source.text[start : root.start].strip() else start
    return LINE_END.sub("\n", source.text[start:end]) + "\n"


def with_document(source: SourceFile, text: str) -> SourceFile:
    """The file with one more document at its end."""
    _roots(source)
    opening = "" if source.text.endswith(("\n", "\r")) else "\n"
    added = f"{opening}---\n{text}".replace("\n", source.newline())
    return replace(source, text=source.text + added)


def without_document(source: SourceFile, position: int) -> SourceFile:
    """The file without one document. Its schema comment stays only if it is the only one."""
    roots, splicer = _roots(source), Splicer(source)
    start, end, _ = splicer.whole_lines(roots[position].start, splicer.end_of(roots[position]))
    opening = max((mark.end() for mark in MARKER.finditer(source.text, 0, start)), default=0)
    before, above, after = source.text[:opening], source.text[opening:start], source.text[end:]
    if SCHEMA_COMMENT.search(before) or SCHEMA_COMMENT.search(after):
        above = SCHEMA_COMMENT.sub("", above)
    before += above
    if position:
        before = re.sub(rf"(?<=[\r\n])---{REST_OF_LINE}\Z", "", before)
    else:  # YAML refuses a file that starts with the end of a document
        after = re.sub(rf"\A((?:\s|#[^\r\n]*+)*+)\.\.\.{REST_OF_LINE}", r"\1", after)
        after = re.sub(rf"\A---{REST_OF_LINE}", "", after)
    return replace(source, text=before + after)


def with_line(source: SourceFile, number: int, text: str | None) -> SourceFile:
    """The file with one line replaced, or removed if `text` is None."""
    start = source.line_starts[number - 1]
    end = source.line_end(start)
    splice = Splicer(source).whole_lines(start, end) if text is None else Splice(start, end, text)
    return spliced(source, [splice])


def _side_by_side(
    source: SourceFile, roots: list[Node], position: int, changes: list[Change]
) -> SourceFile | None:
    """Changes many entries with one parse for a step of each. None if they might interfere."""
    meant = [as_written(root) for root in roots]
    data, entries = meant[position], {change.path[:2] for change in changes}
    is_there = all(len(path) == 2 and value_at(data, path) is not None for path in entries)
    if not (is_there and all(isinstance(change, Put) for change in changes)):
        return None
    paths = {change.path for change in changes}
    if len(paths) < len(changes) or any(p[:n] in paths for p in paths for n in range(len(p))):
        return None
    by_entry: dict[FieldPath, list[Change]] = {}
    for change in changes:
        by_entry.setdefault(change.path[:2], []).extend(_steps(data, change))
    for round in zip_longest(*by_entry.values()):
        steps, splicer = list(filter(None, round)), Splicer(source)
        source = spliced(source, [s for t in steps for s in _splices(splicer, roots[position], t)])
        meant[position] = applied(meant[position], steps)
        if not (roots := _roots_if_as_meant(source, meant) or []):
            return None
    return source


def _roots(source: SourceFile) -> list[Node]:
    parsed = parse(source)
    if parsed.failures:
        failure = parsed.failures[0]
        raise DoomkitError(
            f"{source.path.name} is left alone until line {failure.line} is fixed: "
            f"{failure.message}"
        )
    return [document.root for document in parsed.documents]


def _key_as_written(mapping: dict[str, Any], step: str | int) -> str:
    name = str(step)
    if name in mapping:
        return name
    return next((key for key in mapping if key.strip().lower() == name.lower()), name)


def _steps(data: Any, change: Change) -> Iterator[Change]:
    """The change as steps that each replace, add or remove one member of what is there."""
    path, old = change.path, value_at(data, change.path)
    holder = value_at(data, path[:-1])
    if isinstance(change, Remove):
        is_field = isinstance(holder, dict) and _key_as_written(holder, path[-1]) in holder
        if is_field or (isinstance(holder, list) and int(path[-1]) < len(holder)):
            yield change
    elif isinstance(change, Rename):
        yield change
    elif isinstance(change, Append):
        is_started = isinstance(old, list) and old
        yield from [change] if is_started else _steps(data, Put(path, [change.value]))
    elif path and not isinstance(holder, dict if isinstance(path[-1], str) else list):
        yield from _steps(data, Put(path[:-1], {path[-1]: change.value}))
    else:
        yield from _differences(old, change)


def _differences(old: Any, put: Put) -> Iterator[Change]:
    path, new = put.path, put.value
    if as_read(old) == as_read(new):
        return
    if isinstance(old, dict) and isinstance(new, dict) and old:
        for key in new:
            if isinstance(key, RenamedKey) and key not in old and key.was in old.keys() - new:
                yield Rename((*path, key.was), str(key))
                old = {key if name == key.was else name: item for name, item in old.items()}
        previous = ""
        for key, value in new.items():
            yield from _differences(old.get(key), Put((*path, key), value, previous))
            previous = key
        kept = {_key_as_written(old, key) for key in new}
        yield from (Remove((*path, key)) for key in old if key not in kept)
    elif isinstance(old, list) and isinstance(new, list | tuple) and old:
        gone = _removed_indexes(old, new)
        yield from (Remove((*path, index)) for index in reversed(gone))
        left = [item for index, item in enumerate(old) if index not in gone]
        for index, item in enumerate(new):
            if index < len(left):
                yield from _differences(left[index], Put((*path, index), item))
            else:
                yield Append(path, item)
    else:
        yield put


def _removed_indexes(old: list[Any], new: Any) -> list[int]:
    """Which entries to remove from a list, so that the others keep their lines and comments."""
    if not new:
        return list(range(len(old)))
    if len(old) == len(new) and not any(isinstance(item, dict | list) for item in old):
        return []
    before, after = ([repr(as_read(item)) for item in items] for items in (old, new))
    blocks = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    return [index for _, a, a_end, b, b_end in blocks for index in range(a + b_end - b, a_end)]


def _patch(
    source: SourceFile, roots: list[Node], position: int, step: Change
) -> tuple[SourceFile, list[Node]]:
    meant = [as_written(root) for root in roots]
    meant[position] = applied(meant[position], [step])
    for attempt in _attempts(source, roots[position], position, step, meant[position]):
        if new_roots := _roots_if_as_meant(attempt, meant):
            return attempt, new_roots
    line = source.line_number(locate(roots[position], step.path)[1].start)
    raise DoomkitError(
        f"{source.path.name}:{line}: this cannot be changed without disturbing the text round it; "
        "write it more plainly in a text editor"
    )


def _roots_if_as_meant(attempt: SourceFile, meant: list[Any]) -> list[Node] | None:
    parsed = parse(attempt)
    roots = [document.root for document in parsed.documents]
    is_as_meant = not parsed.failures and _comparable(list(map(as_written, roots))) == _comparable(
        meant
    )
    return roots if is_as_meant else None


def _attempts(
    source: SourceFile, root: Node, position: int, step: Change, meant: Any
) -> Iterator[SourceFile]:
    """Ways to make a change, starting with the one that alters the least text."""
    yield spliced(source, _splices(Splicer(source), root, step))
    # If an alias shares the value, first replace the alias with a copy.
    while shared := _aliases_involved(root, step.path):
        source = spliced(source, [Splice(a.start, a.end, inline(as_written(a))) for a in shared])
        root = _roots(source)[position]
    for one_line in (False, True):
        yield spliced(source, _splices(Splicer(source, one_line=one_line), root, step))
    for depth in range(len(step.path) - 1, 0, -1):
        path = step.path[:depth]
        node = locate(root, path)[1]
        if "#" not in source.text[node.start : node.end]:
            yield spliced(source, _splices(Splicer(source), root, Put(path, value_at(meant, path))))


def _aliases_involved(root: Node, path: FieldPath) -> list[Alias]:
    way = [locate(root, path[:depth])[1] for depth in range(1, len(path) + 1)]
    touched = {id(node) for node in (*way, *descendants(way[-1]))}
    aliases = (node for node in descendants(root) if isinstance(node, Alias))
    return [alias for alias in aliases if id(alias) in touched or id(alias.target) in touched]


def _splices(splicer: Splicer, root: Node, step: Change) -> list[Splice]:
    """The text edits for one step; empty if an alias or a merge key prevents it."""
    holder_path = step.path if isinstance(step, Append) else step.path[:-1]
    holder_key: Scalar | None = None
    holder = root
    for depth, name in enumerate((*holder_path, None)):
        if not isinstance(holder, Mapping | Sequence):
            return []
        found = None if name is None else child(holder, name)
        if found and found not in members(holder):  # merged in: override it with a changed copy
            value = value_at(applied(as_written(root), [step]), holder_path[: depth + 1])
            return splicer.add(holder, len(members(holder)) - 1, str(name), value)
        holder_key, holder = found or (holder_key, holder)
    assert isinstance(holder, Mapping | Sequence)
    written = members(holder)
    if isinstance(step, Append):
        return splicer.add(holder, len(written) - 1, None, step.value)
    found = child(holder, step.path[-1])
    index = written.index(found) if found in written and found else None
    if isinstance(step, Remove):
        return [] if index is None else splicer.remove(holder, index, holder_key)
    if isinstance(step, Rename):
        key = None if index is None else written[index][0]
        return [splicer.retype(key, step.key)] if key else []
    if index is not None:
        return splicer.replace(holder, index, step.value)
    keys = [key.text if key else None for key, _ in written]
    after = keys.index(step.after) if step.after in keys else len(keys) - 1
    return splicer.add(holder, after, str(step.path[-1]), step.value)


def _apply(data: Any, step: Change) -> None:
    if isinstance(step, Append):
        value_at(data, step.path).append(step.value)
        return
    holder = value_at(data, step.path[:-1])
    key = _key_as_written(holder, step.path[-1]) if isinstance(holder, dict) else step.path[-1]
    if isinstance(step, Remove):
        del holder[key]
    elif isinstance(step, Rename):
        if _key_as_written(holder, step.key) in holder:
            raise DoomkitError(f"{quoted(key)} and {quoted(step.key)} stand in one mapping already")
        holder[step.key] = holder.pop(key)
    else:
        holder[key] = step.value


def _comparable(value: Any) -> Any:
    """Drops final line ends: a block of text at the end of a file gains one if more is added."""
    if isinstance(value, dict):
        return {key: _comparable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_comparable(item) for item in value]
    return value.rstrip("\n") if isinstance(value, str) else as_read(value)
