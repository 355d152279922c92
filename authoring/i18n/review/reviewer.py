"""Runs all the checks on one translation."""

import re
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher

from authoring.checks.waivers import waived_rules
from authoring.i18n.advice import command_line
from authoring.i18n.glossary import terms_for
from authoring.i18n.labels import COPY_PLACEHOLDERS, LabelRow
from authoring.i18n.languages import primary
from authoring.i18n.marks import changed_marks
from authoring.i18n.messages import LabelMessage, Message
from authoring.i18n.plurals import listed_forms
from authoring.i18n.review.icons import icon_order_problems, icon_problems
from authoring.i18n.review.modals import modal_problems
from authoring.i18n.review.names import known_names
from authoring.i18n.review.numbers import number_problems
from authoring.i18n.review.problems import MARKS, PLACEHOLDERS, PLURALS, STALE, Problem
from authoring.i18n.review.sentences import Comparison, sentence_problems
from authoring.i18n.review.terms import Mention, termbase
from authoring.i18n.review.untranslated import untranslated_problems
from authoring.i18n.units import NUMBER, Source, Unit
from authoring.i18n.word_list import word_list
from authoring.packs.pack import Pack

_WORDS_ROUND_A_CHANGE = 4
# Bold, italic, list dashes, stress marks and soft hyphens say nothing about a rule.
_NO_RULE = re.compile(r"[\u0300\u0301\u00ad]|(?<!\d)\*+|\*+(?!\d)|^[ \t]*- ", re.MULTILINE)
_DIRECTIVE = re.compile(r"(?:^|#)\s*doomkit\s*:(.*)", re.IGNORECASE | re.MULTILINE)


class Reviewer:
    """Checks a pack's translations into one language."""

    def __init__(self, pack: Pack, lang: str, *, with_files: bool = True) -> None:
        """Raises BrokenFileError for a glossary or word list that cannot be read."""
        self._pack, self._lang = pack, lang
        sources = sorted({each.header.language for each in (pack, *pack.required)})
        self._words = {c: word_list(c, pack if with_files else None) for c in (lang, *sources)}
        terms = {code: terms_for(pack, code, lang) if with_files else () for code in sources}
        self._termbases = {
            c: termbase(terms[c], self._words[c], self._words[lang]) for c in sources
        }
        self._update = command_line("i18n update", pack)
        self.settings = *self._termbases.values(), lang, pack.icons, pack.is_complete, self._update
        """Two reviewers with equal settings say the same of the same texts."""

    def problems(self, message: Message, unit: Unit) -> list[Problem]:
        """Includes waived problems. A stale translation is only reported as stale."""
        if unit.is_stale(message.source):
            return [_stale(unit.translated_from, message.source, self._update)]
        if isinstance(message, LabelMessage):  # most are too short for the other checks
            faults = (LabelRow(0, message.source.text, text).fault for text in unit.texts.values())
            return [Problem(PLACEHOLDERS, fault, COPY_PLACEHOLDERS) for fault in faults if fault]
        found: dict[tuple[str, str], Problem] = {}
        for form, text in unit.texts.items():
            for problem in self._text_problems(message, message.source.of_form(form), text):
                sameness = problem.help if message.is_counted else problem.message
                found.setdefault((problem.rule, sameness), replace(problem, form=form))
        return [*found.values(), *self._plural_problems(message, unit)]

    def mentions(self, message: Message) -> list[Mention]:
        """The glossary's terms in the message's source, each once."""
        found = self._termbases[message.language].mentions(message.source.text, message.marker, ())
        return list({each.term: each for each in found if each.term.approved}.values())

    def _text_problems(self, message: Message, source: str, text: str) -> Iterator[Problem]:
        icons, terms = message.marker.icons, self._termbases[message.language]
        is_rule, names = icons == "strict", self._pack.derived(known_names).within(source)
        if message.owner.header.markup and (changed := changed_marks(source, text)):
            yield Problem(MARKS, *changed)
        source, text = _NO_RULE.sub("", source), _NO_RULE.sub("", text)
        if icons != "none":
            strict = is_rule and self._pack.is_complete
            yield from icon_problems(source, text, self._pack.icons, strict=strict)
        if message.is_counted:
            text = text.replace(NUMBER, "")
        if primary(self._lang) != primary(message.language) and (
            left := list(untranslated_problems(source, text, self._lang, is_name=icons == "none"))
        ):
            if not self._is_approved_as_it_is(message, text):
                yield from left
            return
        pair = Comparison(source, self._words[message.language], text, self._words[self._lang])
        if message.is_counted and re.match(r"\d|%d", text) and not source[:1].isdigit():
            advice = f"doomkit puts it first; to have it elsewhere, write {NUMBER} there"
            yield Problem(PLURALS, "leave the number out of a counted name", advice)
        else:
            yield from number_problems(pair, names, is_rule=is_rule)
        yield from terms.problems(terms.mentions(source, message.marker, names), text)
        if icons != "none":
            yield from sentence_problems(pair)
        if is_rule:
            yield from (*icon_order_problems(pair), *modal_problems(pair))

    def _is_approved_as_it_is(self, message: Message, text: str) -> bool:
        approved = (word for each in self.mentions(message) for word in each.term.approved)
        return text.casefold() in map(str.casefold, approved)

    def _plural_problems(self, message: Message, unit: Unit) -> Iterator[Problem]:
        missing = [form for form in message.forms(self._lang) if form not in unit.texts]
        if unit.texts and missing:
            cause = f"the counted name lacks the form {listed_forms(self._lang, missing)}"
            advice = "fill in every form; in a table, each has a row of its own"
            yield Problem(PLURALS, cause, advice, form=missing[0])


def directives(notes: str) -> list[str]:
    """The `doomkit:` directives in a translator's notes, such as `ignore[translation-numbers]`."""
    return _DIRECTIVE.findall(notes)


def waived_in(notes: str) -> list[str]:
    rules = (rule for directive in directives(notes) for rule in waived_rules(directive))
    return list(dict.fromkeys(rules))


def word_changes(old: str, new: str) -> Iterator[tuple[str, str, str]]:
    """Compares two texts by word. Each item is (kept, dropped, added)."""
    before, after = old.split(), new.split()
    for change, *span in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        was, now = " ".join(before[span[0] : span[1]]), " ".join(after[span[2] : span[3]])
        yield (now, "", "") if change == "equal" else ("", was, now)


def _stale(old: Source, new: Source, update: str) -> Problem:
    pieces = []
    for kept, dropped, put_in in word_changes(str(old), str(new)):
        words, keep = kept.split(), _WORDS_ROUND_A_CHANGE
        pieces += [*words[:keep], "...", *words[-keep:]] if len(words) > 3 * keep else words
        pieces += [f"[-{dropped}-]"] * bool(dropped) + [f"{{+{put_in}+}}"] * bool(put_in)
    change = f"{old} -> {new}" if len(f"{old}{new}") <= 160 else " ".join(pieces)
    message = f"the source changed after this was translated: {' '.join(change.split())}"
    advice = f"players get the source until it is revised: export it again, or run {update}"
    return Problem(STALE, message, advice)
