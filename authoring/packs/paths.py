"""Decides whether a path lies inside its pack. Nothing outside is read or written.

A pack may come from a stranger, and a link in it may lead to any of the user's files.
"""

import os
import stat
from pathlib import Path, PureWindowsPath

from authoring.errors import DoomkitError
from authoring.findings import Finding, Place, error
from authoring.phrases import quoted, shown_path
from authoring.source.file import SourceFile, read_source
from authoring.source.writing import inline

ICON_FOLDER, FONT_FOLDER = "icons", "fonts"

# What YAML makes of a backslash and one of these letters, inside double quotes.
_ESCAPED = dict(zip("\0\a\b\t\n\v\f\r\x1b\x85\xa0\u2028\u2029", "0abtnvfreN_LP", strict=True))
_AS_SLASHES = str.maketrans({"\\": "/"} | {sign: f"/{letter}" for sign, letter in _ESCAPED.items()})


class OutsidePackError(DoomkitError):
    def __init__(self, link: Path) -> None:
        message = "this link leads out of the pack, so it is neither read nor written"
        advice = "put a copy in its place; to use another pack, name that under 'requires'"
        super().__init__(f"{shown_path(link)}: {message}; {advice}")
        self.finding: Finding = error("unreadable-file", Place(link), message, advice)


def lies_inside(folder: Path, path: Path) -> bool:
    """Links in both paths are resolved first. The path need not exist."""
    if _is_plainly_below(folder, path):
        return True
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def _is_plainly_below(folder: Path, path: Path) -> bool:
    """Whether only real folders lead from one to the other. That is much quicker to find out."""
    step, depth = os.fspath(folder), len(folder.parts)
    if not depth or path.parts[:depth] != folder.parts:
        return False
    for name in path.parts[depth:]:
        try:
            status = os.lstat(step := f"{step}{os.sep}{name}")
        except (OSError, ValueError):
            return False
        is_junction = getattr(status, "st_reparse_tag", 0) != 0
        if stat.S_ISLNK(status.st_mode) or is_junction or not name.strip(". "):
            return False
    return True


def link_out(folder: Path, path: Path) -> Path | None:
    """The link that takes a path out of the folder: the path itself, or a folder above it."""
    if lies_inside(folder, path):
        return None
    way = (step for step in reversed(path.parents) if step.is_relative_to(folder))
    return next((step for step in way if not lies_inside(folder, step)), path)


def links_out_below(folder: Path, inner: Path) -> list[Path]:
    """The links that lead out of `folder`, at or below `inner`, such as the fonts folder."""
    if link := link_out(folder, inner):
        return [link]
    paths = (Path(top, name) for top, folders, files in os.walk(inner) for name in folders + files)
    return sorted(path for path in paths if not lies_inside(folder, path))


def require_inside(folder: Path, path: Path) -> Path:
    if link := link_out(folder, path):
        raise OutsidePackError(link)
    return path


def read_inside(folder: Path, path: Path) -> SourceFile:
    """Like `read_source`, which never raises."""
    try:
        return read_source(require_inside(folder, path))
    except OutsidePackError as problem:
        return SourceFile(path, "", failure=problem.finding)


def icon_paths(name: str) -> list[str]:
    """Where a pack may keep an icon's picture, in the order that printing tries."""
    return [f"{ICON_FOLDER}/{name}.{suffix}" for suffix in ("svg", "png")]


def joined(folder: Path, written: str) -> Path:
    """A path that a user wrote, with either kind of slash, starting from the folder."""
    return folder / written.replace("\\", "/")


def file_inside(folder: Path, written: str) -> Path:
    """The file at a path written with either slash. It must exist, and lie in the folder."""
    path = joined(folder, written)
    try:
        inside = not PureWindowsPath(written).anchor and lies_inside(folder, path)
        exists = inside and path.is_file()
    except (OSError, ValueError):
        inside, exists = True, False
    if not inside:
        raise DoomkitError(f"{quoted(written)} lies outside the pack")
    if not exists:
        raise DoomkitError(backslash_advice(written) or f"the pack has no file {quoted(written)}")
    return path.resolve()


def backslash_advice(written: str) -> str:
    """Advice if YAML read a backslash in a Windows path as an escape; otherwise empty."""
    written = written.rstrip("\n")
    letter = next((_ESCAPED[sign] for sign in written if sign in _ESCAPED), None)
    if letter is None:
        return ""
    meant = inline(written.translate(_AS_SLASHES), quote='"')
    return f"inside double quotes, a backslash makes \\{letter} a special character; write {meant}"
