"""Parses a file into documents. After a syntax error, the other documents are still read."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import yaml

from authoring.findings import FieldPath, Finding, Place, error
from authoring.phrases import quoted
from authoring.source.composer import Composer, Parser, RefusedError
from authoring.source.file import SourceFile
from authoring.source.nodes import Node, Scalar, locate
from authoring.source.syntax_errors import explain_syntax_error, find_forbidden_text, find_lookalike

_DOCUMENT_BREAK = re.compile(r"(?:^|(?<=[\r\n]))(?:---|\.\.\.)(?=\s|$)")
_SYNTAX_ERRORS_PER_FILE = 5


@dataclass(frozen=True)
class YamlDocument:
    """One parsed document, and the file that it is in."""

    source: SourceFile
    root: Node
    repeated_keys: tuple[Finding, ...] = ()

    def place(self, path: FieldPath, *, of_key: bool = False) -> Place:
        """The place of a value; of its key, if the value starts on a later line or is empty."""
        key, value = locate(self.root, path)
        if key is not None:
            line = self.source.line_number
            if of_key or value.start == value.end or line(key.start) != line(value.start):
                value = key
        return self.source.place(value.start, value.end)


@dataclass(frozen=True)
class YamlFile:
    """The documents of a file that could be parsed."""

    documents: tuple[YamlDocument, ...]
    failures: tuple[Finding, ...]
    """Why some or all of the file could not be parsed."""


def parse(source: SourceFile) -> YamlFile:
    if fatal := source.failure or find_forbidden_text(source):
        return YamlFile((), (fatal,))
    text = source.text
    failures: list[Finding] = []
    while True:
        documents: list[YamlDocument] = []
        try:
            for root, repeated in Composer(text).documents():
                if isinstance(root, Scalar) and (
                    odd := find_lookalike(source, root.start, root.end)
                ):
                    raise RefusedError(odd.rule, source.offset(odd.place), odd.message, odd.help)
                findings = tuple(_repeated_key(source, *keys) for keys in repeated)
                documents.append(YamlDocument(source, root, findings))
            return YamlFile(tuple(documents), tuple(failures))
        except RefusedError as refusal:
            offset = refusal.offset
            failure = error(refusal.rule, source.place(offset), refusal.message, refusal.help)
        except yaml.MarkedYAMLError as problem:
            offset, failure = explain_syntax_error(source, problem)
        if failure not in failures:
            failures.append(failure)
        rest = _without_document_at(text, offset)
        if failure.rule == "limit" or rest == text or len(failures) == _SYNTAX_ERRORS_PER_FILE:
            return YamlFile(tuple(documents), tuple(failures))
        text = rest


def peek(source: SourceFile, *keys: str) -> tuple[str, ...] | None:
    """Some top-level texts of a one-document file, read without parsing the rest of it.

    None means that only `parse` can tell.
    """
    if source.failure or _holds_several_documents(source.text):
        return None
    found: dict[str, str] = {}
    try:
        for key, value in _leading_pairs(source.text):
            found.setdefault(key, value)
            if all(key in found for key in keys):
                return tuple(found[key] for key in keys)
    except yaml.YAMLError:
        return None
    return None


def _holds_several_documents(text: str) -> bool:
    return "\n---" in text or "\r---" in text


def _leading_pairs(text: str) -> Iterator[tuple[str, str]]:
    next_event = Parser(text).get_event
    next_event(), next_event()  # the starts of the stream and of the document
    if isinstance(next_event(), yaml.MappingStartEvent):
        while isinstance(key := next_event(), yaml.ScalarEvent):
            if not isinstance(value := next_event(), yaml.ScalarEvent):
                return
            yield key.value, value.value


def _without_document_at(text: str, offset: int) -> str:
    """Blanks one document, leaving every other character where it is."""
    breaks = [match.start() for match in _DOCUMENT_BREAK.finditer(text)]
    start = max((at + 3 for at in breaks if at < offset), default=0)
    end = min((at for at in breaks if at >= max(offset, start)), default=len(text))
    return text[:start] + re.sub(r"[^\r\n]", " ", text[start:end]) + text[end:]


def _repeated_key(source: SourceFile, first: Scalar, second: Scalar) -> Finding:
    advice = f"the first is on line {source.line_number(first.start)}; keep one, or join the two"
    if second.text == "kind":
        advice = "to start another document, put a line of --- before it"
    elif second.text.strip("-()").isdigit():
        advice = "if it is half of a pair, write that in brackets, as in [3, 1]"
    place = source.place(second.start, second.end)
    return error("duplicate-key", place, f"{quoted(second.text)} is given twice", advice)
