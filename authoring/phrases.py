"""Small pieces of English for messages."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from authoring.spelling import nearest

CURLY_QUOTES = "“”„‘’‚«»"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def counted_any(numbers: Iterable[int], noun: str) -> str:
    """`1 marine`, `2, 3 or 4 marines`."""
    text = listed(numbers, "or")
    return f"{text} {noun}{'s' * (text != '1')}"


def listed(words: Iterable[object], conjunction: str = "and", most: int = 12) -> str:
    """`a, b and c`, cut short after `most` words."""
    names = [str(word) for word in words]
    if len(names) > most:
        return f"{', '.join(names[:most])} {conjunction} {len(names) - most} more"
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} {conjunction} {names[-1]}"


def quoted(text: object) -> str:
    """A user's word inside a message: short, and with invisible characters showing."""
    word = str(text)
    return repr(word if len(word) <= 60 else word[:57] + "...")


def one_line(text: str) -> str:
    return " ".join(text.split())


def capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters alone."""
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    """A message, made to stand alone."""
    return capital(text) + "." * (not text.endswith((".", "?", "!")))


def suggestion(word: str, known: Iterable[str]) -> str:
    """Advice for a word that is not one of the known ones."""
    if any(quote in word for quote in CURLY_QUOTES):
        return 'YAML does not know curly quotes; use straight ones (") or none'
    names = sorted(known)
    if match := nearest(word, names):
        return f"did you mean {quoted(match)}?"
    return f"choose from {listed(names, 'or', most=20)}" if names else ""


def shown_path(path: Path) -> str:
    """A path relative to the working folder, with forward slashes on every system."""
    try:
        return Path(os.path.relpath(path)).as_posix()
    except ValueError:  # on another Windows drive
        return path.as_posix()


def typed_path(path: Path) -> str:
    """A path for a command that is to be copied into a terminal."""
    text = re.sub("^-", "./-", shown_path(path))
    # Double quotes are the only ones that every shell of Windows and Unix knows.
    return f'"{text}"' if re.search(r"[^\w./:-]", text) else text


class Remarks:
    """Each is said once, with the names of all that it is about."""

    def __init__(self) -> None:
        self._names: dict[str, dict[str, None]] = {}

    def add(self, remark: str, name: str = "") -> None:
        self._names.setdefault(remark, {}).update({name: None} if name else {})

    def lines(self, most_names: int) -> list[str]:
        return [
            remark + f": {listed(map(quoted, names), most=most_names)}" * bool(names)
            for remark, names in self._names.items()
        ]
