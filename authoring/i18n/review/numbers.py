"""Whether a translation has the same numbers as its source, in digits or in words."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from authoring.i18n.languages import primary
from authoring.i18n.review.number_words import NUMBER_WORDS, NumberWords
from authoring.i18n.review.problems import NUMBERS, Problem
from authoring.i18n.review.words import fold, words_of
from authoring.phrases import listed

_TOKEN = re.compile(
    r"(?P<icon>\[[^\[\]\n]*\])"
    r"|0[^\W\d_]+"  # a zero for an O, as in the name D-struct-0R
    r"|(?:(?<![\w\])%])(?<!\d )(?P<sign>[-+−–‑]))?"
    r"(?P<digits>[1-9]\d{0,2}(?:[,.'\u00a0\u202f ]000)+(?!\d)|\d{1,18})"
    r"|[^\W\d_]+"
)
_ROMAN = {"II": 2, "III": 3, "IV": 4, "V": 5, "VI": 6, "VII": 7, "VIII": 8, "IX": 9, "X": 10}
_USUALLY_IN_DIGITS = 13


class _Kind(Enum):
    DIGITS = auto()
    WORD = auto()
    HINT = auto()


@dataclass(frozen=True, eq=False)
class _Number:
    value: int
    kind: _Kind
    written: str
    sign: str = ""
    icon: str = ""
    """The icon that it counts."""


_PAIRING_KEYS: tuple[Callable[[_Number], object], ...] = (
    lambda number: (number.value, number.kind, number.sign, number.icon),
    lambda number: (number.value, number.sign, number.kind is _Kind.HINT),
    lambda number: (number.value, number.kind is _Kind.HINT),
    lambda number: number.value,
)


@dataclass(frozen=True)
class _ParsedText:
    text: str
    words: NumberWords | None
    numbers: list[_Number]

    def says(self, pattern: str) -> bool:
        return any(re.fullmatch(pattern, word) for word in words_of(self.text))

    def has(self, value: int) -> bool:
        return any(number.value == value for number in self.numbers)


def number_problems(
    source: str, source_lang: str, text: str, lang: str, *, is_rule: bool
) -> Iterator[Problem]:
    """In rules text, a number that the source writes as a word is checked too."""
    if not is_rule and not any(map(str.isdigit, source + text)):
        return
    before, after = _read(source, source_lang), _read(text, lang)
    pairs, lost, added = _paired(before.numbers, after.numbers)
    lost = [n for n in lost if n.kind is _Kind.DIGITS or (is_rule and _is_plain_word(n))]
    added = [n for n in added if n.kind is not _Kind.HINT and not before.has(n.value)]
    in_digits = [n for n in added if n.kind is _Kind.DIGITS]
    missed = [n for n in lost if not _may_be_omitted(n, after)]
    # A spelt-out number is weaker evidence: Italian "sei" is also "you are".
    is_gone = any(not after.has(n.value) for n in lost)
    replacing = in_digits or [n for n in added if n.value > 1 and is_gone]
    if lost and replacing:
        yield _changed(missed or lost, replacing)
    elif missed:
        message = f"the source has {_written(missed)}, which the translation lacks"
        yield Problem(NUMBERS, message, "put it in, in digits or in words")
    elif extra := [n for n in in_digits if before.words or n.value >= _USUALLY_IN_DIGITS]:
        message = f"the translation has {_written(extra)}, which the source lacks"
        yield Problem(NUMBERS, message, culprit=extra[0].written)
    else:
        wrong = [pair for pair in pairs if _differ_in_sign(*pair, before, after)]
        for one, other in wrong or _swapped(before.numbers, after.numbers):
            yield _changed([one], [other])


def _changed(before: Sequence[_Number], after: Sequence[_Number]) -> Problem:
    message = f"the translation has {_written(after)} where the source has {_written(before)}"
    return Problem(NUMBERS, message, culprit=after[0].written)


def _written(numbers: Sequence[_Number]) -> str:
    return listed(f"{number.written} {number.icon}".strip() for number in numbers)


def _is_plain_word(number: _Number) -> bool:
    """Excludes "one", which is often a pronoun."""
    return number.kind is _Kind.WORD and number.value > 1


def _may_be_omitted(number: _Number, text: _ParsedText) -> bool:
    words = text.words
    if words is None:  # it may be there in words that we do not know
        return number.value < _USUALLY_IN_DIGITS and not number.sign and not number.icon
    if number.value == 1 and not (number.sign or number.icon or words.has_articles):
        return True
    return text.has(number.value) and (number.value == 1 or text.says(words.each))


def _differ_in_sign(one: _Number, other: _Number, source: _ParsedText, text: _ParsedText) -> bool:
    if one.sign == other.sign or "-" not in (one.sign, other.sign):
        return False
    if one.sign and other.sign:
        return True
    unsigned = text if one.sign else source
    return unsigned.words is not None and not unsigned.says(unsigned.words.less)


def _swapped(
    before: Sequence[_Number], after: Sequence[_Number]
) -> Iterator[tuple[_Number, _Number]]:
    """Finds a number that is in both texts, but beside the wrong icon."""
    for icon in dict.fromkeys(number.icon for number in before if number.icon):
        ours, theirs = (
            [n for n in side if n.icon == icon and n.kind is not _Kind.HINT]
            for side in (before, after)
        )
        if len(ours) == len(theirs) == 1 and ours[0].value != theirs[0].value:
            yield ours[0], theirs[0]
            return


def _paired(
    before: Sequence[_Number], after: Sequence[_Number]
) -> tuple[list[tuple[_Number, _Number]], list[_Number], list[_Number]]:
    """Pairs numbers of equal value, the most alike first. Also returns the rest of each side."""
    pairs, lost, added = [], list(before), list(after)
    for key_of in _PAIRING_KEYS:
        candidates: dict[object, list[_Number]] = {}
        for number in sorted(added, key=lambda n: n.kind.value):
            candidates.setdefault(key_of(number), []).append(number)
        unpaired = []
        for number in sorted(lost, key=lambda n: n.kind.value):
            found = candidates.get(key_of(number))
            if found and not (number.kind is found[0].kind is _Kind.HINT):
                pairs.append((number, found.pop(0)))
            else:
                unpaired.append(number)
        lost, added = unpaired, [number for rest in candidates.values() for number in rest]
    return pairs, lost, added


def _read(text: str, lang: str) -> _ParsedText:
    words = NUMBER_WORDS.get(primary(lang))
    numbers: list[_Number] = []
    tens = None
    for token, following in pairwise([*_TOKEN.finditer(text), None]):
        assert token
        is_close = following and not text[token.end() : following.start()].strip(" \u00a0-")
        icon = (following["icon"] or "").lower() if following and is_close else ""
        found = list(_numbers_in(token, icon, words))
        word = found[0] if found and found[0].kind is _Kind.WORD else None
        if tens and word and 0 < word.value < 10:  # "twenty-one"
            written = f"{tens.written} {word.written}"
            numbers[-1] = _Number(tens.value + word.value, _Kind.WORD, written, icon=icon)
        else:
            numbers += found
        tens = word if word and is_close and word.value in range(20, 100, 10) else None
    return _ParsedText(text, words, numbers)


def _numbers_in(token: re.Match[str], icon: str, words: NumberWords | None) -> Iterator[_Number]:
    written = token[0]
    if token["digits"]:
        sign = token["sign"] or ""
        value = int(re.sub(r"\D", "", token["digits"]))
        yield _Number(value, _Kind.DIGITS, written, sign if sign in "+" else "-", icon)
    elif written in _ROMAN:
        yield _Number(_ROMAN[written], _Kind.HINT, written)
    elif words and not token["icon"]:
        cardinal, hinted = words.read(fold(written))
        if cardinal is not None:
            yield _Number(cardinal, _Kind.WORD, written, icon=icon)
        else:
            yield from (_Number(value, _Kind.HINT, written) for value in hinted)
