"""The files being edited: their text now, their text on disk, and every step in between."""

import os
import shutil
import stat
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import TypeAlias

from authoring.errors import DoomkitError
from authoring.i18n.files import read_bytes
from authoring.packs.folders import is_header_name
from authoring.packs.paths import OutsidePackError, require_inside
from authoring.phrases import listed
from authoring.source.file import SourceFile, decode, read_source
from authoring.source.saving import write_atomically

Texts: TypeAlias = Mapping[Path, SourceFile | None]
"""None stands for a file that is not there."""


@dataclass(frozen=True)
class UndoStep:
    label: str
    """What was done, such as "add a door"."""
    before: Texts
    after: Texts


class ChangedOnDiskError(DoomkitError):
    def __init__(self, paths: list[Path]) -> None:
        super().__init__(f"another program has changed {listed(path.name for path in paths)}")
        self.paths = paths


class WorkingFiles:
    """The text of each file, with undo and redo. Nothing is written before `save`."""

    def __init__(self, header_path: Path) -> None:
        """Only files inside the pack with this header are ever read or written."""
        self._header_path = header_path
        self.now: dict[Path, SourceFile | None] = {}
        self.saved: dict[Path, SourceFile | None] = {}
        """Each file as it was when last read or written."""
        self.version = 0
        """Goes up whenever `now` changes."""
        self.done: list[UndoStep] = []
        self.undone: list[UndoStep] = []
        self.after_saving: dict[str, Callable[[SourceFile | None, SourceFile | None], None]] = {}
        """Listeners by name. Each is told of every saved file, as it was and as it is."""
        self._stamps: dict[Path, object] = {}
        self._together: dict[Path, set[Path]] = {}
        """For each file, those that share a step with it since the last save."""

    def get(self, path: Path) -> SourceFile | None:
        if path not in self.now:
            self._stamps[path] = stamp_of(path)
            self.now[path] = self.saved[path] = self._on_disk(path)
        return self.now[path]

    @property
    def unsaved(self) -> list[Path]:
        return [path for path, source in self.now.items() if source != self.saved[path]]

    def change(self, label: str, texts: Texts) -> None:
        """One step that can be undone; none, if the texts are as they were."""
        after = {path: source for path, source in texts.items() if source != self.get(path)}
        if after:
            self.done.append(UndoStep(label, {path: self.now[path] for path in after}, after))
            self.undone.clear()
            self._show(after)

    def join_last_steps(self, first: int, label: str = "") -> None:
        """Makes one step of all that was done since there were `first` steps."""
        if steps := self.done[first:]:
            before = {path: text for step in steps[::-1] for path, text in step.before.items()}
            after = {path: self.now[path] for path in before}
            self.done[first:] = [UndoStep(label or steps[0].label, before, after)]

    def drop_last_steps(self, first: int) -> None:
        """Takes back, for good, all that was done since there were `first` steps."""
        while len(self.done) > first:
            self._show(self.done.pop().before)

    def undo(self) -> UndoStep | None:
        if not self.done:
            return None
        self.undone.append(self.done.pop())
        self._show(self.undone[-1].before)
        return self.undone[-1]

    def redo(self) -> UndoStep | None:
        if not self.undone:
            return None
        self.done.append(self.undone.pop())
        self._show(self.done[-1].after)
        return self.done[-1]

    def conflicts(self) -> list[Path]:
        """The files that have changed both here and on disk."""
        return [p for p in self.unsaved if self._on_disk(p) not in (self.saved[p], self.now[p])]

    def save(self) -> list[Path]:
        """Writes what it can. A file that fails stays unsaved, and DoomkitError says why.

        So do the files that were changed together with it, so that no renaming is half saved.
        """
        if conflicts := self.conflicts():
            raise ChangedOnDiskError(conflicts)
        # New files go first, so that a renamed file is deleted only after the new one is written.
        paths = sorted(self.unsaved, key=lambda p: (self.now[p] is None, self.saved[p] is not None))
        problems: dict[Path, str] = {}
        for action in (self._refuse_unwritable, self._store):
            for path in paths:
                if self._changed_with(path).isdisjoint(problems):
                    try:
                        action(path)
                    except DoomkitError as problem:
                        problems[path] = str(problem)
        if problems:
            raise DoomkitError("; ".join(problems.values()))
        self._together.clear()
        return paths

    def keep_ours(self, paths: Iterable[Path]) -> list[Path]:
        """Lets the next save overwrite these files. Returns the copies made of what they hold."""
        copies = []
        for path in paths:
            theirs = self._on_disk(path)
            if theirs is not None:
                names = (f"{path.name}{f'.{n}' if n else ''}.bak" for n in count())
                copies.append(next(p for p in map(path.with_name, names) if not os.path.lexists(p)))
                write_atomically(copies[-1], _bytes_of(self._inside(path)))
            self.saved[path] = theirs
        return copies

    def take_theirs(self, paths: Iterable[Path]) -> None:
        """Loads these files from disk, as a step, so that undo brings back what was here."""
        theirs = {path: self._on_disk(path) for path in paths}
        self.change(f"reload {listed(path.name for path in theirs)}", theirs)
        self.saved.update(theirs)

    def look_at_disk(self, listing: Iterable[Path] = ()) -> tuple[list[Path], list[Path]]:
        """The files that were reloaded, and those that changed but have unsaved work here."""
        for path in listing:
            if path not in self.now:
                self.now[path] = self.saved[path] = None
        touched = [path for path in self.now if self._is_touched(path)]
        changed = {p: theirs for p in touched if (theirs := self._on_disk(p)) != self.saved[p]}
        clashing = [p for p in changed if self.now[p] not in (self.saved[p], changed[p])]
        fresh = {path: theirs for path, theirs in changed.items() if path not in clashing}
        # This must be a step. Otherwise, undoing an older one would drop the other program's work.
        edited = {path for step in (*self.done, *self.undone) for path in step.after}
        self.take_theirs(path for path in fresh if path in edited)
        if fresh:
            self.saved.update(fresh)
            self.now.update(fresh)
            self.version += 1
        return list(fresh), clashing

    def _is_touched(self, path: Path) -> bool:
        known, self._stamps[path] = self._stamps.get(path), stamp_of(path)
        return known != self._stamps[path]

    def _show(self, texts: Texts) -> None:
        self.now.update(texts)
        self.version += 1
        group = set[Path]().union(*map(self._changed_with, texts))
        self._together.update(dict.fromkeys(group, group))

    def _changed_with(self, path: Path) -> set[Path]:
        return self._together.get(path, {path})

    def _inside(self, path: Path) -> Path:
        """A one-file pack is inside itself, even if it is opened by a link."""
        is_the_pack = path == self._header_path and not is_header_name(path.name)
        return path if is_the_pack else require_inside(self._header_path.parent, path)

    def _on_disk(self, path: Path) -> SourceFile | None:
        if not os.path.lexists(path):
            return None
        try:
            self._inside(path)
        except OutsidePackError as problem:
            return SourceFile(path, "", failure=problem.finding)
        return _read_catalog(path) if _is_catalog(path) else read_source(path)

    def _refuse_unwritable(self, path: Path) -> None:
        self._inside(path)
        source = self.now[path]
        if source and source.failure:
            raise DoomkitError(f"{path.name} could not be read, so it is left alone; redo to go on")
        if path.is_file() and not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
            verb = "write" if source else "delete"
            raise DoomkitError(f"cannot {verb} {path}: the file is read-only")

    def _store(self, path: Path) -> None:
        if source := self.now[path]:
            write_atomically(path, source.to_bytes())
            gone = [other for other in self._changed_with(path) if self.now[other] is None]
            if self.saved[path] is None and len(gone) == 1:  # renamed, so it keeps its permissions
                with suppress(OSError):
                    shutil.copymode(gone[0], path)
        else:
            try:
                path.unlink(missing_ok=True)
            except OSError as problem:
                raise DoomkitError(f"cannot delete {path}: {problem.strerror}") from None
        before, self.saved[path] = self.saved[path], source
        for listener in self.after_saving.values():
            listener(before, source)


def source_from(path: Path, data: bytes) -> SourceFile:
    """A catalog names its own encoding, so one that is not Unicode is held byte for byte."""
    source = decode(path, data)
    if source.failure and _is_catalog(path):
        return SourceFile(path, data.decode("latin-1"), "latin-1")
    return source


def _is_catalog(path: Path) -> bool:
    return path.suffix.lower() == ".po"


def _read_catalog(path: Path) -> SourceFile:
    """It may be larger than a YAML file."""
    try:
        return source_from(path, read_bytes(path))
    except DoomkitError:
        return read_source(path)  # which says why


def stamp_of(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def _bytes_of(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as problem:
        raise DoomkitError(f"cannot read {path}: {problem.strerror}") from None
