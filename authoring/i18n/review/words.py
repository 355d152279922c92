"""Tells whether a word is a form of another, in languages with inflection and compounds.

A stemmer alone is not enough: it keeps `karta` apart from `karcie`, and `Karte` from
`Aktionskarten`. So words are also matched by root, with the sound changes of its language.
"""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, lru_cache

from authoring.i18n.languages import language_name, primary

WORD = re.compile(r"[^\W_]+")
_ACCENTS = re.compile("[\u0300-\u036f\u00ad]")
_SHORT_ROOT = 3
_LONGEST_ENDING = 3


@dataclass(frozen=True)
class _Grammar:
    """How one language changes its words. Most fields are regular expressions."""

    endings: str = "[aeiouy]"
    """What is cut from a dictionary form to leave its root."""
    suffixes: str = ""
    """Removed next, from a long root: the suffixes that turn a verb into a participle or noun."""
    prefixes: str = ""
    fleeting: str = ""
    """A vowel before the root's last consonant that only some forms have."""
    changes: dict[str, str] = field(default_factory=dict)
    """What the root's last letter may turn into."""
    joins_words: bool = False
    small_words: str = ""


_GRAMMARS = {
    "en": _Grammar("e|y", small_words="a an of the to and"),
    "pl": _Grammar(
        "owac|[aeiy]c|[aeiouy]+",
        "[ua]jac|[aeo]n",
        "za|z|s|po|wy|prze|przy|od|do|na|u|nie|roz",
        "i?e",
        {"t": "c", "k": "c", "g": "[dz]", "c": "t"},
        small_words="i w z ze do na od sie",
    ),
    "ru": _Grammar(
        "(?:[аеия]ть)(?:ся)?|[аеиоуыьэюя]+(?:ся)?",
        "[ау]ющ|[ае]нн?",
        "за|с|по|вы|пере|при|от|до|на|у|не|раз|про",
        "[ео]",
        {"д": "ж", "к": "ч", "т": "[чщ]", "г": "ж"},
        small_words="и в с к о по на из",
    ),
    "de": _Grammar("e[mnrs]?|t", joins_words=True, small_words="der die das des und von zu beim"),
    "it": _Grammar(
        "[aei]r(?:e|si)|[aeiou]+",
        "azion|[aiu]t",
        "ri",
        small_words="a d di e il la le del dell della delle degli dei",
    ),
    **dict.fromkeys(
        ("nl", "sv", "da", "no", "nb", "fi", "hu", "et", "ja", "zh", "ko", "th"),
        _Grammar(joins_words=True),
    ),
}
_ANY_GRAMMAR = _Grammar("[aeiouyаеиіоуыьюя]+")


def fold(text: str) -> str:
    """Without capitals and accents, which inflection changes too: `Wand`, `Wände`."""
    return _ACCENTS.sub("", unicodedata.normalize("NFD", text.casefold())).replace("ł", "l")


def words_of(text: str) -> list[str]:
    return WORD.findall(fold(text))


@lru_cache(maxsize=50_000)
def stem(word: str, lang: str) -> str:
    return _stemmer(primary(lang))(word)


def root(word: str, lang: str) -> str:
    """The root of a word that `fold` has been applied to."""
    grammar = _grammar(lang)
    shorter = re.sub(f"(?<=.{{{_SHORT_ROOT}}})(?:{grammar.endings})$", "", word)
    if grammar.suffixes:
        shorter = re.sub(f"(?<=.{{5}})(?:{grammar.suffixes})$", "", shorter)
    return shorter


def uses(text: str, phrase: str, lang: str) -> bool:
    """A loose match: each word of the phrase is in the text, in any form or in a compound."""
    folded = fold(text)
    wanted = _content_words(phrase, lang)
    if all(_has_word(folded, word, lang) for word in wanted):
        return True
    stems = {stem(word, lang) for word in WORD.findall(text.lower())}
    return all(stem(word, lang) in stems for word in WORD.findall(phrase.lower()))


def occurrences(text: str, phrase: str, lang: str) -> list[str]:
    """A strict match: each place with the phrase's words in order; only endings may differ."""
    found = list(WORD.finditer(text))
    patterns = [_inflected(word, primary(lang)) for word in words_of(phrase)]
    runs = (found[at : at + len(patterns)] for at in range(len(found) - len(patterns) + 1))
    return [
        text[run[0].start() : run[-1].end()]
        for run in runs
        if run
        and all(form.fullmatch(fold(word[0])) for form, word in zip(patterns, run, strict=True))
    ]


def _grammar(lang: str) -> _Grammar:
    return _GRAMMARS.get(primary(lang), _ANY_GRAMMAR)


@cache
def _content_words(phrase: str, lang: str) -> list[str]:
    words, small = words_of(phrase), _grammar(lang).small_words.split()
    return [word for word in words if word not in small] or words


def _has_word(folded: str, word: str, lang: str) -> bool:
    if _related(word, primary(lang)).search(folded):
        return True
    if not _grammar(lang).joins_words:
        return False
    # A compound may be hyphenated, or taken apart: "Aktions- oder Ereigniskarte".
    halves = ((word[:at].removesuffix("s"), word[at:]) for at in range(4, len(word) - 3))
    return any(root(head, lang) in folded and root(tail, lang) in folded for head, tail in halves)


@cache
def _related(word: str, language: str) -> re.Pattern[str]:
    grammar, base = _grammar(language), root(word, language)
    if grammar.joins_words:
        return re.compile(re.escape(base))
    is_short = len(base) <= _SHORT_ROOT
    prefix = f"(?:{grammar.prefixes})?" if grammar.prefixes and not is_short else ""
    ending = rf"\w{{0,{_LONGEST_ENDING + 1}}}\b" if is_short else ""
    return re.compile(rf"\b{prefix}{_root_pattern(base, grammar)}{ending}")


@cache
def _inflected(word: str, language: str) -> re.Pattern[str]:
    grammar, base = _grammar(language), root(word, language)
    ending = rf"\w{{0,{max(_LONGEST_ENDING, len(word) - len(base) + 2)}}}"
    if grammar.joins_words and len(base) > _SHORT_ROOT + 1:
        return re.compile(rf"\w*{re.escape(base)}\w*")
    return re.compile(_root_pattern(base, grammar) + ending)


def _root_pattern(base: str, grammar: _Grammar) -> str:
    head, last = base[:-1], re.escape(base[-1])
    if base[-1] in grammar.changes:
        last = f"(?:{last}|{grammar.changes[base[-1]]})"
    if not grammar.fleeting or len(base) <= _SHORT_ROOT:
        return re.escape(head) + last
    head = re.sub(f"(?<=...)(?:{grammar.fleeting})$", "", head)
    return f"{re.escape(head)}(?:{grammar.fleeting})?{last}"


@cache
def _stemmer(language: str) -> Callable[[str], str]:
    import snowballstemmer

    name = language_name(language).partition(" ")[0].lower()
    if name not in snowballstemmer.algorithms():
        return str
    stem_word: Callable[[str], str] = snowballstemmer.stemmer(name).stemWord
    return stem_word
