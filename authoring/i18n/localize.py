"""Shows a pack's documents in another language."""

from dataclasses import dataclass, replace
from typing import Any

from authoring.errors import DoomkitError
from authoring.i18n.advice import export_line
from authoring.i18n.labels import Words
from authoring.i18n.languages import described, fallbacks, language_code
from authoring.i18n.locations import catalog_paths, label_table_paths
from authoring.i18n.lookup import Translations
from authoring.i18n.messages import messages_in, own_messages
from authoring.i18n.plurals import form_for
from authoring.i18n.units import NUMBER, ONLY
from authoring.model.document import Document
from authoring.model.walk import with_value
from authoring.packs.files import Entry
from authoring.packs.pack import Pack
from authoring.phrases import counted, listed, quoted


def languages(pack: Pack) -> list[str]:
    """The languages of the pack and its required packs: its own first, the others sorted."""
    packs = (pack, *pack.required)
    found = {lang for each in packs for lang in (each.header.language, *catalog_paths(each))}
    found.update(*map(label_table_paths, packs))
    return list(dict.fromkeys([pack.header.language, *sorted(found)]))


def localized(pack: Pack, lang: str | None) -> Pack:
    """A view of the pack with translated documents. A missing or stale text stays untranslated.

    The default is the pack's own language, so a Polish pack gets the base pack in Polish.
    """
    if isinstance(pack.rewrite, _Translator):
        pack = pack.rewrite.pack
    code = pack.header.language if lang is None else _require_language(pack, lang)
    packs = (pack, *pack.required)
    if all(each.header.language == code and code not in catalog_paths(each) for each in packs):
        return pack
    return translated_by(pack, Translations(pack, code))


def translated_by(pack: Pack, translations: Translations) -> Pack:
    translator = _Translator(pack, translations)
    entry = pack.own.get((pack.header.kind, pack.id))
    header = translator(entry, pack.header) if entry else pack.header
    return replace(pack, header=header, rewrite=translator)


def words_of(pack: Pack) -> Words:
    """The labels in the language of a translated view; English for any other pack."""
    view = pack.rewrite
    return Words(view.translations.labels if isinstance(view, _Translator) else None)


def counted_name(pack: Pack, lang: str | None, document: Document, number: int) -> str:
    """`5 Diablików`. The pack and the document may be translated already, or not."""
    if lang is not None and not _is_view_in(pack, language_code(lang)):
        pack = localized(pack, lang)
    elif pack.rewrite is None:
        pack = localized(pack, None)
    name = ""
    if entry := pack.entry(document.kind, document.id):
        document = pack.document(entry) or document
        if isinstance(pack.rewrite, _Translator):
            name = pack.rewrite.counted(entry, number)
    if not name:
        name = (number != 1 and getattr(document, "plural", "")) or document.label
    return name.replace(NUMBER, str(number)) if NUMBER in name else f"{number} {name}"


@dataclass(frozen=True)
class _Translator:
    """Translates each document that a pack returns; it is the pack's `rewrite`."""

    pack: Pack
    translations: Translations

    def __call__(self, entry: Entry, document: Any) -> Any:
        messages = list(messages_in(entry, self.pack.owner(entry)))
        texts = {message.path: self.translations.texts(message) for message in messages}
        for message in messages:
            found = texts[message.path]
            singular_path = (*message.path[:-1], message.marker.plural_of)
            if ONLY in found:
                document = with_value(document, message.path, found[ONLY])
            elif message.is_counted and (found or texts.get(singular_path)):
                # A translated name must not keep its untranslated plural.
                plural = found.get(form_for(self.translations.lang, 2), "")
                document = with_value(document, message.path, plural.replace(NUMBER, "").strip())
        return document

    def counted(self, entry: Entry, number: int) -> str:
        for message in messages_in(entry, self.pack.owner(entry)):
            if message.is_counted and len(message.path) == 1:
                form = form_for(self.translations.lang, number)
                return self.translations.texts(message).get(form, "")
        return ""


def _is_view_in(pack: Pack, lang: str) -> bool:
    return isinstance(pack.rewrite, _Translator) and pack.rewrite.translations.lang == lang


def _require_language(pack: Pack, lang: str) -> str:
    code, offered = language_code(lang), languages(pack)
    if set(offered).isdisjoint(fallbacks(code)) and code not in fallbacks(pack.header.language):
        texts = counted(len(pack.derived(own_messages)), "text")
        own = [each for each in catalog_paths(pack) if each != pack.header.language]
        choice = f"choose {listed(own, 'or', most=30)}, or " if own else ""
        raise DoomkitError(
            f"nothing in {pack.id} is translated into {quoted(code)}, so its {texts} would stay "
            f"in {described(pack.header.language)}; {choice}start a translation with "
            f"{export_line(pack, code)}"
        )
    return code
