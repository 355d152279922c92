"""Runs the checks off the screen's thread."""

from collections.abc import Callable, Iterator
from pathlib import Path
from threading import Event

from authoring.checks.policy import Options
from authoring.editing.session import Snapshot
from authoring.findings import Finding, Severity
from authoring.workspace.checking import settled
from authoring.workspace.rules import runner_for

_PAUSE_BEFORE_FIRST = 0.1
_PAUSE_BEFORE_REST = 0.4


def check_file(snapshot: Snapshot, path: Path) -> list[Finding]:
    pack = snapshot.open()
    runner = runner_for(pack, Options())
    return [found for file in pack.files if file.path == path for found in runner.check_file(file)]


def check_by_turns(
    snapshot: Snapshot, first: Path | None, cancelled: Event
) -> Iterator[dict[Path, list[Finding]]]:
    """The findings of the open file; then, once the author has paused, of every file."""
    if cancelled.wait(_PAUSE_BEFORE_FIRST):
        return
    found = {first: check_file(snapshot, first)} if first else {}
    yield dict(found)
    if cancelled.wait(_PAUSE_BEFORE_REST):
        return
    pack = snapshot.open()
    runner = runner_for(pack, Options())
    for file in pack.files:
        if cancelled.is_set():
            return
        if file.path != first:
            found[file.path] = runner.check_file(file)
    yield found


def merged(by_file: dict[Path, list[Finding]], is_there: Callable[[Path], bool]) -> list[Finding]:
    """The worst first."""
    found = settled(each for path, some in by_file.items() if is_there(path) for each in some)
    return sorted(found, key=lambda each: list(Severity).index(each.severity))
