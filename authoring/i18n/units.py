"""One translated string, as every file format and every check sees it."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

ONLY = ""
"""The name of the only form of a text that has no plural."""
NUMBER = "{n}"
"""Stands for the number in a counted name, for a language that does not put it first."""

UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def tidy(text: str) -> str:
    """Normalizes line ends and accents, and removes outer spaces and what XML cannot hold."""
    lines = re.sub("\r\n?|[\x0b\x0c]", "\n", text)
    return unicodedata.normalize("NFC", UNWRITABLE.sub("", lines)).strip()


def same_words(one: str, other: str) -> bool:
    """Whether two texts differ only in spacing and line breaks."""
    return one == other or tidy(one).split() == tidy(other).split()


class Source(NamedTuple):
    """A text in its original language."""

    text: str
    plural: str = ""
    """Only a counted name has one."""

    def matches(self, other: "Source") -> bool:
        return same_words(self.text, other.text) and same_words(self.plural, other.plural)

    def of_form(self, form: str) -> str:
        return self.text if form in (ONLY, "one") else self.plural

    def __str__(self) -> str:
        return f"{self.text} / {self.plural}" if self.plural else self.text


@dataclass(frozen=True)
class Unit:
    """A source text with its translation, notes and review state."""

    key: str
    source: Source
    texts: Mapping[str, str] = field(default_factory=dict)
    """The translation by plural form, or under `ONLY`. An empty form is left out."""
    notes: str = ""
    """The translator's notes."""
    needs_review: bool = False
    previous: Source | None = None
    """The source that was translated, if that has changed and the text is not reviewed yet."""
    where: str = ""
    """Where players see it."""
    file: str = ""
    """The YAML file that has the source."""

    @property
    def translated_from(self) -> Source:
        return self.previous if self.needs_review and self.previous else self.source

    def is_stale(self, current: Source) -> bool:
        return bool(self.texts) and not self.translated_from.matches(current)

    def is_usable(self, current: Source) -> bool:
        """Whether the translation may be shown to players."""
        return bool(self.texts) and not self.needs_review and self.source.matches(current)
