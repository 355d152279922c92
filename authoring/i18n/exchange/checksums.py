"""Checksums of each exported string, so that an import can tell what was edited.

A "stamp" is the checksums of one string, written as one word in the exported file.
"""

import re
from dataclasses import dataclass
from hashlib import blake2s

from authoring.i18n.units import tidy

# The word in front keeps a spreadsheet from taking the rest for a number.
_WORD = "doomkit-"
_STAMP = re.compile(rf"{_WORD}((?:[0-9a-f]{{8}})+)\b", re.IGNORECASE)

SOURCE, NOTES, HINT, STATE = "source", "notes", "hint", "state"
"""Names for the parts of a string. A translation is named by its plural form instead."""


@dataclass(frozen=True, slots=True)
class Checksums:
    """The checksums of one string at the time of export. False if the file has none."""

    key: str = ""
    checksums: frozenset[str] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.checksums)

    def has(self, part: str, text: str) -> bool:
        return bool(self) and _checksum(self.key, part, text) in self.checksums


def stamp_text(key: str, *parts: tuple[str, str]) -> str:
    return _WORD + "".join(dict.fromkeys(_checksum(key, *part) for part in parts))


def read_stamp(key: str, text: str) -> Checksums:
    """Collects the checksums of all stamps in the text."""
    return Checksums(key, frozenset(re.findall(".{8}", "".join(_STAMP.findall(text)).lower())))


def without_stamps(text: str) -> str:
    return " ".join(_STAMP.sub("", text).split())


def is_stamp(text: str) -> bool:
    return bool(_STAMP.fullmatch(text))


def _checksum(key: str, part: str, text: str) -> str:
    """Includes the key, so a stamp that is copied or sorted into another row matches nothing."""
    text = tidy(text)
    if part in (SOURCE, NOTES, HINT):
        text = " ".join(text.split())
    return blake2s(f"{key}\n{part}\n{text}".encode(), digest_size=4).hexdigest()
