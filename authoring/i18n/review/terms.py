"""Finds a glossary's terms in a source text, and checks how they are translated."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from authoring.i18n.glossary import Scope, Term
from authoring.i18n.review.names import name_spans
from authoring.i18n.review.problems import GLOSSARY, Problem
from authoring.i18n.review.words import ICON, WORD, occurrences, root, stem, uses
from authoring.i18n.word_list import WordList, fold
from authoring.model.fields import Translatable
from authoring.model.icons import icon_names
from authoring.phrases import quoted

# In "cover the exit" or "round a corner", the word is not the noun that the glossary means.
_STARTS_AN_OBJECT = re.compile(r"\s+(?:an?|the|it|them|its|your|their|this|every|up)\b")
_ENDS_IN_A_DETERMINER = re.compile(r"\b(?:an?|the|its|your|their|this|each|every|any|no|\d+)\s+$")


class Mention(NamedTuple):
    """A glossary term in a source text. Inside a longer name, it may be translated in any way."""

    term: Term
    written: str
    is_binding: bool
    is_in_name: bool


class Termbase:
    """The glossary for one pair of languages, ready for searching."""

    def __init__(self, terms: Iterable[Term], source_words: WordList, words: WordList) -> None:
        self._source_words, self._words = source_words, words
        self._is_english = source_words.lang == "en"
        spellings = [(written, term) for term in terms for written in term.spellings]
        # If terms overlap, the longest wins: "action card" is not also a mention of "card".
        self._spellings = sorted(spellings, key=lambda each: -len(each[0].removeprefix("to ")))
        patterns = "|".join(rf"{self._pattern(*each)}\b()" for each in self._spellings)
        self._any = re.compile(rf"\b(?:{patterns or '(?!)'})")

    def mentions(
        self, source: str, marker: Translatable, names: Iterable[str]
    ) -> Iterator[Mention]:
        source, is_name = ICON.sub("|", source), marker.icons == "none"
        spans = [range(len(source))] if is_name else name_spans(source, self._source_words, names)
        for match in self._any.finditer(self._stemmed(source)):
            (spelt, term), (start, end) = self._spellings[(match.lastindex or 0) - 1], match.span()
            rests = (source[s.start : start] + source[end : s.stop] for s in spans if start in s)
            is_in_name = any(map(WORD.search, rests))
            binds = _is_binding(term.scope, spelt, source, start, end, marker)
            yield Mention(term, source[start:end], binds and not is_in_name, is_in_name)

    def problems(self, mentions: Iterable[Mention], text: str) -> Iterator[Problem]:
        checked = sorted((m for m in mentions if not m.is_in_name), key=lambda m: m.is_binding)
        for term, written, is_binding, _ in {each.term: each for each in checked}.values():
            approved = quoted(term.approved[0]) if term.approved else ""
            advice = approved and f"write {approved}, in any of its forms"
            if wrong := self._forbidden_in(ICON.sub(" ", text), term):
                message = f"the glossary forbids {quoted(wrong)} for {quoted(written)}"
                yield Problem(GLOSSARY, message, advice, wrong)
            elif is_binding and approved and not self._is_used(term, text):
                message = f"the glossary has {approved} for {quoted(written)}"
                yield Problem(GLOSSARY, f"{message}, but the translation does not use it", advice)

    def _is_used(self, term: Term, text: str) -> bool:
        is_icon = not set(icon_names(text)).isdisjoint(term.spellings)
        return is_icon or any(uses(ICON.sub(" ", text), v, self._words) for v in term.approved)

    def _forbidden_in(self, text: str, term: Term) -> str:
        def root_length(phrase: str) -> int:
            return sum(len(root(word, self._words)) for word in WORD.findall(fold(phrase)))

        for variant in term.forbidden:
            for found in occurrences(text, variant, self._words):
                # "teleporter" may be approved where "teleport" is forbidden.
                longer = (
                    each for each in term.approved if root_length(each) >= root_length(variant)
                )
                inside = " ".join(
                    f for each in longer for f in occurrences(text, each, self._words)
                )
                if f" {found} " not in f" {inside} ":
                    return found
        return ""

    def _stemmed(self, text: str) -> str:
        """Each word keeps its place. English is not stemmed, or "active" would be "activation"."""
        if self._is_english:
            return fold(text)
        lang = self._source_words.lang
        return WORD.sub(
            lambda w: fold(stem(w[0].lower(), lang)).ljust(n := len(w[0]), "_")[:n], text
        )

    def _pattern(self, written: str, term: Term) -> str:
        is_verb = self._is_english and written.startswith("to ")
        words = WORD.findall(self._stemmed(written[3:] if is_verb else written))
        if self._is_english and term.scope is not Scope.NAME:
            words = [f"(?:{'|'.join(_english_forms(word, is_verb))})" for word in words]
        return r"[\s&/'’-]*".join(rf"{word}_*\b" for word in words)


termbase = lru_cache(maxsize=64)(Termbase)


def _is_binding(
    scope: Scope, spelt: str, source: str, start: int, end: int, marker: Translatable
) -> bool:
    before, is_phrase = source[:start][-12:], len(WORD.findall(spelt)) > 1
    if scope in (Scope.EVERYWHERE, Scope.NEVER) or marker.icons == "none":
        return scope is not Scope.NEVER
    if scope is Scope.NAME:  # a capital at the start of a sentence does not make a name
        return source[start:end] == spelt and bool(is_phrase or re.search(r"[\w,|] +$", before))
    is_verb = _STARTS_AN_OBJECT.match(source, end) and not _ENDS_IN_A_DETERMINER.search(
        before.lower()
    )
    # A phrase binds even as a verb, and "to stun" counts as a phrase.
    return marker.icons == "strict" and (is_phrase or not is_verb)


def _english_forms(word: str, is_verb: bool) -> list[str]:
    plural = f"{word}es" if word.endswith(("s", "x", "ch", "sh")) else f"{word}s"
    verb = [f"{word.removesuffix('e')}{ending}" for ending in ("ed", "ing") if is_verb]
    return [word, plural, re.sub(r"(?<=[^aeiou])y$", "ies", word), *verb]
