"""Paths that a pack's documents name, such as pictures and schemas."""

from pathlib import Path, PureWindowsPath

from authoring.errors import DoomkitError
from authoring.phrases import quoted


def file_inside(folder: Path, written: str) -> Path:
    """The file at a path written with either slash. It must exist, and lie in the folder."""
    try:
        path = (folder / written.replace("\\", "/")).resolve()
        inside = not PureWindowsPath(written).anchor and path.is_relative_to(folder.resolve())
        exists = inside and path.is_file()
    except (OSError, RuntimeError, ValueError):
        inside, exists = True, False
    if not inside:
        raise DoomkitError(f"{quoted(written)} lies outside the pack")
    if not exists:
        raise DoomkitError(f"the pack has no file {quoted(written)}")
    return path
