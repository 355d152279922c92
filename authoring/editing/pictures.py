"""The pictures that a form offers, and bringing one into the pack."""

import os
from itertools import count, islice
from pathlib import Path

from authoring.errors import DoomkitError
from authoring.packs.pack import Pack
from authoring.packs.paths import ICON_FOLDER, lies_inside, require_inside
from authoring.source.saving import write_together

_ENDINGS = (".png", ".jpg", ".jpeg", ".svg")
_FOLDER = "pictures"
_MOST_FILES = 5_000
"""A pack of one file may lie in a folder of thousands of others."""


def pack_pictures(pack: Pack) -> list[str]:
    """Each by its path from the pack's folder."""
    found: list[Path] = []
    for top, folders, names in islice(os.walk(pack.folder), _MOST_FILES):
        folders[:] = [name for name in folders if name != ICON_FOLDER and not name.startswith(".")]
        found += (Path(top, name) for name in names if name.lower().endswith(_ENDINGS))
    inside = (path for path in found if lies_inside(pack.folder, path))
    return sorted(path.relative_to(pack.folder).as_posix() for path in inside)


def picture_at(typed: str) -> Path | None:
    """The picture that a whole path names. A terminal may quote a file that is dropped on it."""
    text = typed.strip().strip("\"'")
    for spelling in (text, text.replace("\\ ", " ")):
        path = Path(os.path.expanduser(spelling))  # noqa: PTH111  # never raises, unlike Path's
        if path.is_absolute() and path.suffix.lower() in _ENDINGS and os.path.isfile(path):  # noqa: PTH113
            return path
    return None


def brought_in(picture: Path, pack: Pack) -> str:
    """Its path from the pack's folder. One from outside is copied, and never over another file."""
    if lies_inside(pack.folder, picture):
        return picture.resolve().relative_to(pack.folder.resolve()).as_posix()
    try:
        data = picture.read_bytes()
    except OSError as problem:
        raise DoomkitError(f"cannot read {picture}: {problem.strerror}") from None
    for number in count(1):
        name = f"{_FOLDER}/{picture.stem}{f'-{number}' * (number > 1)}{picture.suffix}"
        copy = require_inside(pack.folder, pack.folder / name)
        if not os.path.lexists(copy):
            write_together({copy: data})
        if copy.is_file() and copy.read_bytes() == data:
            break
    return name
