"""Reads a translator's file as bytes, and decodes it from whichever encoding it has."""

import codecs
import re
from collections.abc import Iterator
from pathlib import Path

from authoring.errors import DoomkitError
from authoring.i18n.languages import fallbacks
from authoring.phrases import shown_path
from authoring.source.file import SourceFile, unicode_encoding

MOST_BYTES = 50_000_000
_CHUNK_BYTES = 1 << 20

_CODE_PAGES = {
    "cp1250": "pl cs sk hu sl hr bs ro sq sr-Latn",
    "cp1251": "ru uk be bg mk sr kk",
    "cp1253": "el",
    "cp1254": "tr az",
    "cp1255": "he",
    "cp1256": "ar fa ur",
    "cp1257": "et lv lt",
    "cp1258": "vi",
    "cp874": "th",
    "cp932": "ja",
    "cp949": "ko",
    "cp950": "zh-TW zh-HK zh-Hant",
    "gbk": "zh",
}
_CODE_PAGE_OF = {lang: page for page, langs in _CODE_PAGES.items() for lang in langs.split()}


class BrokenFileError(DoomkitError):
    """A file cannot be read, because of a mistake at one line."""

    def __init__(self, path: Path, line: int, cause: str, advice: str = "") -> None:
        super().__init__(f"{shown_path(path)}:{line}: {cause}{'; ' if advice else ''}{advice}")
        self.path, self.line, self.cause, self.advice = path, line, cause, advice


def read_bytes(path: Path) -> bytes:
    try:
        if not path.is_file():
            cause = "is not an ordinary file" if path.exists() else "does not exist"
            raise DoomkitError(f"{shown_path(path)} {cause}")
        with path.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
    except OSError as problem:
        raise DoomkitError(f"cannot read {shown_path(path)}: {problem.strerror}") from None
    if len(data) > MOST_BYTES:
        raise BrokenFileError(path, 1, f"the file is larger than {MOST_BYTES:,} bytes")
    return data


def code_page(lang: str) -> str:
    """The Windows code page ("ANSI") for this language."""
    return next(filter(None, map(_CODE_PAGE_OF.get, fallbacks(lang))), "cp1252")


def known_encoding(stated: str) -> str | None:
    """Python's name for the encoding that a file states; None for Unicode, ASCII or no encoding."""
    try:
        name = codecs.lookup(stated).name
        b"a".decode(name, "ignore")  # some codecs, such as hex, are not for text
    except (LookupError, UnicodeError):
        return None
    return None if name.startswith(("utf", "ascii")) else name


def decode(path: Path, data: bytes, fallback: str | None) -> SourceFile:
    mark, encoding = encoding_of(path, data, fallback)
    return SourceFile(path, data[len(mark) :].decode(encoding), encoding, mark)


def encoding_of(path: Path, data: bytes, fallback: str | None) -> tuple[bytes, str]:
    """The byte order mark and the encoding. `fallback` is tried if the data is not Unicode."""
    mark, encoding = unicode_encoding(data)
    if _can_decode(encoding, data):
        return mark, encoding
    advice = "save it again as UTF-8"
    if mark or encoding != "utf-8" or _is_mostly_utf8(data):
        cause = f"the file is {encoding.upper()}, but this line is damaged or in another encoding"
        advice = f"retype the line, and {advice}"
    elif fallback is None:
        cause = "the file is not UTF-8"
    elif _can_decode(fallback, data):
        return b"", fallback
    else:
        cause, encoding = f"the file is neither UTF-8 nor {fallback}", fallback
    raise BrokenFileError(path, _first_damaged_line(data, encoding), cause, advice)


def _decoded_chunks(data: bytes, encoding: str, errors: str = "strict") -> Iterator[str]:
    """Decodes in chunks, since the whole text of a large file takes several times its size."""
    slices = (data[start : start + _CHUNK_BYTES] for start in range(0, len(data), _CHUNK_BYTES))
    return codecs.iterdecode(slices, encoding, errors)


def _can_decode(encoding: str, data: bytes) -> bool:
    try:
        return all(_decoded_chunks(data, encoding))
    except UnicodeDecodeError:
        return False


def _first_damaged_line(data: bytes, encoding: str) -> int:
    try:
        data.decode(encoding)
    except UnicodeDecodeError as problem:
        data = data[: problem.start]
    return data.decode(encoding, "replace").count("\n") + 1


def _is_mostly_utf8(data: bytes) -> bool:
    """Such a file is damaged UTF-8. Reading it in a code page would garble its good letters."""
    damaged = foreign = 0
    for chunk in _decoded_chunks(data, "utf-8", "replace"):
        damaged += chunk.count("\ufffd")
        foreign += len(re.sub("[\x00-\x7f]+", "", chunk))
    return damaged * 2 <= foreign
