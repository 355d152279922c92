"""Checks a snapshot of the pack. The editor calls this on another thread."""

from pathlib import Path

from authoring.editing.session import Snapshot
from authoring.findings import Finding
from authoring.workspace.rechecking import Rechecker
from tui.background import Progress

ByFile = dict[Path, list[Finding]]


def check_file(snapshot: Snapshot, path: Path, checker: Rechecker | None = None) -> list[Finding]:
    return (checker or Rechecker()).check(snapshot.pack, [path], lambda *_: None).get(path, [])


def check_other_files(
    snapshot: Snapshot, checked: Path | None, checker: Rechecker, progress: Progress
) -> ByFile:
    pack = snapshot.pack
    return checker.check(pack, (file.path for file in pack.files if file.path != checked), progress)
