"""Choosing among a catalog's strings, and replacing words in their translations."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from authoring.editing.translating import TranslationDraft
from authoring.i18n.progress import TranslationState
from authoring.i18n.review.words import ICON
from authoring.i18n.units import NUMBER, Unit, tidy
from authoring.i18n.word_list import fold
from authoring.phrases import capital, quoted


@dataclass(frozen=True)
class StringFilter:
    """Some strings, as they were when it was chosen: one that is fixed does not vanish."""

    name: str
    keys: frozenset[str]
    group: str = ""


def filters(draft: TranslationDraft) -> Iterator[StringFilter]:
    """By state and by finding. Only those that have a string."""
    states = {m.key: state for m, state in zip(draft.messages, draft.states, strict=True)}
    by_state = {"to do": [k for k, s in states.items() if s is not TranslationState.TRANSLATED]}
    by_state |= {str(one): [k for k, s in states.items() if s is one] for one in TranslationState}
    by_state["with a note"] = [key for key, unit in draft.units.items() if unit.notes]
    rules = draft.rules_broken()
    by_finding = {"with any finding": list(rules)}
    for rule, _ in Counter(rule for some in rules.values() for rule in some).most_common():
        by_finding[rule] = [key for key, some in rules.items() if rule in some]
    for group, found in ("State", by_state), ("Finding", by_finding):
        for name, keys in found.items():
            if shown := frozenset(keys).intersection(states):
                yield StringFilter(name, shown, group)


class StringSearch:
    """Finds words in sources, translations, notes and keys, whatever their capitals and accents."""

    def __init__(self, draft: TranslationDraft) -> None:
        self._keys = [message.key for message in draft.messages]
        self._texts = []
        for message in draft.messages:
            unit = draft.units.get(message.key)
            typed = [*unit.texts.values(), unit.notes] if unit else []
            self._texts.append(
                fold(" ".join([*message.source, *typed, message.where, message.key]))
            )

    def indexes(self, typed: str) -> list[int]:
        words = fold(tidy(typed)).split()
        return [at for at, text in enumerate(self._texts) if all(word in text for word in words)]

    def as_filter(self, typed: str) -> StringFilter:
        keys = frozenset(self._keys[at] for at in self.indexes(typed))
        return StringFilter(f"with {quoted(typed.strip())}", keys)


@dataclass(frozen=True)
class Replacement:
    """One text in place of another. Icons are left alone, unless the text has a bracket itself."""

    old: str
    new: str
    matches_case: bool = False
    whole_words: bool = False

    def changes(self, units: Iterable[Unit]) -> list[tuple[Unit, Unit]]:
        """Each unit that changes, before and after. It keeps its state, and is never emptied."""
        if not self.old:
            return []
        wanted = rf"(?<!\w){re.escape(self.old)}(?!\w)" if self.whole_words else re.escape(self.old)
        kept = "(?!)" if {*"[]{}"} & {*self.old} else f"{ICON.pattern}|{re.escape(NUMBER)}"
        pattern = re.compile(f"{kept}|({wanted})", 0 if self.matches_case else re.IGNORECASE)
        found = []
        for unit in units:
            texts = {
                f: tidy(pattern.sub(self._for, text)) or text for f, text in unit.texts.items()
            }
            if texts != unit.texts:
                found.append((unit, replace(unit, texts=texts)))
        return found

    def _for(self, match: re.Match[str]) -> str:
        """A word that starts a sentence keeps its capital."""
        if match[1] is None:
            return match[0]
        return capital(self.new) if match[1][0].isupper() and self.old[0].islower() else self.new


class ShownStrings:
    """The indexes of the strings that a filter lets through; of all, if it lets none through."""

    def __init__(self, draft: TranslationDraft, wanted: StringFilter | None = None) -> None:
        keys = wanted.keys if wanted else ()
        found = sorted(draft.indexes[key] for key in keys if key in draft.indexes)
        self.filter = wanted if found else None
        self.indexes: Sequence[int] = found or range(len(draft.messages))

    def step(self, index: int, steps: int) -> int:
        """It goes round the end."""
        return self.indexes[(bisect_left(self.indexes, index) + steps) % len(self.indexes)]

    def position(self, index: int) -> str:
        """Such as `3 of 12 stale`; empty without a filter."""
        at = bisect_left(self.indexes, index) + 1
        return f"{at} of {len(self.indexes)} {self.filter.name}" if self.filter else ""
