"""The one place that decides whether a command's output may replace a file."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path

from authoring.errors import DoomkitError
from authoring.packs.pack import Pack
from authoring.packs.paths import require_inside
from authoring.phrases import shown_path
from authoring.source.saving import write_together
from authoring.workspace.used_files import uses_of


def write_outputs(
    files: Mapping[Path, bytes],
    pack: Pack | None = None,
    *,
    updating: Path | None = None,
    objection: Callable[[Path], str] | None = None,
    inside: Path | None = None,
) -> None:
    """Writes all of the files, or raises DoomkitError and writes none.

    No output may be a file that a pack uses: `pack`, one that it requires, or one that the
    output lies in. The exception is `updating`, the file that the command is meant to update.
    `objection` gets each output that exists, and returns a reason to keep it, or an empty text.
    No link may take an output out of the folder `inside`.
    """
    for path, use in uses_of(list(files), pack, but=updating):
        raise DoomkitError(f"cannot write {shown_path(path)}: it is {use}; choose another name")
    for path in files:
        if inside and path.is_relative_to(inside):
            require_inside(inside, path)
        # After a folder that is yet to be made, `..` leads to a file that only realpath finds.
        real = path if os.path.lexists(path) else Path(os.path.realpath(path))
        if objection and os.path.lexists(real) and (reason := objection(real)):
            raise DoomkitError(f"{shown_path(path)} {reason}")
    if updating is None or not all(_holds(*each) for each in files.items()):
        write_together(files)


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.read_bytes() == data
