"""Works out what a mistyped value was meant to be. A spelling is offered only if it validates."""

import copy
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from authoring.findings import FieldPath, Finding
from authoring.model.document import Part
from authoring.model.mistakes import Hint
from authoring.model.walk import Field, follow
from authoring.phrases import quoted
from authoring.source.cuts import cut_after
from authoring.source.nodes import Mapping, Node, Scalar, child, locate
from authoring.source.parsing import YamlDocument
from authoring.source.patching import value_at
from authoring.source.writing import as_written, inline

_MOST_TRIED = 12  # each try validates the whole document
_LONGEST = 80
_LONGEST_PROPOSED = 200
_NUMBER = re.compile(r"(?<![0-9])-?[0-9]+")
_ONLY_NUMBERS = re.compile(r"""[-0-9\s()\[\]{}"',;/*×xXyY\u0445:=]+""")
_ANGLE = re.compile(r"([-+]?[0-9]+)(?:\.0+)? *(?:°|º|deg|degrees)?", re.IGNORECASE)
_DASHES = str.maketrans("\u2212\u2013", "--")


class _Written(NamedTuple):
    """A value as it stands in the text."""

    start: int
    end: int
    text: str
    """Empty unless it is short and on one line."""
    node: Node


def with_spellings(
    findings: tuple[Finding, ...],
    yaml: YamlDocument,
    model: type[Part],
    data: dict[str, Any],
    problem: ValidationError,
) -> tuple[Finding, ...]:
    """Replaces all findings on a mistyped value with one finding that says what to type."""
    source, result = yaml.source, list(findings)
    for details in problem.errors()[:_MOST_TRIED]:
        guesses = (*_hinted(details, yaml, model, data), *_guesses(details, yaml, model))
        for path, written, spelling in guesses:
            span = range(written.start, written.end)
            inside = [
                each
                for each in result
                if source.offset(each.place) in span or each.path[: len(path)] == path
            ]
            if inside and inside[0] in findings and _is_valid(model, data, path, spelling):
                place = source.place(written.start, written.end)
                place = place if written.text else yaml.place(path)
                advice = f"write {inline(spelling)}"
                result = [each for each in result if each not in inside]
                result.append(replace(inside[0], place=place, help=advice, path=path))
        if details["type"] == "missing":
            result = [_with_cut(each, yaml, details["loc"]) for each in result]
    return tuple(sorted(result, key=Finding.order))


def _hinted(
    details: ErrorDetails, yaml: YamlDocument, model: type[Part], data: dict[str, Any]
) -> Iterator[tuple[FieldPath, _Written, Any]]:
    """The guesses of the wrong field's `Hint`, and then those of the two fields round it."""
    path = details["loc"]
    for where in (path[:end] for end in range(len(path), max(len(path) - 3, 0), -1)):
        field, value = follow(model, where, data)
        found = child(locate(yaml.root, where[:-1])[1], where[-1])
        if field and found and (hint := field.note(Hint)):
            node = found[1]
            written = _written_at(yaml, where) or _Written(node.start, node.end, "", node)
            value = written.text if written.end > node.end else value
            for guess in hint.guesses(value):
                if len(inline(guess)) <= _LONGEST_PROPOSED:
                    yield where, written, guess


def _guesses(
    details: ErrorDetails, yaml: YamlDocument, model: type[Part]
) -> Iterator[tuple[FieldPath, _Written, Any]]:
    path, kind = details["loc"], details["type"]
    # In `[7 1]` pydantic reports the entry, but the whole list has to change.
    for where in (path, path[:-1]) if path and isinstance(path[-1], int) else (path,):
        if written := _written_at(yaml, where):
            text = written.text.translate(_DASHES)
            if _ONLY_NUMBERS.fullmatch(text) and not re.search("y.*x", text, re.IGNORECASE):
                yield from ((where, written, pairs) for pairs in _pairs(text))
            angle = _ANGLE.fullmatch(text.strip("\"'"))
            if kind == "literal_error" and angle and int(angle[1]) % 90 == 0:
                yield where, written, int(angle[1]) % 360
            if kind == "tuple_type" and where == path:
                field, _ = follow(model, path)
                yield from (
                    (where, written, each) for each in _lists(written, field and field.item)
                )


def _pairs(text: str) -> Iterator[Any]:
    numbers = [int(number) for number in _NUMBER.findall(text)]
    if len(numbers) == 2:
        yield numbers
    if numbers and len(numbers) % 2 == 0:
        yield [numbers[at : at + 2] for at in range(0, len(numbers), 2)]


def _lists(written: _Written, item: Field | None) -> Iterator[list[Any]]:
    node = written.node
    if not isinstance(node, Scalar) or node.style:
        yield [as_written(node)]
        return
    text = written.text[1:-1] if re.fullmatch(r"\(.*\)", written.text) else written.text
    is_id = item is not None and bool(item.refers_to)
    words = [word.strip() for word in re.split("[,;+]" if is_id else ",", text) if word.strip()]
    if not (is_id and any(" " in word for word in words)):
        yield words
    # A space may also be part of one id. No id has the same word twice.
    words = re.findall(r"[^\s,;+]+", text)
    if not is_id or len(set(words)) < len(words):
        yield words


def _written_at(yaml: YamlDocument, path: FieldPath) -> _Written | None:
    """Inside braces, `at: 7,1` is read as `at: 7` and a field called 1. This rejoins the two."""
    holder = locate(yaml.root, path[:-1])[1]
    found = child(holder, path[-1]) if path else None
    if found is None:
        return None
    node, end = found[1], found[1].end
    if isinstance(holder, Mapping) and holder.flow and isinstance(node, Scalar):
        for key, value in holder.pairs.values():
            if key.start > node.start:
                if value.start != value.end or ":" in key.text + yaml.source.text[key.end]:
                    break
                end = key.end
    text = yaml.source.text[node.start : end]
    is_simple = 0 < len(text) <= _LONGEST and text.isprintable() and text[0] not in "&*"
    is_block = not isinstance(node, Scalar) and not getattr(node, "flow", False)
    return _Written(node.start, end, text, node) if is_simple and not is_block else None


def _is_valid(model: type[Part], data: dict[str, Any], path: FieldPath, value: Any) -> bool:
    try:
        model.model_validate(_with_value(data, path, value))
    except ValidationError as problem:
        return all(details["loc"][: len(path)] != path for details in problem.errors())
    return True


def _with_value(data: Any, path: FieldPath, value: Any) -> Any:
    if not path:
        return value
    changed = copy.copy(data)
    changed[path[0]] = _with_value(value_at(data, path[:1]), path[1:], value)
    return changed


def _with_cut(finding: Finding, yaml: YamlDocument, missing: FieldPath) -> Finding:
    """A field such as `title: #1 fan` is missing only because YAML sees a comment there."""
    is_about_it = finding.path == missing[:-1] and quoted(missing[-1]) in finding.message
    found = child(locate(yaml.root, finding.path)[1], missing[-1]) if is_about_it else None
    if found and (cut := cut_after(yaml.source, *found)):
        return replace(finding, place=cut.place, help=cut.advice)
    return finding
