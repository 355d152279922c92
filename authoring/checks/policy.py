"""Which rules run, at which severity. Flags override a map's `checks`, which override a pack's."""

from collections.abc import Mapping
from dataclasses import dataclass

from authoring.checks.rule import Rule
from authoring.findings import Fault, Severity
from authoring.model.document import Document, MapDocument
from authoring.packs.pack import Pack


@dataclass(frozen=True)
class Options:
    """The choices for one run."""

    select: frozenset[str] = frozenset()
    ignore: frozenset[str] = frozenset()
    with_print: bool = False
    with_sketches: bool = False
    with_balance: bool = False


@dataclass(frozen=True)
class Policy:
    """Decides whether a rule runs on a document, and how severe its findings are."""

    options: Options
    levels: Mapping[str, str]

    @classmethod
    def of(cls, options: Options, pack: Pack, document: Document | None = None) -> "Policy":
        own_levels = document.checks if isinstance(document, MapDocument) else {}
        return cls(options, pack.header.checks | own_levels)

    def runs(self, rule: Rule) -> bool:
        options = self.options
        if rule.is_fatal:
            return True
        if rule.id in options.ignore:
            return False
        if options.select:
            return rule.id in options.select
        if rule.needs_playtest and not options.with_balance:
            return False
        return self.levels.get(rule.id) != "off" and (options.with_print or not rule.needs_print)

    def severity(self, rule: Rule, fault: Fault) -> Severity:
        level = self.levels.get(rule.id, "off")
        severity = fault.severity or rule.severity
        if level != "off" and not rule.is_fatal:
            # Lowering a rule from error to warning must not turn its notes into warnings.
            would_raise_note = fault.severity is Severity.NOTE and level == "warning"
            if not (would_raise_note and rule.severity is Severity.ERROR):
                severity = Severity(level)
        return Severity.WARNING if fault.doubt and severity is Severity.ERROR else severity
