"""Checks a snapshot of the pack. The editor calls this on another thread."""

from pathlib import Path

from authoring.editing.session import Snapshot
from authoring.findings import Finding
from authoring.workspace.rechecking import Rechecker
from tui.background import Progress

ByFile = dict[Path, list[Finding]]
_RECHECKER = Rechecker()


def check_file(snapshot: Snapshot, path: Path) -> list[Finding]:
    return Rechecker().check(snapshot.pack, [path], lambda *_: None).get(path, [])


def check_other_files(snapshot: Snapshot, checked: Path | None, progress: Progress) -> ByFile:
    """A file that no change has affected keeps the findings that it had."""
    paths = (file.path for file in snapshot.pack.files if file.path != checked)
    return _RECHECKER.check(snapshot.pack, paths, progress)


def forget_findings() -> None:
    _RECHECKER.forget()
