"""Choices that look random, but depend only on a name."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import TypeVar

_T = TypeVar("_T")


@dataclass(frozen=True)
class Variety:
    """Each choice has a name too, so that a new one changes none of the others."""

    name: str

    def pick(self, choice: str, options: Sequence[_T]) -> _T:
        digest = sha256(f"{self.name}/{choice}".encode(errors="replace")).digest()
        return options[int.from_bytes(digest[:4]) % len(options)]
