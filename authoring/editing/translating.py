"""Translating a pack string by string. Its catalog is one more of the session's working files."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from authoring.editing.session import Session
from authoring.errors import DoomkitError
from authoring.i18n.catalogs import Catalog, parse_catalog
from authoring.i18n.findings_cache import problems_by_key
from authoring.i18n.languages import as_language, described
from authoring.i18n.locations import catalog_path, locale_folder
from authoring.i18n.lookup import Translations
from authoring.i18n.memory import Suggestion, TranslationMemory
from authoring.i18n.messages import Message
from authoring.i18n.po.file import new_po
from authoring.i18n.progress import TranslationState, languages_in_hand, state_of
from authoring.i18n.review.problems import Problem
from authoring.i18n.review.reviewer import Reviewer, waived_in
from authoring.i18n.units import Unit, tidy
from authoring.i18n.updating import Update, current_unit, updated, with_repeats_filled
from authoring.printing.content import CardFace
from authoring.printing.printer import printer_for
from authoring.source.file import decode


def languages_begun(session: Session) -> list[str]:
    """The languages that have a catalog, saved or not."""
    folder = locale_folder(session.pack)
    names = (path for path, source in session.files.now.items() if source and path.parent == folder)
    unsaved = (as_language(path.stem) for path in names if path.suffix == ".po")
    return sorted({*languages_in_hand(session.pack), *filter(None, unsaved)})


def working_catalog(session: Session, lang: str) -> Catalog:
    """With its unsaved changes."""
    pack = session.pack
    path = catalog_path(pack, lang)
    source = session.files.get(path)
    if source and source.failure:
        raise DoomkitError(f"{path.name}: {source.failure.message}; {source.failure.help}")
    po = parse_catalog(path, source.to_bytes(), lang) if source else None
    return Catalog(pack, path, po or new_po(pack.id, lang), po)


class TranslationDraft:
    """One language of the pack. It follows its own edits; for any other, see `current`."""

    def __init__(
        self,
        session: Session,
        lang: str,
        needed: Mapping[str, str] | None = None,
        *,
        with_base: bool = False,
    ) -> None:
        """See `Catalog.needed`. Raises DoomkitError if the catalog or a glossary cannot be read."""
        self.lang, self.with_base, self.needed = lang, with_base, needed or {}
        self._catalog = replace(working_catalog(session, lang), needed=self.needed)
        self.path = self._catalog.path
        self._session, self._version = session, session.files.version
        self.messages = self._catalog.in_working_order(self._catalog.messages(with_base=with_base))
        if not self.messages:
            raise DoomkitError(f"the pack has no text to translate into {described(lang)}")
        self.indexes = {message.key: index for index, message in enumerate(self.messages)}
        self.reviewer = Reviewer(session.pack, lang)
        translations = self._translations()
        self.states = [state_of(m, self.units.get(m.key), translations) for m in self.messages]
        self._memory: TranslationMemory | None = None
        self._others: dict[str, Translations] = {}

    @property
    def units(self) -> Mapping[str, Unit]:
        return self._catalog.units

    def current(self) -> "TranslationDraft":
        """Itself, or a new one if the files have changed."""
        if self._version == self._session.files.version:
            return self
        return TranslationDraft(self._session, self.lang, self.needed, with_base=self.with_base)

    def unit(self, message: Message) -> Unit:
        return current_unit(self._catalog, message)

    def retyped(self, message: Message, texts: Mapping[str, str], notes: str) -> Unit:
        """A changed translation counts as reviewed. A changed note does not."""
        old = self.unit(message)
        merged = {**old.texts, **{form: tidy(text) for form, text in texts.items()}}
        new = replace(old, texts={f: text for f, text in merged.items() if text}, notes=tidy(notes))
        return new if new.texts == old.texts else replace(new, needs_review=False, previous=None)

    def problems(self, message: Message, unit: Unit) -> list[Problem]:
        waived = waived_in(unit.notes)
        return [
            problem
            for problem in self.reviewer.problems(message, unit)
            if problem.rule not in waived
        ]

    def rules_broken(self) -> dict[str, list[str]]:
        """By key, for each string that has a finding."""
        found = problems_by_key(self._catalog, self.reviewer)
        rules = {
            key: [rule for rule in dict.fromkeys(p.rule for p in problems) if rule not in waived]
            for key, problems in found.items()
            if problems
            for waived in [waived_in(self.units[key].notes)]
        }
        return {key: some for key, some in rules.items() if some}

    def next_open(self, index: int, among: Sequence[int] | None = None) -> int | None:
        """The next string that is untranslated, stale or up for review, going round the end."""
        order = sorted(among or range(len(self.states)), key=lambda at: at <= index)
        return next((n for n in order if self.states[n] is not TranslationState.TRANSLATED), None)

    def suggestions(self, message: Message) -> list[Suggestion]:
        """Empty if the catalog of a required pack cannot be read; `check` reports that."""
        with suppress(DoomkitError):
            self._memory = self._memory or TranslationMemory(self._catalog)
        return self._memory.suggestions(message) if self._memory else []

    def in_language(self, message: Message, lang: str) -> Mapping[str, str]:
        """The finished translation into another language, by plural form."""
        if lang not in self._others:
            own = working_catalog(self._session, lang)
            self._others[lang] = Translations(own.pack, lang, own.units)
        return self._others[lang].texts(message)

    def cards(self, message: Message, unit: Unit) -> list[CardFace]:
        """The cards that show the message, as they would be printed with this translation."""
        # Or each key would translate every demon, only to give this one a symbol of its own.
        pack = replace(self._session.pack, listed={(message.entry.kind, message.entry.id)})
        translations = Translations(pack, self.lang, {**self._catalog.units, unit.key: unit})
        printer = printer_for(pack, self.lang, translations=translations)
        document = printer.pack.document(message.entry)
        cards = list(printer.cards(document)) if document else []
        own = [card for card in cards if card.path and message.path[: len(card.path)] == card.path]
        return own or cards

    def store(self, *units: Unit, label: str = "") -> None:
        """One step to undo. It follows the change, since parsing a large catalog is slow."""
        old, catalog = self._catalog, self._catalog.with_units(units)
        is_current = self._version == self._session.files.version
        self._write(label or f"translate {units[0].key}", catalog)
        if not is_current or old.saved is None or catalog.po.fields != old.po.fields:
            return
        with suppress(DoomkitError):  # a glossary has broken; `current` says so
            self.reviewer = Reviewer(catalog.pack, self.lang)
            self._catalog = catalog
            translations = self._translations()
            for unit in units:
                index = self.indexes[unit.key]
                self.states[index] = state_of(self.messages[index], unit, translations)
                if self._memory:
                    self._memory.note_change(old.units.get(unit.key, unit), unit)
            self._version = self._session.files.version

    def update(self) -> Update:
        update = with_repeats_filled(updated(self._catalog, with_base=self.with_base))
        self._write(f"update {self.path.name}", update.catalog)
        return update

    def _translations(self) -> Translations:
        return Translations(self._catalog.pack, self.lang, self.units)

    def _write(self, label: str, catalog: Catalog) -> None:
        self._session.files.change(label, {self.path: decode(self.path, catalog.po.to_bytes())})
