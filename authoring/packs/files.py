"""A pack's files and the documents in them, parsed only when they are needed."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from weakref import WeakValueDictionary

from authoring.findings import FieldPath, Finding, Place, error
from authoring.limits import FINDINGS_PER_FILE
from authoring.model.document import Document
from authoring.model.fields import canonical_id
from authoring.model.validation import GameFormat, Reading, read_document, top_level_id
from authoring.source.file import SourceFile
from authoring.source.parsing import parse, peek

KEPT_FILES = 96
"""How many files stay parsed, so that ten thousand missions need no more memory than a hundred."""
_READ: ContextVar["set[PackFile] | None"] = ContextVar("read", default=None)


@dataclass(frozen=True)
class Contents:
    """The result of parsing a file and validating its documents."""

    readings: tuple[Reading, ...]
    failures: tuple[Finding, ...]
    """Why some or all of the file could not be parsed."""


@dataclass(frozen=True, eq=False)
class PackFile:
    """One YAML file of a pack."""

    source: SourceFile
    game: GameFormat

    @property
    def path(self) -> Path:
        return self.source.path

    @property
    def contents(self) -> Contents:
        if (read := _READ.get()) is not None:
            read.add(self)
        kept = _kept(self.source, self.game)
        contents = kept.contents = kept.contents or _read(self.source, self.game)
        return contents

    def forget(self) -> None:
        """Frees its parsed form. It is parsed again if it is needed."""
        _kept(self.source, self.game).contents = None

    @cached_property
    def entries(self) -> tuple["Entry", ...]:
        if names := peek(self.source, "kind", "id"):
            return (Entry(canonical_id(names[0]), canonical_id(names[1]), self, 0),)
        ids = _kinds_and_ids(self.source, self.game)
        return tuple(Entry(kind, id, self, at) for at, (kind, id) in enumerate(ids))


@dataclass(frozen=True, eq=False)
class Entry:
    """A document's kind, id and position. A broken document has an entry too."""

    kind: str
    id: str
    file: PackFile
    position: int

    @property
    def reading(self) -> Reading | None:
        readings = self.file.contents.readings
        return readings[self.position] if self.position < len(readings) else None

    @property
    def document(self) -> Document | None:
        reading = self.reading
        return reading.document if reading else None

    @property
    def errors(self) -> tuple[Finding, ...]:
        """Why the document is broken; empty if it is not."""
        reading = self.reading
        return reading.findings if reading else self.file.contents.failures

    def place(self, path: FieldPath, *, of_key: bool = False) -> Place:
        reading = self.reading
        return reading.yaml.place(path, of_key=of_key) if reading else Place(self.file.path)


@contextmanager
def files_read() -> Iterator[set[PackFile]]:
    """Collects the files whose contents this thread asks for."""
    read: set[PackFile] = set()
    token = _READ.set(read)
    try:
        yield read
    finally:
        _READ.reset(token)


@lru_cache(maxsize=4096)
def _kinds_and_ids(source: SourceFile, game: GameFormat) -> list[tuple[str, str]]:
    """They outlive the parsed file, so that a large pack opens again quickly after an edit."""
    readings = PackFile(source, game).contents.readings
    return [(top_level_id(each.yaml, "kind"), top_level_id(each.yaml, "id")) for each in readings]


@dataclass
class _ParsedFile:
    contents: Contents | None = None


_HELD = WeakValueDictionary[tuple[SourceFile, GameFormat], _ParsedFile]()


@lru_cache(maxsize=KEPT_FILES)
def _kept(source: SourceFile, game: GameFormat) -> _ParsedFile:
    return _HELD.setdefault((source, game), _ParsedFile())


def hold_parsed(files: Iterable[PackFile]) -> object:
    """These files are parsed only once, for as long as the caller holds the result."""
    return [_kept(file.source, file.game) for file in files]


def _read(source: SourceFile, game: GameFormat) -> Contents:
    parsed = parse(source)
    readings: list[Reading] = []
    mistakes = 0
    for yaml in parsed.documents:
        if mistakes > FINDINGS_PER_FILE:
            message = f"reading stops here, after more than {FINDINGS_PER_FILE} mistakes"
            failure = error("limit", yaml.place(()), message, "fix those above first")
            why = f"there may be more: reading a file stops after {FINDINGS_PER_FILE} mistakes"
            return Contents(tuple(readings), (*parsed.failures, replace(failure, cut_short=why)))
        readings.append(read_document(yaml, game.kinds))
        mistakes += len(readings[-1].findings)
    return Contents(tuple(readings), parsed.failures)
