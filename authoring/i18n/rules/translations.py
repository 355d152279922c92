"""The rules for a pack's catalogs. They share one audit, which runs only if it is needed."""

from collections.abc import Iterable

from authoring.checks.rule import rule
from authoring.checks.rules import settings
from authoring.findings import Fault, Severity
from authoring.i18n.locations import po_files
from authoring.i18n.review import problems
from authoring.model.header import PackHeader
from authoring.packs.pack import Pack


def _audit(pack: Pack) -> dict[str, list[Fault]]:
    if not (pack.header.required_languages or po_files(pack)):
        return {}
    from authoring.i18n.audit import audit

    return audit(pack)


def _faults(id: str, pack: Pack) -> Iterable[Fault]:
    return pack.derived(_audit).get(id, ())


@rule(problems.SYNTAX, Severity.ERROR, on=PackHeader)
def translation_syntax(header: PackHeader, pack: Pack) -> Iterable[Fault]:
    """A catalog, glossary or table of labels cannot be read, or is not named for its language.

    None of its translations can be used until it is corrected.

    ```po
    msgstr "Kryptonim "Świt""      # bad
    msgstr "Kryptonim \\"Świt\\""    # good
    ```
    """
    return _faults(problems.SYNTAX, pack)


@rule(problems.ICONS, Severity.ERROR, on=PackHeader)
def translation_icons(header: PackHeader, pack: Pack) -> Iterable[Fault]:
    """A translation has an unknown or translated icon, or another icon than its source.

    The card would show a word in brackets, or give another rule. Icons may change places. If
    only the count of an icon differs, the finding is a warning.

    ```po
    msgid "Add 1 [damage]."
    msgstr "Dodaj 1 [obrażenia]."    # bad
    msgstr "Dodaj 1 [damage]."       # good
    ```
    """
    return _faults(problems.ICONS, pack)


@rule(problems.NUMBERS, Severity.WARNING, on=PackHeader)
def translation_numbers(header: PackHeader, pack: Pack) -> Iterable[Fault]:
    """A translation changes, loses or adds a number, or turns its sign.

    The card would play differently. In English, German, Italian, Polish and Russian a number
    may be a word, in any case or gender; "a", "an" and "once" count as 1.

    ```po
    msgid "Move 2 spaces."
    msgstr "Rusz się o 12 pól."      # bad
    msgstr "Rusz się o dwa pola."    # good
    ```
    """
    return _faults(problems.NUMBERS, pack)


@rule(problems.STALE, Severity.WARNING, on=PackHeader)
def translation_stale(header: PackHeader, pack: Pack) -> Iterable[Fault]:
    """The source text changed after it was translated.

    The translation may state an old rule, so players get the source until it is revised. The
    message shows the change; in a long text as `[-dropped-] {+added+}`. Export the language
    again and revise the string, or run `doomkit i18n update PACK` and revise it in the catalog.

    ```po
    msgid "Move 2 spaces."    # bad, once the YAML says "Move 3 spaces."
    msgid "Move 3 spaces."    # good
    ```
    """
    return _faults(problems.STALE, pack)


@rule(problems.GLOSSARY, Severity.WARNING, on=PackHeader)
def translation_glossary(header: PackHeader, pack: Pack) -> Iterable[Fault]:
    """A translation does not use the glossary's term, or uses a variant that it forbids.

    Players would look in vain for the word in their rulebook. The term may be inflected, or be
    part of a compound. A pack's `glossary.csv` adds to its game's, and overrules it.

    ```po
    msgid "Attack a demon in line of sight."
    msgstr "Zaatakuj demona w linii wzroku."     # bad
    msgstr "Zaatakuj demona w polu widzenia."    # good
    ```
    """
    return _faults(problems.GLOSSARY, pack)


@rule(problems.PLURALS, Severity.WARNING, on=PackHeader)
def translation_plurals(header: PackHeader, pack: Pack) -> Iterable[Fault]:
    """A counted name lacks one of its language's plural forms, or has the number typed into it.

    An invasion card would read "5 Diablik". The rule also reports a `Plural-Forms` line that has
    too few forms for the language, if one translated text then stands for several forms.

    ```po
    msgstr[2] ""             # bad
    msgstr[2] "Diablików"    # good
    ```
    """
    return _faults(problems.PLURALS, pack)


@rule(problems.UNTRANSLATED, Severity.WARNING, on=PackHeader)
def translation_untranslated(header: PackHeader, pack: Pack) -> Iterable[Fault]:
    """A translation, or a run of words in it, is still in the source language.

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
    """A catalog translates a key that no text has any more.

    Nobody will see that translation. `doomkit i18n update PACK` moves it to the text's new key,
    or keeps it as a comment at the end of the file.

    ```po
    msgctxt "demon.hulk.name"     # bad, once the demon's id is brute
    msgctxt "demon.brute.name"    # good
    ```
    """
    return _faults(problems.UNKNOWN_KEY, pack)


@rule(problems.MISSING, Severity.WARNING, on=PackHeader)
def translation_missing(header: PackHeader, pack: Pack) -> Iterable[Fault]:
    """A text is untranslated, or still needs review, in a language that the pack requires.

    In any other language that is only progress, which `doomkit i18n status PACK` shows.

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
