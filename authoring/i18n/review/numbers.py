"""Whether a translation has the same numbers as its source."""

import re
from bisect import bisect
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, product
from typing import NamedTuple

from authoring.findings import Severity
from authoring.i18n.review.names import name_spans
from authoring.i18n.review.number_words import USUALLY_IN_DIGITS, NumberKind, number_words
from authoring.i18n.review.problems import NUMBERS, Problem
from authoring.i18n.review.sentences import Comparison
from authoring.i18n.review.words import ICON
from authoring.i18n.word_list import WordList
from authoring.phrases import listed

DIGITS, IN_A_NAME, WORD, HINT, ARTICLE = NumberKind
_ICON_AFTER = re.compile(rf"[ \u00a0-]*({ICON.pattern})")
_SIGNS = dict(zip("+＋-−–‑－", "++-----", strict=True))
_MOST_PAIRS = 500 * 500


class _Number(NamedTuple):
    kind: NumberKind
    at: int
    segment: int
    value: int
    written: str
    sign: str
    icon: str

    def __str__(self) -> str:
        return f"{self.written} {self.icon}".strip()

    @property
    def is_bare_one(self) -> bool:
        """It comes and goes with the articles: "a card", "1 card", "the top card"."""
        return self.value == 1 and not (self.sign or self.icon)


_Numbers = Sequence[_Number]
_PAIRING_KEYS: tuple[Callable[[_Number], object], ...] = (
    lambda n: n.kind < WORD and (n.value, n.segment, n.sign, n.icon),
    lambda n: n.kind < WORD and (n.value, n.segment, n.sign),
    lambda n: n.kind < WORD and (n.value, n.segment),
    lambda n: n.kind is ARTICLE and (n.segment,),
    lambda n: (n.value, n.segment),
    lambda n: (n.kind < HINT or n.value != 1) and (n.value,),
)


def number_problems(pair: Comparison, names: Iterable[str], *, is_rule: bool) -> Iterator[Problem]:
    """In rules text, a number that the source writes as a word is checked too."""
    before = _read([each.source for each in pair.segments], pair.source_words, names)
    after = _read([each.text for each in pair.segments], pair.words, names)
    if len(before) * len(after) > _MOST_PAIRS:
        return
    pairs, lost, added = _paired(before, after)
    alike = {n for each in product(lost, added) if _is_same_limit(*each, pair) for n in each}
    lost = [n for n in lost if n.kind <= (WORD if is_rule else IN_A_NAME) and n not in alike]
    missed = [n for n in lost if not _may_be_omitted(n, after, pair)]
    extra = [n for n in added if n not in alike and not _may_be_added(n, before, pair)]
    changed = [each for each in product(missed or lost, extra or added) if _may_replace(*each)]
    changed += [each for each in pairs if _differ_in_sign(*each, pair)]
    for one, other in changed[:1] or _beside_the_wrong_icon(before, after):
        is_limit = pair.source_words.find(pair.segments[one.segment].source, "or more")
        is_guess = IN_A_NAME in (one.kind, other.kind) or (is_limit and not one.sign)
        message = f"the translation has {other} where the source has {one}"
        yield Problem(NUMBERS, message, "", other.written, Severity.NOTE if is_guess else None)
        return
    if missed:
        gone = (n for n in missed if n.value >= 0 and all(n.value != m.value for m in after))
        level = None if any(n.kind is DIGITS and not n.is_bare_one for n in gone) else Severity.NOTE
        message = f"the source has {listed(missed)}, which the translation lacks"
        yield Problem(NUMBERS, message, "put it in, in digits or in words", "", level)
    elif extra:
        level = Severity.NOTE if extra[0].segment in (n.segment for n in before) else None
        message = f"the translation has {listed(extra)}, which the source lacks"
        yield Problem(NUMBERS, message, "", extra[0].written, level)
    elif both := _exchanged(before, after, pair):
        message = f"{listed(both)} seem to have changed places"
        yield Problem(NUMBERS, message, "check what each counts", both[0].written, Severity.NOTE)


def _is_same_limit(one: _Number, other: _Number, pair: Comparison) -> bool:
    """Such as "fewer than 3" and "2 or fewer"."""
    source, text = pair.segments[one.segment]
    is_next = one.segment == other.segment and abs(one.value - other.value) == 1
    is_strict = is_next and other.kind is DIGITS and pair.source_words.find(source, "more than")
    return bool(is_strict and pair.words.find(text, "or more"))


def _may_replace(one: _Number, other: _Number) -> bool:
    is_stated = one.value < 0 if other.value < 0 else one.value >= 0 and other.kind < HINT
    is_new_name = one.kind is IN_A_NAME and (other.kind is not DIGITS or other.is_bare_one)
    return one.segment == other.segment and is_stated and not is_new_name


