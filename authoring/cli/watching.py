"""`check --watch`: runs again whenever a file that matters has changed.

It polls, which also works on network and synced folders, where change events get lost.
"""

import os
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path

import click

from authoring.cli import console
from authoring.errors import DoomkitError
from authoring.games import GAMES
from authoring.packs.loader import PackLoader
from authoring.workspace.opening import existing
from authoring.workspace.planning import plan_run

_SECONDS_BETWEEN_LOOKS = 0.3


def keep_running(run: Callable[[], object], paths: Sequence[Path]) -> None:
    for path in paths:
        existing(path)
    with suppress(KeyboardInterrupt):
        while True:
            roots = watched_roots(paths)
            seen = fingerprint(roots)
            click.clear()
            try:
                run()
            except DoomkitError as problem:
                console.show_error(str(problem))
            click.echo(f"[{time.strftime('%X')}] Watching for changes; ctrl+c stops.", err=True)
            while fingerprint(roots) == seen:
                time.sleep(_SECONDS_BETWEEN_LOOKS)
            time.sleep(0.1)  # let an editor finish writing


def watched_roots(paths: Sequence[Path]) -> set[Path]:
    """The paths, the packs that they lie in, and the packs that those require."""
    roots = set(paths)
    with suppress(DoomkitError):
        loader = PackLoader(GAMES)
        roots.update(header.parent for path in paths if (header := loader.pack_around(path)))
        for header in {header for header, _ in plan_run(paths, loader).files}:
            roots.update(pack.folder for pack in loader.open(header).required)
    return roots


def fingerprint(roots: Iterable[Path]) -> dict[Path, tuple[int, int]]:
    files = set(roots)
    for root in list(files):
        for folder, inner, names in os.walk(root):
            inner[:] = [name for name in inner if not name.startswith(".")]
            files.update(Path(folder, name) for name in names if not name.startswith("."))
    stamps = {}
    for file in files:
        with suppress(OSError):
            if file.suffix.lower() in (".yaml", ".yml", ".po", ".json", ".csv", ".png", ".jpg"):
                status = file.stat()
                stamps[file] = status.st_mtime_ns, status.st_size
    return stamps
