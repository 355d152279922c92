"""The author's pictures. Each is tested alone, so that a bad one cannot stop a print."""

from functools import lru_cache
from pathlib import Path

from authoring.errors import DoomkitError
from authoring.packs.pack import Pack
from authoring.packs.paths import file_inside
from authoring.printing.content import Photo
from authoring.printing.typesetter import Typesetter, TypesettingError

MOST_BYTES = 30_000_000


def find_picture(pack: Pack, written: str) -> Path | None:
    try:
        return file_inside(pack.folder, written) if written else None
    except DoomkitError:
        return None


def usable_photo(pack: Pack, written: str) -> Photo | None:
    """None for a picture that `missing-picture` or `unreadable-picture` reports."""
    path = find_picture(pack, written)
    return Photo(path) if path and not picture_problem(path) else None


def picture_problem(path: Path) -> str:
    """Why a picture cannot be printed; empty if it can."""
    status = path.stat()
    if status.st_size > MOST_BYTES:
        return f"it is larger than the limit of {MOST_BYTES:,} bytes"
    return _typesetting_problem(path, (status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=1024)
def _typesetting_problem(path: Path, version: tuple[int, int]) -> str:
    try:
        Typesetter().pages("photo", {"photo": Photo(path)}, "pdf")
    except TypesettingError as problem:
        is_foreign = "unknown image format" in problem.cause
        return "it is not a PNG, JPEG or SVG picture" if is_foreign else problem.cause
    except OSError as problem:
        return problem.strerror or str(problem)
    return ""
