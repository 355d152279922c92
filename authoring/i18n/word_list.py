"""What the checks know of a language: its `words/LANG.csv`, and a pack's `LANG.words.csv`."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path

from authoring.i18n.csv_reader import read_csv
from authoring.i18n.files import BrokenFileError, read_bytes
from authoring.i18n.languages import fallbacks, primary
from authoring.i18n.locations import word_list_paths
from authoring.i18n.units import tidy
from authoring.packs.pack import Pack
from authoring.phrases import listed, one_line, quoted, suggestion

BUNDLED = {path.stem: path for path in sorted(Path(__file__).parent.glob("words/*.csv"))}
_COLUMNS = ("meaning", "words")
_TRAITS = ("no spaces", "compounds", "capitalized nouns", "other word order")
_WORD = (
    r"\*?(?=[^*]*\w)[^*]{1,60}\*?",
    "write a word or a phrase; a * may stand at its start or its end",
)
_LETTERS = r"\w+", "write only letters"
_ROWS = {
    **dict.fromkeys(("may", "like may", "must", "like must", "not", "like not"), _WORD),
    **dict.fromkeys(("and", "articles", "clauses", "less", "each"), _WORD),
    **dict.fromkeys(("more than", "or more", "any", "common", "small"), _WORD),
    **dict.fromkeys(("compares", "all"), _WORD),
    **dict.fromkeys(("endings", "suffixes", "prefixes", "fleeting"), _LETTERS),
    "changes": (r"\w \w", "write a letter, a space, and the letter that it turns into"),
    "length": (r"[1-9]\d\d?%?", "write a percentage of the English length, such as 115"),
    "traits": ("|".join(_TRAITS), f"the traits are {listed(map(quoted, _TRAITS))}"),
}
_NUMBER_ROW = re.compile(r"(?:like )?(?:0|[1-9][0-9]{0,8})")


@cache
def _plain(letter: str) -> str:
    base = unicodedata.normalize("NFD", letter.casefold())[0]
    return letter if letter >= "\u3000" else {"ł": "l", "’": "'"}.get(base, base)


@lru_cache(maxsize=1024)
def fold(text: str) -> str:
    """Without capitals and accents, which inflection changes too. Each letter keeps its place."""
    return text.lower() if text.isascii() else "".join(map(_plain, text))


class WordList:
    """The words of one language, by their meaning. The words are folded."""

    def __init__(self, lang: str, rows: Iterable[tuple[str, str]]) -> None:
        self.lang = primary(lang)
        self.rows: dict[str, list[str]] = {}
        for meaning, word in rows:
            self.rows.setdefault(meaning, []).append(word)
        self.length = int(self.rows.get("length", ["100"])[-1].rstrip("%"))
        self.find = lru_cache(maxsize=4096)(self._find)
        self._patterns: dict[tuple[str, ...], re.Pattern[str]] = {}

    def __getitem__(self, meaning: str) -> Sequence[str]:
        return self.rows.get(meaning, ())

    def either(self, *meanings: str) -> str:
        """A regular expression for these rows' words, the longest first."""
        words = sorted((word for meaning in meanings for word in self[meaning]), key=len)[::-1]
        rest = "" if "no spaces" in self["traits"] else r"[^\W\d]*"
        patterns = (rest.join(map(re.escape, word.split("*"))) for word in words)
        return "(?:{})".format("|".join(patterns).replace(r"\ ", r"\s+") or "(?!)")

    def whole(self, pattern: str) -> re.Pattern[str]:
        is_spaced = "no spaces" not in self["traits"]
        return re.compile(rf"(?<![^\W\d])(?:{pattern})(?![^\W\d])" if is_spaced else pattern)

    def _find(self, text: str, *meanings: str) -> list[str]:
        """Each word with one of these meanings, as the text writes it."""
        if meanings not in self._patterns:
            self._patterns[meanings] = self.whole(self.either(*meanings))
        return [text[slice(*each.span())] for each in self._patterns[meanings].finditer(fold(text))]


def word_list(lang: str, pack: Pack | None = None) -> WordList:
    """A pack's lists add to the bundled one. Raises BrokenFileError."""
    codes = fallbacks(lang)[::-1]
    paths = [BUNDLED[code] for code in codes if code in BUNDLED]
    for each in reversed((pack, *pack.required)) if pack else ():
        paths += filter(None, map(word_list_paths(each).get, codes))
    return _parsed(lang, tuple((path, read_bytes(path)) for path in paths))


bundled_list = cache(word_list)


@lru_cache(maxsize=64)
def _parsed(lang: str, files: tuple[tuple[Path, bytes], ...]) -> WordList:
    return WordList(lang, (row for path, data in files for row in _rows(path, data, lang)))


def _names(cells: Sequence[str]) -> list[str]:
    return [one_line(tidy(cell).lower()) for cell in cells]


def _rows(path: Path, data: bytes, lang: str) -> Iterator[tuple[str, str]]:
    lines = list(read_csv(path, data, lang, lambda row: set(_COLUMNS) <= set(_names(row))).lines)
    if not lines:
        raise BrokenFileError(path, 1, "no row names the columns 'meaning' and 'words'")
    columns = [_names(lines[0].cells).index(name) for name in _COLUMNS]
    for number, cells in lines[1:]:
        meaning, cell = _names(["|".join(cells[at].splitlines()) for at in columns])
        words = [word.strip() for word in re.split("[|,;，、]", cell) if word.strip()]
        if words and meaning not in _ROWS and not _NUMBER_ROW.fullmatch(meaning):
            advice = suggestion(meaning, ["2", "like 2", *_ROWS])
            raise BrokenFileError(path, number, f"{quoted(meaning)} is no meaning", advice)
        shape, advice = _ROWS.get(meaning, _WORD)
        for word in words:
            if not re.fullmatch(shape, word):
                cause = f"{quoted(word)} does not belong in the row {quoted(meaning)}"
                raise BrokenFileError(path, number, cause, advice)
            yield meaning, fold(word)
