"""Plural forms, known by their Unicode names (`one`, `few`...) rather than by gettext's numbers.

That is why a Polish catalog with three forms and one with four mean the same.
"""

import gettext
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache

from authoring.i18n.languages import primary
from authoring.i18n.units import ONLY, Source
from authoring.phrases import listed, quoted

CATEGORIES = ("zero", "one", "two", "few", "many", "other")
_COUNTS = range(200)
_HEADER = re.compile(r"\s*nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]+);?\s*")


@dataclass(frozen=True)
class PluralForms:
    """What a catalog's `Plural-Forms` line says."""

    header: str
    names: tuple[str, ...]
    """The name of `msgstr[0]`, `msgstr[1]` and so on."""
    shared: Mapping[str, str] = field(default_factory=dict)
    """Maps a form that has no `msgstr` of its own to the form whose text it uses."""
    spare: Mapping[str, str] = field(default_factory=dict)
    """Maps a `msgstr` that the language does not need to the form that it belongs to."""

    def by_form(self, written: Mapping[str, str]) -> dict[str, str]:
        """An entry's texts by form. A spare text is dropped if it repeats its form's text."""
        texts = {name: text for name, text in written.items() if text}
        texts |= {form: texts[name] for form, name in self.shared.items() if name in texts}
        for name, form in self.spare.items():
            if name in texts and texts.setdefault(form, texts[name]) == texts[name]:
                del texts[name]
        return texts

    def by_index(self, texts: Mapping[str, str]) -> list[str]:
        return [texts.get(name) or texts.get(self.spare.get(name, name), "") for name in self.names]

    def can_hold(self, texts: Mapping[str, str]) -> bool:
        return all(texts.get(form) == texts.get(name) for form, name in self.shared.items())


def form_for(lang: str, number: int) -> str:
    return _rule(primary(lang))(number)


@cache
def needed_forms(lang: str) -> tuple[str, ...]:
    """The forms for a count of figures, without those for fractions and millions."""
    reached = {form_for(lang, number) for number in _COUNTS}
    return tuple(name for name in CATEGORIES if name in reached)


def forms_of(source: Source, lang: str) -> tuple[str, ...]:
    return needed_forms(lang) if source.plural else (ONLY,)


def listed_forms(lang: str, forms: Iterable[str]) -> str:
    """`'one' (after 1) and 'few' (after 2, 3, 4, 22)`."""
    return listed(f"{quoted(form)} (after {examples(lang, form)})" for form in forms)


def examples(lang: str, form: str) -> str:
    """`2, 3, 4, 22`."""
    return ", ".join(map(str, _numbers(lang, form)[:4]))


def _numbers(lang: str, form: str) -> list[int]:
    return [number for number in _COUNTS[1:] if form_for(lang, number) == form] or [0]


@cache
def usual_forms(lang: str) -> PluralForms:
    """The forms that a new catalog gets."""
    from babel import Locale
    from babel.messages.plurals import PLURALS
    from babel.plural import to_gettext

    needed = needed_forms(lang)
    wanted = [needed.index(form_for(lang, number)) for number in _COUNTS]
    for formula in ("0", "(n != 1)", "(n > 1)", *(formula for _, formula in PLURALS.values())):
        index_of = gettext.c2py(formula)
        if all(index_of(number) == index for number, index in enumerate(wanted)):
            return PluralForms(f"nplurals={len(needed)}; plural={formula};", needed)
    return declared_forms(to_gettext(Locale.parse(primary(lang)).plural_form), lang)


@cache
def declared_forms(header: str, lang: str) -> PluralForms:
    """Each form gets the `msgstr` that the formula picks for its lowest number.

    Raises ValueError if the line cannot be understood.
    """
    match = _HEADER.fullmatch(header)
    if not match:
        raise ValueError(header)
    seen: list[Counter[str]] = [Counter() for _ in range(int(match[1]))]
    try:
        index_of = gettext.c2py(match[2].strip())
        for number in (*_COUNTS, 1_000_000):
            seen[index_of(number)][form_for(lang, number)] += 1
    except (ArithmeticError, IndexError, SyntaxError) as problem:
        raise ValueError(header) from problem
    picked = {form: index_of(_numbers(lang, form)[0]) for form in needed_forms(lang)}
    names: list[str] = []
    shared: dict[str, str] = {}
    spare: dict[str, str] = {}
    for index, reached in enumerate(seen):
        forms = [form for form in picked if picked[form] == index]
        name = forms[0] if forms else max(reached, key=reached.__getitem__, default="other")
        if not forms and (name in picked or name in names):
            spare[f"form {index}"] = name
            name = f"form {index}"
        names.append(name)
        shared |= dict.fromkeys(forms[1:], name)
    return PluralForms(header, tuple(names), shared, spare)


@cache
def _rule(language: str) -> Callable[[int], str]:
    from babel import Locale, UnknownLocaleError

    try:
        return cache(Locale.parse(language).plural_form)
    except (UnknownLocaleError, ValueError):
        return lambda number: "one" if number == 1 else "other"
