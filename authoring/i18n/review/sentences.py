"""Pairs the sentences of a translation with those of its source, and finds one that is lost."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from authoring.i18n.review.problems import SENTENCES, Problem
from authoring.i18n.word_list import WordList
from authoring.phrases import one_line, quoted

_END = re.compile(r"""[.!?…][)"'»”’]*\s+(?![\s\d+–−-])|[。！？]+[)）」”]*\s*|\n\s*""")
_LANDMARK = re.compile(r"\[[\w-]+\]|[02-9]|\n")  # not 1, which may stand for "a"
_WIDE = re.compile("[\u2e80-\ud7a3\uff00-\uff60]")
_STEPS = {(1, 1): 0, (1, 2): 1.5, (1, 3): 3, (2, 1): 3, (3, 1): 6, (1, 0): 4, (0, 1): 4}
"""The cost of making so many sentences of the source into so many of the translation."""
_MOST_SENTENCES = 120


class Segment(NamedTuple):
    """One or a few sentences of a source, with their translation. Either may be empty."""

    source: str
    text: str


class Comparison:
    """A text and its translation, with the word lists of their languages."""

    def __init__(self, source: str, source_words: WordList, text: str, words: WordList) -> None:
        self.source, self.source_words, self.text, self.words = source, source_words, text, words
        self.ratio = words.length / source_words.length
        self.segments = self._aligned(_sentences(source), _sentences(text))

    def _aligned(self, ours: Sequence[str], theirs: Sequence[str]) -> list[Segment]:
        """The cheapest pairing by length and landmarks, in the manner of Gale and Church."""
        if len(ours) < 2 or len(ours) + len(theirs) > _MOST_SENTENCES:
            return [Segment(self.source, self.text)]
        plain = list(map(Segment, ours, theirs))
        if len(ours) == len(theirs) and sum(map(self._mismatch, plain)) < _STEPS[2, 1]:
            return plain
        best: dict[tuple[int, int], tuple[float, list[Segment]]] = {(0, 0): (0, [])}
        band = abs(len(ours) - len(theirs)) + 1
        for i in range(len(ours) + 1):
            for j in range(max(0, i - band), min(len(theirs), i + band) + 1):
                for (back, up), extra in _STEPS.items():
                    if start := best.get((i - back, j - up)):
                        last = Segment("".join(ours[i - back : i]), "".join(theirs[j - up : j]))
                        way = start[0] + extra + self._mismatch(last), [*start[1], last]
                        best[i, j] = min(way, best.get((i, j), way))
        return best[len(ours), len(theirs)][1]

    def _mismatch(self, segment: Segment) -> float:
        (before, ours), (after, theirs) = map(_measured, segment)
        stretch = math.log((after + 10) / (self.ratio * before + 10)) if before and after else 0
        return len(ours ^ theirs) + 25 * stretch**2


def sentence_problems(pair: Comparison) -> Iterator[Problem]:
    """A translation may join sentences, or move one, but then it is not shorter than usual."""
    lost = [segment.source for segment in pair.segments if not segment.text]
    is_fewer = lost and len(_sentences(pair.text)) < len(_sentences(pair.source))
    if is_fewer and _measured(pair.text)[0] < pair.ratio * _measured(pair.source)[0]:
        message = f"a sentence seems to be missing, perhaps {quoted(one_line(lost[0]).rstrip('.'))}"
        yield Problem(SENTENCES, message, "compare the two texts sentence by sentence")


def _sentences(text: str) -> list[str]:
    """They keep every character. A line that is only wrapped goes on with a small letter."""
    ends = (each.end() for each in _END.finditer(text))
    cuts = [end for end in ends if end < len(text) and not text[end].islower()]
    return [text[start:end] for start, end in pairwise([0, *cuts, len(text)])]


@lru_cache(maxsize=1024)
def _measured(text: str) -> tuple[float, frozenset[tuple[str, int]]]:
    """Its length, in which a Chinese or Korean character says more, and its numbered landmarks."""
    marks = _LANDMARK.findall(text)
    length = len(re.sub(r"\[[\w-]+\]|\s+", " ", text)) + 1.5 * len(_WIDE.findall(text))
    return length, frozenset((mark, n) for mark in set(marks) for n in range(marks.count(mark)))
