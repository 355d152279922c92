"""Which numbers a text states, in digits or in words. When in doubt, it says yes."""

import re
from collections import Counter
from functools import cached_property
from itertools import pairwise

from authoring.i18n.review.number_words import USUALLY_IN_DIGITS, number_words
from authoring.i18n.word_list import bundled_list, fold

_CARDINAL_ENDINGS = ("", "y", "i", "a", "u", "и")


class StatedNumbers:
    """`8 in StatedNumbers("the eighth round", "en")`."""

    def __init__(self, text: str, lang: str) -> None:
        self._text, self._list = text, bundled_list(lang)
        self.digits = {int(each) for each in re.findall(r"\d{1,9}", text)}
        self._words = re.findall(r"[^\W\d_]+", fold(text))

    def __contains__(self, number: int) -> bool:
        if number in self.digits:
            return True
        if not self._list["all"]:  # it may be there in words that we do not know
            return number < USUALLY_IN_DIGITS and not self.digits
        return number in self._in_words or (number >= USUALLY_IN_DIGITS and number in self._stems)

    @property
    def compares(self) -> bool:
        """Whether it has a word such as "more" or "before"."""
        return bool(self._list.find(self._text, "compares"))

    @property
    def says_all(self) -> bool:
        """Whether it has a word such as "all" or "last", which may stand for any number."""
        return bool(self._list.find(self._text, "all"))

    @cached_property
    def _in_words(self) -> set[int]:
        """Also as an icon that is repeated."""
        readings = map(number_words(self._list).read, self._words)
        values = [{*hints, cardinal or 0} for cardinal, hints in readings]
        found = set(Counter(re.findall(r"\[[^\[\]]*\]", self._text)).values()).union(*values)
        for first, second in pairwise(values):  # twenty-one
            found.update(tens + units for tens in first if tens >= 20 for units in second)
        return found

    @cached_property
    def _stems(self) -> set[int | None]:
        """A high ordinal starts like its cardinal, as "twentieth" does like "twenty"."""
        cardinal = number_words(self._list).cardinal
        stems = {word[:length] for word in self._words for length in range(4, min(len(word), 24))}
        return {cardinal(stem + ending) for stem in stems for ending in _CARDINAL_ENDINGS}
