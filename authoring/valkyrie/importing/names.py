"""Ids and readable names, made from the names of components and variables."""

import re
from collections.abc import Iterable

from authoring.games.doom.model.names import RESERVED

_KIND = re.compile(r"^(Token(_DM1?_)?|Event|Door|Tile|Spawn|UI|CustomMonster)")
_WORD = re.compile(r"[A-Z]+(?![^\W\d_A-Z])|[^\W\d_][^\W\d_A-Z]*|\d+")


def words_in(name: str) -> list[str]:
    """`Event_OpenGate2` has `Open`, `Gate` and `2`."""
    return _WORD.findall(_KIND.sub("", name))


def readable(name: str) -> str:
    words = words_in(name)
    return " ".join([word for word in words if word.strip("09")] or words)[:200] or name[:200]


class Ids:
    """Gives out ids that differ from each other, and from those that a script knows already."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = dict.fromkeys((*RESERVED, *taken), 1)

    def new(self, name: str, noun: str = "") -> str:
        """`noun` goes first, unless the name has it."""
        words = [word.lower() for word in words_in(name)]
        wanted = "-".join(words if noun in ("", *words) else [noun, *words])[:60].strip("-")
        id = wanted = wanted or "thing"
        while id in self._taken:
            self._taken[wanted] += 1
            id = f"{wanted}-{self._taken[wanted]}"
        self._taken[id] = 1
        return id
