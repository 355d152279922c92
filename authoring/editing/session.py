"""A pack that is being edited."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from authoring.editing.files import WorkingFiles
from authoring.editing.tools import EditableGame
from authoring.errors import DoomkitError
from authoring.findings import Finding
from authoring.model.validation import GameFormat
from authoring.packs.files import Entry, hold_parsed
from authoring.packs.folders import is_yaml, yaml_in_pack
from authoring.packs.header import UnusablePackError
from authoring.packs.loader import PackLoader
from authoring.packs.pack import Pack
from authoring.source.file import SourceFile
from authoring.source.patching import Change, patched
from authoring.source.writing import as_written

_HELD_FILES = 1000
"""How many files stay parsed between edits."""


@dataclass(frozen=True)
class Snapshot:
    """The files at one moment. Another thread may open a pack of its own from it."""

    games: Mapping[str, GameFormat]
    header_path: Path
    texts: Mapping[Path, SourceFile | None]

    def open(self) -> Pack:
        return PackLoader(self.games, self.texts).open(self.header_path)

    @cached_property
    def pack(self) -> Pack:
        """Opened once, for jobs that run one after another."""
        return self.open()

    def with_file(self, source: SourceFile) -> "Snapshot":
        return Snapshot(self.games, self.header_path, {**self.texts, source.path: source})


class Session:
    """An open pack with its unsaved changes. Every screen of the editor works on this."""

    def __init__(
        self,
        pack: Pack,
        games: Mapping[str, EditableGame],
        first_line: Callable[[Path], str] = lambda _: "",
    ) -> None:
        """`first_line` gives the comment that a new file starts with, by its path in the pack."""
        self.files = WorkingFiles(pack.path)
        self.first_line = first_line
        self._games = games
        self._pack = pack
        self._opened_at = -1
        self._parsed: object = None
        self._opened_from: Mapping[Path, SourceFile | None] | None = None
        self._header_failures: tuple[Finding, ...] = ()
        for file in pack.files:
            self.files.get(file.path)

    @property
    def pack(self) -> Pack:
        """The pack as it is now, unsaved changes included. An edit of a catalog keeps it open."""
        is_current, self._opened_at = self._opened_at == self.files.version, self.files.version
        if not is_current and self._opened_from != self._snapshot().texts:
            self._header_failures = ()
            try:
                self._pack = self._snapshot().open()
            except UnusablePackError as problem:
                self._header_failures = problem.findings
                self._pack = self._snapshot().with_file(self._pack.files[0].source).open()
            for file in self._pack.files:
                self.files.get(file.path)
            self._opened_from = self._snapshot().texts
            every = (file for pack in (self._pack, *self._pack.required) for file in pack.files)
            self._parsed = hold_parsed(islice(every, _HELD_FILES))
        return self._pack

    @property
    def header_failures(self) -> tuple[Finding, ...]:
        """Why the pack's header has become unusable. The last usable one stands in for it."""
        return self._header_failures if self.pack else ()

    @property
    def game(self) -> EditableGame:
        return self._games[self.pack.game.id]

    def snapshot(self) -> Snapshot:
        header = self.pack.files[0].source
        return self._snapshot().with_file(header)

    def maps(self) -> list[Entry]:
        return [entry for entry in self.pack.entries() if entry.kind == self.game.map_model.kind]

    def find(self, entry: Entry) -> Entry | None:
        """Finds an entry again after some changes: by its id, or else by its place in its file."""
        alike = [other for other in self.pack.entries() if other.kind == entry.kind]
        named = [other for other in alike if other.id == entry.id]
        place = entry.file.path, entry.position
        placed = [other for other in alike if (other.file.path, other.position) == place]
        return next((other for other in named if other in placed), None) or next(
            iter(named + placed), None
        )

    def entry_of(self, finding: Finding) -> Entry | None:
        """The document that a finding is in; by its line, if it is too broken to have a name."""
        entries = [e for file in self.pack.files if file.path == finding.file for e in file.entries]
        if finding.document:
            return next((e for e in entries if (e.kind, e.id) == finding.document), None)
        above = [entry for entry in entries if entry.place(()).line <= finding.line]
        return above[-1] if above else None

    def owns(self, entry: Entry) -> bool:
        return any(file.path == entry.file.path for file in self.pack.files)

    def edit(self, entry: Entry, label: str, changes: Iterable[Change]) -> Entry:
        """Changes one of the pack's own documents, as one step, and returns the changed entry."""
        current = self.find(entry)
        source = self.files.get(current.file.path) if current else None
        if current is None or source is None:
            raise DoomkitError(f"the {entry.kind} {entry.id} is no longer in the pack")
        self.files.change(label, {source.path: patched(source, current.position, changes)})
        return self.find(current) or current

    def look_at_disk(self) -> tuple[list[Path], list[Path]]:
        """Reloads what another program has changed; see `WorkingFiles.look_at_disk`."""
        pack = self.pack
        below = () if pack.is_one_file else yaml_in_pack(pack.folder, pack.header.exclude)
        return self.files.look_at_disk(path for path in below if path not in pack.nested)

    def _snapshot(self) -> Snapshot:
        texts = {path: text for path, text in self.files.now.items() if is_yaml(path.name)}
        return Snapshot(self._games, self._pack.path, texts)


def data_of(entry: Entry) -> dict[str, Any]:
    """A document's fields as they are written, in a copy that may be changed."""
    data = as_written(entry.reading.yaml.root) if entry.reading else None
    return data if isinstance(data, dict) else {}


def label_of(entry: Entry) -> str:
    """Its name or title, even if it is broken."""
    if entry.document:
        return entry.document.label
    data = data_of(entry)
    return str(data.get("title") or data.get("name") or entry.id or entry.file.path.name)
