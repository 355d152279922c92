"""The rule ids for translations, and the result of a check."""

from dataclasses import dataclass

from authoring.findings import Severity

ICONS = "translation-icons"
NUMBERS = "translation-numbers"
GLOSSARY = "translation-glossary"
UNTRANSLATED = "translation-untranslated"
PLURALS = "translation-plurals"
STALE = "translation-stale"
UNKNOWN_KEY = "translation-unknown-key"
MISSING = "translation-missing"
SYNTAX = "translation-syntax"
ICON_ORDER = "translation-icon-order"
SENTENCES = "translation-sentences"
MAY_MUST = "translation-may-must"
NEGATION = "translation-negation"
MARKS = "translation-marks"
PLACEHOLDERS = "label-placeholders"
GUESSES = (ICON_ORDER, SENTENCES, MAY_MUST, NEGATION)
_OF_A_TEXT = (ICONS, NUMBERS, MARKS, GLOSSARY, UNTRANSLATED, PLURALS)
WAIVABLE = (*_OF_A_TEXT, STALE, UNKNOWN_KEY, MISSING, *GUESSES)


@dataclass(frozen=True)
class Problem:
    """One thing that is wrong with a translation."""

    rule: str
    message: str
    help: str = ""
    culprit: str = ""
    """The words of the translation to point at."""
    severity: Severity | None = None
    """Overrides the rule's usual severity."""
    form: str | None = None
    """The plural form that it is in."""
