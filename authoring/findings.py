"""A finding, its severity and its place."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from typing import TypeAlias

from authoring.grid import Space

FieldPath: TypeAlias = tuple[str | int, ...]
"""The keys and indexes that lead to a value in a document, such as `("doors", 2, "at")`."""

StyledLine: TypeAlias = list[tuple[str, str]]
"""Pieces of text, each with a Rich style. Never markup, so users' words stay as typed."""


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


@dataclass(frozen=True)
class Place:
    """A part of one line of a file. Lines and columns count from 1."""

    file: Path
    line: int = 1
    column: int = 1
    width: int = 0
    source_line: str = ""


@dataclass(frozen=True)
class Fault:
    """A problem that a rule reports. The runner turns it into a finding."""

    at: FieldPath | Place
    message: str
    help: str = ""
    spaces: tuple[Space, ...] = ()
    """Where on the map the fault is."""
    culprits: tuple[Space, ...] = ()
    """What causes it, if that is somewhere else."""
    severity: Severity | None = None
    """If set, it replaces the rule's usual severity."""
    doubt: str = ""
    """The unverified fact that it depends on, if any. Such a finding is at most a warning."""
    state: object = None
    """The state of the game to draw the map in, if not the set-up."""
    cut_short: str = ""
    """If it stands for findings that were not looked for, a sentence that says so."""
    play: object = None
    """The play that its message tells, if any."""


@dataclass(frozen=True)
class Finding:
    """One problem in a file. Its public attributes are the keys of `check --format json`."""

    rule: str
    severity: Severity
    message: str
    place: Place
    help: str = ""
    spaces: tuple[Space, ...] = ()
    document: tuple[str, str] | None = None
    """The kind and id of the document it is in."""
    path: FieldPath = ()
    sketch: list[StyledLine] = field(default_factory=list, compare=False, repr=False)
    """The nearby map, if the run was asked to draw it."""
    cut_short: str = ""
    """If findings after this one are not listed, a sentence that says so."""
    play: object = field(default=None, compare=False, repr=False)
    """The play that its message tells, for the editor to step through."""

    @property
    def file(self) -> Path:
        return self.place.file

    @property
    def line(self) -> int:
        return self.place.line

    @property
    def column(self) -> int:
        return self.place.column

    def order(self) -> tuple[str, int, int, str, str]:
        return self.file.as_posix(), self.line, self.column, self.rule, self.message


def error(rule: str, place: Place, message: str, help: str = "") -> Finding:
    return Finding(rule, Severity.ERROR, message, place, help)


def worst_first(findings: Iterable[Finding]) -> list[Finding]:
    """Errors, warnings, then notes, each in the order given."""
    return sorted(findings, key=lambda finding: list(Severity).index(finding.severity))


def cut_short(findings: Iterable[Finding], why: str) -> list[Finding]:
    """The findings in order, with a note on the last one that says why no more are listed."""
    *others, last = sorted(findings, key=Finding.order)
    return [*others, replace(last, message=f"{last.message} ({why})", cut_short=why)]
