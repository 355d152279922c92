"""Asks which language to translate into, and which to look at meanwhile."""

from collections.abc import Callable
from contextlib import suppress

from authoring.editing.session import Session
from authoring.editing.translating import TranslationDraft, languages_begun, working_catalog
from authoring.errors import DoomkitError
from authoring.i18n.languages import known_languages, language_code, language_name
from authoring.i18n.localize import languages
from authoring.workspace.translation_needs import with_needs
from tui.widgets.dialogs import Choice, MenuPicker, Picker, Prompt
from tui.work_screen import WorkScreen


def open_draft(session: Session, lang: str, *, with_base: bool = False) -> TranslationDraft:
    """With the labels and the game's texts that the pack needs."""
    catalog = working_catalog(session, lang)
    with suppress(DoomkitError):  # another file is broken; the card's preview names it
        catalog = with_needs(catalog, with_base=with_base)
    return TranslationDraft(session, lang, catalog.needed, with_base=with_base)


def choose_language(screen: WorkScreen, then: Callable[[TranslationDraft], object]) -> None:
    session = screen.session
    begun = languages_begun(session)
    others = sorted(set(known_languages()).difference(begun), key=language_name)
    choices = [
        *(Choice(code, language_name(code) or code, code, "In this pack") for code in begun),
        Choice("", "By its code, such as pt-BR…", "", "New"),
        *(Choice(code, language_name(code), code, "New") for code in others),
    ]

    def take(code: str) -> None:
        if code:
            then(open_draft(session, language_code(code)))
        else:
            screen.ask(Prompt("New language", "What is its code?"), take)

    screen.ask(Picker("Translate into", choices), lambda choice: take(choice.value))


def choose_second_language(screen: WorkScreen, lang: str, then: Callable[[str], None]) -> None:
    """`then` gets an empty text for none."""
    pack = screen.session.pack
    codes = {*languages_begun(screen.session), *languages(pack)} - {lang, pack.header.language}
    choices = [Choice(code, language_name(code) or code, code) for code in sorted(codes)]
    picker = MenuPicker("A second language to look at", [*choices, Choice("", "None")])
    screen.ask(picker, lambda choice: then(choice.value))
