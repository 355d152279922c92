"""Language codes: how they are spelt, what they fall back to, and what they are called."""

import re
from itertools import chain

from authoring.errors import DoomkitError
from authoring.model.header import LANGUAGE_PATTERN, canonical_language
from authoring.phrases import quoted

# Poedit names Chinese by its region, and Weblate by its script.
_SYNONYMS = {"zh-CN": "zh-Hans", "zh-Hans": "zh-CN", "zh-TW": "zh-Hant", "zh-Hant": "zh-TW"}
_CHINESE_SCRIPTS = {"CN": "Hans", "SG": "Hans", "TW": "Hant", "HK": "Hant", "MO": "Hant"}
_OLDER_CODES = {"iw": "he", "in": "id", "no": "nb"}


def as_language(written: str) -> str | None:
    """The canonical code; None if the text does not look like a language code."""
    code = written.strip()
    return canonical_language(code) if re.fullmatch(LANGUAGE_PATTERN, code) else None


def language_code(written: str) -> str:
    if code := as_language(written):
        return code
    if code := code_named(written):
        advice = f"for {language_name(code)}, write {code}"
        raise DoomkitError(f"{quoted(written)} is not a language code; {advice}")
    raise DoomkitError(f"{quoted(written)} is not a language code; write one such as pl or pt-BR")


def code_named(name: str) -> str | None:
    """`fr` for `French`, and for `français`."""
    from babel import Locale

    wanted, english = name.strip().casefold(), Locale("en").languages
    names = chain(english.items(), ((c, Locale(c).language_name or "") for c in known_languages()))
    return next((as_language(code) for code, each in names if each.casefold() == wanted), None)


def primary(lang: str) -> str:
    return re.split("[-@]", lang)[0]


def spellings(lang: str) -> list[str]:
    """The code, and its synonym if it has one: `zh-CN`, then `zh-Hans`."""
    return [lang, _SYNONYMS[lang]] if lang in _SYNONYMS else [lang]


def fallbacks(lang: str) -> list[str]:
    """`pt-BR`, then `pt`; `de@formal`, then `de`."""
    tags, at, modifier = lang.partition("@")
    parts = tags.split("-")
    codes = ["-".join(parts[:count]) for count in range(len(parts), 0, -1)]
    if parts[0] == "zh" and (script := _subtags(tags).get("script")):
        codes.insert(-1, f"zh-{script}")
    both = (each for code in codes for each in (code + at + modifier, *spellings(code)))
    return list(dict.fromkeys(both))


def are_compatible(one: str, other: str) -> bool:
    """`pl` and `pl-PL` are, and so are `zh-CN` and `zh-Hans`; `pt-BR` and `pt-PT` are not."""
    ours, theirs = _subtags(one), _subtags(other)
    agree = all(ours[name] == theirs[name] for name in ours.keys() & theirs.keys())
    return agree or one in fallbacks(other) or other in fallbacks(one)


def _subtags(lang: str) -> dict[str, str]:
    """Splits a code into language, script, region and variant."""
    language, *rest = re.split("[-@]", lang)
    found = {"language": _OLDER_CODES.get(language, language)}
    for part in rest:
        if len(part) == 4 and part.istitle():
            found["script"] = part
        elif len(part) == 2 or (len(part) == 3 and part.isdigit()):
            found["region"] = part
        else:
            found["variant"] = found.get("variant", "") + part.lower()
    if language == "zh" and found.get("region") in _CHINESE_SCRIPTS:
        found.setdefault("script", _CHINESE_SCRIPTS[found["region"]])
    return found


def language_name(lang: str) -> str:
    """The English name; empty for a code that the Unicode locale data does not have."""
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
