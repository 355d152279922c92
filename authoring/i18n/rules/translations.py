"""The rules for a pack's catalogs. They share one audit, which runs only if it is needed."""

from collections.abc import Iterable

from authoring.checks.rule import rule
from authoring.checks.rules import settings
from authoring.findings import Fault, Severity
from authoring.i18n.locations import label_table_paths, po_files, word_list_files
from authoring.i18n.review import problems
from authoring.model.header import PackHeader
from authoring.packs.pack import Pack


def _audit(pack: Pack) -> dict[str, list[Fault]]:
    has_files = po_files(pack) or word_list_files(pack) or label_table_paths(pack)
    if not (pack.header.required_languages or has_files):
        return {}
    from authoring.i18n.audit import audit

    return audit(pack)


def _faults(id: str, pack: Pack) -> Iterable[Fault]:
    return pack.derived(_audit).get(id, ())


@rule(problems.SYNTAX, Severity.ERROR, on=PackHeader)
def translation_syntax(header: PackHeader, pack: Pack) -> Iterable[Fault]:
    """A .po file, glossary, word list or table of labels cannot be read, or has a wrong file name.

    None of its translations can be used until it is corrected.

    ```po
    msgstr "Kryptonim "Świt""      # bad
    msgstr "Kryptonim \\"Świt\\""    # good
    ```
    """
    return _faults(problems.SYNTAX, pack)


@rule(problems.ICONS, Severity.ERROR, on=PackHeader)
def translation_icons(header: PackHeader, pack: Pack) -> Iterable[Fault]:
    """A translation has an unknown or translated icon, or a different icon from its source text.

    The card would show a word in brackets, or state a different rule. If an icon only appears more
    or fewer times than in the source text, the finding is a warning.

    ```po
    msgid "Add 1 [damage]."
    msgstr "Dodaj 1 [obrażenia]."    # bad
    msgstr "Dodaj 1 [damage]."       # good
    ```
    """
    return _faults(problems.ICONS, pack)


@rule(problems.NUMBERS, Severity.WARNING, on=PackHeader)
def translation_numbers(header: PackHeader, pack: Pack) -> Iterable[Fault]:
    """A translation changes, loses, adds or swaps numbers, or mixes up + and -. The letter X counts
    as a number.

    The card would play differently. In a language with a word list, a number may be written as a
    word. A translation may say "1 card" for "a card" or "the top card", and may change a number
    inside a name. If doomkit is not sure, as with a missing 1, the finding is a note.

    ```po
    msgid "Move 2 spaces."
    msgstr "Rusz się o 12 pól."      # bad
    msgstr "Rusz się o dwa pola."    # good
    ```
    """
    return _faults(problems.NUMBERS, pack)


@rule(problems.ICON_ORDER, Severity.NOTE, on=PackHeader)
def translation_icon_order(header: PackHeader, pack: Pack) -> Iterable[Fault]:
    """Two icons seem to have changed places in a translation.

    The card may now state a different rule. An icon that moves together with its number is not
    reported. In Chinese, Japanese and Korean, an icon that stays in the same part of the sentence
    is not reported either.

    ```po
    msgid "Turn a [shield] into a [damage]."
    msgstr "Zamień [damage] na [shield]."    # bad
    msgstr "Zamień [shield] na [damage]."    # good
    ```
    """
    return _faults(problems.ICON_ORDER, pack)


@rule(problems.SENTENCES, Severity.NOTE, on=PackHeader)
def translation_sentences(header: PackHeader, pack: Pack) -> Iterable[Fault]:
    """A translation seems to leave out a sentence.

    It has fewer sentences than its source, and is shorter than is usual for its language. Joining
    two sentences into one is fine.

    ```po
    msgid "Open the door. Then every marine takes a card."
    msgstr "Öffne die Tür."                                       # bad
    msgstr "Öffne die Tür, dann nimmt jeder Marine eine Karte."    # good
    ```
    """
    return _faults(problems.SENTENCES, pack)


@rule(problems.MAY_MUST, Severity.NOTE, on=PackHeader)
def translation_may_must(header: PackHeader, pack: Pack) -> Iterable[Fault]:
    """A translated rule seems to say "must" for "may", or "may" for "must".

    A player would lose a choice, or gain one. The rule runs only if doomkit or the pack has a word
    list for both languages.

    ```po
    msgid "You may open the door."
    msgstr "Du musst die Tür öffnen."     # bad
    msgstr "Du darfst die Tür öffnen."    # good
    ```
    """
    return _faults(problems.MAY_MUST, pack)


@rule(problems.NEGATION, Severity.NOTE, on=PackHeader)
def translation_negation(header: PackHeader, pack: Pack) -> Iterable[Fault]:
    """A translated rule seems to have lost a "not", "no" or "never".

    The translation would say the opposite of its source text. The rule runs only if doomkit or the
    pack has a word list for both languages.

    ```po
    msgid "It cannot open doors."
    msgstr "Puede abrir puertas."       # bad
    msgstr "No puede abrir puertas."    # good
    ```
    """
    return _faults(problems.NEGATION, pack)


