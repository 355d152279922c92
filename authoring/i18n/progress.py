"""How much of a pack is translated into each language."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from authoring.i18n.catalogs import Catalog
from authoring.i18n.labels import labels_done
from authoring.i18n.languages import primary
from authoring.i18n.locations import catalog_paths
from authoring.i18n.lookup import Translations
from authoring.i18n.messages import Message, messages_in
from authoring.i18n.units import Unit
from authoring.packs.files import Entry
from authoring.packs.pack import Pack


class TranslationState(StrEnum):
    """The state of one text in one language."""

    TRANSLATED = "translated"
    STALE = "stale"
    NEEDS_REVIEW = "needs review"
    MISSING = "missing"


@dataclass(frozen=True)
class Progress:
    """How many texts of a catalog are in each state, and how many labels are translated."""

    catalog: Catalog
    counts: Counter[TranslationState]
    labels_translated: int
    labels: int

    @property
    def total(self) -> int:
        return self.counts.total()

    @property
    def percent(self) -> int:
        """Of texts and labels. Rounded down, so that only a finished language shows 100."""
        done = self.counts[TranslationState.TRANSLATED] + self.labels_translated
        return 100 * done // everything if (everything := self.total + self.labels) else 100


def state_of(message: Message, unit: Unit | None, translations: Translations) -> TranslationState:
    """A text that another catalog supplies, such as `pt` for `pt-BR`, is translated."""
    if unit and unit.is_stale(message.source):
        return TranslationState.STALE
    if unit and unit.texts and not unit.is_usable(message.source):
        return TranslationState.NEEDS_REVIEW
    return TranslationState.TRANSLATED if translations.covers(message) else TranslationState.MISSING


def progress_of(catalog: Catalog) -> Progress:
    translations = Translations(catalog.pack, catalog.lang, catalog.units)
    states = (state_of(m, catalog.units.get(m.key), translations) for m in catalog.messages())
    return Progress(catalog, Counter(states), *labels_done(catalog.pack, catalog.lang))


def untranslated(pack: Pack, lang: str, entries: Iterable[Entry]) -> list[Message]:
    """The texts of these documents that a reader of `lang` gets in another language."""
    translations = Translations(pack, lang)
    return [
        message
        for entry in entries
        for message in messages_in(entry, pack.owner(entry))
        if primary(message.language) != primary(lang) and not translations.covers(message)
    ]


def languages_in_hand(pack: Pack) -> list[str]:
    """The languages that the pack has a catalog for, or requires."""
    return sorted({*catalog_paths(pack), *pack.header.required_languages})
