"""Valkyrie's .ini files. As in the app, the first of two equal keys or sections counts."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from authoring.i18n.files import BrokenFileError
from authoring.phrases import quoted
from authoring.source.file import LINE_END


@dataclass(eq=False)
class IniSection:
    name: str
    file: Path
    line: int
    values: dict[str, str] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)

    def get(self, key: str) -> str:
        return self.values.get(key, "")

    def names(self, key: str) -> list[str]:
        return self.get(key).split()

    def flag(self, key: str, *, default: bool = False) -> bool:
        return self.get(key).lower() == "true" if key in self.values else default

    def number(self, key: str, default: float = 0) -> float:
        if not self.get(key):
            return default
        if (number := as_number(self.get(key))) is None:
            raise self.broken(key, f"{quoted(key)} must be a number, not {quoted(self.get(key))}")
        return number

    def broken(self, key: str, cause: str, advice: str = "") -> BrokenFileError:
        return BrokenFileError(self.file, self.lines.get(key, self.line), cause, advice)


def as_number(text: str) -> float | None:
    """Some systems have saved a decimal comma."""
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def read_ini(file: Path, text: str) -> dict[str, IniSection]:
    sections: dict[str, IniSection] = {}
    section = IniSection("", file, 1)
    for number, line in enumerate(map(str.strip, LINE_END.split(text)), start=1):
        if line.startswith("["):
            name, closed, _ = line[1:].partition("]")
            if not closed:
                raise BrokenFileError(file, number, "the name of this section lacks its ']'")
            section = IniSection(name.strip(), file, number)
            sections.setdefault(section.name, section)
        elif line and line[0] not in ";#":
            key, _, value = map(str.strip, line.partition("="))
            section.values.setdefault(key, value.strip('"'))
            section.lines.setdefault(key, number)
    return sections


def ini_bytes(sections: Iterable[tuple[str, Mapping[str, str | None]]]) -> bytes:
    """A key whose value is None stands alone, as the name of a file does."""
    blocks = (
        [f"[{name}]", *(key if value is None else f"{key}={value}" for key, value in pairs.items())]
        for name, pairs in sections
    )
    return "\n".join("\n".join(block) + "\n" for block in blocks).encode()