@rule(problems.MARKS, Severity.WARNING, on=PackHeader)
def translation_marks(header: PackHeader, pack: Pack) -> Iterable[Fault]:
    """A translation loses, adds or does not close a mark for bold, italic or a list.

    The card would stress different words from its source text, or show the `*` characters. You may
    change the order of the marks. The rule checks only packs with `markup: true`.

    ```po
    msgid "**Burst:** Deal 1 damage."
    msgstr "Wybuch: Zadaj 1 obrażenie."        # bad
    msgstr "**Wybuch:** Zadaj 1 obrażenie."    # good
    ```
    """
    return _faults(problems.MARKS, pack)


@rule(problems.STALE, Severity.WARNING, on=PackHeader)
def translation_stale(header: PackHeader, pack: Pack) -> Iterable[Fault]:
    """The source text changed after it was translated.

    The translation may state an old rule, so players get the source text until you revise the
    translation. The message shows what changed. In a long text, it marks the change as
    `[-dropped-] {+added+}`. Export the language again and revise the text there, or run
    `doomkit i18n update PACK` and revise it in the language's .po file.

    ```po
    msgid "Move 2 spaces."    # bad, once the YAML says "Move 3 spaces."
    msgid "Move 3 spaces."    # good
    ```
    """
    return _faults(problems.STALE, pack)


@rule(problems.GLOSSARY, Severity.WARNING, on=PackHeader)
def translation_glossary(header: PackHeader, pack: Pack) -> Iterable[Fault]:
    """A translation does not use the glossary's term, or uses a variant that it forbids.

    Players would not find the word in their rulebook. The term may have another grammatical form,
    or be part of a longer word. A term inside a longer name is not checked. A pack's `glossary.csv`
    adds to the game's glossary, and is used where the two differ.

    ```po
    msgid "Attack a demon in line of sight."
    msgstr "Zaatakuj demona w linii wzroku."     # bad
    msgstr "Zaatakuj demona w polu widzenia."    # good
    ```
    """
    return _faults(problems.GLOSSARY, pack)


@rule(problems.PLURALS, Severity.WARNING, on=PackHeader)
def translation_plurals(header: PackHeader, pack: Pack) -> Iterable[Fault]:
    """A name that is printed after a number is missing one of its language's plural forms, or has
    the number typed into it.

    An invasion card would show the wrong form, like "5 Imp" in English. The rule also reports a
    `Plural-Forms` line that has too few forms for the language, if one translated text then has to
    serve as several forms.

    ```po
    msgstr[2] ""             # bad
    msgstr[2] "Diablików"    # good
    ```
    """
    return _faults(problems.PLURALS, pack)


@rule(problems.UNTRANSLATED, Severity.WARNING, on=PackHeader)
def translation_untranslated(header: PackHeader, pack: Pack) -> Iterable[Fault]:
    """A translation, or several words in a row in it, is still in the source language.

    It counts as done, so nobody would come back to it. A name of one or two words may stay as
    it is, unless the language has another alphabet.

    ```po
    msgid "The first door opens."
    msgstr "The first door opens."           # bad
    msgstr "Die erste Tür öffnet sich."      # good
    ```
    """
    return _faults(problems.UNTRANSLATED, pack)


@rule(problems.UNKNOWN_KEY, Severity.WARNING, on=PackHeader)
def translation_unknown_key(header: PackHeader, pack: Pack) -> Iterable[Fault]:
    """A .po file has a translation for a text that was removed or renamed.

    Nobody will see that translation. `doomkit i18n update PACK` moves it to the renamed text, or
    keeps it as a comment at the end of the file.

    ```po
    msgctxt "demon.hulk.name"     # bad, once the demon's id is brute
    msgctxt "demon.brute.name"    # good
    ```
    """
    return _faults(problems.UNKNOWN_KEY, pack)


@rule(problems.MISSING, Severity.WARNING, on=PackHeader)
def translation_missing(header: PackHeader, pack: Pack) -> Iterable[Fault]:
    """A text is untranslated, or still needs review, in a language that the pack requires.

    In other languages, a missing translation is not a finding. `doomkit i18n status PACK` shows how
    much is translated.

    ```yaml
    required_languages: [pl, de]
    ```
    """
    return _faults(problems.MISSING, pack)


unknown_rule_in_catalog = settings.unknown_rule.also(
    PackHeader, lambda _, pack: _faults(settings.unknown_rule.id, pack)
)
unused_ignore_in_catalog = settings.unused_ignore.also(
    PackHeader, lambda _, pack: _faults(settings.unused_ignore.id, pack)
)


@rule(problems.PLACEHOLDERS, Severity.WARNING, on=PackHeader)
def label_placeholders(header: PackHeader, pack: Pack) -> Iterable[Fault]:
    """A translated label is missing a placeholder such as `{number}`, or has one that the English
    label does not have.

    Labels are the words that doomkit itself prints on sheets and cards. This one would lose a name
    or a number, so it is not used. Players get the built-in translation, or English if there is
    none. You may change the order of the placeholders.

    ```csv
    Place {thing}.,Placez {chose}.    # bad
    Place {thing}.,Placez {thing}.    # good
    ```
    """
    return _faults(problems.PLACEHOLDERS, pack)
