"""Checksums that go out with each string, so that an import can tell what was typed since."""

import re
from dataclasses import dataclass
from hashlib import blake2s

from authoring.i18n.units import tidy

# The word in front keeps a spreadsheet from taking the rest for a number.
_WORD = "doomkit-"
_STAMP = re.compile(rf"{_WORD}((?:[0-9a-f]{{8}})+)\b", re.IGNORECASE)

SOURCE, NOTES, HINT, STATE = "source", "notes", "hint", "state"
"""The parts of a string besides its translations, which go by the name of their form."""


@dataclass(frozen=True, slots=True)
class Checksums:
    """What one string was when it was exported. False if the file does not say."""

    key: str = ""
    checksums: frozenset[str] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.checksums)

    def has(self, part: str, text: str) -> bool:
        return bool(self) and _checksum(self.key, part, text) in self.checksums


def stamp_text(key: str, *parts: tuple[str, str]) -> str:
    return _WORD + "".join(dict.fromkeys(_checksum(key, *part) for part in parts))


def read_stamp(key: str, text: str) -> Checksums:
    """From all the stamps that stand anywhere in the text."""
    return Checksums(key, frozenset(re.findall(".{8}", "".join(_STAMP.findall(text)).lower())))


def is_stamp(text: str) -> bool:
    return bool(_STAMP.fullmatch(text))


def _checksum(key: str, part: str, text: str) -> str:
    """With the key in it, a stamp that is copied or sorted into another row matches nothing."""
    text = tidy(text)
    if part in (SOURCE, NOTES, HINT):
        text = " ".join(text.split())
    return blake2s(f"{key}\n{part}\n{text}".encode(), digest_size=4).hexdigest()
