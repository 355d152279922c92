"""The translation memory: what a pack and the packs it requires have translated already."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from functools import cached_property
from typing import NamedTuple

from authoring.i18n.catalogs import Catalog, read_catalog
from authoring.i18n.languages import fallbacks
from authoring.i18n.locations import catalog_paths
from authoring.i18n.messages import Message
from authoring.i18n.units import Source, Unit
from authoring.phrases import one_line

_SIMILAR = 0.5
_CANDIDATES = 40
_TOKEN = re.compile(r"[\u2e80-\u9fff]|\w+")  # Chinese and Japanese have no spaces between words


class Suggestion(NamedTuple):
    """A finished translation of the same text, or of a similar one."""

    percent: int
    """100 only if the source is the same."""
    source: Source
    texts: Mapping[str, str]
    pack_id: str


class TranslationMemory:
    """The finished translations into one language, by their source."""

    def __init__(self, catalog: Catalog) -> None:
        """Raises DoomkitError if a catalog cannot be read."""
        self._own_id = catalog.pack.id
        self._units: dict[Source, dict[tuple[str, str], Unit]] = {}
        for pack_id, units in _catalogs(catalog):
            for unit in units.values():
                self._add(pack_id, unit)

    def note_change(self, old: Unit, new: Unit) -> None:
        """Follows an edit of the pack's own catalog."""
        self._units.get(_plain(old.source), {}).pop((self._own_id, old.key), None)
        self._add(self._own_id, new)
        if "_by_word" in self.__dict__:
            self._index(self._by_word, _plain(new.source))

    def repeats(self, message: Message) -> list[Suggestion]:
        """The translations of exactly this text, the most frequent first."""
        return self._suggestions(_plain(message.source), 100, message)

    def suggestions(self, message: Message, most: int = 5) -> list[Suggestion]:
        wanted, tokens = _plain(message.source), _tokens(message.source)
        shared: Counter[Source] = Counter()
        # The rarest words say the most, and cost the least.
        for sources in sorted((self._by_word.get(w, {}) for w in dict.fromkeys(tokens)), key=len):
            if len(shared) < 10 * _CANDIDATES:
                shared.update(sources.keys())
        found = self.repeats(message)
        for source in sorted(shared, key=lambda s: (-shared[s], len(s.text)))[:_CANDIDATES]:
            ratio = SequenceMatcher(None, tokens, _tokens(source), autojunk=False).ratio()
            if source != wanted and ratio >= _SIMILAR:
                found += self._suggestions(source, min(int(100 * ratio), 99), message)
        return sorted(found, key=lambda each: -each.percent)[:most]

    def _suggestions(self, source: Source, percent: int, message: Message) -> list[Suggestion]:
        if bool(source.plural) != message.is_counted:
            return []
        alike: dict[object, list[Suggestion]] = {}
        for (pack_id, key), unit in self._units.get(source, {}).items():
            if (pack_id, key) != (self._own_id, message.key):
                suggestion = Suggestion(percent, source, unit.texts, pack_id)
                alike.setdefault(frozenset(unit.texts.items()), []).append(suggestion)
        order = sorted(
            alike.values(), key=lambda same: (same[0].pack_id != self._own_id, -len(same))
        )
        return [same[0] for same in order]

    def _add(self, pack_id: str, unit: Unit) -> None:
        if unit.texts and not unit.needs_review:
            self._units.setdefault(_plain(unit.source), {}).setdefault((pack_id, unit.key), unit)

    @cached_property
    def _by_word(self) -> dict[str, dict[Source, None]]:
        index: dict[str, dict[Source, None]] = {}
        for source in self._units:
            self._index(index, source)
        return index

    @staticmethod
    def _index(index: dict[str, dict[Source, None]], source: Source) -> None:
        for word in _tokens(source):
            index.setdefault(word, {})[source] = None


def _catalogs(own: Catalog) -> Iterator[tuple[str, Mapping[str, Unit]]]:
    yield own.pack.id, own.units
    for pack in (own.pack, *own.pack.required):
        paths = catalog_paths(pack)
        for code in fallbacks(own.lang):
            if code in paths and paths[code] != own.path:
                yield pack.id, read_catalog(paths[code], code).units


def _plain(source: Source) -> Source:
    return Source(*map(one_line, source))


def _tokens(source: Source) -> list[str]:
    return _TOKEN.findall(source.text.lower())
