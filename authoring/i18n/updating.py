"""Brings a catalog up to date with the YAML, losing no translation."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher

from authoring.i18n.catalogs import Catalog
from authoring.i18n.lookup import Translations
from authoring.i18n.memory import TranslationMemory
from authoring.i18n.messages import Message, may_be_hidden
from authoring.i18n.po.entries import PoEntry
from authoring.i18n.units import Unit
from authoring.phrases import one_line

_SIMILAR = 0.6


@dataclass
class Update:
    """The updated catalog, not yet saved, and the keys that changed."""

    catalog: Catalog
    added: list[str] = field(default_factory=list)
    stale: list[str] = field(default_factory=list)
    """Translations that are newly marked for review."""
    moved: list[str] = field(default_factory=list)
    """Translations that followed their source to another key."""
    retired: list[str] = field(default_factory=list)
    """Keys that are gone. A translation stays at the end of the file, commented out."""
    filled: list[str] = field(default_factory=list)
    """Texts that got the translation of the same text elsewhere, marked for review."""

    @property
    def summary(self) -> str:
        return (
            f"{len(self.added)} new, {len(self.stale)} to review, "
            f"{len(self.moved)} moved, {len(self.retired)} retired"
        ) + f", {len(self.filled)} filled from repeats and marked for review" * bool(self.filled)


def refreshed(unit: Unit, message: Message) -> Unit:
    """The unit with the message's current source, marked for review if the source changed."""
    blank = message.blank()
    unit = replace(unit, key=blank.key, where=blank.where, file=blank.file)
    if not unit.texts or bool(unit.source.plural) != message.is_counted:
        return replace(blank, notes=unit.notes)
    if unit.is_stale(message.source):
        return replace(unit, source=blank.source, needs_review=True, previous=unit.translated_from)
    is_restored = not unit.source.matches(message.source)
    needs_review = unit.needs_review and not is_restored
    return replace(unit, source=blank.source, needs_review=needs_review, previous=None)


def current_unit(catalog: Catalog, message: Message) -> Unit:
    stored = catalog.units.get(message.key)
    return refreshed(stored, message) if stored else message.blank()


def updated(catalog: Catalog, *, with_base: bool = False) -> Update:
    messages = catalog.messages(with_base=with_base)
    paired, unpaired = _pair(messages, catalog)
    update = Update(catalog)
    entries = []
    for message in messages:
        entry = paired.get(message.key)
        if entry is None:
            entries.append(PoEntry(message.blank()))
            update.added += [message.key] * (message.key not in catalog.units)
            continue
        unit = refreshed(entry.unit, message)
        entries.append(replace(entry, unit=unit, is_obsolete=False))
        if entry.unit.key != message.key or entry.is_obsolete:
            update.moved.append(message.key)
        if unit.previous and not unit.source.matches(entry.unit.source):
            update.stale.append(message.key)
    in_use = {message.key for message in messages}
    taken = {(entry.unit.key, entry.unit.source.text) for entry in entries}
    obsolete = []
    for entry in unpaired:
        unit = entry.unit
        if not entry.is_obsolete and unit.key not in in_use:
            if may_be_hidden(catalog.pack, unit.key):
                entries.append(entry)
                continue
            update.retired.append(unit.key or unit.source.text)
        # gettext refuses two entries with one key and source, even if one is obsolete.
        if (unit.texts or unit.notes) and (unit.key, unit.source.text) not in taken:
            taken.add((unit.key, unit.source.text))
            obsolete.append(replace(entry, is_obsolete=True))
    update.catalog = catalog.with_entries([*entries, *obsolete])
    return update


def with_repeats_filled(update: Update) -> Update:
    """Gives each missing text the translation that the same text has here or in a required pack."""
    catalog = update.catalog
    memory = TranslationMemory(catalog)
    translations = Translations(catalog.pack, catalog.lang, catalog.units)
    drafts = [
        replace(unit, texts=repeats[0].texts, needs_review=True)
        for message in catalog.messages()
        if not (unit := current_unit(catalog, message)).texts and not translations.texts(message)
        if (repeats := memory.repeats(message))
    ]
    filled = [unit.key for unit in drafts]
    return replace(update, catalog=catalog.with_units(drafts), filled=filled) if drafts else update


def _pair(
    messages: Sequence[Message], catalog: Catalog
) -> tuple[dict[str, PoEntry], list[PoEntry]]:
    """Pairs messages with entries, the surest matches first. Also returns the unpaired entries."""
    free = dict(enumerate(catalog.po.entries))
    keys = {message.key for message in messages}
    paired: dict[str, PoEntry] = {}

    def match(
        key_of: Callable[[Unit | Message], object], may_take: Callable[[PoEntry], bool]
    ) -> None:
        candidates: dict[object, list[int]] = {}
        for index, entry in free.items():
            if may_take(entry):
                candidates.setdefault(key_of(entry.unit), []).append(index)
        for message in messages if candidates else ():
            if message.key not in paired and (found := candidates.get(key_of(message))):
                paired[message.key] = free.pop(found.pop(0))

    def may_move(entry: PoEntry) -> bool:
        unit = entry.unit
        is_hidden = unit.key not in keys and may_be_hidden(catalog.pack, unit.key)
        return bool(unit.texts) and not is_hidden

    def is_in_use(entry: PoEntry) -> bool:
        return not entry.is_obsolete

    def is_translated(entry: PoEntry) -> bool:
        return is_in_use(entry) and bool(entry.unit.texts)

    match(lambda unit: (unit.key, _words(unit)), is_translated)
    match(lambda unit: (unit.key, _words(unit)), may_move)
    match(lambda unit: (_family(unit.key), _words(unit)), may_move)
    for key, index in _most_similar(messages, paired, free, may_move):
        paired[key] = free.pop(index)
    match(lambda unit: unit.key, is_translated)
    match(_words, lambda entry: may_move(entry) and entry.unit.key not in keys)
    match(lambda unit: unit.key, is_in_use)
    return paired, list(free.values())


def _most_similar(
    messages: Sequence[Message],
    paired: dict[str, PoEntry],
    free: dict[int, PoEntry],
    may_move: Callable[[PoEntry], bool],
) -> Iterator[tuple[str, int]]:
    """Pairs list entries that were reworded, and perhaps also moved or renamed."""
    candidates: dict[object, list[int]] = {}
    for index, entry in free.items():
        if may_move(entry) and not entry.is_obsolete:
            candidates.setdefault(_family(entry.unit.key), []).append(index)
    scores = [
        (_similarity(message, free[index].unit), message.key, index)
        for message in messages
        if message.key not in paired
        for index in candidates.get(_family(message.key), ())
    ]
    for score, key, index in sorted(scores, key=lambda scored: -scored[0]):
        if score >= _SIMILAR and key not in paired and index in free:
            yield key, index


def _similarity(message: Message, unit: Unit) -> float:
    if message.has_id and unit.key == message.key:
        return 2
    words = message.source.text.lower().split(), unit.source.text.lower().split()
    return SequenceMatcher(None, *words, autojunk=False).ratio()


def _words(unit: Unit | Message) -> tuple[str, ...]:
    return tuple(map(one_line, unit.source))


def _family(key: str) -> tuple[str, ...]:
    """The parts of a key that are the same for one field in all entries of a list."""
    parts = key.split(".")
    return (*parts[:3], "" if parts[-1].isdigit() else parts[-1])
