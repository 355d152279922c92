"""A rule: an id, a severity, a check, and the explanation that `doomkit explain` prints."""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from types import ModuleType
from typing import Any, TypeAlias, TypeVar

from authoring.discovery import defined_in
from authoring.findings import Fault, Severity
from authoring.packs.pack import Pack

_Subject = TypeVar("_Subject")
_Class: TypeAlias = Callable[..., _Subject]  # unlike type[...], this admits abstract classes


@dataclass(frozen=True, eq=False)
class Rule:
    """One check. Make it with `rule`, `reading_rule` or `settings_rule`."""

    id: str
    severity: Severity
    explanation: str
    """Markdown: one line on what it finds, then why that matters, then examples."""
    subject: type | None = None
    check: Callable[[Any, Pack], Iterable[Fault]] | None = None
    needs_print: bool = False
    """Run only by `check --print`, since it has to typeset."""
    needs_playtest: bool = False
    """Run only by `check --balance`, since it has to play hundreds of games."""
    is_fatal: bool = False
    """Nothing can be checked past such a finding, so it cannot be silenced."""

    @property
    def summary(self) -> str:
        return " ".join(self.explanation.split("\n\n")[0].split())

    def also(
        self, on: type[_Subject], check: Callable[[_Subject, Pack], Iterable[Fault]]
    ) -> "Rule":
        """The same rule, with a check for another kind of subject."""
        return replace(self, subject=on, check=check)


def rule(
    id: str,
    severity: Severity,
    *,
    on: _Class[_Subject],
    needs_print: bool = False,
    needs_playtest: bool = False,
) -> Callable[[Callable[[_Subject, Pack], Iterable[Fault]]], Rule]:
    """Makes a rule of a function, whose docstring is the explanation.

    The function is called with each subject of the class `on`: an `Entry`, a document, or
    what the game builds from one, such as a mission's `Position` at set-up. A rule on
    `PackHeader` runs once for the pack, and may point into files that are not YAML.
    """

    def make(check: Callable[[_Subject, Pack], Iterable[Fault]]) -> Rule:
        assert isinstance(on, type)
        explanation = inspect.getdoc(check) or ""
        return Rule(id, severity, explanation, on, check, needs_print, needs_playtest)

    return make


def reading_rule(id: str, explanation: str) -> Rule:
    """A rule whose findings arise while files are read."""
    return Rule(id, Severity.ERROR, inspect.cleandoc(explanation), is_fatal=True)


def settings_rule(id: str, explanation: str) -> Rule:
    """A rule about the settings of other rules. The runner makes its findings."""
    return Rule(id, Severity.WARNING, inspect.cleandoc(explanation))


def rules_in(*packages: ModuleType) -> tuple[Rule, ...]:
    """Every rule in the modules of these folders, each once."""
    values = (value for package in packages for value in defined_in(package.__name__))
    return tuple(dict.fromkeys(value for value in values if isinstance(value, Rule)))
