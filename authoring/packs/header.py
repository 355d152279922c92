"""Reads a pack's header. The good fields of a broken one are kept, so checks can still run."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from pydantic import ValidationError

from authoring.findings import Finding, Place, error
from authoring.model.header import FORMAT, PackHeader
from authoring.model.validation import document_data, read_document, top_level_id
from authoring.phrases import CURLY_QUOTES, quoted, suggestion
from authoring.source.file import SourceFile
from authoring.source.parsing import YamlDocument, parse
from authoring.source.syntax_errors import find_lookalike
from authoring.spelling import nearest

_GAME = re.compile(r"""^game: *["']?([\w-]+)""", re.MULTILINE)
_DEFAULTS = {"id": "pack", "title": "Untitled", "format": FORMAT}


class UnusablePackError(Exception):
    """The pack's game or format is unknown, so none of its files can be read."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__(findings[0].message)
        self.findings = findings


@dataclass(frozen=True)
class HeaderReading:
    """A header, with defaults in place of its broken fields."""

    header: PackHeader
    yaml: YamlDocument | None
    knows_requires: bool


def read_header(source: SourceFile, games: Collection[str]) -> HeaderReading:
    if source.failure and source.failure.rule != "yaml-syntax":
        raise UnusablePackError(source.failure)
    parsed = parse(source)
    yaml = parsed.documents[0] if parsed.documents else None
    kind = top_level_id(yaml, "kind") if yaml else ""
    if yaml is None or kind != "pack":
        has_curly_quotes = not parsed.failures and set(kind) & set(CURLY_QUOTES)
        if yaml and (has_curly_quotes or nearest(kind, ["pack"])):
            raise UnusablePackError(*read_document(yaml, {"pack": PackHeader}).findings)
        return _guess_header(source, games, parsed.failures)
    data = document_data(yaml)
    _refuse_newer_format(yaml, str(data.get("format")))
    game = top_level_id(yaml, "game")
    if not game:
        raise UnusablePackError(*read_document(yaml, {"pack": PackHeader}).findings)
    if game not in games:
        message = f"doomkit knows no game called {quoted(game)}"
        place = yaml.place(("game",))
        raise UnusablePackError(error("schema", place, message, suggestion(game, games)))
    try:
        return HeaderReading(PackHeader.model_validate(data), yaml, True)
    except ValidationError as problem:
        wrong = {str(details["loc"][0]) for details in problem.errors()}
    valid = {key: value for key, value in data.items() if key not in wrong}
    header = PackHeader.model_validate(_DEFAULTS | valid | {"game": game})
    return HeaderReading(header, yaml, not any(key.startswith("req") for key in wrong))


def _guess_header(
    source: SourceFile, games: Collection[str], failures: tuple[Finding, ...]
) -> HeaderReading:
    if not failures:
        if lookalike := find_lookalike(source, 0, len(source.text)):
            raise UnusablePackError(lookalike)
        message = "this file must start with the pack's own document"
        advice = "give it kind: pack, format: 1, an id, a title and a game, each on its own line"
        raise UnusablePackError(error("schema", Place(source.path), message, advice))
    game = _GAME.search(source.text)
    if not game or game[1].lower() not in games:
        raise UnusablePackError(*failures)
    header = PackHeader.model_validate(_DEFAULTS | {"game": game[1]})
    return HeaderReading(header, None, "requires" not in source.text)


def _refuse_newer_format(yaml: YamlDocument, written: str) -> None:
    if re.fullmatch(r"[0-9]{1,9}", written) and int(written) > FORMAT:
        message = f"this pack is in format {written}, but this doomkit reads format {FORMAT}"
        advice = "it was made with a newer doomkit; upgrade yours"
        raise UnusablePackError(error("schema", yaml.place(("format",)), message, advice))
