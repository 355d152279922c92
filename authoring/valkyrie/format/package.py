"""The files of a scenario, in a zip archive or in a folder. Nothing is unpacked to the disk."""

import io
import lzma
import re
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from authoring import limits
from authoring.errors import DoomkitError
from authoring.i18n.files import decode
from authoring.packs.paths import lies_inside
from authoring.phrases import listed, quoted, shown_path

QUEST_FILE = "quest.ini"

_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, ValueError)
_LEAVES = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")
_DIRECTORY_BYTES = 1_000 * limits.SCENARIO_MEMBERS


class _Member(NamedTuple):
    size: int
    open: Callable[[], IO[bytes]]


class Package:
    """A name is a path from the folder of quest.ini, in any letter case."""

    def __init__(self, path: Path, members: Mapping[str, _Member]) -> None:
        self.path, self._members, self._text_bytes = path, members, 0
        if sum(member.size for member in members.values()) > limits.SCENARIO_BYTES:
            raise _too_large(path, f"unpacks to more than {limits.SCENARIO_BYTES:,} bytes")
        quests = [name for name in members if PurePosixPath(name).name == QUEST_FILE]
        if not quests:
            raise DoomkitError(f"{shown_path(path)} is no Valkyrie scenario: it has no quest.ini")
        first, *self.other_quests = sorted(quests, key=lambda name: (name.count("/"), name))
        if rivals := [name for name in self.other_quests if name.count("/") == first.count("/")]:
            names = listed(map(quoted, [first, *rivals]), most=3)
            raise DoomkitError(f"{shown_path(path)} holds several scenarios: {names}; choose one")
        self._root = first.removesuffix(QUEST_FILE)

    def has(self, name: str) -> bool:
        return self._key(name) in self._members

    def where(self, name: str) -> Path:
        """The name of a member in messages."""
        return self.path / name

    def read(self, name: str, most: int) -> bytes:
        if not self.has(name):
            raise DoomkitError(f"{shown_path(self.path)} lacks the file {quoted(name)}")
        member, data = self._members[self._key(name)], b""
        if member.size <= most:
            with _reading(self.where(name)), member.open() as stream:
                data = stream.read(member.size + 1)
        if member.size > most:
            raise _too_large(self.where(name), f"has more than {most:,} bytes")
        return data

    def text(self, name: str, code_page: str = "cp1252") -> str:
        data = self.read(name, limits.SCENARIO_TEXT_BYTES)
        self._text_bytes += len(data)
        if self._text_bytes > limits.SCENARIO_TEXT_BYTES:
            raise _too_large(
                self.path, f"has more than {limits.SCENARIO_TEXT_BYTES:,} bytes of text"
            )
        return decode(self.where(name), data, code_page).text

    def _key(self, name: str) -> str:
        return self._root + _plain(name)


@contextmanager
def open_package(path: Path) -> Iterator[Package]:
    """An archive, an unpacked folder, or the quest.ini in one. Raises DoomkitError."""
    if not path.exists():
        raise DoomkitError(f"{path} does not exist")
    if path.is_dir() or path.name.lower() == QUEST_FILE:
        folder = path if path.is_dir() else path.parent
        yield Package(folder, dict(_in_folder(folder)))
        return
    if not path.is_file():
        raise DoomkitError(f"{shown_path(path)} is not an ordinary file")
    if path.stat().st_size > limits.SCENARIO_BYTES:
        raise _too_large(path, f"has more than {limits.SCENARIO_BYTES:,} bytes")
    with path.open("rb") as stream:
        if stream.read(2) != b"PK":
            raise DoomkitError(f"{shown_path(path)} is no Valkyrie scenario: it is no zip archive")
        with _reading(path):
            _refuse_a_long_directory(path, stream)
            archive = zipfile.ZipFile(stream)
        with archive:
            yield Package(path, dict(_in_archive(path, archive)))


def archived(files: Mapping[str, bytes]) -> bytes:
    """The same files give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            info = zipfile.ZipInfo(name)
            info.create_system, info.external_attr = 3, (stat.S_IFREG | 0o644) << 16
            archive.writestr(info, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _refuse_a_long_directory(path: Path, stream: IO[bytes]) -> None:
    """`zipfile` would first read all of it, which takes seconds for a million empty members."""
    stream.seek(max(path.stat().st_size - 70_000, 0))
    _, found, end = stream.read().rpartition(b"PK\x05\x06")
    if found and _DIRECTORY_BYTES < int.from_bytes(end[8:12], "little") < 0xFFFFFFFF:
        raise _too_many(path)


def _in_archive(path: Path, archive: zipfile.ZipFile) -> Iterator[tuple[str, _Member]]:
    if len(archive.infolist()) > limits.SCENARIO_MEMBERS:
        raise _too_many(path)
    for info in archive.infolist():
        name = info.filename.replace("\\", "/")
        if _LEAVES.search(name) or stat.S_ISLNK(info.external_attr >> 16):
            raise _leaves(path, info.filename)
        if info.flag_bits & 1:
            raise DoomkitError(f"{shown_path(path)} is locked with a password")
        if not name.endswith("/") and not name.startswith("__MACOSX/"):
            yield _plain(name), _Member(info.file_size, partial(archive.open, info))


def _in_folder(folder: Path) -> Iterator[tuple[str, _Member]]:
    folders, count = [folder], 0
    for each in folders:
        for path in sorted(each.iterdir()):
            name, count = path.relative_to(folder).as_posix(), count + 1
            if count > limits.SCENARIO_MEMBERS:
                raise _too_many(folder)
            if path.name.startswith("."):  # such as .git
                continue
            if not lies_inside(folder, path):
                raise _leaves(folder, name)
            if path.is_file():
                yield _plain(name), _Member(path.stat().st_size, partial(io.FileIO, path))
            elif path.is_dir() and not path.is_symlink():
                folders.append(path)


def _plain(name: str) -> str:
    return PurePosixPath(name.replace("\\", "/")).as_posix().lower()


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except NotImplementedError:
        raise DoomkitError(f"{shown_path(path)} is packed in a way that is not known") from None
    except PermissionError:
        raise DoomkitError(f"cannot read {shown_path(path)}: permission denied") from None
    except _DAMAGE:
        advice = "download or pack the scenario again"
        raise DoomkitError(f"{shown_path(path)} is damaged or cut short; {advice}") from None


def _too_large(path: Path, cause: str) -> DoomkitError:
    return DoomkitError(f"{shown_path(path)} is too large: it {cause}")


def _too_many(path: Path) -> DoomkitError:
    return _too_large(path, f"has more than {limits.SCENARIO_MEMBERS:,} files")


def _leaves(path: Path, name: str) -> DoomkitError:
    return DoomkitError(f"{shown_path(path)} has a member that leaves its folder: {quoted(name)}")
