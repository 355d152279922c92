"""Which numbers a text states, in digits or in words. When in doubt, it says yes."""

import re
from collections import Counter
from functools import cached_property
from itertools import pairwise

from authoring.i18n.languages import primary
from authoring.i18n.review.number_words import NUMBER_WORDS
from authoring.i18n.review.words import fold

_USUALLY_IN_DIGITS = 13
_CARDINAL_ENDINGS = ("", "y", "i", "a", "u", "и")
_COMPARING = {
    "en": "more over after above beyond exceed* past fewer less before below under until",
    "de": "mehr über* nach weniger vor unter bis",
    "it": "più oltre dopo super* meno prima sotto",
    "pl": "więcej ponad powyżej po przekr* mniej przed poniżej",
    "ru": "больше более после свыше превы* меньше менее до перед ниже выше",
}
_EVERYTHING = {
    "en": "all every last final full* complete*",
    "de": "all* jede* letzt* voll* sämtlich*",
    "it": "tutt* ogni ultim* complet* pien*",
    "pl": "wszystk* wszyscy każd* ostatni* pełn* całk*",
    "ru": "все* кажд* последн* полн*",
}


class StatedNumbers:
    """`8 in StatedNumbers("the eighth round", "en")`."""

    def __init__(self, text: str, lang: str) -> None:
        self._text, self._lang = text, primary(lang)
        self.digits = {int(each) for each in re.findall(r"\d{1,9}", text)}
        self._words = re.findall(r"[^\W\d_]+", fold(text))

    def __contains__(self, number: int) -> bool:
        if number in self.digits:
            return True
        if self._lang not in NUMBER_WORDS:  # it may be there in words that we do not know
            return number < _USUALLY_IN_DIGITS and not self.digits
        return number in self._in_words or (number >= _USUALLY_IN_DIGITS and number in self._stems)

    @property
    def compares(self) -> bool:
        """Whether it has a word such as "more" or "before"."""
        return self._says(_COMPARING)

    @property
    def says_all(self) -> bool:
        """Whether it has a word such as "all" or "last", which may stand for any number."""
        return self._says(_EVERYTHING)

    def _says(self, words: dict[str, str]) -> bool:
        pattern = "|".join(fold(words.get(self._lang, "")).replace("*", r"\w*").split())
        return any(re.fullmatch(pattern, word) for word in self._words)

    @cached_property
    def _in_words(self) -> set[int]:
        """Also as an icon that is repeated."""
        readings = map(NUMBER_WORDS[self._lang].read, self._words)
        values = [{*hints, cardinal or 0} for cardinal, hints in readings]
        found = set(Counter(re.findall(r"\[[^\[\]]*\]", self._text)).values()).union(*values)
        for first, second in pairwise(values):  # twenty-one
            found.update(tens + units for tens in first if tens >= 20 for units in second)
        return found

    @cached_property
    def _stems(self) -> set[int | None]:
        """A high ordinal starts like its cardinal, as "twentieth" does like "twenty"."""
        cardinal = NUMBER_WORDS[self._lang].cardinal
        stems = {word[:length] for word in self._words for length in range(4, min(len(word), 24))}
        return {cardinal(stem + ending) for stem in stems for ending in _CARDINAL_ENDINGS}
