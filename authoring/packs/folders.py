"""Which files and folders are packs, and which files lie below a folder."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from authoring.packs.paths import lies_inside
from authoring.phrases import CURLY_QUOTES
from authoring.resources import bundled
from authoring.source.file import SourceFile
from authoring.source.syntax_errors import ODD_SPACES
from authoring.spelling import nearest

_ENDINGS = (".yaml", ".yml")
_HEADER_NAMES = tuple(f"pack{ending}" for ending in _ENDINGS)
_PADDING = f"[ \t\"'{ODD_SPACES}{CURLY_QUOTES}]*"
# Read from the raw text, so that a pack with a syntax error is still known to be one.
_KIND = re.compile(
    rf"(?:^|[{{\r]){_PADDING}[Kk]ind{_PADDING}[:\uff1a]{_PADDING}([\w-]+)", re.MULTILINE
)


def absolute(path: Path) -> Path:
    """Without `..`, but with links left as the user named them."""
    return Path(os.path.abspath(path))  # noqa: PTH100


def is_yaml(name: str) -> bool:
    return name.lower().endswith(_ENDINGS)


def is_header_name(name: str) -> bool:
    return name.lower() in _HEADER_NAMES


def listing(folder: Path, is_wanted: Callable[[str], bool] | None = None) -> list[Path]:
    """What is in a folder, or has a wanted name there, sorted; nothing if it cannot be read."""
    try:
        names = filter(is_wanted, os.listdir(folder))  # noqa: PTH208
    except OSError:
        return []
    return [folder / name for name in sorted(names, key=os.path.normcase)]


def bundled_packs() -> dict[str, Path]:
    """The folders of the packs that ship with doomkit, by id."""
    return {folder.name: folder for folder in listing(bundled("content"))}


def header_in(folder: Path) -> Path | None:
    """The folder's pack.yaml, in any letter case, or its pack.yml."""
    try:
        names = sorted(filter(is_header_name, os.listdir(folder)))  # noqa: PTH208
    except OSError:
        return None
    return folder / names[0] if names else None


def first_kind(source: SourceFile) -> str:
    match = _KIND.search(source.text)
    return match[1].lower() if match else ""


def is_one_file_pack(source: SourceFile) -> bool:
    kind = first_kind(source)
    is_misspelt = "game:" in source.text and nearest(kind, ["pack"]) is not None
    return (kind == "pack" or is_misspelt) and not is_header_name(source.path.name)


def is_excluded(relative: Path, patterns: Sequence[str]) -> bool:
    """A pattern names a path from the pack's folder; without a slash, a name at any depth."""
    parts = relative.as_posix().lower().split("/")
    prefixes = ["/".join(parts[: count + 1]) for count in range(len(parts))]
    for written in patterns:
        pattern = written.lower().replace("\\", "/").rstrip("/")
        names = prefixes if "/" in pattern else parts
        pattern = pattern.removeprefix("./").lstrip("/")
        spellings = (pattern, pattern.replace("**/", ""))
        if any(fnmatchcase(name, spelling) for name in names for spelling in spellings):
            return True
    return False


def yaml_in_pack(folder: Path, exclude: Sequence[str]) -> Iterator[Path]:
    """Like `yaml_below`, but skips excluded paths and follows no link out of the pack."""
    return yaml_below(
        folder,
        skip=lambda path: bool(exclude) and is_excluded(path.relative_to(folder), exclude),
        may_enter=lambda inner: lies_inside(folder, inner),
    )


def yaml_below(
    folder: Path,
    skip: Callable[[Path], bool] = lambda _: False,
    may_enter: Callable[[Path], bool] = lambda _: True,
) -> Iterator[Path]:
    """The YAML files below a folder, in a fixed order; of a nested pack, only its pack.yaml.

    A folder that cannot be listed or entered, or that a link leads back into, is yielded like a
    file, so that reading it gives a finding.
    """
    pending: list[tuple[Path, frozenset[str]]] = [(folder, frozenset())]
    visited: set[str] = set()
    while pending:
        current, ancestors = pending.pop()
        if not may_enter(current):
            yield current
            continue
        try:
            real = os.path.realpath(current)
            entries = sorted(os.scandir(current), key=lambda entry: entry.name)
        except OSError:
            yield current
            continue
        if real in ancestors:
            yield current
        if real in visited:
            continue
        visited.add(real)
        names = [entry.name for entry in entries]
        if current != folder and (header := next(filter(is_header_name, names), None)):
            yield current / header
        elif "pyvenv.cfg" not in names:
            shown = [(each.name, _is_folder(each)) for each in entries if _is_shown(each.name)]
            wanted = [(current / name, is_dir) for name, is_dir in shown if is_dir or is_yaml(name)]
            paths = [(path, is_folder) for path, is_folder in wanted if not skip(path)]
            yield from (path for path, is_folder in paths if not is_folder)
            inner = [(path, ancestors | {real}) for path, is_folder in paths if is_folder]
            pending.extend(reversed(inner))


def _is_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir()
    except OSError:
        return False


def _is_shown(name: str) -> bool:
    return not name.startswith((".", "~$")) and name not in ("node_modules", "__MACOSX")