def _may_be_omitted(number: _Number, after: _Numbers, pair: Comparison) -> bool:
    words, same = pair.words, [n.segment for n in after if n.value == number.value]
    if number.kind is IN_A_NAME or number.value < 0:
        return number.kind is IN_A_NAME or bool(same)
    if not words["2"]:  # it may be there in words that we do not know
        return number.value < USUALLY_IN_DIGITS and not (number.sign or number.icon)
    source, text = pair.segments[number.segment]
    if number.is_bare_one and pair.source_words.find(source, "any"):  # "1 or more doors"
        return True
    if number.is_bare_one and all(n.kind is not DIGITS for n in after):
        return number.segment in same or not (words["articles"] or len(pair.segments) > 1)
    is_shared = (number.value > 1 and not number.sign) or words.find(text, "each")
    return bool(is_shared) and number.segment in same


def _may_be_added(number: _Number, before: _Numbers, pair: Comparison) -> bool:
    is_unread = not pair.source_words["2"] and number.value < USUALLY_IN_DIGITS
    same = (n for n in before if (n.value, n.sign) == (number.value, number.sign))
    is_repeated = any(n.sign or n.segment == number.segment for n in same)
    is_slight = number.kind is not DIGITS or (number.value in (1, -1) and not number.sign)
    return is_unread or is_repeated or is_slight


def _differ_in_sign(one: _Number, other: _Number, pair: Comparison) -> bool:
    if one.sign == other.sign or "-" not in (one.sign, other.sign):
        return False
    words, text = (pair.words, pair.text) if one.sign else (pair.source_words, pair.source)
    return bool(one.sign and other.sign) or bool(words["less"] and not words.find(text, "less"))


def _beside_the_wrong_icon(before: _Numbers, after: _Numbers) -> Iterator[tuple[_Number, _Number]]:
    for icon in dict.fromkeys(number.icon for number in before if number.icon):
        one, other = ([n for n in s if n.icon == icon and n.kind < HINT] for s in (before, after))
        if len(one) == len(other) == 1 and one[0].value != other[0].value:
            yield one[0], other[0]


def _exchanged(before: _Numbers, after: _Numbers, pair: Comparison) -> _Numbers:
    """Inside a clause, or round an aside in brackets, a translation often has another order."""
    values = {n.value for n in before if n.kind is DIGITS}
    ours, theirs = ([n for n in s if n.kind < HINT and n.value in values] for s in (before, after))
    moved = [(a, b) for a, b in zip(ours, theirs, strict=False) if a.value != b.value]
    if len(ours) != len(theirs) or len(moved) != 2 or any(a.icon != b.icon for a, b in moved):
        return []
    (first, _), (second, _) = moved
    between = pair.source[first.at : second.at]
    is_apart = re.search("[,;:，；：]", between) or pair.source_words.find(between, "clauses")
    is_aside = re.search(r"\w\)|\(\w\w", between)
    return [first, second] if first.segment != second.segment or (is_apart and not is_aside) else []


def _paired(
    before: _Numbers, after: _Numbers
) -> tuple[list[tuple[_Number, _Number]], _Numbers, _Numbers]:
    """Pairs numbers of equal value, the most alike first. Also returns the rest of each side."""
    pairs: list[tuple[_Number, _Number]] = []
    lost, added = sorted(before), sorted(after)
    for key_of in _PAIRING_KEYS if lost and added else ():
        free: dict[object, list[_Number]] = {}
        for number in added:
            free.setdefault(key_of(number), []).append(number)
        found = {n: free[key].pop(0) for n in lost if (key := key_of(n)) and free.get(key)}
        pairs += found.items()
        lost, added = [n for n in lost if n not in found], sorted({*added} - {*found.values()})
    return pairs, lost, added


def _read(segments: Sequence[str], words: WordList, names: Iterable[str]) -> list[_Number]:
    text, ends, numbers = "".join(segments), list(accumulate(map(len, segments))), []
    found = list(number_words(words).find(ICON.sub(lambda icon: "|" * len(icon[0]), text)))
    spans = name_spans(text, words, names) if any(each[2] < HINT for each in found) else []
    for match, value, kind in sorted(found, key=lambda each: each[0].start()):
        at, end = match.span()
        if kind < HINT and any(end - 1 in span for span in spans):
            kind = IN_A_NAME if kind is DIGITS else HINT
        icon = beside[1].lower() if (beside := _ICON_AFTER.match(text, end)) else ""
        sign = _SIGNS.get(text[at], "")
        numbers.append(_Number(kind, at, bisect(ends, at), value, text[at:end], sign, icon))
    return numbers
