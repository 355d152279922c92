"""The files that hold a scenario's texts, one for each language."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product
from string import ascii_lowercase

from authoring.i18n.languages import language_name, primary
from authoring.source.file import LINE_END

APP_LANGUAGES = ("en", "cs", "de", "es", "fr", "it", "ja", "ko", "pl", "pt", "ru", "uk", "zh")
"""Those that a player can choose in the app."""

_FENCE = "|||"
_KEY = re.compile(r"(\.|\w+\.\w+),")


def name_in_app(lang: str) -> str:
    return language_name(primary(lang)) or lang


def language_of(name: str) -> str | None:
    """The code of a language that has this English name."""
    return _codes().get(name.strip().lower())


@cache
def _codes() -> dict[str, str]:
    from babel import Locale

    codes = (*map("".join, product(ascii_lowercase, repeat=2)), *Locale("en").languages)
    named = ((language_name(code).lower(), code.replace("_", "-")) for code in reversed(codes))
    return {name: code for name, code in named if name}


def read_localization(text: str) -> tuple[str, dict[str, str]]:
    """The name of its language, if it gives one, and its texts by key."""
    texts: dict[str, str] = {}
    for entry in _entries(LINE_END.split(text)):
        key, comma, value = entry.partition(",")
        if comma and not key.lstrip().startswith("//"):
            texts.setdefault(key.strip(), _unwrapped(value.rstrip()))
    return texts.pop(".", ""), texts


def _entries(lines: list[str]) -> Iterator[str]:
    """A text in quotes or bars may have several lines. If it is never closed, a key ends it."""
    held: list[str] = []
    is_fenced = False
    for line in lines:
        if held and not _KEY.match(line):
            held.append(line)
            is_closed = line.rstrip().endswith(_FENCE) if is_fenced else line.count('"') % 2 == 1
        else:
            yield from ["\n".join(held)] * bool(held)
            held, value = [line], line.partition(",")[2].rstrip()
            if is_fenced := value.startswith(_FENCE):
                is_closed = value[len(_FENCE) :].endswith(_FENCE)
            else:
                is_closed = not value.startswith('"') or value.count('"') % 2 == 0
        if is_closed:
            yield "\n".join(held)
            held = []
    yield "\n".join(held)


def _unwrapped(value: str) -> str:
    value = value.replace("\\n", "\n")
    if value.startswith(_FENCE):
        value = value.removeprefix(_FENCE).removesuffix(_FENCE)
    if len(value) > 1 and value[0] == value[-1] == '"':
        value = value[1:-1].replace('""', '"')
    return value


def localization_bytes(language: str, texts: Mapping[str, str]) -> bytes:
    escaped = (text.replace("\n", "\\n").replace('"', '""') for text in texts.values())
    lines = (f'{key},{_FENCE}"{text}"{_FENCE}' for key, text in zip(texts, escaped, strict=True))
    return "\n".join((f".,{language}", *lines, "")).encode()
