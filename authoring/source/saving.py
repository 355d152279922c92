"""Saves files safely: a failed save leaves the old content whole."""

import contextlib
import errno
import os
import shutil
import stat
import uuid
from collections.abc import Mapping
from pathlib import Path

from authoring.errors import DoomkitError


def write_atomically(path: Path, data: bytes) -> None:
    """Replaces the file's content, or raises DoomkitError and leaves the old file untouched.

    Missing folders are made. A link stays a link, and the file keeps its permissions.
    """
    write_together({path: data})


def write_together(files: Mapping[Path, bytes]) -> None:
    """As `write_atomically`, but no file is replaced until all are safely on the disk."""
    targets = {path: Path(os.path.realpath(path)) for path in files}
    drafts: dict[Path, Path] = {}
    try:
        for path in files:
            _refuse_unwritable(targets[path])
        for path, target in targets.items():
            # Hidden, so that a pack being read at this moment does not count it as its file.
            drafts[path] = target.with_name(f".{uuid.uuid4().hex[:12]}.tmp")
            _write_draft(drafts[path], files[path], target)
        for path, draft in drafts.items():
            draft.replace(targets[path])
    except OSError as error:
        raise DoomkitError(f"cannot write {path}: {_cause(error)}") from error
    finally:
        for draft in drafts.values():
            with contextlib.suppress(OSError):
                draft.unlink()


def _write_draft(draft: Path, data: bytes, target: Path) -> None:
    draft.parent.mkdir(parents=True, exist_ok=True)
    with draft.open("xb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())
    if target.exists():
        shutil.copymode(target, draft)


def _refuse_unwritable(target: Path) -> None:
    """A rename needs only the folder's permission, so check the file's own permission here."""
    if target.is_dir():
        raise OSError(errno.EISDIR, "it is a folder")
    if target.exists() and not (
        target.stat().st_mode & stat.S_IWUSR and os.access(target, os.W_OK)
    ):
        raise OSError(errno.EROFS, "the file is read-only")


def _cause(error: OSError) -> str:
    if error.errno == errno.ENOSPC:
        return "the disk is full"
    if isinstance(error, FileExistsError):
        return "a file has the name of the folder that it belongs in"
    if isinstance(error, PermissionError):
        return "permission denied (is it open in another program?)"
    reason = error.strerror or str(error)
    return reason[:1].lower() + reason[1:]
