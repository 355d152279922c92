"""Checks a snapshot of the pack. The editor calls this on another thread."""

from pathlib import Path

from authoring.checks.policy import Options
from authoring.editing.session import Snapshot
from authoring.findings import Finding
from authoring.workspace.rules import runner_for
from tui.background import Progress

ByFile = dict[Path, list[Finding]]


def check_file(snapshot: Snapshot, path: Path) -> list[Finding]:
    pack = snapshot.open()
    runner = runner_for(pack, Options())
    return [found for file in pack.files if file.path == path for found in runner.check_file(file)]


def check_other_files(snapshot: Snapshot, checked: Path | None, progress: Progress) -> ByFile:
    pack, found = snapshot.open(), {}
    runner = runner_for(pack, Options())
    for done, file in enumerate(pack.files):
        progress(done, len(pack.files))
        if file.path != checked:
            found[file.path] = runner.check_file(file)
    return found
