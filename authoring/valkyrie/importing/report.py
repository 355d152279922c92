"""What an import could not carry over, and what it had to assume."""

from collections.abc import Iterable
from sys import maxsize
from textwrap import fill

from authoring.phrases import Remarks
from authoring.valkyrie.format.scenario import Component

_NAMES_SHOWN = 5


class ImportReport:
    def __init__(self) -> None:
        self._lost, self._assumed = Remarks(), Remarks()

    def left_out(self, what: str, things: Iterable[Component | str]) -> None:
        for thing in things:
            self._lost.add(what, thing if isinstance(thing, str) else thing.name)

    def lose(self, what: str) -> None:
        self._lost.add(what)

    def assume(self, what: str, name: str = "") -> None:
        self._assumed.add(what, name)

    def lost(self, most: int = _NAMES_SHOWN) -> list[str]:
        return self._lost.lines(most)

    def assumed(self, most: int = _NAMES_SHOWN) -> list[str]:
        return self._assumed.lines(most)

    def as_text(self) -> str:
        """With every name. Empty if there is nothing to say."""
        parts = {"Not carried over": self.lost(maxsize), "Assumed": self.assumed(maxsize)}
        return "\n".join(
            f"{heading}:\n" + "".join(f"{_wrapped(line)}\n" for line in lines)
            for heading, lines in parts.items()
            if lines
        )


def _wrapped(line: str) -> str:
    return fill(line, 100, initial_indent="- ", subsequent_indent="  ")
