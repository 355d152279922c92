"""The author's pictures. Each is tested alone, so that a bad one cannot stop a print."""

from functools import lru_cache
from pathlib import Path

from authoring.errors import DoomkitError
from authoring.i18n.pictures import picture_files
from authoring.packs.pack import Pack
from authoring.printing.content import Photo
from authoring.printing.typesetter import Typesetter, TypesettingError

MOST_BYTES = 30_000_000


def usable_picture(pack: Pack, written: str, lang: str) -> Path | None:
    """Its version for the language, if it has one.

    None for a picture that `missing-picture` or `unreadable-picture` reports.
    """
    files = picture_files(pack, written, [lang])
    return next((path for path in files if not picture_problem(path)), None)


def picture_problem(path: Path) -> str:
    """Why a picture cannot be printed; empty if it can."""
    status = path.stat()
    if status.st_size > MOST_BYTES:
        return f"it is larger than the limit of {MOST_BYTES:,} bytes"
    return _typesetting_problem(path, (status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=4096)
def _typesetting_problem(path: Path, version: tuple[int, int]) -> str:
    from authoring.printing.rasters import shrunk

    try:
        if shrunk(path, 64) is None:
            Typesetter().pages("photo", {"photo": Photo(path)}, "pdf")
    except TypesettingError as problem:
        is_foreign = "unknown image format" in problem.cause
        return "it is not a PNG, JPEG or SVG picture" if is_foreign else problem.cause
    except DoomkitError as problem:
        return str(problem)
    except OSError as problem:
        return problem.strerror or str(problem)
    return ""
