"""The numbers in a script or in a card's effects that the author's words must have too."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from authoring.games.doom.model.events import Bounds


class NeededNumber(NamedTuple):
    """A number that players must be told."""

    number: int
    source: str
    """How the data writes it."""
    neighbor: int | None = None
    """The number that says the same after "more than" or "before"."""
    may_be_all: bool = False
    """True if "all" or "the last" may stand for it."""
    total: int | None = None
    """The number that says the same by itself, as "3 actions" does for 2 more of them."""

    def __str__(self) -> str:
        return f"the {self.number} of '{self.source}'"


def of_range(name: str, want: int | Bounds, *, may_be_all: bool = False) -> Iterator[NeededNumber]:
    if not isinstance(want, Bounds):
        yield NeededNumber(want, f"{name}: {want}", may_be_all=may_be_all)
        return
    if want.min:
        yield NeededNumber(want.min, f"{name}: min {want.min}", want.min - 1, may_be_all)
    if want.max:
        yield NeededNumber(want.max, f"{name}: max {want.max}", want.max + 1, may_be_all)


def lacking_numbers(needs: Iterable[NeededNumber], words: str, lang: str) -> list[str]:
    """Those that the words do not state, each once. 0 and 1 often go without saying."""
    if not (needs := [need for need in needs if need.number > 1]):
        return []
    from authoring.games.doom.views.stated_numbers import StatedNumbers

    stated = StatedNumbers(words, lang)
    lacking = (
        str(need)
        for need in needs
        if need.number not in stated
        and not (need.neighbor is not None and need.neighbor in stated and stated.compares)
        and not (need.may_be_all and stated.says_all)
        and not (need.total is not None and need.total in stated)
    )
    return list(dict.fromkeys(lacking))
