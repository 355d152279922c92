"""How answers are typed: the same few keys in the editor and in a spreadsheet."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from authoring import limits
from authoring.editing.forms import is_yes, shown
from authoring.errors import DoomkitError
from authoring.model.answer import NONE
from authoring.phrases import listed, quoted

_NOTHING = ("-", "–", "—", NONE)
_COUNT = r"([0-9]{1,2})"


class Notation(ABC):
    """Turns typed text into a fact, and a fact into text that reads back as the same fact."""

    hint: str
    """What to type, in a few words."""
    nothing: object = None
    """The fact that `-` stands for, if the card may have no such value."""

    def read(self, text: str) -> Any:
        """Raises DoomkitError, saying what to type."""
        plain = " ".join(unicodedata.normalize("NFKC", text).lower().split())
        if self.nothing is not None and plain in _NOTHING:
            return self.nothing
        if (value := self._read(plain)) is None:
            raise DoomkitError(f"{quoted(text.strip())} does not fit; type {self.hint}")
        return value

    def write(self, value: Any) -> str:
        return "-" if value == NONE else self._write(value) or "-"

    @abstractmethod
    def _read(self, text: str) -> object: ...

    def _write(self, value: Any) -> str:
        return shown(value)


class Number(Notation):
    def __init__(self, least: int, most: int, *, if_none: str = "", nothing: object = NONE) -> None:
        self._range = range(least, most + 1)
        self.hint = (
            "a number" + f" from {least}" * bool(least) + f", or - {if_none}" * bool(if_none)
        )
        self.nothing = nothing if if_none else None

    def _read(self, text: str) -> int | None:
        if not (match := re.fullmatch(r"\+?([0-9]{1,9})(?:[.,]00?)?", text)):
            return None
        if (number := int(match[1])) >= self._range.stop:
            raise DoomkitError(f"{number} is too much; the most is {self._range[-1]}")
        return number if number in self._range else None


class Size(Notation):
    hint = "the spaces that its base covers, such as 2x3 or 23"

    def _read(self, text: str) -> list[int] | None:
        match = re.fullmatch(r"([1-9]) ?[x×*]? ?([1-9])", text)
        sides = [int(side) for side in match.groups()] if match else []
        return sides if sides and max(sides) <= limits.BASE_SIDE else None

    def _write(self, value: Any) -> str:
        return "x".join(map(str, value))


class YesOrNo(Notation):
    hint = "y or n"

    def _read(self, text: str) -> bool | None:
        return False if text in ("n", "no", "false", "0") else is_yes(text) or None

    def _write(self, value: Any) -> str:
        return "yes" if is_yes(value) else "no"


class FreeText(Notation):
    """A name, or a card's text."""

    def __init__(self, hint: str) -> None:
        self.hint = hint

    def read(self, text: str) -> str:
        return self._read(text)

    def _read(self, text: str) -> str:
        return " ".join(unicodedata.normalize("NFC", text).split())


class OnlyConfirmed(Notation):
    """For what is too long to type, such as a demon's abilities."""

    hint = "= if your card says the same"

    def _read(self, text: str) -> None:
        return None


class Vocabulary:
    """Some words, each with its other spellings. The start of one is enough, if it is clear."""

    def __init__(self, words: Iterable[str] | Mapping[str, Iterable[str]]) -> None:
        others = words if isinstance(words, Mapping) else dict.fromkeys(words, ())
        self._spellings = {
            word: {_spaced(each) for each in (word, *others[word]) if each} for word in others
        }
        self.words = list(others)

    def matches(self, text: str) -> list[str]:
        typed = _spaced(text)
        for pattern in ("{}s?$", "{}", r".*\b{}s?$", r".*\b{}"):
            fits = re.compile(pattern.format(re.escape(typed.removesuffix("s") or typed))).match
            if typed and (found := [w for w, s in self._spellings.items() if any(map(fits, s))]):
                return found
        return []

    def meaning(self, text: str) -> str:
        found = self.matches(text)
        if len(found) > 1:
            raise DoomkitError(f"{quoted(text)} could be {listed(found, 'or')}; type more of it")
        if not found:
            raise DoomkitError(f"{quoted(text)} is not one of {listed(self.words, 'or')}")
        return found[0]


class OneOf(Notation):
    """One of some fixed words or small numbers."""

    def __init__(self, options: Sequence[str | int], *, may_be_none: bool = False) -> None:
        self._numbers = [option for option in options if isinstance(option, int)]
        self._words = Vocabulary(option for option in options if isinstance(option, str))
        span = [f"{self._numbers[0]} to {self._numbers[-1]}"] if self._numbers else []
        self.hint = listed([*span, *self._words.words, *["- for none"] * may_be_none], "or")
        self.nothing = NONE if may_be_none else None

    def _read(self, text: str) -> str | int | None:
        if text[:1].isdigit():
            number = Number(0, limits.COUNT)._read(text)
            return number if number in self._numbers else None
        return self._words.meaning(text) if self._words.matches(text) else None


