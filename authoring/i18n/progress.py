"""How much of a pack is translated into each language."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from authoring.i18n.catalogs import Catalog
from authoring.i18n.label_list import is_label
from authoring.i18n.labels import labels_done
from authoring.i18n.languages import primary
from authoring.i18n.locations import catalog_paths, label_table_paths
from authoring.i18n.lookup import Translations
from authoring.i18n.messages import Message
from authoring.i18n.units import Unit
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
    needed: Counter[TranslationState]
    """Like `counts`, but with the labels and the other packs' texts that the pack prints."""

    @property
    def total(self) -> int:
        return self.counts.total()

    @property
    def percent(self) -> int:
        """Of texts and labels. Rounded down, so that only a finished language shows 100."""
        done = self.counts[TranslationState.TRANSLATED] + self.labels_translated
        return 100 * done // everything if (everything := self.total + self.labels) else 100

    @property
    def needed_percent(self) -> int:
        total = self.needed.total()
        return 100 * self.needed[TranslationState.TRANSLATED] // total if total else 100


def state_of(message: Message, unit: Unit | None, translations: Translations) -> TranslationState:
    """A text that another catalog supplies, such as `pt` for `pt-BR`, is translated."""
    if unit and unit.is_stale(message.source):
        return TranslationState.STALE
    if unit and unit.texts and not unit.is_usable(message.source):
        return TranslationState.NEEDS_REVIEW
    if translations.covers(message):
        return TranslationState.TRANSLATED
    has_wrong_placeholder = unit and unit.texts and is_label(unit.key)
    return TranslationState.NEEDS_REVIEW if has_wrong_placeholder else TranslationState.MISSING


def progress_of(catalog: Catalog) -> Progress:
    translations = Translations(catalog.pack, catalog.lang, catalog.units)
    states = {
        m.key: state_of(m, catalog.units.get(m.key), translations) for m in catalog.messages()
    }
    texts = (m.key for m in replace(catalog, needed={}).messages() if not is_label(m.key))
    labels = labels_done(catalog.pack, catalog.lang)
    return Progress(
        catalog, Counter(states[key] for key in texts), *labels, Counter(states.values())
    )


def untranslated(translations: Translations, messages: Iterable[Message]) -> list[Message]:
    """Those that a reader gets in another language."""
    lang = primary(translations.lang)
    return [m for m in messages if primary(m.language) != lang and not translations.covers(m)]


def languages_in_hand(pack: Pack) -> list[str]:
    """The languages that the pack has a catalog or a table of labels for, or requires."""
    return sorted({*catalog_paths(pack), *label_table_paths(pack), *pack.header.required_languages})
