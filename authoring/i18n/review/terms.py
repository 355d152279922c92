"""Finds a glossary's terms in a source text, and checks how they are translated."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from authoring.i18n.glossary import Scope, Term
from authoring.i18n.languages import primary
from authoring.i18n.review.problems import GLOSSARY, Problem
from authoring.i18n.review.words import WORD, fold, occurrences, root, stem, uses, words_of
from authoring.model.fields import Translatable
from authoring.model.icons import icon_names
from authoring.phrases import quoted

_ICON = re.compile(r"\[[^\[\]\n]*\]")
_BETWEEN_WORDS = re.compile(r"[\s&/'’-]*")
# In "cover the exit" or "round a corner", the word is not the noun that the glossary means.
_STARTS_AN_OBJECT = re.compile(r"\s+(?:an?|the|it|them|its|your|their|this|every|up)\b")
_ENDS_IN_A_DETERMINER = re.compile(r"\b(?:an?|the|its|your|their|this|each|every|any|no|\d+)\s+$")


@dataclass(frozen=True)
class Mention:
    """A glossary term that was found in a source text."""

    term: Term
    written: str
    is_binding: bool
    """False if the translation need not use the term here."""


@dataclass(frozen=True)
class _Spelling:
    term: Term
    written: str
    words: tuple[frozenset[str], ...]
    """For each word, the forms that it may have."""
    is_verb: bool


class Termbase:
    """The glossary for one pair of languages, indexed for searching."""

    def __init__(self, terms: Iterable[Term], source_lang: str, lang: str) -> None:
        self._source_lang, self._lang = source_lang, lang
        self._is_english = primary(source_lang) == "en"
        self._by_first_word: dict[str, list[_Spelling]] = {}
        spellings = [self._spelling(term, written) for term in terms for written in term.spellings]
        for spelling in sorted(spellings, key=lambda each: (-len(each.words), -len(each.written))):
            for form in spelling.words[0]:
                self._by_first_word.setdefault(form, []).append(spelling)

    def mentions(self, source: str, marker: Translatable) -> list[Mention]:
        """If terms overlap, the longest wins: "action card" is not also a mention of "card"."""
        source = _ICON.sub("|", source)
        tokens = list(WORD.finditer(source))
        forms = [self._form(token[0]) for token in tokens]
        found: list[Mention] = []
        at = 0
        while at < len(tokens):
            candidates = self._by_first_word.get(forms[at], ())
            spelling = next((s for s in candidates if _matches_at(s, tokens, forms, at)), None)
            length = len(spelling.words) if spelling else 1
            if spelling:
                start, end = tokens[at].start(), tokens[at + length - 1].end()
                binds = self._is_binding(spelling, source, start, end, marker)
                found.append(Mention(spelling.term, source[start:end], binds))
            at += length
        return found

    def problems(self, source: str, text: str, marker: Translatable) -> Iterator[Problem]:
        mentions = sorted(self.mentions(source, marker), key=lambda mention: mention.is_binding)
        for mention in {mention.term: mention for mention in mentions}.values():
            term = mention.term
            advice = (
                f"write {quoted(term.approved[0])}, in any of its forms" if term.approved else ""
            )
            if wrong := self._forbidden_in(text, term):
                message = f"the glossary forbids {quoted(wrong)} for {quoted(mention.written)}"
                yield Problem(GLOSSARY, message, advice, wrong)
            elif mention.is_binding and term.approved and not self.is_used(term, text):
                message = (
                    f"the glossary has {quoted(term.approved[0])} for {quoted(mention.written)}, "
                    "but the translation does not use it"
                )
                yield Problem(GLOSSARY, message, advice)

    def is_used(self, term: Term, text: str) -> bool:
        if not set(icon_names(text)).isdisjoint(term.spellings):
            return True
        words = _ICON.sub(" ", text)
        return any(uses(words, variant, self._lang) for variant in term.approved)

    def _forbidden_in(self, text: str, term: Term) -> str:
        def root_length(phrase: str) -> int:
            return sum(len(root(word, self._lang)) for word in words_of(phrase))

        for variant in term.forbidden:
            # "teleporter" may be approved where "teleport" is forbidden.
            longer = [good for good in term.approved if root_length(good) >= root_length(variant)]
            inside = " ".join(f for good in longer for f in occurrences(text, good, self._lang))
            for found in occurrences(_ICON.sub(" ", text), variant, self._lang):
                if f" {found} " not in f" {inside} ":
                    return found
        return ""

    def _form(self, word: str) -> str:
        return word.lower() if self._is_english else fold(stem(word.lower(), self._source_lang))

    def _spelling(self, term: Term, written: str) -> _Spelling:
        is_verb = self._is_english and written.startswith("to ")
        written = written.removeprefix("to ") if is_verb else written
        words = [self._form(word) for word in WORD.findall(written)]
        inflects = self._is_english and term.scope is not Scope.NAME
        forms = (_english_forms(word, is_verb) if inflects else frozenset([word]) for word in words)
        return _Spelling(term, written, tuple(forms), is_verb)

    def _is_binding(
        self, spelling: _Spelling, source: str, start: int, end: int, marker: Translatable
    ) -> bool:
        scope, before = spelling.term.scope, source[:start]
        is_name = marker.icons == "none"
        if scope in (Scope.EVERYWHERE, Scope.NEVER):
            return scope is Scope.EVERYWHERE
        if is_name:
            return not WORD.search(before + source[end:])
        if scope is Scope.NAME:
            opens_sentence = not re.search(r"[\w,|] +$", before) and len(spelling.words) == 1
            return source[start:end] == spelling.written and not opens_sentence
        is_noun = (
            not _STARTS_AN_OBJECT.match(source, end)
            or len(spelling.words) > 1
            or bool(_ENDS_IN_A_DETERMINER.search(before[-12:].lower()))
        )
        return marker.icons == "strict" and (spelling.is_verb or is_noun)


def _matches_at(
    spelling: _Spelling, tokens: Sequence[re.Match[str]], forms: Sequence[str], at: int
) -> bool:
    end = at + len(spelling.words)
    return (
        end <= len(tokens)
        and all(form in word for form, word in zip(forms[at:end], spelling.words, strict=True))
        and all(
            _BETWEEN_WORDS.fullmatch(tokens[at].string, tokens[i].end(), tokens[i + 1].start())
            for i in range(at, end - 1)
        )
    )


def _english_forms(word: str, is_verb: bool) -> frozenset[str]:
    """Stricter than a stemmer, which treats "active" and "activation" as one word."""
    plural = f"{word}es" if word.endswith(("s", "x", "ch", "sh")) else f"{word}s"
    forms = {word, plural, re.sub(r"(?<=[^aeiou])y$", "ies", word)}
    if is_verb:
        forms |= {f"{word.removesuffix('e')}ed", f"{word.removesuffix('e')}ing"}
    return frozenset(forms)
