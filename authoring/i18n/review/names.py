"""Finds proper names in a text. Their translation is free, whatever numbers and terms they hold."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise

from authoring.i18n.messages import own_messages
from authoring.i18n.word_list import WordList
from authoring.packs.pack import Pack

_QUOTED = r"«[^«»\n]{1,40}»|[“„‘「《][^“”„‘’」》\n.]{1,40}[“”’」》]"
_CODE = r"\b[A-Z]{2,}[- ]?\d+\b|\b[A-Z][A-Z-]*(?<!X)(?<!X-)\d+\b|(?<![^\s(])\.\d\d\b"
_SURE = re.compile(f"{_QUOTED}|{_CODE}")
_TOKEN = re.compile(r"\w[\w'’-]*|[^\w\s]|\n")


class KnownNames:
    """The names of several words that a pack gives to its cards and other things."""

    def __init__(self, names: frozenset[str]) -> None:
        self.within = cache(self._within)
        self._by_start: dict[tuple[str, ...], set[str]] = {}
        for name in names:
            if len(start := tuple(_TOKEN.findall(name)[:2])) > 1:
                self._by_start.setdefault(start, set()).add(name)

    def _within(self, text: str) -> frozenset[str]:
        starts = pairwise(_TOKEN.findall(text))
        return frozenset(n for each in starts for n in self._by_start.get(each, ()) if n in text)


_indexed = lru_cache(maxsize=4)(KnownNames)


def known_names(pack: Pack) -> KnownNames:
    messages = (m for each in (pack, *pack.required) for m in each.derived(own_messages).values())
    return _indexed(frozenset(m.source.text for m in messages if m.marker.icons == "none"))


def name_spans(text: str, words: WordList, known: Iterable[str]) -> list[range]:
    """Known names, quoted ones, codes such as `MK 2`, and capitals, as in `the Hall of Keys`."""
    spans = [range(*match.span()) for match in _SURE.finditer(text)]
    for name in (each for each in known if each in text):
        spans += [range(at, at + len(name)) for at in range(len(text)) if text.startswith(name, at)]
    if "capitalized nouns" in words["traits"]:
        return spans
    # One letter for each token: Capitalized, digits, small word, other word, or punctuation.
    tokens = list(_TOKEN.finditer(text))
    shape = "".join(_shape(token[0], words) for token in tokens)
    runs = re.finditer(r"(?<=[Csw])C(?:(?:s{0,2}C)+d?|d)", shape)
    return spans + [range(tokens[r.start()].start(), tokens[r.end() - 1].end()) for r in runs]


def _shape(token: str, words: WordList) -> str:
    if token[0].isupper() and len(token) > 1:
        return "C"
    return "d" if token.isdigit() else "s" if token in words["small"] else ".w"[token[0].isalpha()]
