"""Asks which language to translate into."""

from collections.abc import Callable

from authoring.editing.translating import TranslationDraft, languages_begun
from authoring.i18n.languages import known_languages, language_code, language_name
from tui.widgets.dialogs import Choice, Picker, Prompt
from tui.work_screen import WorkScreen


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
            then(TranslationDraft(session, language_code(code)))
        else:
            screen.ask(Prompt("New language", "What is its code?"), take)

    screen.ask(Picker("Translate into", choices), lambda choice: take(choice.value))