class Several(Notation):
    """Words that may repeat: `red red black`, `2 red 1 black`, or by their initials, `rrb`."""

    def __init__(self, words: Sequence[str], hint: str, initials: Sequence[str] = ()) -> None:
        self._words, self.hint = Vocabulary(words), hint
        self._initials = {word[0]: word for word in initials}
        self.nothing = []

    def _read(self, text: str) -> Any:
        found: list[str] = []
        pattern = rf"[ ,;+]*(?:{_COUNT} ?(?:x |×)?)? ?([^\W\d_][^\d ,;+]*+)[ ,;+]*"
        for number, word in _pieces(pattern, text):
            is_initials = self._initials.keys() >= set(word)
            meant = (
                [self._initials[c] for c in word] if is_initials else [self._words.meaning(word)]
            )
            found += meant[:1] * int(number or 1) + meant[1:]
        return found or None

    def _write(self, value: Any) -> str:
        return ", ".join(f"{n} {word}" if n > 1 else word for word, n in Counter(value).items())


class AttackDice(Several):
    """Also one digit for each kind of die, so that the number pad is enough."""

    def __init__(self, dice: Sequence[str]) -> None:
        self._dice = dice
        example = f"{dice[0][0] * 2}{dice[1][0]}"
        super().__init__(dice, f"initials, such as {example}", dice)
        if len(dice) == 2:
            self.hint = f"how many {dice[0]} and how many {dice[1]}, such as 21 or {example}"
        self.nothing = None

    def _read(self, text: str) -> Any:
        if len(self._dice) == 2 and re.fullmatch("[0-9] ?[0-9]", text):
            text = f"{text[0]} {self._dice[0]} {text[-1]} {self._dice[1]}"
        found = super()._read(text)
        return found and sorted(found, key=self._dice.index)


class Payment(Several):
    """What an Adrenaline weapon costs. Its tokens are known, and stay as they are."""

    _CUBES = ("red", "blue", "yellow", "any")

    def __init__(self) -> None:
        hint = "its cost: cubes, such as rby (a for any); rush; power-up; or - for nothing"
        super().__init__((*self._CUBES, "rush", "power-up"), hint, self._CUBES)
        self.nothing = {"ammo": []}

    def _read(self, text: str) -> Any:
        if not (found := super()._read(text)):
            return self.nothing if text == "0" else None
        others = {"rush": found.count("rush"), "power_ups": found.count("power-up")}
        cubes = [word for word in found if word in self._CUBES]
        return {"ammo": cubes} | {key: number for key, number in others.items() if number}

    def _write(self, value: Any) -> str:
        rush, power_ups = (int(value.get(key) or 0) for key in ("rush", "power_ups"))
        return super()._write([*value.get("ammo", ()), *["rush"] * rush, *["power-up"] * power_ups])


class Counts(Notation):
    """How many of each: `2 imp, 1 baron of hell`, or `2i 1b`."""

    def __init__(self, words: Vocabulary, example: str) -> None:
        self._words, self.hint = words, f"how many of each, such as {example}"
        self.nothing = NONE

    def _read(self, text: str) -> Any:
        name, gap = r"([^\W\d_][^\d,;+:×]*+)", "[ ,;+]*"
        pairs = _pieces(rf"{gap}(?:{_COUNT} ?(?:x |×)?)? ?{name}{gap}", text) or [
            (number, word.removesuffix(" x"))
            for word, number in _pieces(rf"{gap}{name}[:×]? ?{_COUNT}{gap}", text)
        ]
        counts: Counter[str] = Counter()
        for number, word in pairs:
            counts[self._words.meaning(word.strip().removesuffix(" and"))] += int(number or 1)
        return dict(+counts) or None

    def _write(self, value: Any) -> str:
        return ", ".join(f"{number} {word}" for word, number in value.items())


class GroupNotation(Counts):
    """One group of an invasion card."""

    def __init__(self, tier: str, demons: Mapping[str, Iterable[str]]) -> None:
        super().__init__(Vocabulary({**demons, "argent": ["argent power"]}), "2 imp 1 rev 2 argent")
        self._tier, self.nothing = tier, None

    def _read(self, text: str) -> Any:
        demons = super()._read(text) or {}
        argent = {"argent": demons.pop("argent")} if "argent" in demons else {}
        return {"tier": self._tier, "demons": demons, **argent} if demons else None

    def _write(self, value: Any) -> str:
        argent = {"argent": value["argent"]} if int(value.get("argent") or 0) else {}
        return super()._write(value["demons"] | argent)


def _spaced(text: str) -> str:
    return " ".join(text.lower().replace("-", " ").split())


def _pieces(pattern: str, text: str) -> list[tuple[str, ...]]:
    """The groups of each match, if the matches make up the whole text."""
    matches = list(re.finditer(pattern, text))
    is_whole = sum(len(match[0]) for match in matches) == len(text)
    return [match.groups("") for match in matches] if is_whole else []
