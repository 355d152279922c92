"""Keeps a copy of unsaved work outside the pack, to offer back after a crash."""

import contextlib
import hashlib
import uuid
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from platformdirs import user_state_path
from pydantic import BaseModel, ConfigDict, ValidationError

from authoring.editing.files import WorkingFiles, source_from
from authoring.source.file import SourceFile
from authoring.source.saving import write_atomically


class _KeptFile(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    name: str
    """Its path from the pack's folder."""
    saved: bytes | None
    now: bytes | None


class _Kept(BaseModel):
    files: list[_KeptFile]


@dataclass(frozen=True)
class LostWork:
    """What an earlier run left unsaved."""

    journal: Path
    when: datetime
    texts: dict[Path, tuple[SourceFile | None, SourceFile | None]]
    """Each file as that run read it, and as it left it."""

    def restore(self, files: WorkingFiles) -> None:
        """A file that has changed on disk since then becomes a conflict, to settle on saving."""
        files.change("restore unsaved work", {path: now for path, (_, now) in self.texts.items()})
        files.saved.update({path: saved for path, (saved, _) in self.texts.items()})

    def discard(self) -> None:
        _delete(self.journal)


class Journal:
    """One file for each run, so that two editors on one pack never overwrite each other's."""

    def __init__(self, header_path: Path) -> None:
        self._pack_folder = header_path.parent
        self._folder = user_state_path("doomkit", appauthor=False) / "unsaved"
        name = str(header_path.resolve()).encode(errors="backslashreplace")
        self._prefix = hashlib.sha256(name).hexdigest()[:16]
        self._path = self._folder / f"{self._prefix}-{uuid.uuid4().hex[:8]}.json"

    def record(self, files: WorkingFiles) -> None:
        """Raises DoomkitError if the copy cannot be written."""
        kept = [
            _KeptFile(
                name=path.relative_to(self._pack_folder).as_posix(),
                saved=_bytes(files.saved[path]),
                now=_bytes(files.now[path]),
            )
            for path in files.unsaved
        ]
        if kept:
            write_atomically(self._path, _Kept(files=kept).model_dump_json().encode())
        else:
            self.clear()

    def clear(self) -> None:
        _delete(self._path)

    def lost_work(self, files: WorkingFiles) -> list[LostWork]:
        """What other runs left that the files do not hold already, newest first."""
        found = []
        for path in self._folder.glob(f"{self._prefix}-*.json"):
            work = self._read(path) if path != self._path else None
            if work and any(now != files.get(file) for file, (_, now) in work.texts.items()):
                found.append(work)
            elif work:
                work.discard()
        return sorted(found, key=lambda work: work.when, reverse=True)

    def _read(self, journal: Path) -> LostWork | None:
        try:
            kept = _Kept.model_validate_json(journal.read_bytes())
            when = datetime.fromtimestamp(journal.stat().st_mtime)
        except (OSError, ValidationError):
            return None
        paths = {self._pack_folder / file.name: file for file in kept.files}
        texts = {p: (_source(p, file.saved), _source(p, file.now)) for p, file in paths.items()}
        return LostWork(journal, when, texts)


def _bytes(source: SourceFile | None) -> bytes | None:
    return source.to_bytes() if source else None


def _source(path: Path, data: bytes | None) -> SourceFile | None:
    return None if data is None else source_from(path, data)


def _delete(path: Path) -> None:
    with contextlib.suppress(OSError):
        path.unlink()
