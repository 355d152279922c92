"""Language codes: how they are spelt, what they fall back to, and what they are called."""

import re

from authoring.errors import DoomkitError
from authoring.model.header import LANGUAGE_PATTERN, canonical_language
from authoring.phrases import quoted


def as_language(written: str) -> str | None:
    """The canonical code, if this has the shape of one."""
    code = written.strip()
    return canonical_language(code) if re.fullmatch(LANGUAGE_PATTERN, code) else None


def language_code(written: str) -> str:
    if code := as_language(written):
        return code
    raise DoomkitError(f"{quoted(written)} is not a language code; write one such as pl or pt-BR")


def primary(lang: str) -> str:
    return lang.partition("-")[0]


def fallbacks(lang: str) -> list[str]:
    """`pt-BR`, then `pt`."""
    parts = lang.split("-")
    return ["-".join(parts[:count]) for count in range(len(parts), 0, -1)]


def are_compatible(one: str, other: str) -> bool:
    """`pl` and `pl-PL` are; `pt-BR` and `pt-PT` are not."""
    return one in fallbacks(other) or other in fallbacks(one)


def language_name(lang: str) -> str:
    """In English; empty for a code that the Unicode locale data does not have."""
    from babel import Locale

    names = Locale("en").languages
    known = (names.get(code.replace("-", "_")) for code in fallbacks(lang))
    return str(next(filter(None, known), ""))


def described(lang: str) -> str:
    """`Polish (pl)`."""
    name = language_name(lang)
    return f"{name} ({lang})" if name else lang


def known_languages() -> list[str]:
    """The two-letter codes whose plural forms the Unicode locale data has."""
    from babel.localedata import locale_identifiers

    return [code for code in locale_identifiers() if len(code) == 2 and language_name(code)]
