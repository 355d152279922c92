"""Whether some of a translation is still in the source language."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from authoring.i18n.review.problems import UNTRANSLATED, Problem
from authoring.phrases import quoted

_WORD = re.compile(r"\[[^\[\]\n]*\]|([^\W\d_]+)")
_LONG_NAME = 3
_RUN = 5


def untranslated_problems(source: str, text: str, lang: str, *, is_name: bool) -> Iterator[Problem]:
    """A short name may be the same in two languages, unless their alphabets differ."""
    before, after = _words(source), _words(text)
    if [word[0].lower() for word in before] == [word[0].lower() for word in after]:
        ordinary = [word[0] for word in after if not word[0].isupper()]
        if len(ordinary) >= (_LONG_NAME if is_name else 2) or is_in_another_script(ordinary, lang):
            advice = "translate it, or leave it empty until you do"
            yield Problem(UNTRANSLATED, "the translation is the same as the source", advice)
        return
    runs = set(_runs(before))
    for at, run in enumerate(_runs(after)):
        if run in runs and sum(word.islower() for word in run) > _RUN // 2:
            left = text[after[at].start() : after[at + _RUN - 1].end()]
            message = f"{quoted(left + '...')} is still in the source language"
            yield Problem(UNTRANSLATED, message, culprit=left)
            return


def _words(text: str) -> list[re.Match[str]]:
    return [match for match in _WORD.finditer(text) if match[1]]


def _runs(words: list[re.Match[str]]) -> list[tuple[str, ...]]:
    texts = [word[0] for word in words]
    return [tuple(texts[at : at + _RUN]) for at in range(len(texts) - _RUN + 1)]


def is_in_another_script(words: list[str], lang: str) -> bool:
    scripts = _scripts_of(lang)
    return bool(words and scripts) and all(scripts.isdisjoint(map(_script, word)) for word in words)


@cache
def _scripts_of(lang: str) -> set[str]:
    from babel import Locale, UnknownLocaleError

    try:
        locale = Locale.parse(lang, sep="-")
    except (UnknownLocaleError, ValueError):
        return set()
    samples = f"{locale.get_language_name() or ''}{locale.territories.get('US', '')}"
    return {_script(letter) for letter in samples if letter.isalpha()}


def _script(word: str) -> str:
    return unicodedata.name(word[0], "").partition(" ")[0].replace("HIRAGANA", "KATAKANA")
