"""Reads the numbers of a text, in digits and in words."""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import cached_property, lru_cache

from authoring.i18n.word_list import WordList, fold

USUALLY_IN_DIGITS = 13
"""Writers spell out the numbers below this one."""
_LETTER = "A-Za-zÀ-ԯ"  # not those of scripts without spaces, where a sign follows a word directly
_DIGITS = re.compile(
    rf"0[{_LETTER}]+"  # a zero for an O, as in the name D-struct-0R
    rf"|(?P<sign>[+＋]|(?<![{_LETTER}\d%])(?<!\d )[-−–‑－])?"
    r"(?:(?P<digits>[1-9]\d{0,2}(?:[,.'\u00a0\u202f ]000)+(?!\d)|\d{1,18})"
    rf"|(?<![{_LETTER}])(?P<letters>[XХYZN]|III?|I[VX]|VI{{0,3}})(?![{_LETTER}'’]))"
)
_LETTERS = {"X": -1, "Х": -1, "Y": -2, "Z": -3, "N": -4}
_LETTERS |= {"II": 2, "III": 3, "IV": 4, "V": 5, "VI": 6, "VII": 7, "VIII": 8, "IX": 9}


class NumberKind(IntEnum):
    """How a number is written, from the surest to the least sure."""

    DIGITS = 0
    IN_A_NAME = 1
    WORD = 2
    HINT = 3
    ARTICLE = 4


class NumberWords:
    """The number words of one language."""

    def __init__(self, words: WordList) -> None:
        self._words, self._rows = words, [row for row in words.rows if row[-1].isdigit()]
        self.read = lru_cache(maxsize=20_000)(self._read)

    def cardinal(self, word: str) -> int | None:
        return self.read(word)[0]

    def find(self, text: str) -> Iterator[tuple[re.Match[str], int, NumberKind]]:
        """A variable, such as X, has a value below zero."""
        for match in _DIGITS.finditer(text):
            if match["digits"]:
                yield match, int(re.sub(r"\D", "", match["digits"])), NumberKind.DIGITS
            elif value := _LETTERS.get(match["letters"]):
                yield match, value, NumberKind.DIGITS if value == -1 else NumberKind.HINT
        for match in self._any.finditer(fold(text)):
            cardinal, hinted = self.read(match[0])
            kind = NumberKind.WORD if cardinal and cardinal > 1 else NumberKind.HINT
            for value in hinted if cardinal is None else [cardinal]:
                yield (
                    match,
                    value,
                    NumberKind.ARTICLE if match[0] in self._words["articles"] else kind,
                )

    def _read(self, word: str) -> tuple[int | None, list[int]]:
        """The number that a folded word is, and those that it may stand for, as "twice" does."""
        if compound := self._compound.fullmatch(word):
            return sum(self.cardinal(part) or 0 for part in compound.groups() if part), []
        rows = [row for row in self._rows if word in self._words.find(word, row)]
        hinted = [int(row.removeprefix("like ")) for row in rows if not row.isdigit()]
        return next(map(int, filter(str.isdigit, rows)), None), hinted

    @cached_property
    def _compound(self) -> re.Pattern[str]:
        """Such as twenty-one, vingt et un, or einundzwanzig."""
        tens, units = (self._words.either(*map(str, range(*r))) for r in ((20, 100, 10), (1, 10)))
        joint = self._words.either("and")
        return re.compile(rf"({tens})[- ]?(?:{joint}[- ])?({units})|({units}){joint}({tens})")

    @cached_property
    def _any(self) -> re.Pattern[str]:
        return self._words.whole(f"{self._compound.pattern}|{self._words.either(*self._rows)}")


number_words = lru_cache(maxsize=64)(NumberWords)
