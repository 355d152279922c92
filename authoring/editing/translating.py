"""Translating a pack string by string. Its catalog is one more of the session's working files."""

from collections.abc import Mapping
from dataclasses import replace

from authoring.editing.session import Session
from authoring.errors import DoomkitError
from authoring.i18n.catalogs import Catalog, parse_catalog
from authoring.i18n.languages import as_language, described
from authoring.i18n.locations import catalog_path, locale_folder
from authoring.i18n.lookup import Translations
from authoring.i18n.messages import Message
from authoring.i18n.po.file import new_po
from authoring.i18n.progress import TranslationState, languages_in_hand, state_of
from authoring.i18n.review.problems import Problem
from authoring.i18n.review.reviewer import Reviewer, waived_in
from authoring.i18n.units import Unit, tidy
from authoring.i18n.updating import Update, current_unit, updated
from authoring.printing.content import CardFace
from authoring.printing.printer import printer_for
from authoring.source.file import decode


def languages_begun(session: Session) -> list[str]:
    """The languages that have a catalog, saved or not."""
    folder = locale_folder(session.pack)
    names = (path for path, source in session.files.now.items() if source and path.parent == folder)
    unsaved = (as_language(path.stem) for path in names if path.suffix == ".po")
    return sorted({*languages_in_hand(session.pack), *filter(None, unsaved)})


class TranslationDraft:
    """One language of the pack, as the files are at one moment."""

    def __init__(self, session: Session, lang: str, *, with_base: bool = False) -> None:
        """Raises DoomkitError if the catalog or a glossary cannot be read."""
        pack = session.pack
        self.lang, self.with_base = lang, with_base
        self.path = catalog_path(pack, lang)
        self._session, self._version = session, session.files.version
        source = session.files.get(self.path)
        if source and source.failure:
            raise DoomkitError(f"{self.path.name}: {source.failure.message}; {source.failure.help}")
        po = parse_catalog(self.path, source.to_bytes(), lang) if source else None
        self._catalog = Catalog(pack, self.path, po or new_po(pack.id, lang), po)
        self.messages = self._catalog.messages(with_base=with_base)
        if not self.messages:
            raise DoomkitError(f"the pack has no text to translate into {described(lang)}")
        self.reviewer = Reviewer(pack, lang)
        translations = Translations(pack, lang, po.units if po else {})
        self.states = [
            state_of(message, self._catalog.units.get(message.key), translations)
            for message in self.messages
        ]

    def current(self) -> "TranslationDraft":
        """Itself, or a new one if the files have changed."""
        if self._version == self._session.files.version:
            return self
        return TranslationDraft(self._session, self.lang, with_base=self.with_base)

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

    def next_open(self, index: int) -> int | None:
        """The next string that is untranslated, stale or up for review, going round the end."""
        order = [*range(index + 1, len(self.states)), *range(index + 1)]
        return next(
            (at for at in order if self.states[at] is not TranslationState.TRANSLATED), None
        )

    def cards(self, message: Message, unit: Unit) -> list[CardFace]:
        """The cards that show the message, as they would be printed with this translation."""
        pack = self._session.pack
        translations = Translations(pack, self.lang, {**self._catalog.units, unit.key: unit})
        printer = printer_for(pack, self.lang, translations=translations)
        document = printer.pack.document(message.entry)
        cards = list(printer.cards(document)) if document else []
        own = [card for card in cards if card.path and message.path[: len(card.path)] == card.path]
        return own or cards

    def store(self, unit: Unit) -> None:
        self._write(f"translate {unit.key}", self._catalog.with_units([unit]))

    def update(self) -> Update:
        update = updated(self._catalog, with_base=self.with_base)
        self._write(f"update {self.path.name}", update.catalog)
        return update

    def _write(self, label: str, catalog: Catalog) -> None:
        self._session.files.change(label, {self.path: decode(self.path, catalog.po.to_bytes())})
