"""Keeps a name in its own direction, inside a sentence that is written the other way."""

import unicodedata
from collections.abc import Mapping
from functools import cache

from authoring.i18n.labels import Words
from authoring.i18n.languages import fallbacks

_ISOLATE, _END = "\u2068", "\u2069"


@cache
def is_right_to_left(lang: str) -> bool:
    if lang == "en":  # the usual case need not load the locale data
        return False
    from babel import Locale, UnknownLocaleError

    for code in fallbacks(lang):
        try:
            return Locale.parse(code, sep="-").text_direction == "rtl"
        except (ValueError, UnknownLocaleError):
            continue
    return False


def isolated(text: str) -> str:
    """Its numbers and punctuation then stay with it."""
    return _ISOLATE + text + _END


class WordsInBothDirections(Words):
    """For a language that is written from the right, where any label or name may be English."""

    def filled(self, english: str, values: Mapping[str, object]) -> str:
        own, values = _directions(super().filled(english, dict.fromkeys(values, ""))), dict(values)
        for name, value in values.items():
            if own and _directions(str(value)) - own:
                values[name] = isolated(str(value))
        words = super().filled(english, values)
        is_an_english_sentence = english.endswith(".") and own == _directions(english)
        return isolated(words) if is_an_english_sentence else words


def _directions(text: str) -> set[bool]:
    return {unicodedata.bidirectional(each) == "L" for each in text if each.isalpha()}
