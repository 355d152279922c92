"""Tells whether a word is a form of another, in languages with inflection and compounds.

A stemmer alone is not enough: it keeps `karta` apart from `karcie`, and `Karte` from
`Aktionskarten`. So words are also matched by root, with the sound changes of its language.
"""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from unicodedata import normalize

from authoring.i18n.languages import language_name
from authoring.i18n.word_list import WordList, fold

ICON = re.compile(r"\[[^\[\]\n]*\]")
WORD = re.compile(r"[^\W_]+")
_VOWELS = "[aeiouyаеиіоуыьэюя]+"
_SHORT_ROOT = 3
_LONGEST_ENDING = 3


@lru_cache(maxsize=50_000)
def stem(word: str, lang: str) -> str:
    return _stemmer(lang)(word)


@lru_cache(maxsize=50_000)
def root(word: str, words: WordList) -> str:
    """The root of a folded word: without its ending, and without the suffix of a long one."""
    shorter = re.sub(f"(?<=.{{{_SHORT_ROOT}}})(?:{words.either('endings')}|{_VOWELS})$", "", word)
    return re.sub(f"(?<=.{{5}}){words.either('suffixes')}$", "", shorter)


def uses(text: str, phrase: str, words: WordList) -> bool:
    """A loose match: each word of the phrase is in the text, in any form or in a compound."""
    # Taken apart, a Korean syllable matches its forms with an ending, as "ß" does "ss".
    folded, spelt = (normalize("NFD", fold(each.casefold())) for each in (text, phrase))
    parts = WORD.findall(spelt)
    wanted = [word for word in parts if word not in words["small"]] or parts
    if all(_has_word(folded, word, words) for word in wanted):
        return True
    stems = {stem(word, words.lang) for word in WORD.findall(text.lower())}
    return all(stem(word, words.lang) in stems for word in WORD.findall(phrase.lower()))


def occurrences(text: str, phrase: str, words: WordList) -> list[str]:
    """A strict match: each place with the phrase's words in order; only endings may differ."""
    pattern = r"[\W_]+".join(_inflected(word, words) for word in WORD.findall(fold(phrase)))
    return [text[slice(*each.span())] for each in re.finditer(rf"\b{pattern}\b", fold(text))]


def _has_word(folded: str, word: str, words: WordList) -> bool:
    if _related(word, words).search(folded):
        return True
    # A compound may be hyphenated, or taken apart: "Aktions- oder Ereigniskarte".
    halves = ((word[:at].removesuffix("s"), word[at:]) for at in range(4, len(word) - 3))
    return "compounds" in words["traits"] and any(
        root(head, words) in folded and root(tail, words) in folded for head, tail in halves
    )


@lru_cache(maxsize=10_000)
def _related(word: str, words: WordList) -> re.Pattern[str]:
    base = root(word, words)
    if "compounds" in words["traits"]:
        return re.compile(re.escape(base))
    if len(base) <= _SHORT_ROOT:
        return re.compile(rf"\b{_root_pattern(base, words)}\w{{0,{_LONGEST_ENDING + 1}}}\b")
    return re.compile(rf"\b{words.either('prefixes')}?{_root_pattern(base, words)}")


@lru_cache(maxsize=10_000)
def _inflected(word: str, words: WordList) -> str:
    base = root(word, words)
    if "compounds" in words["traits"] and len(base) > _SHORT_ROOT + 1:
        return rf"\w*{re.escape(base)}\w*"
    longest = max(_LONGEST_ENDING, len(word) - len(base) + 2)
    return rf"{_root_pattern(base, words)}\w{{0,{longest}}}"


def _root_pattern(base: str, words: WordList) -> str:
    """The last letter may change, and a fleeting vowel may stand before it."""
    others = "".join(change[-1] for change in words["changes"] if change[0] == base[-1])
    head, last, vowel = base[:-1], f"[{re.escape(base[-1])}{others}]", words.either("fleeting")
    if len(base) <= _SHORT_ROOT:
        return re.escape(head) + last
    return f"{re.escape(re.sub(f'(?<=...){vowel}$', '', head))}{vowel}?{last}"


@cache
def _stemmer(language: str) -> Callable[[str], str]:
    import snowballstemmer

    name = language_name(language).partition(" ")[0].lower()
    if name not in snowballstemmer.algorithms():
        return str
    stem_word: Callable[[str], str] = snowballstemmer.stemmer(name).stemWord
    return stem_word
